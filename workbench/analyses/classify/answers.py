"""A classifier's answers as a table, and its mistakes in groups."""

from dataclasses import replace

import numpy as np

from workbench.analyses.reading import amount
from workbench.data import MISSING_LABEL, Array, Attribute, Column, Dataset, Schema
from workbench.evaluation.predictions import Predictions
from workbench.language import tr
from workbench.models.error_ranges import USUAL_PERCENT
from workbench.models.new_answers import has_range, range_columns
from workbench.models.row_reasons import reason_columns
from workbench.plugins import TableView

from .result import Classification


def answers_table(result: Classification, reasons: list[list[str]] | None = None) -> Dataset:
    """A row per test instance, with its id: the truth, the answer, and the text that tells who it is."""
    predictions, target = result.predictions, result.predictions.target
    columns = _answers(predictions)
    if target.is_nominal:
        rounded = predictions.output.round(4)
        columns[2:] = [
            Column(Attribute(f"P({label})"), rounded[:, code]) for code, label in enumerate(target.labels)
        ]
    elif has_range(result.model):
        columns += range_columns(result.model, predictions.output, USUAL_PERCENT)
    columns += reason_columns(reasons) if reasons else []
    columns[2:2] = _renamed(list(result.texts), Schema(tuple(column.attribute for column in columns)))
    return replace(Dataset.of(columns, "predictions", predictions.weights), row_ids=predictions.row_ids)


def tested_table(result: Classification, chosen: Array | slice = slice(None)) -> Dataset:
    """The chosen test instances with their attributes, after three columns: truth, answer, and how it went."""
    rows = result.test_data.take(result.test_positions[chosen])
    inputs = {rows.schema[index] for index in rows.schema.inputs}
    texts = [column for column in result.texts if column.attribute not in inputs]
    columns = [
        Column(attribute, values[chosen]) for attribute, values in _answers(result.predictions) + texts
    ]
    return rows.select([*_renamed(columns, Schema(tuple(inputs))), *rows.schema.inputs])


def error_bands(result: Classification) -> tuple[Array, list[str]]:
    """For a numeric class: each test row's band from far too low to far too high, or -1, and the bands' names."""
    errors, typical = result.predictions.predicted - result.predictions.actual, result.metrics.mae
    sizes = (np.abs(errors) > typical).astype(int) + (np.abs(errors) > 2 * typical)
    bands = np.where(np.isnan(errors), -1, 2 + np.where(errors > 0, sizes, -sizes))
    near, far = amount(typical), amount(2 * typical)
    low = [tr("too low by over {size}", size=size) for size in (near, far)]
    high = [tr("too high by over {size}", size=size) for size in (near, far)]
    return bands, [*reversed(low), tr("within {size}", size=near), *high]


def commonest_mistakes(confusion: Array, most: int) -> list[tuple[int, int]]:
    """Cells off the diagonal as actual and predicted code, the fullest first."""
    actual, predicted = np.divmod(np.flatnonzero(confusion != 0), max(1, len(confusion)))
    wrong = np.flatnonzero(actual != predicted)
    order = wrong[np.argsort(-confusion[actual[wrong], predicted[wrong]], kind="stable")[:most]]
    return list(zip(actual[order].tolist(), predicted[order].tolist(), strict=True))


def _answers(predictions: Predictions) -> list[Column]:
    target = predictions.target
    columns = [
        Column(
            replace(target, name=name),
            np.nan_to_num(values, nan=MISSING_LABEL) if target.is_nominal else values,
        )
        for name, values in (("actual", predictions.actual), ("predicted", predictions.predicted))
    ]
    if target.is_nominal:
        return [*columns, Column(Attribute("probability"), predictions.confidence.round(4))]
    return [*columns, Column(Attribute("error"), predictions.predicted - predictions.actual)]


def _renamed(columns: list[Column], beside: Schema) -> list[Column]:
    """So that no name is used twice."""
    taken, renamed = beside.attributes, []
    for attribute, values in columns:
        taken += (replace(attribute, name=Schema(taken).unused_name(attribute.name)),)
        renamed.append(Column(taken[-1], values))
    return renamed


def mistakes_view(result: Classification, cells: list[tuple[int, int]]) -> TableView:
    """`cells` are from `commonest_mistakes`."""
    confusion, labels = result.metrics.confusion, result.predictions.target.labels
    rows = []
    for real, called in cells:
        share = 100 * confusion[real, called] / max(confusion[real].sum(), 1e-300)
        rows.append((labels[real], labels[called], confusion[real, called], round(share, 1)))
    return TableView(
        tr("Commonest mistakes"),
        [tr("Really"), tr("Taken for"), tr("Instances"), tr("% of the real class")],
        rows,
    )
