"""C4.5 as a format."""

from pathlib import Path

from workbench.errors import FileError
from workbench.language import tr

from ..content import text_of
from ..contract import Format
from ..files import read_bytes
from ..opened import Opened
from ..settings import ImportSettings
from ..source import TableSource
from .names import Names, read_names
from .rows import read_rows


class C45(Format):
    name = "c45"
    title = "C4.5"
    suffixes = (".data", ".names", ".test")
    precedence = -35
    chooses_class = True
    import_choices = ("encoding",)

    def recognises(self, source: TableSource) -> bool:
        """Many a .names file is prose, and then the .data file is an ordinary text table."""
        if source.path is None or source.path.suffix not in self.suffixes:
            return False
        if source.suffix == ".names":
            return True
        try:
            return bool(_names_beside(source.path, None))
        except FileError:
            return False

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        assert source.path is not None
        if source.suffix != ".names":
            names = _names_beside(source.path, settings.encoding)
            return read_rows(source.text().read(), names).named(source.name)
        names, rows = read_names(source.text().read()), source.path.with_suffix(".data")
        try:
            return read_rows(text_of(read_bytes(rows), settings.encoding)[0], names).named(source.name)
        except FileError as fault:
            raise FileError(
                tr("Its rows are in {name}: {cause}", name=rows.name, cause=fault.message), fault.advice
            ) from fault

    def companions(self, path: Path) -> list[Path]:
        return [path.with_suffix(".data" if path.suffix == ".names" else ".names")]


def _names_beside(path: Path, encoding: str | None) -> Names:
    return read_names(text_of(read_bytes(path.with_suffix(".names")), encoding)[0])
