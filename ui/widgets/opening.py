"""Asking which file or folder to open."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from workbench.assignments.files import ASSIGNMENT
from workbench.formats import formats
from workbench.language import tr
from workbench.project.saved.project import PROJECT_SUFFIX

from ..settings import Settings


def ask_file(parent: QWidget, title: str, kind: str, *suffixes: str) -> Path | None:
    """`kind` names the files that end in one of `suffixes`."""
    text, _ = QFileDialog.getOpenFileName(parent, title, str(Settings().folder), _filters(kind, suffixes))
    return Path(text) if text else None


def ask_folder(parent: QWidget, title: str) -> Path | None:
    text = QFileDialog.getExistingDirectory(parent, title, str(Settings().folder))
    return Path(text) if text else None


def ask_data_file(parent: QWidget, title: str, projects: bool = False) -> Path | None:
    kind = tr("Data files and projects") if projects else tr("Data files")
    others = (PROJECT_SUFFIX, ASSIGNMENT.suffix) if projects else ()
    return ask_file(parent, title, kind, *formats().open_suffixes(), *others)


def ask_data_files(parent: QWidget, title: str) -> list[Path]:
    filters = _filters(tr("Data files"), formats().open_suffixes())
    return [*map(Path, QFileDialog.getOpenFileNames(parent, title, str(Settings().folder), filters)[0])]


def _filters(kind: str, suffixes: Iterable[str]) -> str:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    return f"{kind} ({patterns});;{tr('All files')} (*)"
