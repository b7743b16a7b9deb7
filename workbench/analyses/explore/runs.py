"""Instances whose values follow one another: the steps of a series, or the pixels of a picture."""

import math
import re
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from workbench.data import Attribute, Column, Dataset, Kind, Schema
from workbench.errors import WorkbenchError
from workbench.language import tr

MOST_STEPS = 10_000
_MOST_NESTED_CELLS = 20_000_000


def plain_numbers(schema: Schema) -> list[int]:
    """The numeric attributes other than dates and the class."""
    return [index for index in schema.inputs if schema[index].kind is Kind.NUMERIC]


def likely_run(schema: Schema) -> list[int]:
    """The longest run of numeric columns, without strays such as an id where most are named alike."""
    numbers = plain_numbers(schema)
    runs = ([j for _, j in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    longest = max(runs, key=len, default=[])
    if len(longest) < 3:
        # Too short to be a run, so the steps must lie apart.
        return numbers
    stems = groupby(longest, lambda index: re.sub(r"\d+", "", schema.names[index]))
    alike = max((list(run) for _, run in stems), key=len, default=[])
    return alike if len(alike) > max(2, len(longest) / 2) else longest


def run_between(schema: Schema, first: int, last: int) -> list[int]:
    return [index for index in plain_numbers(schema) if min(first, last) <= index <= max(first, last)]


def picture_width(names: Sequence[str]) -> int | None:
    """From names that count rows and columns, such as pixel_2_5, or else the side of a square."""
    numbers = [re.findall(r"\d+", name) for name in names]
    if all(len(found) == 2 for found in numbers):
        widths = {len(list(row)) for _, row in groupby(numbers, lambda found: found[0])}
        if len(widths) == 1 and 1 < min(widths) < len(names):
            return min(widths)
    side = math.isqrt(len(names))
    return side if side * side == len(names) else None


def nested_series(schema: Schema) -> list[tuple[int, int]]:
    """Each numeric attribute inside a relational one, as the positions of the outer and the inner."""
    return [
        (outer, inner)
        for outer, attribute in enumerate(schema)
        if attribute.inner is not None
        for inner in plain_numbers(attribute.inner)
    ]


def unnested(data: Dataset, outer: int, inner: int) -> tuple[Dataset, int]:
    """The same instances with a column per step, up to a limit, and the length of the longest series."""
    bags = data.column(outer)
    longest = max((len(bag) for bag in bags if bag is not None), default=0)
    if longest < 2:
        raise WorkbenchError(
            tr("No instance has a series of two or more steps here."), tr("Choose another source.")
        )
    values = np.full((min(longest, MOST_STEPS, max(2, _MOST_NESTED_CELLS // len(data))), len(data)), np.nan)
    for row, bag in enumerate(bags):
        if bag is not None:
            values[: len(bag), row] = bag.column(inner)[: len(values)]
    table = data.with_class(None).select(Column(Attribute(str(n)), step) for n, step in enumerate(values, 1))
    return table, longest
