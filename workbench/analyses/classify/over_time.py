"""A test by time as lines over the dates, and the forecast beyond the last of them."""

from dataclasses import replace

import numpy as np

from workbench.data import Array, Column, Dataset, Kind
from workbench.data.cells import cell_text
from workbench.evaluation.honesty import TestPlan
from workbench.evaluation.predictions import Predictions
from workbench.language import tr, trn
from workbench.models.error_ranges import USUAL_PERCENT
from workbench.models.model import Model
from workbench.models.new_answers import has_range, range_columns
from workbench.models.recipe import Prepared
from workbench.plugins import CurvesView, Series, TableView
from workbench.plugins.reshaping import FittedReshape
from workbench.views.nested import ViewGroup
from workbench.wording import readable

from .result import Classification

_MOST_POINTS = 2_000
_MOST_COMING_ROWS = 10_000


def forecast_of(prepared: Prepared, model: Model) -> Dataset | None:
    """The time, the series and the model's answer, for the rows that come after the data."""
    stages = prepared.stages
    backward = [number for number, stage in enumerate(stages) if stage.horizon]
    if len(backward) != 1:
        return None
    stage = stages[backward[0]]
    assert isinstance(stage.fitted, FittedReshape) and stage.horizon
    if (rows := stage.fitted.coming_rows()) is None:
        return None
    keys = rows.select(map(rows.schema.index, (stage.horizon.time, *stage.horizon.within)))
    unknown = {stage.after.schema.names[j] for j in stage.after.schema.carried} - set(keys.schema.names)
    for later in stages[backward[0] + 1 :]:
        if isinstance(later.fitted, FittedReshape) and any(
            n.warning for n in later.fitted.reshape(rows).notes
        ):
            return None
        rows = later.fitted.transform(rows).with_class(later.after.schema.class_name)
    schema = model.learner.schema
    if unknown & {schema.names[j] for j in schema.inputs} or schema.class_name in keys.schema:
        # The user has let in a column that nobody knows yet.
        return None
    rows = rows.select(map(rows.schema.index, schema.names)).with_roles(schema.roles)
    answers = model.decide(model.predict_aligned(rows))
    return keys.appending([Column(schema.class_attribute, answers)]).with_class(-1)


def forecast_views(result: Classification) -> ViewGroup:
    table = None if result.forecast is None else forecast_table(result.forecast, result.model)
    return ViewGroup(tr("Forecast"), [view for view in (result.over_time, table) if view is not None])


def forecast_table(forecast: Dataset, model: Model) -> TableView:
    shown, first = forecast.take(slice(_MOST_COMING_ROWS)), len(forecast.schema) - 1
    if has_range(model):
        shown = shown.appending(range_columns(model, shown.class_values, USUAL_PERCENT))
    columns = [[cell_text(a, cell) for cell in shown.column(a.name)] for a in shown.schema]
    if forecast.schema.class_attribute.kind is Kind.NUMERIC:
        columns[first:] = [[*map(readable, shown.column(j))] for j in range(first, len(columns))]
    caption = tr("What the model of all the data expects after the last known row.")
    return TableView(
        tr("What comes next"), shown.schema.names, [*zip(*columns, strict=True)], caption=caption
    )


def over_time(planned: TestPlan, predictions: Predictions, forecast: Dataset | None) -> CurvesView | None:
    """For a class of numbers that was forecast from earlier values."""
    ties, base, target = planned.ties, planned.steps.base, predictions.target
    if not planned.is_tied or ties is None or not ties.ahead or target.kind is not Kind.NUMERIC:
        return None
    times, scored = ties.times_of(base.row_ids), predictions.scored
    moments = np.unique(times[~np.isnan(times)])
    starts = moments[:: 1 + len(moments) // _MOST_POINTS]
    name = trn("Predicted {n} step ahead", "Predicted {n} steps ahead", ties.ahead)
    series = [
        _means(tr("Actual"), times, base.class_values, starts),
        _means(name, ties.times_of(predictions.row_ids[scored]), predictions.predicted[scored], starts),
    ]
    caption = tr("Each prediction is by a model that had seen only earlier rows.")
    if len(starts) < len(base):
        caption += " " + tr("A point is the mean of the rows at that time.")
    view = CurvesView(tr("Over time"), ties.time_name, target.name, series, x_is_date=ties.time_is_date)
    if forecast is not None:
        coming = forecast.column(0)
        series.append(_means(tr("Forecast"), coming, forecast.class_values, np.unique(coming)))
    return replace(view, series=tuple(series), caption=caption)


def _means(name: str, times: Array, values: Array, starts: Array) -> Series:
    known = ~(np.isnan(times) | np.isnan(values))
    places = np.searchsorted(starts, times[known], side="right") - 1
    sizes = np.bincount(places, minlength=len(starts))
    sums = np.bincount(places, values[known], len(starts))
    return Series(name, starts[sizes > 0], sums[sizes > 0] / sizes[sizes > 0])
