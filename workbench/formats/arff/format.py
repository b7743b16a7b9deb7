"""ARFF as a format."""

import re
from typing import BinaryIO, ClassVar

from workbench.data import Dataset
from workbench.language import tr

from ..contract import Format
from ..opened import Opened
from ..settings import ImportSettings
from ..source import TableSource
from .header import DESCRIPTION_COMMENT
from .reader import read_arff
from .writer import write_arff

_START = re.compile(r"(?:\s*+%[^\r\n]*+)*+\s*+@relation\s", re.IGNORECASE)
_QUOTED_OR_COMMENT = re.compile(r"""'(?:[^'\\\n]++|\\.)*+'|"(?:[^"\\\n]++|\\.)*+"|%(.*)""")


class Arff(Format):
    name = "arff"
    title = "ARFF"
    suffixes = (".arff",)
    precedence = -20
    can_review = False
    saves: ClassVar = {".arff": tr("ARFF, which keeps everything"), ".arff.gz": tr("Packed ARFF")}
    can_be_packed = holds_weights = holds_units = holds_relational = holds_sparse = True

    def recognises(self, source: TableSource) -> bool:
        return super().recognises(source) or bool(_START.match(source.first_text))

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        source.text().refuse_endless_line()
        return read_arff(source.text())

    def write(self, data: Dataset, stream: BinaryIO, suffix: str) -> None:
        stream.writelines(text.encode() for text in write_arff(data))

    def holds_only(self, source: TableSource, opened: Opened) -> bool:
        if source.suffix not in self.saves:
            return False
        now = self.read(source, opened.settings)
        found = (match for piece in source.text().pieces() for match in _QUOTED_OR_COMMENT.finditer(piece))
        # English on purpose: the file's own text.
        kept = "\n".join(
            [
                opened.data.description,
                *(f"unit: {a.unit}" for a in opened.data.schema if a.unit),
                *(DESCRIPTION_COMMENT + a.description for a in opened.data.schema if a.description),
            ]
        )
        return (
            now.data.with_class(-1).equals(opened.data)
            and not any(note.warning for note in now.notes)
            and all(match[1].strip("% \t\r") in kept for match in found if match[1])
        )
