"""Open a table in whichever format it has."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path

from workbench.data import Note, Schema
from workbench.data.prose import usual_class
from workbench.errors import FileError, WorkbenchError
from workbench.language import tr
from workbench.wording import quoted

from .encodings import encoding_title
from .opened import Opened
from .registry import formats
from .retyping import with_chosen_types
from .sealing import refuse_if_sealed
from .settings import GUESS_ALL, ImportSettings, UnknownColumnError
from .source import TableSource
from .text import Text


def open_table(path: str | PathLike[str], settings: ImportSettings = GUESS_ALL) -> Opened:
    """Read the file at `path`, or a folder of text files with a sub-folder per class.

    `settings` overrule the guesses. The last attribute is the class, unless it has sentences or the file names another.

    >>> _ = Path("pets.csv").write_text("weight,pet\\n4,cat\\n30,dog\\n")
    >>> open_table("pets.csv").data.schema.class_attribute.labels
    ('cat', 'dog')
    """
    with _source_of(Path(path), settings) as source:
        return read_source(source, settings)


def open_pasted(text: str, settings: ImportSettings = GUESS_ALL) -> Opened:
    """Read a table copied from a spreadsheet, or any text that a file could hold."""
    with _source_of(text, settings) as source:
        return read_source(source, settings)


def open_knowing(given: Path | str, settings: ImportSettings, schema: Schema) -> Opened | None:
    """New rows in a format that needs to know the training data's columns, and None for any other."""
    with _source_of(given, settings) as source:
        return formats().reader_of(source).read_like(source, settings, schema)


@contextmanager
def _source_of(given: Path | str, settings: ImportSettings) -> Iterator[TableSource]:
    """Any fault gets its name in front."""
    name = given.name if isinstance(given, Path) else tr("The pasted text")
    if isinstance(given, Path):
        refuse_if_sealed()
    try:
        with closing(TableSource(given, settings.encoding)) as source:
            yield source
    except WorkbenchError as fault:
        raise _fault_in(name, fault) from fault
    except OSError as fault:
        raise FileError(f"{name}: {fault.strerror}.") from fault


def read_source(source: TableSource, settings: ImportSettings) -> Opened:
    reader = formats().reader_of(source)
    opened = reader.read(source, settings)
    if not reader.guesses_types:
        opened = with_chosen_types(opened, settings)
    if source.decoded is not None:
        opened = _with_encoding(opened, source.decoded, is_guessed=settings.encoding is None)
    return opened if reader.chooses_class else _with_usual_class(opened)


def _with_usual_class(opened: Opened) -> Opened:
    data, notes = opened.data.with_class(usual_class(opened.data)), opened.notes
    if data.schema.class_index != len(data.schema) - 1:
        notes += (Note(tr("{name} is text, so it is not the class.", name=quoted(data.schema.names[-1]))),)
    return replace(opened, data=data, notes=notes)


def _with_encoding(opened: Opened, text: Text, is_guessed: bool) -> Opened:
    notes = opened.notes
    if is_guessed and not text.is_ascii and text.encoding not in (None, "utf-8"):
        name = encoding_title(text.encoding or "")
        guess = tr(
            "The text is read as {encoding}. If letters look wrong, choose its encoding.", encoding=name
        )
        notes = (Note(guess), *notes)
    return replace(opened, notes=notes, settings=replace(opened.settings, encoding=text.encoding))


def _fault_in(source: str, fault: WorkbenchError) -> FileError:
    kind = UnknownColumnError if isinstance(fault, UnknownColumnError) else FileError
    return kind(f"{source}: {fault.message}", formats().advice_on(fault))
