"""Which colour and shape each point gets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.language import tr
from workbench.wording import roughly

from .colours import SCALE_STEPS, class_colour, class_shape, scale_colour
from .date_ticks import are_like_years, date_text, date_ticks
from .legend import Entry

MOST_GROUPS = 40


@dataclass(frozen=True, eq=False)
class Groups:
    """`codes` has each point's position in `entries`."""

    codes: Array
    entries: Sequence[Entry]

    @property
    def names(self) -> list[str]:
        return [entry.text for entry in self.entries]

    def keyed(self, shape: str) -> list[Entry]:
        """The key for a plot that draws every group with one shape."""
        return [Entry(entry.text, entry.colour, shape) for entry in self.entries]


def one_group(count: int) -> Groups:
    return Groups(np.zeros(count, dtype=np.int32), [Entry(tr("instance"), class_colour(0), "o")])


def groups_of_labels(codes: Array, labels: Sequence[str], none: str = "") -> Groups:
    """Past a limit, labels share one grey group with the missing ones."""
    shown = min(len(labels), MOST_GROUPS)
    entries = [Entry(labels[code], class_colour(code), class_shape(code)) for code in range(shown)]
    rest = (codes < 0) | (codes >= shown)
    if rest.any():
        name = (none or tr("(missing)")) if shown == len(labels) else tr("(others)")
        entries.append(Entry(name, class_colour(-1), class_shape(-1)))
    return Groups(np.where(rest, shown, codes), entries)


def groups_of(data: Dataset, index: int | None) -> Groups:
    """By an attribute's labels, or by round ranges of its numbers."""
    if index is None or not (data.schema[index].is_nominal or data.schema[index].is_numeric):
        return one_group(len(data))
    attribute, values = data.schema[index], data.column(index)
    if attribute.is_nominal:
        return groups_of_labels(values, attribute.labels)
    known = ~np.isnan(values)
    edges, entries = scale_of(attribute, values[known])
    codes = np.where(known, np.searchsorted(edges, values, side="right"), len(entries))
    return Groups(codes, entries + ([] if known.all() else [Entry(tr("(missing)"), class_colour(-1), "x")]))


def scale_of(attribute: Attribute, values: Array) -> tuple[list[float], list[Entry]]:
    """The cuts between the ranges of these known values, and each range's name and colour."""
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    cuts, names = _date_ranges(low, high) if attribute.kind is Kind.DATE else _ranges(values, low, high)
    steps = np.linspace(0, SCALE_STEPS - 1, len(names)).round().astype(int)
    return cuts, [Entry(name, scale_colour(step), "o") for name, step in zip(names, steps, strict=True)]


def _ranges(values: Array, low: float, high: float) -> tuple[list[float], list[str]]:
    """The cuts, at round numbers, and the names of the ranges around them."""
    if not (rough := high / SCALE_STEPS - low / SCALE_STEPS) > 1e-300 or rough < 1e-12 * max(
        abs(low), abs(high)
    ):
        return [], [roughly(low)]
    is_whole, power = bool((values % 1 == 0).all()), math.floor(math.log10(rough))
    for step in (float(f"{digit}e{power}") for digit in (1, 2, 3, 5, 10, 20, 30)):
        step = max(step, is_whole)
        # The largest of whole numbers may be a range by itself.
        last = math.floor(high / step) if is_whole else math.ceil(high / step) - 1
        if len(multiples := range(math.floor(low / step) + 1, last + 1)) < SCALE_STEPS:
            break
    cuts = [float(f"{n * step:.14g}") for n in multiples]
    ends = zip([low, *cuts], [*(cut - is_whole for cut in cuts), high], strict=True)
    word = "{:.0f}".format if is_whole and are_like_years(low, high) else partial(roughly, spread=step)
    texts = ((word(start), word(end)) for start, end in ends)
    return cuts, [
        start if start == end else tr("{low} to {high}", low=start, high=end) for start, end in texts
    ]


def _date_ranges(low: float, high: float) -> tuple[list[float], list[str]]:
    spacing, places = date_ticks(low, high, (high - low) / (SCALE_STEPS - 1)) or (1, [])
    cuts = [place for place in places if place > low][: SCALE_STEPS - 1]
    return cuts, [tr("from {date}", date=date_text(start, spacing)) for start in (low, *cuts)]
