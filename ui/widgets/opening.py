"""Asking which file to open."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from workbench.formats import OPEN_SUFFIXES
from workbench.project.saved.project import PROJECT_SUFFIX

from ..settings import Settings


def ask_data_file(parent: QWidget, title: str, projects: bool = False) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in (*OPEN_SUFFIXES, *[PROJECT_SUFFIX] * projects))
    kind = parent.tr("Data files and projects") if projects else parent.tr("Data files")
    kinds = f"{kind} ({patterns});;{parent.tr('All files')} (*)"
    text, _ = QFileDialog.getOpenFileName(parent, title, str(Settings().folder), kinds)
    return Path(text) if text else None
