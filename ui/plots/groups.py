"""Which colour and shape each point gets."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from workbench.data import Array, Dataset, Kind
from workbench.data.cells import cell_text
from workbench.language import tr
from workbench.wording import roughly

from .colours import SCALE_STEPS, class_colour, class_shape, scale_colour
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
    """By an attribute's labels, or by equal ranges of its numbers."""
    if index is None or not (data.schema[index].is_nominal or data.schema[index].is_numeric):
        return one_group(len(data))
    attribute, values = data.schema[index], data.column(index)
    if attribute.is_nominal:
        return groups_of_labels(values, attribute.labels)
    known = ~np.isnan(values)
    low, high = (values[known].min(), values[known].max()) if known.any() else (0.0, 0.0)
    edges = np.linspace(low, high, SCALE_STEPS + 1 if high > low else 2)
    texts = [
        roughly(edge, high - low) if attribute.kind is Kind.NUMERIC else cell_text(attribute, edge)[:10]
        for edge in edges
    ]
    entries = [
        Entry(tr("{low} to {high}", low=start, high=end), scale_colour(step), "o")
        for step, (start, end) in enumerate(pairwise(texts))
    ]
    codes = np.where(known, np.searchsorted(edges[1:-1], values, side="right"), len(entries))
    return Groups(codes, entries + ([] if known.all() else [Entry(tr("(missing)"), class_colour(-1), "x")]))
