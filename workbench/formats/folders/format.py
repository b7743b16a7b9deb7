"""A folder of texts as a format."""

from ..contract import Format
from ..opened import Opened, Preview
from ..settings import ImportSettings
from ..source import TableSource
from .reader import list_documents, read_folder


class TextFolder(Format):
    name = "text-folder"
    precedence = -100
    reads_folders = True

    def recognises(self, source: TableSource) -> bool:
        return True

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        assert source.path is not None
        return read_folder(source.path, settings).named(source.name)

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        assert source.path is not None
        documents = list_documents(source.path)[:rows]
        return Preview(
            tuple(path.relative_to(source.path).as_posix() for path in documents), settings=settings
        )
