"""Naive Bayes and logistic regression on the same points: a picture of each class, or only a border."""

from functools import lru_cache
from typing import Any

import numpy as np

from workbench.analyses.cluster.cluster_map import ellipse_of
from workbench.data import Dataset
from workbench.language import tr
from workbench.plugins import train
from workbench.views.sketch import Layer, Line, Points, SketchView, Text

from ..lesson import Example, Scene
from ..plane import class_points, error_rate, plane_table, regions

_ACROSS, _UP = (-4.0, 4.0), (-3.4, 3.4)
_SHOWN, _UNSEEN, _INVENTED = 200, 4_000, 100


def two_models_scene(correlation: float, invent: bool) -> Scene:
    data, unseen = _points(correlation, _SHOWN, 1), _points(correlation, _UNSEEN, 2)
    bayes: Any = train("NaiveBayes", data)
    logistic = train("Logistic", data)
    errors = [100 * error_rate(model, unseen) for model in (bayes, logistic)]
    left: list[Layer] = [regions(bayes, data, _ACROSS, _UP), *class_points(data, 8, 0.15 if invent else 0.9)]
    right: list[Layer] = [regions(logistic, data, _ACROSS, _UP), *class_points(data, 8, 0.9)]
    means = np.column_stack([bell.means for bell in bayes.estimators])
    deviations = np.column_stack([bell.deviations for bell in bayes.estimators])
    invented = np.random.RandomState(1).normal(means, deviations, (_INVENTED, 2, 2))
    for code, (mean, deviation) in enumerate(zip(means, deviations, strict=True)):
        x, y = (mean + ellipse_of(np.diag(deviation**2))).T
        left.append(Line(x, y, 2, name=tr("bell")))
        if invent:
            x, y = invented[:, code].T
            left.append(
                Points(x, y, 8, rings=True, name=tr("made-up {label}", label="AB"[code]), colour=code)
            )
    reading = (
        tr("Naive Bayes draws a bell round each class, and the border follows from those.")
        + " "
        + (
            tr(
                "Its bells cannot tilt. Logistic regression learns only the border, and puts it in a better place."
            )
            if errors[0] > errors[1] + 1.5
            else tr("Here bells without a tilt fit well enough, and both models do about equally well.")
        )
    )
    if invent:
        right.append(Text(0, _UP[1], tr("A border cannot make up points"), (0.5, 0)))
        reading = tr(
            "The rings are drawn at random from the bells of naive Bayes, so they show what it believes. "
            "Logistic regression never learned where the points lie."
        )
    return Scene(
        [
            SketchView(tr("Generative: naive Bayes"), "x", "y", left, _ACROSS, _UP),
            SketchView(tr("Discriminative: logistic regression"), "x", "y", right, _ACROSS, _UP),
        ],
        reading,
        figures={
            tr("Error of naive Bayes"): f"{errors[0]:.1f}%",
            tr("Error of logistic regression"): f"{errors[1]:.1f}%",
        },
        example=Example(data, "Logistic"),
        facts={"errors": errors, "invented": invented},
    )


@lru_cache(maxsize=12)
def _points(correlation: float, count: int, seed: int) -> Dataset:
    (x, other), codes = np.random.RandomState(seed).normal(size=(2, count)), np.arange(count) % 2
    y = correlation * x + np.sqrt(1 - correlation**2) * other
    # English on purpose: the data's name.
    return plane_table(x + 2 * codes - 1, y, codes, "AB", "two clouds")
