"""What the model answers at every place of a plane, with the instances on it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Note
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins import Progress
from workbench.plugins.progress import SILENT
from workbench.views.kinds import SurfaceView
from workbench.wording import listed, quoted

from .attributes import MOST_CELLS, axis_index, by_effect, for_pictures, picture_notes
from .diagnosis import Diagnosis, brief, check_count
from .losses import ErrorScale, answers_in, losses_of, weighted_mean
from .planes import ComponentPlane, Plane
from .study import Predict, Study

_MOST_POINTS, _LEAST_STEPS, _MOST_LABELS = 2_000, 10, 200


def decision_surface(
    study: Study,
    attributes: Sequence[str] = (),
    components: bool = False,
    retrain: bool = False,
    steps: int = 150,
    progress: Progress = SILENT,
) -> Diagnosis:
    """Over two `attributes`, or principal `components`. Those not named are those that sway the model most.

    It cuts through the model of all the data, or with `retrain` shows a new one that sees only the plane.
    """
    check_count(steps, tr("The number of steps"), _LEAST_STEPS, 500)
    study = for_pictures(study)
    rows, target = study.rows.labelled(), study.rows.schema.class_attribute
    whole_model = cache(lambda: study.whole_model(progress.between(0, 0.5)))
    plane = ComponentPlane(rows) if components else Plane(rows, _pair(study, attributes, whole_model))
    room = MOST_CELLS // (len(rows.schema) + len(target.labels))
    points = study.some(rows, max(_LEAST_STEPS, min(_MOST_POINTS, room)))
    places, notes = plane.places(points), picture_notes(study)
    if len(points) < (labelled := len(study.plan.base.labelled())):
        notes.append(
            Note(
                tr(
                    "A random {count:,} of the {total:,} instances are drawn.",
                    count=len(points),
                    total=labelled,
                )
            )
        )
    if retrain:
        training = study.some(rows, max(_LEAST_STEPS, 4 * room))
        predict = study.fit(plane.rows_at(plane.places(training), training), progress.between(0, 0.6))
        if len(training) < labelled:
            notes.append(
                Note(
                    trn(
                        "The new model learned from a random {n} instance.",
                        "The new model learned from a random {n} instances.",
                        len(training),
                    )
                )
            )
    else:
        predict = whole_model()
    steps = max(_LEAST_STEPS, min(steps, math.isqrt(room)))
    x, y = (_centres(axis, values, steps) for axis, values in zip(plane.axes, places.T, strict=True))
    progress(0.6, tr("Asking the model"))
    output = predict(plane.rows_at(np.column_stack([np.tile(x, len(y)), np.repeat(y, len(x))])))
    progress(0.9, tr("Asking the model"))
    answers = answers_in(output).reshape(len(y), len(x))
    if np.isnan(answers).all():
        raise WorkbenchError(tr("{title} gives no answer anywhere on this plane.", title=study.scheme.title))
    view = SurfaceView(
        tr("Decision surface"),
        _points(plane, places, points),
        x,
        y,
        answers,
        output.max(axis=1).reshape(answers.shape) if target.is_nominal else None,
        caption=tr(
            "The background is the model's answer, fainter where it is less sure. A point's own colour "
            "is its actual class."
        )
        if target.is_nominal
        else tr("The background is the model's answer. A point's own colour is its actual class."),
    )
    beneath = predict(plane.rows_at(places))
    sentences = [_read_regions(target, answers), _read_others(plane, retrain)]
    if retrain or _is_whole(plane):
        scale = ErrorScale(target.is_nominal)
        error = scale.text(scale.of(weighted_mean(losses_of(points, beneath), points.weights)))
        sentences.append(
            tr(
                "Its error on the points is {error}, which flatters it, since it learned from them.",
                error=error,
            )
        )
    else:
        sentences.append(_read_likeness(beneath, predict(points)))
    figures = {"axes": [axis.name for axis in plane.axes], "x": x, "y": y, "answers": answers}
    figures |= {"labels": target.labels} if target.is_nominal else {}
    return Diagnosis(view, " ".join(filter(None, sentences)), tuple(notes), figures=figures)


def _pair(study: Study, names: Sequence[str], model: Callable[[], Predict]) -> list[int]:
    chosen = [axis_index(study.rows.schema, name) if name else None for name in [*names, "", ""][:2]]
    if len(names) > 2 or (chosen[0] is not None and chosen[0] == chosen[1]):
        raise WorkbenchError(tr("A surface needs two different attributes."))
    ranked = by_effect(study, model()) if None in chosen else []
    spare = (index for index in ranked if index not in chosen)
    pair = [next(spare, -1) if index is None else index for index in chosen]
    if -1 in pair:
        raise WorkbenchError(
            tr("A surface needs two attributes of numbers or labels, and this data has fewer.")
        )
    return pair


def _centres(axis: Attribute, values: Array, steps: int) -> Array:
    if len(axis.labels) > _MOST_LABELS:
        raise WorkbenchError(
            tr(
                "{axis} has {count:,} labels, and an axis takes {most_labels}.",
                axis=quoted(axis.name),
                count=len(axis.labels),
                most_labels=_MOST_LABELS,
            ),
            tr("Choose another attribute."),
        )
    if np.isnan(values).all():
        raise WorkbenchError(
            tr("{axis} has no known value.", axis=quoted(axis.name)), tr("Choose another attribute.")
        )
    if axis.is_nominal:
        return np.arange(len(axis.labels), dtype=float)
    low, high = np.nanmin(values), np.nanmax(values)
    margin = 0.05 * ((high - low) or abs(low) or 1)
    return np.linspace(low - margin, high + margin, steps)


def _points(plane: Plane, places: Array, rows: Dataset) -> Dataset:
    columns = [
        Column(axis, np.nan_to_num(values, nan=-1) if axis.is_nominal else values)
        for axis, values in zip(plane.axes, places.T, strict=True)
    ]
    table = Dataset.of([*columns, Column(rows.schema.class_attribute, rows.class_values)])
    return replace(table.with_class(-1), row_ids=rows.row_ids)


def _is_whole(plane: Plane) -> bool:
    return len(plane.schema.inputs) == 2


def _read_regions(target: Attribute, answers: Array) -> str:
    if not target.is_nominal:
        low, high = brief(np.nanmin(answers)), brief(np.nanmax(answers))
        if low == high:
            return tr("The model predicts {value} all over this plane.", value=low)
        return tr("The model predicts from {low} to {high} on this plane.", low=low, high=high)
    counts = np.bincount(answers[~np.isnan(answers)].astype(np.intp))
    labels = [target.labels[code] for code in np.argsort(-counts, kind="stable") if counts[code]]
    if len(labels) == 1:
        return tr("The model answers {label} all over this plane.", label=quoted(labels[0]))
    return tr("The model divides this plane between {labels}.", labels=listed(labels, 3))


def _read_others(plane: Plane, retrain: bool) -> str:
    others = len(plane.schema.inputs) - len(plane.varied)
    if _is_whole(plane):
        return ""
    if retrain:
        return tr("This is not the result's model but a new one, which saw nothing except these two axes.")
    sentences = []
    if isinstance(plane, ComponentPlane):
        sentences.append(
            tr(
                "The axes keep {share:.0%} of the numeric attributes' spread, and the rest is held at its mean.",
                share=plane.shares.sum(),
            )
        )
    if others or not sentences:
        sentences.append(
            trn(
                "The {n} other attribute is held at the mean or commonest label.",
                "The {n} other attributes are held at the mean or commonest label.",
                others,
            )
        )
        if len(plane.typical) < len(plane.schema.inputs):
            sentences.append(tr("Text is left blank."))
    return " ".join(sentences)


def _read_likeness(beneath: Array, own: Array) -> str:
    """How far the answers at the points' places are those for the real instances."""
    if own.ndim == 1:
        gap = np.sqrt(weighted_mean((beneath - own) ** 2, np.ones(len(own))))
        return tr(
            "A point's real prediction typically differs from the colour beneath it by {brief}.",
            brief=brief(gap),
        )
    share = np.mean(answers_in(beneath) == answers_in(own))
    if share < 0.8:
        return tr(
            "For {share:.0%} of the points, the colour beneath is the model's real answer, so this cut "
            "hides much: try leaving the others out.",
            share=share,
        )
    return tr("For {share:.0%} of the points, the colour beneath is the model's real answer.", share=share)
