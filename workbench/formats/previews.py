"""The start of a file as it stands, so that a dialog can help to mend one that is refused."""

from contextlib import closing
from dataclasses import replace
from os import PathLike
from pathlib import Path

from workbench.errors import WorkbenchError

from .opened import Preview
from .registry import formats
from .settings import GUESS_ALL, ImportSettings
from .source import TableSource

PREVIEW_ROWS = 50


def preview(
    path: str | PathLike[str], settings: ImportSettings = GUESS_ALL, rows: int = PREVIEW_ROWS
) -> Preview:
    """Never refuses. Of a text file, only the first megabyte is read."""
    return _preview(Path(path), settings, rows)


def preview_pasted(text: str, settings: ImportSettings = GUESS_ALL, rows: int = PREVIEW_ROWS) -> Preview:
    return _preview(text, settings, rows)


def _preview(given: Path | str, settings: ImportSettings, rows: int) -> Preview:
    choices: tuple[str, ...] = ()
    try:
        with closing(TableSource(given, settings.encoding)) as source:
            reader = formats().reader_of(source)
            choices = tuple(reader.import_choices)
            shown = reader.preview(source, settings, rows)
            return replace(shown, choices=shown.choices or choices)
    except WorkbenchError as fault:
        return Preview(
            settings=settings, fault=f"{fault.message} {formats().advice_on(fault)}".strip(), choices=choices
        )
    except OSError as fault:
        return Preview(settings=settings, fault=f"{fault.strerror}.")
