"""Two sets of labels counted against each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from workbench.data import Array
from workbench.views.kinds import Cell

Reading = Literal["counts", "joint", "given row", "given column", "expected"]


@dataclass(frozen=True, eq=False)
class Crosstab:
    """`counts` are weighted, with a row per label of the first attribute."""

    counts: Array

    @classmethod
    def of(
        cls, first: Array, second: Array, shape: tuple[int, int], weights: Array | None = None
    ) -> "Crosstab":
        cells = first.astype(np.intp) * shape[1] + second
        return cls(np.bincount(cells, weights, shape[0] * shape[1]).reshape(shape).astype(float))

    @property
    def expected(self) -> Array:
        """The counts that unrelated attributes would give."""
        return np.outer(self.counts.sum(axis=1), self.counts.sum(axis=0)) / (self.counts.sum() or 1)

    @property
    def chi_square(self) -> float:
        expected = self.expected
        possible = expected > 0
        return float((np.square(self.counts - expected)[possible] / expected[possible]).sum())

    @property
    def used(self) -> tuple[int, int]:
        """How many rows and columns are not empty."""
        return int(self.counts.any(axis=1).sum()), int(self.counts.any(axis=0).sum())

    def figures(self, reading: Reading) -> Array:
        """With totals as the last row and column. Shares are percentages, and NaN where they are of nothing."""
        table = np.pad(self.expected if reading == "expected" else self.counts, (0, 1))
        table[:, -1] = table.sum(axis=1)
        table[-1] = table.sum(axis=0)
        # English on purpose: keys.
        wholes = {"joint": table[-1, -1], "given row": table[:, -1:], "given column": table[-1:]}
        with np.errstate(invalid="ignore"):
            return 100 * table / wholes[reading] if reading in wholes else table

    def rows(self, reading: Reading, names: Sequence[str]) -> list[list[Cell]]:
        """`figures` for a table, each row after its name."""
        return [
            [name, *(None if value != value else value for value in figures)]
            for name, figures in zip(names, self.figures(reading).round(2).tolist(), strict=True)
        ]
