"""What the feature filters share: picking attributes, placing new ones, and showing means by class."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Attribute, ChoiceView, Column, Dataset, Kind, Schema, View
from workbench.plugins.ranges import ALL, pick

_MOST_CLASSES = 12


def picked_inputs(text: str, schema: Schema, *kinds: Kind) -> tuple[str, ...]:
    """The names of the picked attributes of these kinds, never the class. All of them means all inputs."""
    others = {schema.class_index, *(schema.carried if text.strip() == ALL else ())}
    return tuple(schema.names[j] for j in pick(text, schema) if schema[j].kind in kinds and j not in others)


def with_features(
    data: Dataset, names: Sequence[str], values: Iterable[Array], dropped: Iterable[str] = ()
) -> Dataset:
    """With a numeric column per name, ahead of a class that is last. Infinite values become missing."""
    gone = set(dropped)
    kept = [index for index, name in enumerate(data.schema.names) if name not in gone]
    last = [kept.pop()] if kept and kept[-1] == data.schema.class_index else []
    taken = {*data.schema.names, *names} - gone
    columns = []
    for wanted, cells in zip(names, values, strict=True):
        name, number = wanted, 1
        if wanted in data.schema and wanted not in gone:
            while name in taken:
                number += 1
                name = f"{wanted}_{number}"
            taken.add(name)
        columns.append(Column(Attribute(name), np.where(np.isinf(cells), np.nan, cells)))
    return data.select([*kept, *columns, *last])


def class_means(data: Dataset, values: Array) -> Iterator[tuple[str, int | None, Array]]:
    """For the first classes, or else for all rows: a name, the class's code, and the mean of complete rows."""
    known = ~np.isnan(values).any(axis=1)
    labels = () if data.schema.class_index is None else data.schema.class_attribute.labels
    if not (labels and (data.class_values >= 0).any()):
        if known.any():
            yield tr("All instances"), None, values[known].mean(axis=0)
        return
    for code, label in enumerate(labels[:_MOST_CLASSES]):
        if (rows := known & (data.class_values == code)).any():
            yield label, code, values[rows].mean(axis=0)


def one_of(title: str, prompt: str, names: Sequence[str], views: Sequence[View]) -> ChoiceView:
    """A choice among small views that are already made, and share a caption."""
    return ChoiceView(title, prompt, names, partial(_nth, tuple(views)), caption=views[0].caption)


def _nth(views: Sequence[View], position: int) -> View:
    return views[position]
