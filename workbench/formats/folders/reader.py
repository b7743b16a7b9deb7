"""Each text file is an instance, and its sub-folder is its class."""

from pathlib import Path

from workbench.data import Attribute, Column, Dataset, Kind, Note
from workbench.data.arrays import object_array
from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_FILE_BYTES, MAX_FILES
from workbench.wording import listed

from ..content import text_of
from ..files import read_bytes
from ..inference.grid import Texts
from ..opened import Opened
from ..settings import ImportSettings

_HIDDEN = (".", "__MACOSX", "Thumbs.db", "desktop.ini")


def read_folder(folder: Path, settings: ImportSettings) -> Opened:
    texts, classes, unread = [], [], []
    for path in list_documents(folder):
        relative = path.relative_to(folder)
        try:
            texts.append(text_of(read_bytes(path), settings.encoding)[0].replace("\r\n", "\n"))
            classes.append(relative.parts[0])
        except FileError:
            unread.append(relative.as_posix())
    if not texts:
        advice = tr("Make a sub-folder for each class, such as spam and ham, and put its text files there.")
        raise FileError(tr("This folder has no text files in sub-folders, and no pictures."), advice)
    codes, labels = Texts.of(classes)
    notes = [
        Note(
            tr("Each file is an instance, and its sub-folder is its class: {labels}.", labels=listed(labels))
        )
    ]
    if unread:
        text = tr("Left out, as not readable as text: {unread}.", unread=listed(unread))
        notes.append(Note(text, warning=True))
    if loose := [path.name for path in entries(folder) if path.is_file()]:
        notes.append(Note(tr("Files outside the sub-folders are left out: {loose}.", loose=listed(loose))))
    columns = [
        Column(Attribute("text", Kind.STRING), object_array(texts)),
        Column(Attribute.nominal("class", labels), codes),
    ]
    return Opened(Dataset.of(columns), tuple(notes), settings)


def list_documents(folder: Path) -> list[Path]:
    """The files at any depth in the sub-folders, in order of their names."""
    documents: list[Path] = []
    size = 0
    waiting = [path for path in reversed(entries(folder)) if path.is_dir()]
    while waiting:
        for path in entries(waiting.pop()):
            if path.is_file():
                documents.append(path)
                size += path.stat().st_size
            elif path.is_dir() and not path.is_symlink():
                waiting.append(path)
        check_folder_size(len(documents), size)
    return documents


def check_folder_size(files: int, size: int) -> None:
    if files > MAX_FILES or size > MAX_FILE_BYTES:
        cause = tr(
            "This folder is over the limit of {files:,} files or {size:g} GB.",
            files=MAX_FILES,
            size=MAX_FILE_BYTES / 1024**3,
        )
        raise FileError(cause, tr("Open a part of it."))


def entries(folder: Path) -> list[Path]:
    try:
        return sorted((path for path in folder.iterdir() if not path.name.startswith(_HIDDEN)), key=str)
    except OSError as fault:
        raise FileError(
            tr("{folder} cannot be listed: {reason}.", folder=folder.name, reason=fault.strerror)
        ) from fault
