"""Two rings, which a straight boundary can part once there is the right third attribute."""

from functools import lru_cache

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.data import Dataset
from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import CrossValidation
from workbench.language import tr
from workbench.plugins import Scheme, apply_filter, train
from workbench.views.sketch import Layer, SketchView, Text

from ..lesson import Example, Scene
from ..plane import class_points, generated, regions

_SIDE = (-3.0, 3.0)
_LEARNER = "Logistic -R 0.1"
_LARGEST = 1e12


def scene(formula: str, noise: float) -> Scene:
    data, before = _rings(noise)
    figures = {tr("Error with x and y"): f"{before:.0f}%"}
    try:
        step, lifted = _with_z(data, formula)
    except WorkbenchError as fault:
        nothing = SketchView(
            tr("From the side: x and z"), "x", "z", [Text(0, 0, tr("No z yet"), colour="muted")], _SIDE, _SIDE
        )
        return Scene(
            [_from_above(regions(train(_LEARNER, data), data, _SIDE, _SIDE), data), nothing],
            fault.message + " " + tr("Without z the boundary is one straight line. Try x^2 + y^2."),
            figures=figures,
            example=Example(data, _LEARNER),
            facts={"before": before},
        )
    whole = Scheme.of("FilteredClassifier", filter=step, classifier=_LEARNER)
    after, side, z = _error(lifted), lifted.select([0, 3, 2]), lifted.numbers("z")
    room = 0.08 * np.ptp(z) or 1
    up = (z.min() - room, z.max() + room)
    cut = regions(train(_LEARNER, side), side, _SIDE, up)
    verdict = (
        tr("The cut that is straight from the side is curved from above.")
        if after < before / 2
        else tr("No straight cut parts the classes, even from the side.")
    )
    return Scene(
        [
            _from_above(regions(train(whole, data), data, _SIDE, _SIDE), data),
            SketchView(tr("From the side: x and z"), "x", "z", [cut, *class_points(side)], _SIDE, up),
        ],
        verdict
        + " "
        + tr(
            "With z, Logistic gets {after:.0f}% of unseen points wrong, and without it {before:.0f}%.",
            after=after,
            before=before,
        ),
        figures=figures | {tr("Error with z as well"): f"{after:.0f}%"},
        example=Example(data, _LEARNER, [str(step)]),
        facts={"before": before, "after": after},
    )


@lru_cache(maxsize=8)
def _rings(noise: float) -> tuple[Dataset, float]:
    data = generated(f"Rings -n 160 -V {noise}")
    return data, _error(data)


def _with_z(data: Dataset, formula: str) -> tuple[Scheme, Dataset]:
    if not formula:
        raise WorkbenchError(tr("There is no formula."))
    step = Scheme.of("AddExpression", expression=formula, attribute_name="z")
    if step.build().uses_class(data.schema):
        raise WorkbenchError(tr("That would give the answer away: z may use only x and y."))
    _, lifted = apply_filter(step, data)
    if not (lifted.schema["z"].is_numeric and (np.abs(lifted.numbers("z")) < _LARGEST).all()):
        raise WorkbenchError(tr("The formula must give an ordinary number for every point."))
    return step, lifted


def _error(data: Dataset) -> float:
    return 100 - classify(data, _LEARNER, CrossValidation(10)).metrics.accuracy


def _from_above(answers: Layer, data: Dataset) -> SketchView:
    return SketchView(
        tr("From above: x and y"), "x", "y", [answers, *class_points(data)], _SIDE, _SIDE, square=True
    )
