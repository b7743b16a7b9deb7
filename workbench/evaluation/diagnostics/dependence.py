"""The model's mean answer as one attribute is set to each of its values (Friedman, 2001)."""

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind, Note
from workbench.data.cells import DAY
from workbench.errors import WorkbenchError
from workbench.language import localised, tr
from workbench.plugins import CurvesView, Progress, Series
from workbench.plugins.progress import SILENT
from workbench.wording import quoted

from .attributes import (
    MOST_CELLS,
    axis_index,
    by_effect,
    for_pictures,
    picture_notes,
    value_text,
    width_of,
    with_cells,
)
from .diagnosis import Diagnosis, brief
from .losses import weighted_mean
from .study import Study

_MOST_VALUES, _MOST_AVERAGED, _MOST_LINES = 30, 1_000, 8


def partial_dependence(study: Study, attribute: str = "", progress: Progress = SILENT) -> Diagnosis:
    """Without `attribute`, it takes one that sways the model most."""
    study = for_pictures(study)
    schema, notes = study.rows.schema, picture_notes(study)
    predict = study.whole_model(progress.between(0, 0.5))
    ranked = [axis_index(schema, attribute)] if attribute else by_effect(study, predict)
    if not ranked:
        raise WorkbenchError(tr("The data has no attribute of numbers or labels to vary."))
    varied, target = schema[ranked[0]], schema.class_attribute
    grid = _grid(study.rows, ranked[0], notes)
    rows = study.some(study.rows, max(10, min(_MOST_AVERAGED, MOST_CELLS // width_of(study.rows))))
    if len(rows) < len(study.plan.base):
        notes.append(
            Note(
                tr(
                    "The mean is over a random {count:,} of the {total:,} instances.",
                    count=len(rows),
                    total=len(study.plan.base),
                )
            )
        )
    means = []
    for number, value in enumerate(grid):
        progress(
            0.5 + 0.5 * number / len(grid),
            tr("{number} of {count} values done", number=number, count=len(grid)),
        )
        output = predict(with_cells(rows, {ranked[0]: np.full(len(rows), value)})).reshape(len(rows), -1)
        means.append([weighted_mean(column, rows.weights) for column in output.T])
    curves = np.array(means).T
    if np.isnan(curves).all():
        raise WorkbenchError(tr("{title} gave no answer for these instances.", title=study.scheme.title))
    by_swing = np.argsort(-np.round(np.fmax.reduce(curves, 1) - np.fmin.reduce(curves, 1), 9), kind="stable")
    if len(curves) > _MOST_LINES:
        notes.append(
            Note(
                tr(
                    "Of {count:,} classes, the {most_lines} that change most are drawn.",
                    count=len(curves),
                    most_lines=_MOST_LINES,
                )
            )
        )
    is_plain, texts = varied.kind is Kind.NUMERIC, [value_text(varied, value) for value in grid]
    names, x = target.labels or (target.name,), grid if varied.is_numeric else np.arange(len(grid))
    view = CurvesView(
        tr("Partial dependence"),
        varied.name,
        tr("Mean probability") if target.is_nominal else tr("Mean predicted {target}", target=target.name),
        [Series(names[code], x, curves[code], int(code)) for code in np.sort(by_swing[:_MOST_LINES])],
        x_ticks=() if varied.is_numeric else texts,
        x_is_date=varied.kind is Kind.DATE,
        caption=tr(
            "Every instance is given each value in turn, and keeps its other attributes. "
            "This shows what the model does, not what causes what."
        ),
    )
    reading = _read(varied, target, names[by_swing[0]], texts, curves[by_swing[0]])
    columns = {"value": grid if is_plain else texts}
    # English on purpose: keys of JSON.
    columns |= {f"mean {name}": curve for name, curve in zip(names, curves, strict=True)}
    return Diagnosis(view, reading, tuple(notes), columns, {"attribute": varied.name})


def _grid(rows: Dataset, index: int, notes: list[Note]) -> Array:
    attribute, values = rows.schema[index], rows.numbers(index)
    values = values[~np.isnan(values)]
    distinct, counts = np.unique(values, return_counts=True)
    if len(distinct) < 2:
        raise WorkbenchError(
            tr("{attribute} does not vary in this data.", attribute=quoted(attribute.name)),
            tr("Choose another attribute."),
        )
    if len(distinct) <= _MOST_VALUES:
        return distinct
    if attribute.is_nominal:
        notes.append(
            Note(
                tr(
                    "Of {count:,} labels, the {most_values} commonest are tried.",
                    count=len(distinct),
                    most_values=_MOST_VALUES,
                )
            )
        )
        return np.sort(distinct[np.argsort(-counts, kind="stable")[:_MOST_VALUES]])
    # A few far-off values would squeeze all the others into one step.
    low, high = np.percentile(values, [1, 99])
    low, high = (low, high) if high > low else (distinct[0], distinct[-1])
    grid = np.linspace(low, high, _MOST_VALUES)
    spans_weeks = attribute.kind is Kind.DATE and high - low > _MOST_VALUES * DAY
    return np.round(grid / DAY) * DAY if spans_weeks else grid


def _read(varied: Attribute, target: Attribute, name: str, texts: list[str], curve: Array) -> str:
    low, high = int(np.nanargmin(curve)), int(np.nanargmax(curve))
    if np.isclose(curve[low], curve[high], rtol=1e-9, atol=0):
        return tr(
            "The model's mean answer is the same for every value of {varied} that was tried.",
            varied=quoted(varied.name),
        )
    places = [quoted(texts[point]) if varied.is_nominal else texts[point] for point in (low, high)]
    ends = [
        localised(f"{curve[point]:.1%}") if target.is_nominal else brief(curve[point])
        for point in (low, high)
    ]
    least, most, first, second = *ends, *places
    text = (
        tr(
            "The mean probability of {name} is lowest, {least}, where {attribute} is {first}, and "
            "highest, {most}, where it is {second}.",
            name=quoted(name),
            least=least,
            attribute=quoted(varied.name),
            first=first,
            most=most,
            second=second,
        )
        if target.is_nominal
        else tr(
            "The mean predicted {name} is lowest, {least}, where {attribute} is {first}, and highest, "
            "{most}, where it is {second}.",
            name=quoted(name),
            least=least,
            attribute=quoted(varied.name),
            first=first,
            most=most,
            second=second,
        )
    )
    if varied.is_nominal or len(curve) < 3:
        return text
    travelled = np.nansum(np.abs(np.diff(curve)))
    if abs(curve[-1] - curve[0]) < 0.8 * travelled:
        return f"{text} " + tr("It both rises and falls along the way.")
    if curve[-1] > curve[0]:
        return f"{text} " + tr("On the whole it rises as the attribute grows.")
    return f"{text} " + tr("On the whole it falls as the attribute grows.")
