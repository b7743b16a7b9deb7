"""Fit rows to a schema without losing the labels that it does not know."""

from dataclasses import replace

from .alignment import Alignment, align
from .dataset import Dataset
from .schema import Schema


def align_openly(data: Dataset, schema: Schema) -> Alignment:
    """As `align`, but a new label is added after the known ones, whose codes stay."""
    first = align(data, schema)
    new = {name: labels for name, labels in first.unseen.items() if schema[name].is_nominal}
    if not new:
        return first
    wider = tuple(replace(a, labels=(*a.labels, *new[a.name])) if a.name in new else a for a in schema)
    return align(data, replace(schema, attributes=wider))
