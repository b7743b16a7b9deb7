"""What the model answers at every place of a plane, with the instances on it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Note
from workbench.errors import WorkbenchError
from workbench.plugins import Progress
from workbench.plugins.progress import SILENT
from workbench.views.kinds import SurfaceView
from workbench.wording import counted, listed, quoted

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
    check_count(steps, "steps", _LEAST_STEPS, 500)
    study = for_pictures(study)
    rows, target = study.rows.labelled(), study.rows.schema.class_attribute
    whole_model = cache(lambda: study.whole_model(progress.between(0, 0.5)))
    plane = ComponentPlane(rows) if components else Plane(rows, _pair(study, attributes, whole_model))
    room = MOST_CELLS // (len(rows.schema) + len(target.labels))
    points = study.some(rows, max(_LEAST_STEPS, min(_MOST_POINTS, room)))
    places, notes = plane.places(points), picture_notes(study)
    if len(points) < (labelled := len(study.plan.base.labelled())):
        notes.append(Note(f"A random {len(points):,} of the {labelled:,} instances are drawn."))
    if retrain:
        training = study.some(rows, max(_LEAST_STEPS, 4 * room))
        predict = study.fit(plane.rows_at(plane.places(training), training), progress.between(0, 0.6))
        if len(training) < labelled:
            notes.append(Note(f"The new model learned from a random {counted(len(training), 'instance')}."))
    else:
        predict = whole_model()
    steps = max(_LEAST_STEPS, min(steps, math.isqrt(room)))
    x, y = (_centres(axis, values, steps) for axis, values in zip(plane.axes, places.T, strict=True))
    progress(0.6, "Asking the model")
    output = predict(plane.rows_at(np.column_stack([np.tile(x, len(y)), np.repeat(y, len(x))])))
    progress(0.9, "Asking the model")
    answers = answers_in(output).reshape(len(y), len(x))
    if np.isnan(answers).all():
        raise WorkbenchError(f"{study.scheme.title} gives no answer anywhere on this plane.")
    view = SurfaceView(
        "Decision surface",
        _points(plane, places, points),
        x,
        y,
        answers,
        output.max(axis=1).reshape(answers.shape) if target.is_nominal else None,
        caption="The background is the model's answer"
        + (", fainter where it is less sure" if target.is_nominal else "")
        + ". A point's own colour is its actual class.",
    )
    beneath = predict(plane.rows_at(places))
    sentences = [_read_regions(target, answers), _read_others(plane, retrain)]
    if retrain or _is_whole(plane):
        scale = ErrorScale(target.is_nominal)
        error = scale.text(scale.of(weighted_mean(losses_of(points, beneath), points.weights)))
        sentences.append(
            f"Its error on the points is {error}, which flatters it, since it learned from them."
        )
    else:
        sentences.append(_read_likeness(beneath, predict(points)))
    figures = {"axes": [axis.name for axis in plane.axes], "x": x, "y": y, "answers": answers}
    figures |= {"labels": target.labels} if target.is_nominal else {}
    return Diagnosis(view, " ".join(filter(None, sentences)), tuple(notes), figures=figures)


def _pair(study: Study, names: Sequence[str], model: Callable[[], Predict]) -> list[int]:
    chosen = [axis_index(study.rows.schema, name) if name else None for name in [*names, "", ""][:2]]
    if len(names) > 2 or (chosen[0] is not None and chosen[0] == chosen[1]):
        raise WorkbenchError("A surface needs two different attributes.")
    ranked = by_effect(study, model()) if None in chosen else []
    spare = (index for index in ranked if index not in chosen)
    pair = [next(spare, -1) if index is None else index for index in chosen]
    if -1 in pair:
        raise WorkbenchError("A surface needs two attributes of numbers or labels, and this data has fewer.")
    return pair


def _centres(axis: Attribute, values: Array, steps: int) -> Array:
    if len(axis.labels) > _MOST_LABELS:
        raise WorkbenchError(
            f"{quoted(axis.name)} has {len(axis.labels):,} labels, and an axis takes {_MOST_LABELS}.",
            "Choose another attribute.",
        )
    if np.isnan(values).all():
        raise WorkbenchError(f"{quoted(axis.name)} has no known value.", "Choose another attribute.")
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
        return f"The model predicts {f'{low} all over' if low == high else f'from {low} to {high} on'} this plane."
    counts = np.bincount(answers[~np.isnan(answers)].astype(np.intp))
    labels = [target.labels[code] for code in np.argsort(-counts, kind="stable") if counts[code]]
    if len(labels) == 1:
        return f"The model answers {quoted(labels[0])} all over this plane."
    return f"The model divides this plane between {listed(labels, 3)}."


def _read_others(plane: Plane, retrain: bool) -> str:
    others = len(plane.schema.inputs) - len(plane.varied)
    if _is_whole(plane):
        return ""
    if retrain:
        return "This is not the result's model but a new one, which saw nothing except these two axes."
    held = f"{counted(others, 'other attribute')} {'is' if others == 1 else 'are'} held at the mean or commonest label."
    held += " Text is left blank." * (len(plane.typical) < len(plane.schema.inputs))
    if not isinstance(plane, ComponentPlane):
        return f"The {held}"
    kept = f"The axes keep {plane.shares.sum():.0%} of the numeric attributes' spread, and the rest is held at its mean."
    return kept + f" The {held}" * bool(others)


def _read_likeness(beneath: Array, own: Array) -> str:
    """How far the answers at the points' places are those for the real instances."""
    if own.ndim == 1:
        gap = np.sqrt(weighted_mean((beneath - own) ** 2, np.ones(len(own))))
        return f"A point's real prediction typically differs from the colour beneath it by {brief(gap)}."
    share = np.mean(answers_in(beneath) == answers_in(own))
    verdict = ", so this cut hides much: try leaving the others out" * bool(share < 0.8)
    return f"For {share:.0%} of the points, the colour beneath is the model's real answer{verdict}."
