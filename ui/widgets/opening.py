"""Asking which file to open."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from workbench.formats import OPEN_SUFFIXES

from ..settings import Settings


def ask_data_file(parent: QWidget, title: str) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in OPEN_SUFFIXES)
    kinds = f"{parent.tr('Data files')} ({patterns});;{parent.tr('All files')} (*)"
    text, _ = QFileDialog.getOpenFileName(parent, title, str(Settings().folder), kinds)
    return Path(text) if text else None
