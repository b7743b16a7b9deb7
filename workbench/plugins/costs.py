"""An option whose value says what each kind of mistake costs."""

import math
import re
from typing import Any, Unpack

from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.wording import exact, quoted

from .options import Display, Option

Costs = tuple[tuple[float, ...], ...]
_EXAMPLE = tr("Write a row for each actual class and a column for each predicted one, such as [0 1; 5 0].")


class CostMatrixOption(Option[Costs]):
    """A row per actual class and a column per predicted one, in the order of the class's labels.

    It is written `[0 1; 5 0]`. Empty, which is the default, means that all mistakes cost the same.
    """

    def __init__(self, flag: str, label: str, help: str, **display: Unpack[Display]) -> None:
        super().__init__(flag, (), label, help, **display)

    def parse(self, text: str) -> Costs:
        lines = re.split(r"[;\n]", text.strip().removeprefix("[").removesuffix("]"))
        return self.checked([_cells(line) for line in lines if line.strip()])

    def checked(self, value: Any) -> Costs:
        if isinstance(value, str):
            return self.parse(value)
        try:
            rows = tuple(tuple(map(_cost, row)) for row in value)
        except TypeError:
            raise self.refusal(value, tr("rows of numbers")) from None
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows):
                raise WorkbenchError(
                    trn(
                        "The cost matrix must be square, but it has {n} row, and row {number} has {costs}.",
                        "The cost matrix must be square, but it has {n} rows, and row {number} has {costs}.",
                        len(rows),
                        number=number,
                        costs=trn("{n} cost", "{n} costs", len(row)),
                    ),
                    _EXAMPLE,
                )
        return rows

    def text(self, value: Costs) -> str:
        return "[" + "; ".join(" ".join(map(exact, row)) for row in value) + "]"

    def write(self, value: Costs, full: bool) -> list[str]:
        return super().write(value, full) if value else []


def equal_costs(labels: int) -> Costs:
    """What an empty matrix stands for."""
    return tuple(tuple(float(row != column) for column in range(labels)) for row in range(labels))


def _cells(line: str) -> list[str]:
    """Where spaces part the costs, `1,5` stays one word and is refused, since it may mean 1.5."""
    words = [word for word in re.split(r"\s*,\s+|\s+", line.strip()) if word]
    return words[0].split(",") if len(words) == 1 else words


def _cost(cell: Any) -> float:
    try:
        cost = float(cell)
    except (ValueError, OverflowError):
        cost = math.nan
    if not math.isfinite(cost):
        raise WorkbenchError(
            tr("The cost {cell} is not a number, such as 2 or 0.5.", cell=quoted(str(cell))), _EXAMPLE
        )
    return cost
