"""Which attributes a diagnostic varies, and how it sets their values."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, Note, Schema
from workbench.data.cells import cell_text
from workbench.errors import WorkbenchError
from workbench.language import localised, tr
from workbench.plugins import RowFilter
from workbench.plugins.encoding import Encoder
from workbench.wording import quoted

from .losses import actual_of
from .study import Predict, Study

MOST_CELLS = 8_000_000
"""The size of one table of made-up rows."""
_MOST_PROBED, _PROBE_ROWS = 20, 200


def measurable(schema: Schema) -> list[int]:
    """The inputs that can lie along an axis."""
    return [index for index in schema.inputs if schema[index].is_numeric or schema[index].labels]


def axis_names(study: Study) -> list[str]:
    """The attributes that pictures of the model can be drawn over. It is quick, and fits nothing."""
    return _names_before_refitting(for_pictures(study))


def for_pictures(study: Study) -> Study:
    """Where the refitted steps start from text, the axes are what they make of it. A picture holds no test."""
    enough = min(2, len(measurable(study.prepared.data.schema)))
    return study if len(_names_before_refitting(study)) >= enough else replace(study, refit="none")


def _names_before_refitting(study: Study) -> list[str]:
    later, shown = study.prepared.stages[study.first_refitted :], study.prepared.data
    schema = (later[0].before if later else shown).schema
    schema = replace(schema, roles=()) if study.as_weka else schema
    return [schema.names[j] for j in measurable(schema) if schema.names[j] != shown.schema.class_name]


def picture_notes(study: Study) -> list[Note]:
    later = study.prepared.stages[study.first_refitted :]
    steps = [stage.scheme.title for stage in later if not isinstance(stage.plugin, RowFilter)]
    return [
        Note(
            tr(
                "Attributes are shown as they are before {step}, which counts as part of the model.",
                step=quoted(step),
            )
        )
        for step in steps[:1]
    ]


def axis_index(schema: Schema, name: str) -> int:
    if (index := schema.index(name)) not in measurable(schema):
        fault = (
            tr("{name} is the class, so it cannot be varied.", name=quoted(name))
            if index == schema.class_index
            else tr(
                "{name} is carried along and not learned from, so it cannot be varied.", name=quoted(name)
            )
            if index in schema.carried
            else tr("{name} holds neither numbers nor labels, so it cannot be varied.", name=quoted(name))
        )
        raise WorkbenchError(fault, tr("Choose another attribute."))
    return index


def by_relatedness(data: Dataset) -> list[int]:
    """The measurable inputs, starting with those that correlate most with the class or one of its labels."""
    indices, data = measurable(data.schema), data.labelled()
    if len(indices) < 2 or not len(data):
        return indices
    narrow = data.select([*indices, data.schema.index(data.schema.class_attribute.name)])
    encoder, actual = Encoder.of(narrow), actual_of(data)
    is_large = narrow.is_sparse or len(data) * len(encoder.scales) > MOST_CELLS
    values = encoder.encode_sparse(narrow) if is_large else encoder.encode(narrow)
    means = values.mean(axis=0)
    spread = (values * values).sum(axis=0) - len(data) * means**2
    if data.schema.class_attribute.is_nominal:
        sums = _sums_by_class(values, actual)
        explained = (sums * sums).sum(axis=0) - len(data) * means**2
    else:
        centred = actual - actual.mean()
        explained = (values.T @ centred) ** 2 / (centred @ centred or 1)
    # A constant column's spread is only rounding.
    varies = spread > 1e-12 * len(data) * means**2
    merits = np.zeros(len(indices))
    np.maximum.at(merits, encoder.sources[varies], explained[varies] / spread[varies])
    return [indices[position] for position in np.argsort(-merits, kind="stable")]


def _sums_by_class(values: Any, actual: Array) -> Any:
    """Each divided by the root of its count. A small table does without scipy, which is slow to import."""
    _, codes, counts = np.unique(actual, return_inverse=True, return_counts=True)
    if isinstance(values, np.ndarray):
        starts = counts.cumsum() - counts
        return np.add.reduceat(values[codes.argsort(kind="stable")], starts) * counts[:, None] ** -0.5
    from scipy import sparse

    return sparse.csr_array((counts[codes] ** -0.5, (codes, np.arange(len(codes))))) @ values


def by_effect(study: Study, predict: Predict) -> list[int]:
    """Of the inputs most related to the class, first those whose values sway the model most."""
    rows, candidates = study.some(study.rows, _PROBE_ROWS), by_relatedness(study.rows)[:_MOST_PROBED]
    usual, order = predict(rows), study.random().permutation(len(rows))

    def effect(index: int) -> float:
        return float(np.nansum(np.abs(predict(with_cells(rows, {index: rows.column(index)[order]})) - usual)))

    return sorted(candidates, key=effect, reverse=True)


def with_cells(rows: Dataset, cells: Mapping[int, Array]) -> Dataset:
    """The rows with other values in some columns. Codes of labels may be floats, with NaN for missing."""
    schema = rows.schema
    return rows.replacing(
        {
            index: [
                Column(schema[index], np.nan_to_num(values, nan=-1) if schema[index].is_nominal else values)
            ]
            for index, values in cells.items()
        }
    )


def width_of(rows: Dataset) -> int:
    """The cells that a row and its prediction take."""
    return rows.size_in_bytes() // (8 * max(1, len(rows))) + len(rows.schema.class_attribute.labels) + 1


def value_text(attribute: Attribute, value: float) -> str:
    if attribute.kind is Kind.NUMERIC:
        return localised(value, ",.0f" if 1000 <= abs(value) < 1e12 else ".4g")
    return cell_text(attribute, value if attribute.is_nominal else round(value, -3))
