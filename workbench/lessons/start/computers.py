"""The speed of real computers, from one attribute or from all."""

from functools import cache

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import apply_filter, train
from workbench.views.sketch import Layer, Line, Points, SketchView

from ..lesson import Example, Scene
from ..scores import Score, score_bars
from ..trees.tables import sample

INPUTS = {"MYCT": tr("Cycle time"), "MMAX": tr("Most memory"), "CACH": tr("Cache"), "all": tr("All six")}
_LEARNER, _LINE = "LinearRegression -S 1", 4


def computers_scene(known: str) -> Scene:
    data, (predicted, error, guessing) = sample("cpu"), _fit(known)
    speeds, is_all = data.class_values, known == "all"
    x = predicted if is_all else data.numbers(data.schema.index(known))
    ends, margin = [x.argmin(), x.argmax()], np.ptp(x) / 20
    layers: list[Layer] = [
        Points(x, speeds, 8, colour=0, opacity=0.7),
        Line(x[ends], predicted[ends], 3, colour=_LINE),
    ]
    errors = {name: _fit(name)[1] for name in INPUTS}
    scores = [
        Score(f"{INPUTS[name]}: {each:.0f}", each, _LINE, 1 if name == known else 0.4)
        for name, each in errors.items()
    ]
    scores.append(Score(tr("Always the mean: {error:.0f}", error=guessing), guessing, "muted"))
    if is_all:
        reading = tr("Each attribute has a slope of its own. Points on the line are predicted exactly.")
    else:
        reading = tr("Each point is a computer of the 1980s.")
    if predicted.min() < 0:
        reading += " " + tr("Some computers get a speed below zero, which cannot be.")
    return Scene(
        [
            SketchView(
                tr("The speed of {count} computers", count=len(data)),
                tr("predicted speed") if is_all else INPUTS[known],
                tr("speed"),
                layers,
                (x.min() - margin, x.max() + 2 * margin),
                (-200, 1_200),
            ),
            score_bars(tr("On unseen computers"), tr("average miss"), scores, 1.05 * guessing),
        ],
        reading,
        figures={tr("Average miss"): f"{error:.1f}", tr("Lowest prediction"): f"{predicted.min():.0f}"},
        widths=(3, 2),
        example=Example("cpu", _LEARNER, _steps(known)),
        facts={"error": error, "errors": errors, "predicted": predicted, "x": x},
    )


def _steps(known: str) -> list[str]:
    return [] if known == "all" else [f"Remove -V -R {sample('cpu').schema.index(known) + 1},last"]


@cache
def _fit(known: str) -> tuple[Array, float, float]:
    """The line's predictions, its mean absolute error in cross-validation, and that of guessing."""
    data = sample("cpu")
    for step in _steps(known):
        data = apply_filter(step, data)[1]
    result = classify(data, _LEARNER)
    return train(_LEARNER, data).predict(data), result.metrics.mae, result.baseline.mae
