"""The views of a network: its weights, its errors by epoch and what its hidden units do."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from workbench.algorithms.numerics import shares
from workbench.data import Array, Kind
from workbench.data.cells import cell_text
from workbench.language import tr, trc
from workbench.plugins import (
    ChoiceView,
    CurvesView,
    Dataset,
    HeatMapView,
    NetworkView,
    ScatterView,
    Series,
    View,
)
from workbench.wording import shown_number

MOST_UNITS = 60
_MOST_POINTS = 2_000
_NUMERIC_BANDS = 5


def network_view(names: Sequence[Sequence[str]], matrices: Sequence[Array]) -> NetworkView:
    """Each matrix has a last row of biases. A large layer shows the units with the strongest weights."""
    strengths = [
        *(np.abs(matrix[:-1]).sum(axis=1) for matrix in matrices),
        np.abs(matrices[-1][:-1]).sum(axis=0),
    ]
    kept = [np.sort(np.argsort(-strength, kind="stable")[:MOST_UNITS]) for strength in strengths]
    caption = tr(
        "Values flow from the inputs to the other end. Each unit adds up what reaches it, times the "
        "weight of each line, so a strong line matters more and a negative one pushes the other way."
    )
    if max(map(len, names)) > MOST_UNITS:
        caption += " " + tr(
            "Of a larger layer, only the {count} units with the strongest weights are shown.",
            count=MOST_UNITS,
        )
    return NetworkView(
        tr("Network"),
        [[layer[unit] for unit in units] for layer, units in zip(names, kept, strict=True)],
        [matrix[np.ix_(*ends)] for matrix, ends in zip(matrices, pairwise(kept), strict=True)],
        [matrix[-1, units] for matrix, units in zip(matrices, kept[1:], strict=True)],
        caption=caption,
    )


def epoch_series(name: str, errors: Array) -> Series:
    epochs = np.unique(np.linspace(1, len(errors), _MOST_POINTS).round().astype(np.intp))
    return Series(name, epochs, errors[epochs - 1])


def curves_view(training: Array, validation: Array, kept_epoch: int, remark: str) -> CurvesView:
    series, marks = [epoch_series(tr("Training"), training)], {}
    reading = tr(
        "A falling training error does not show that new instances gain. A validation set (-V) does."
    )
    if len(validation):
        series.append(epoch_series(tr("Validation"), validation))
        marks[tr("Weights kept")] = float(kept_epoch)
        reading = tr(
            "Where the validation error rises while the training error falls, the network is overfitting."
        )
    caption = " ".join([tr("An epoch is one pass through the training data."), reading, remark])
    return CurvesView(
        tr("Error by epoch"), tr("Epoch"), tr("Error of the outputs (RMSE)"), series, marks, caption=caption
    )


def activation_views(data: Dataset, names: Sequence[Sequence[str]], layers: Sequence[Array]) -> list[View]:
    """`layers` has the values of each hidden layer for `data`, and `names` its units."""
    units = [name for layer in names for name in layer[:MOST_UNITS]]
    groups, labels = _groups(data)
    known = groups >= 0
    members = shares((np.arange(len(labels))[:, None] == groups[known]) * data.weights[known])
    present = members.sum(axis=1) > 0
    means = members[present] @ np.hstack([layer[known, :MOST_UNITS] for layer in layers])
    heat_map = HeatMapView(
        tr("Hidden activations"),
        tr("Hidden unit"),
        data.schema.class_name or tr("Instances"),
        units,
        [label for label, is_present in zip(labels, present, strict=True) if is_present],
        means.T,
        caption=tr(
            "How strongly each hidden unit fires on average, from 0 to 1. "
            "A unit that fires for one group and not for the others has learned to detect it."
        ),
    )
    planes = [_plane(layer_names, layer) for layer_names, layer in zip(names, layers, strict=True)]
    make = partial(_hidden_space, planes, data.row_ids, groups, labels)
    return [
        heat_map,
        make(0)
        if len(layers) == 1
        else ChoiceView(tr("Hidden space"), tr("Hidden layer"), len(layers), make),
    ]


def _groups(data: Dataset) -> tuple[Array, Sequence[str]]:
    """The classes, or bands of a numeric class that hold about as many instances each."""
    if data.schema.class_index is not None:
        target = data.schema.class_attribute
        if target.is_nominal and (data.class_values >= 0).any():
            return data.class_values, target.labels
        if target.is_numeric and (known := ~np.isnan(data.class_values)).any():
            edges = np.unique(np.quantile(data.class_values[known], np.linspace(0, 1, _NUMERIC_BANDS + 1)))
            texts = [shown_number(e) if target.kind is Kind.NUMERIC else cell_text(target, e) for e in edges]
            bands = np.where(known, np.searchsorted(edges[1:-1], data.class_values), -1)
            return bands, [
                tr("{low} to {high}", low=low, high=high) for low, high in pairwise(texts)
            ] or texts
    return np.zeros(len(data), dtype=np.intp), [trc("instances", "all")]


def _plane(names: Sequence[str], values: Array) -> tuple[Sequence[str], Array]:
    """Two axes and the points on them: the units themselves, or the directions in which they vary most."""
    if values.shape[1] == 1:
        return [names[0], tr("Instance")], np.column_stack([values, np.arange(1, len(values) + 1)])
    if values.shape[1] == 2:
        return names, values
    centred = values - values.mean(axis=0)
    directions = np.linalg.svd(centred, full_matrices=False)[2]
    return [tr("First principal component"), tr("Second principal component")], centred @ directions[
        [0, min(1, len(directions) - 1)]
    ].T


def _hidden_space(
    planes: Sequence[tuple[Sequence[str], Array]],
    row_ids: Array,
    groups: Array,
    labels: Sequence[str],
    layer: int,
) -> View:
    (x_label, y_label), points = planes[layer]
    caption = tr(
        "The instances as the hidden layer sees them. Groups that lie apart here are easy to tell apart."
    )
    return ScatterView(
        tr("Hidden space"),
        x_label,
        y_label,
        points[:, 0],
        points[:, 1],
        row_ids,
        groups,
        labels,
        caption=caption,
    )
