"""Where a classifier goes wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from workbench.data import Array, Dataset

from .kinds import View

FEW_CLASSES = 8
Look = int | Literal["right", "unscored", "far too low", "too low", "too high", "far too high"]
"""How a group of points is drawn. A number is the code of the class that was missed, or -1 for the others."""


@dataclass(frozen=True, eq=False)
class ConfusionView(View):
    """`counts` has a row for each actual label, and a column for each predicted one."""

    labels: Sequence[str]
    counts: Array


@dataclass(frozen=True, eq=False)
class ErrorsView(View):
    """Test instances on two attributes of `rows`, at first `pair`. Its first two are the truth and the answer.

    `codes` has each row's place in `groups`, which are names with their looks. Later groups lie on top.
    """

    rows: Dataset
    pair: tuple[int, int]
    codes: Array
    groups: Sequence[tuple[str, Look]]
