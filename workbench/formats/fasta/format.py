"""FASTA as a format."""

from ..contract import Format
from ..opened import Opened
from ..settings import ImportSettings
from ..source import TableSource
from .reader import is_fasta, read_fasta


class Fasta(Format):
    name = "fasta"
    title = "FASTA"
    suffixes = (".fasta", ".fa", ".fna", ".faa", ".ffn", ".fas")
    precedence = -30

    def recognises(self, source: TableSource) -> bool:
        return super().recognises(source) or is_fasta(source.first_text)

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        return read_fasta(source.text().read()).named(source.name)
