"""Pictures as formats: a folder of them, and a single one as a new row."""

import re
from dataclasses import replace

from workbench.data import Schema
from workbench.data.pixels import COLOURS, GREY, side_of
from workbench.errors import FileError
from workbench.language import tr

from ..contract import Format
from ..folders.reader import list_documents
from ..opened import Opened, Preview
from ..retyping import with_chosen_types
from ..settings import ImportSettings
from ..source import TableSource
from .reader import is_picture, loose_pictures, read_pictures, with_usual_size

_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL
)


class PictureFolder(Format):
    name = "picture-folder"
    precedence = -50
    reads_folders = chooses_class = guesses_types = True
    import_choices = ("picture_size", "colour")

    def recognises(self, source: TableSource) -> bool:
        assert source.path is not None
        files = list_documents(source.path) or loose_pictures(source.path)
        return 0 < len(files) <= 2 * sum(map(is_picture, files))

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        assert source.path is not None
        files = [*list_documents(source.path), *loose_pictures(source.path)]
        opened = read_pictures(source.path, files, settings)
        return with_chosen_types(opened, opened.settings).named(source.name)

    def read_like(self, source: TableSource, settings: ImportSettings, schema: Schema) -> Opened:
        return _as_new_rows(self.read(source, _sized_like(schema, settings)))

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        assert source.path is not None
        files = (list_documents(source.path) or loose_pictures(source.path))[:rows]
        lines = tuple(path.relative_to(source.path).as_posix() for path in files)
        return Preview(lines, settings=with_usual_size(settings))


class Picture(Format):
    name = "picture"
    precedence = -5

    def recognises(self, source: TableSource) -> bool:
        is_named = source.path is not None and is_picture(source.path)
        return bool(_SIGNATURE.match(source.first_bytes)) or (is_named and not source.first_text)

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        advice = tr("To learn from pictures, open a folder of them with a sub-folder for each class.")
        raise FileError(tr("It is a picture, and cannot be read as a table."), advice)

    def read_like(self, source: TableSource, settings: ImportSettings, schema: Schema) -> Opened:
        assert source.path is not None
        opened = read_pictures(source.path.parent, [source.path], _sized_like(schema, settings))
        return _as_new_rows(opened).named(source.name)


def _sized_like(schema: Schema, settings: ImportSettings) -> ImportSettings:
    """At any other size, a pixel of the same name would lie elsewhere in the picture."""
    for channels in (GREY, COLOURS):
        if side := side_of(schema, channels):
            return replace(settings, picture_size=side, colour=channels == COLOURS)
    raise FileError(tr("These are pictures, and the training data is not."))


def _as_new_rows(opened: Opened) -> Opened:
    """The size is no choice here, so only the warnings matter."""
    return replace(opened, notes=tuple(note for note in opened.notes if note.warning))
