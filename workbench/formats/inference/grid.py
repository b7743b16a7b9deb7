"""Raw cells, as a reader hands them over."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from workbench.data import Array


class Row(NamedTuple):
    """`quoted` has the positions of the cells that stood in quotes."""

    line: int
    cells: list[str]
    quoted: Sequence[int] = ()

    @property
    def is_empty(self) -> bool:
        return not any(map(str.strip, self.cells))


class Texts(NamedTuple):
    """A column as positions in its distinct texts, which are in order of first appearance."""

    codes: Array
    texts: list[str]

    @classmethod
    def of(cls, cells: Sequence[str]) -> "Texts":
        positions = {text: code for code, text in enumerate(dict.fromkeys(cells))}
        return cls(np.fromiter(map(positions.__getitem__, cells), np.int32, len(cells)), list(positions))

    @classmethod
    def joined(cls, parts: Sequence["Texts"]) -> "Texts":
        if len(parts) == 1:
            return parts[0]
        merged = cls.of([text for part in parts for text in part.texts])
        starts = np.cumsum([0, *(len(part.texts) for part in parts)])
        codes, row = np.empty(sum(len(part.codes) for part in parts), np.int32), 0
        for start, part in zip(starts, parts, strict=False):
            codes[row : row + len(part.codes)] = merged.codes[start:].take(part.codes)
            row += len(part.codes)
        return cls(codes, merged.texts)

    def without_last(self) -> "Texts":
        codes = self.codes[:-1]
        return Texts(codes, self.texts[: codes.max(initial=-1) + 1])


Cells = Array | Texts
"""A column that its reader already knows for numbers, with NaN for missing, or else its texts."""


class Grid(NamedTuple):
    """The rows below the header. `line_of` finds the line of a row, and may be slow."""

    columns: list[Cells]
    rows: int
    line_of: Callable[[int], int]
