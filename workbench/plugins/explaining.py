"""Parts for a learner's `explain`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Array, Dataset, Kind
from workbench.data.cells import cell_text
from workbench.language import tr, trn
from workbench.views.kinds import BarsView, View
from workbench.wording import joined, shown_number

_MOST_BARS = 15
_LONGEST_VALUE = 24
_DWARFING = 8


def shown_value(row: Dataset, key: int | str, position: int = 0) -> str:
    """The instance's value, short enough for a label."""
    attribute, value = row.schema[key], row.cell(position, row.schema.index(key))
    text = shown_number(value) if attribute.kind is Kind.NUMERIC else cell_text(attribute, value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 1]}…"


def value_text(row: Dataset, key: int | str, position: int = 0) -> str:
    """'outlook = sunny'."""
    return f"{row.schema[key].name} = {shown_value(row, key, position)}"


def front_runners(scores: Array) -> tuple[int, int]:
    """The codes of the best label and the next, given a score for each of at least two."""
    first, second = np.argsort(-scores, kind="stable")[:2].tolist()
    return first, second


def with_remark(views: Sequence[View], remark: str) -> list[View]:
    """A wrapped learner's reasons, with what the wrapper adds to them."""
    return [replace(view, caption=f"{view.caption} {remark}".strip()) for view in views]


def evidence_view(
    names: Sequence[str], values: Array, unit: str, caption: str, start: tuple[str, float] | None = None
) -> BarsView:
    """A bar for each of the strongest values and one for the rest together, after the one to `start` from."""
    order = np.argsort(-np.abs(values), kind="stable")
    order = order[values[order] != 0] if len(order) > _MOST_BARS else order
    order, rest = (order, order[:0]) if len(order) <= _MOST_BARS + 1 else np.split(order, [_MOST_BARS])
    bars = [*([start] if start else []), *((names[index], values[index]) for index in order)]
    bars += (
        [(trn("{n} other together", "{n} others together", len(rest)), values[rest].sum())]
        if len(rest)
        else []
    )
    # Among thousands of attributes, those two would dwarf every single one.
    if len(rest) and abs(bars[-1][1]) > _DWARFING * abs(values[order[0]]):
        totals = [*(bars[:1] if start else []), bars[-1]]
        bars = bars[bool(start) : -1]
        names_and_values = [f"{name} ({shown_number(value)})" for name, value in totals]
        caption += " " + tr("Not drawn: {bars}.", bars=joined(names_and_values))
    shown, lengths = [name for name, _ in bars], np.array([value for _, value in bars], dtype=float)
    return BarsView(tr("Evidence"), unit, shown, lengths, caption=caption)
