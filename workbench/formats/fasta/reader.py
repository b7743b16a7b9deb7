"""FASTA as a table with a row for each sequence."""

import re

from workbench.data import Attribute, Column, Dataset, Kind, Note
from workbench.data.arrays import object_array
from workbench.errors import FileError, fault_at
from workbench.language import tr
from workbench.wording import quoted

from ..opened import Opened

# A table whose first heading starts with > is told apart by its second line.
_START = re.compile(r"(?:\s*+;[^\r\n]*+)*+\s*+>[^\r\n]*+\s++[A-Za-z*. -]++(?:[\r\n]|\Z)")
_FOREIGN = re.compile(r"[^A-Za-z*.?-]")


def is_fasta(text: str) -> bool:
    return bool(_START.match(text))


def read_fasta(text: str) -> Opened:
    """A heading's first word is the id. The rest is the description, which comes last and so is the class."""
    headings: list[list[str]] = []
    pieces: list[list[str]] = []
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if line.startswith(">"):
            headings.append(line[1:].split(maxsplit=1))
            pieces.append([])
        elif line and not line.startswith(";"):
            if not pieces:
                raise fault_at(
                    number, tr("A FASTA file starts with a line such as >name, and this one does not.")
                )
            pieces[-1].append("".join(line.split()))
            if foreign := _FOREIGN.search(pieces[-1][-1]):
                raise fault_at(
                    number, tr("{foreign} is no letter of a sequence.", foreign=quoted(foreign[0]))
                )
    if not pieces:
        raise FileError(tr("It holds no sequence."))
    sequences = ["".join(lines) for lines in pieces]
    capitals = [sequence.upper() for sequence in sequences]
    columns = [
        Column(
            Attribute("id", Kind.STRING), object_array([words[0] if words else None for words in headings])
        ),
        Column(Attribute("sequence", Kind.STRING), object_array([sequence or None for sequence in capitals])),
    ]
    descriptions = [words[1] if len(words) > 1 else "" for words in headings]
    if labels := [*filter(None, dict.fromkeys(descriptions))]:
        kind = Attribute.nominal("description", labels)
        columns.append(
            Column(kind, object_array([kind.codes.get(description, -1) for description in descriptions]))
            if len(labels) * 2 <= len(descriptions)
            else Column(
                Attribute(kind.name, Kind.STRING), object_array([words or None for words in descriptions])
            )
        )
    notes = (
        (Note(tr("Small letters in the sequences are read as capitals.")),) if capitals != sequences else ()
    )
    return Opened(Dataset.of(columns), notes)
