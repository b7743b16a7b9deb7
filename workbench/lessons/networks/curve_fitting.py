"""A network with one hidden layer fits a curve, as a sum of soft steps."""

from functools import lru_cache
from typing import Any

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import tr, translatable, trc, trn
from workbench.plugins import train
from workbench.views.sketch import Layer, Line, Points, SketchView, Text

from ..lesson import Example, Scene

OWN = translatable("Your own")
_X = np.linspace(-10, 10, 41)
CURVES: dict[str, tuple[float, ...]] = {
    name: tuple(heights.round(3).tolist())
    for name, heights in {
        translatable("Wave"): 0.8 * np.sin(0.6 * _X),
        translatable("Hill"): 1.6 * np.exp(-(_X**2) / 10) - 0.8,
        translatable("Stairs"): 0.8 * np.sign(_X) * (np.abs(_X) > 3.3),
        translatable("Vee"): 0.16 * np.abs(_X) - 0.8,
    }.items()
}
_TARGET, _ACROSS, _UP = tr("Drag here to draw any curve"), (-10.5, 10.5), (-1.15, 1.15)


def curve_table(x: Array, y: Array, name: str = "curve") -> Dataset:
    return Dataset.of([Column(Attribute("x"), x), Column(Attribute("y"), y)], name).with_class(-1)


def root_mean_square(model: Any, data: Dataset) -> float:
    return float(np.sqrt(np.square(model.predict(data) - data.class_values).mean()))


def redrawn(
    heights: tuple[float, ...], start: int | None, x: float, y: float
) -> tuple[tuple[float, ...], int]:
    """The heights after the pen has moved here from the point `start`, and the point that it is at."""
    end, new = int(np.abs(_X - x).argmin()), np.array(heights)
    start = end if start is None else start
    passed = np.linspace(end, start, abs(end - start) + 1).round().astype(int)
    new[passed] = np.linspace(np.clip(y, -1, 1), new[start], len(passed))
    return tuple(new.round(3).tolist()), end


@lru_cache(maxsize=64)
def scene(heights: tuple[float, ...], units: int) -> Scene:
    data = curve_table(_X, np.array(heights))
    scheme = f"MultilayerPerceptron -H {units} -lbfgs -ridge 0.005 -N 400 -I -C"
    model: Any = train(scheme, data)
    x = np.linspace(*_ACROSS, 150)
    answer, error = model.predict(curve_table(x, x)), root_mean_square(model, data)
    steps = np.empty((len(x), 0))
    if units:
        steps = (
            model.layers.activations(model.weights, x[:, None])[1]
            * model.layers.matrices(model.weights)[1][:-1, 0]
        )
    centred = steps - (steps.max(axis=0) + steps.min(axis=0)) / 2
    reach = np.ceil(np.abs(centred).max(initial=1)) * 1.05
    parts: list[Layer] = [Line(x, step, colour=unit) for unit, step in enumerate(centred.T)]
    fit = [
        Points(_X, heights, 9, name=tr("the curve"), colour="muted"),
        Line(x, answer, 3, name=tr("the network"), colour="accent"),
    ]
    return Scene(
        [
            SketchView(_TARGET, "x", "y", fit, _ACROSS, _UP),
            SketchView(
                tr("What each hidden unit adds"),
                "x",
                tr("part of y"),
                parts or [Text(0, 0, tr("No hidden units"), colour="muted")],
                _ACROSS,
                (-reach, reach),
            ),
        ],
        trn(
            "The network's curve on the left is the sum of the {n} soft step on the right, moved up or "
            "down. It misses the points by about {error:.2f}.",
            "The network's curve on the left is the sum of the {n} soft steps on the right, moved up or "
            "down. It misses the points by about {error:.2f}.",
            units,
            error=error,
        )
        if units
        else tr(
            "Without a hidden layer the answer is a straight line. It misses the points by about {error:.2f}.",
            error=error,
        ),
        figures={trc("how many", "Weights"): str(len(model.weights)), tr("Error (RMSE)"): f"{error:.2f}"},
        widths=(4, 3),
        touchable=_TARGET,
        example=Example(data, scheme),
        facts={"error": error, "answer": answer, "steps": steps},
    )
