"""Asking which file to open."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from workbench.assignments.files import ASSIGNMENT
from workbench.formats import formats
from workbench.language import tr
from workbench.project.saved.project import PROJECT_SUFFIX

from ..settings import Settings


def ask_data_file(parent: QWidget, title: str, projects: bool = False) -> Path | None:
    text, _ = QFileDialog.getOpenFileName(parent, title, str(Settings().folder), _kinds(projects))
    return Path(text) if text else None


def ask_data_files(parent: QWidget, title: str) -> list[Path]:
    texts, _ = QFileDialog.getOpenFileNames(parent, title, str(Settings().folder), _kinds(False))
    return [*map(Path, texts)]


def _kinds(projects: bool) -> str:
    patterns = " ".join(
        f"*{suffix}"
        for suffix in (*formats().open_suffixes(), *[PROJECT_SUFFIX, ASSIGNMENT.suffix] * projects)
    )
    kind = tr("Data files and projects") if projects else tr("Data files")
    return f"{kind} ({patterns});;{tr('All files')} (*)"
