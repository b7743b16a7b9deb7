"""What every file format says about itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, ClassVar

from workbench.data import Dataset, Schema

from .opened import Opened, Preview
from .settings import ImportSettings
from .source import TableSource
from .text import LINE


class Format(ABC):
    """How one kind of file is recognised, read, previewed and written.

    A subclass with a `name` is found in `format.py` of any package here, and in any plugin::

        class Words(Format):
            name = "mine.words"
            title = "Word list"
            suffixes = (".words",)

            def read(self, source, settings):
                words = np.array(source.text().read().split(), dtype=object)
                return Opened(Dataset.of([Column(Attribute("word", Kind.STRING), words)], source.name))
    """

    name: ClassVar[str]
    """A key that no other format has."""
    title: ClassVar[str] = ""
    """What messages that list formats call it. Without one, it is not listed."""
    suffixes: ClassVar[Sequence[str]] = ()
    """The endings that Open dialogs show, in lower case."""
    precedence: ClassVar[int] = 0
    """A higher one is asked first. Those that go by loose signs, such as "any ZIP file", are below 0."""
    reads_folders: ClassVar[bool] = False
    """It is asked about folders, and not about files."""
    guesses_types: ClassVar[bool] = False
    """`read` heeds the user's `types` itself. Otherwise they are applied to what it returns."""
    chooses_class: ClassVar[bool] = False
    """The data that `read` returns has its class, or is to have none. Otherwise the last attribute is the class."""
    can_review: ClassVar[bool] = True
    """Other import settings may mend a file that is refused."""
    import_choices: ClassVar[Sequence[str]] = ()
    """The fields of `ImportSettings` that the import preview offers. With none, those of a text table."""

    saves: ClassVar[Mapping[str, str]] = {}
    """The endings that `write` takes, the usual one first, each with its description for Save dialogs."""
    saves_rows: ClassVar[bool] = False
    """It has `write_rows`."""
    can_be_packed: ClassVar[bool] = False
    """Each of those endings may be followed by .gz."""
    holds_weights: ClassVar[bool] = False
    holds_units: ClassVar[bool] = False
    holds_relational: ClassVar[bool] = False
    holds_sparse: ClassVar[bool] = False
    """It leaves zeros out, so it takes data past the limit on dense values."""

    def recognises(self, source: TableSource) -> bool:
        """By the ending, unless overridden to look at `source.first_bytes` or `source.first_text`."""
        return source.suffix in self.suffixes

    @abstractmethod
    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        """The data, with a note for each guess. A `FileError` gets the file's name put in front."""

    def read_like(self, source: TableSource, settings: ImportSettings, schema: Schema) -> Opened | None:
        """New rows for a model of `schema`, where only that tells what the file leaves out. None leaves it to `read`."""
        return None

    def companions(self, path: Path) -> list[Path]:
        """The other files that are read with one of its ending, if they are there. No save replaces them."""
        return []

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        """The first `rows` as they stand, also of a file that `read` refuses. By default, lines of text."""
        text, encoding = source.text_start
        lines = tuple(match[1] for match in islice(LINE.finditer(text), rows) if match[0])
        return Preview(lines, settings=replace(settings, encoding=encoding))

    def write(self, data: Dataset, stream: BinaryIO, suffix: str) -> None:
        """`suffix` is one of `saves`. The file only replaces an older one if this raises nothing."""
        raise NotImplementedError

    def write_rows(
        self, headers: Sequence[str], rows: Iterable[Sequence[Any]], stream: BinaryIO, suffix: str
    ) -> None:
        """A table as it is shown. Cells are numbers, text, or None for an empty one."""
        raise NotImplementedError

    def holds_only(self, source: TableSource, opened: Opened) -> bool:
        """Whether the file has nothing but this data, so that a new version of the data may replace it.

        Compare the file itself, since it may have grown. In any doubt, it holds more.
        """
        return False
