"""Asking where to save."""

import re
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from ..settings import Settings


def ask_save_path(parent: QWidget, title: str, name: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` maps each suffix to its description, the usual one first."""
    filters = {f"{description} (*{suffix})": suffix for suffix, description in kinds.items()}
    safe_name = re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", name).strip()[:80] or "untitled"
    text, chosen = QFileDialog.getSaveFileName(
        parent, title, str(Settings().folder / safe_name), ";;".join(filters)
    )
    if not text or text.lower().endswith(tuple(kinds)):
        return Path(text) if text else None
    path = Path(text + filters.get(chosen, next(iter(kinds))))
    # The dialog asked about the name as typed, not about this one.
    question = parent.tr("A file of this name with the ending {} exists. Replace it?").format(path.suffix)
    if path.exists() and QMessageBox.question(parent, title, question) != QMessageBox.StandardButton.Yes:
        return None
    return path
