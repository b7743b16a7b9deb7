"""A unit with one weight and a bias, whose error can be drawn as a landscape."""

from functools import cache, lru_cache

import numpy as np

from workbench.algorithms.classifiers.linear.online.losses import SQUARED
from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import localised, tr, trc
from workbench.plugins import train
from workbench.views.sketch import Layer, Line, Points, Shade, SketchView, Text

from ..lesson import Example, Scene
from .contours import contour
from .stepping import after_seeing

MOST_STEPS = 60
_WEIGHTS, _BIASES = np.linspace(-1, 5, 70), np.linspace(-1.5, 5.5, 70)
_INPUTS, _OUTPUTS = (-2.2, 2.6), (-3.0, 9.0)
_FAR = 100


@cache
def _points() -> Dataset:
    random = np.random.RandomState(2)
    x = random.permutation(np.linspace(-1.8, 2.2, 12)).round(2)
    y = (2.2 * x + 2.4 + random.normal(0, 0.6, len(x))).round(2)
    return Dataset.of(
        [Column(Attribute("x"), x), Column(Attribute("y"), y)], "points near a line"
    ).with_class(-1)


def _error(weight: Array, bias: Array) -> Array:
    """The mean squared error, which is the landscape's height."""
    x, y = _points().matrix([0, 1]).T
    return np.square(np.multiply.outer(weight, x) + np.asarray(bias)[..., None] - y).mean(axis=-1)


@lru_cache(maxsize=16)
def _path(rate: float) -> Array:
    """The weight and the bias after each number of steps."""
    data = _points()
    rows = [step % len(data) for step in range(MOST_STEPS)]
    sums = (after_seeing(data, rows[:count], SQUARED, rate).sums for count in range(MOST_STEPS + 1))
    return np.array([(each.coefficients[0, 0], each.intercepts[0]) for each in sums])


@cache
def _ground() -> tuple[Array, list[Layer]]:
    """The bottom, which linear regression finds in one go, and the picture of the slopes."""
    data = _points()
    ends = data.take([0, 1]).replacing({0: [Column(data.schema[0], np.array([0.0, 1.0]))]})
    at_zero, at_one = train("LinearRegression", data).predict(ends)
    bottom, heights = np.array([at_one - at_zero, at_zero]), np.sqrt(_error(*np.meshgrid(_WEIGHTS, _BIASES)))
    x, y = np.hstack([contour(_WEIGHTS, _BIASES, heights, level) for level in np.arange(0.75, 7, 0.6)])
    return bottom, [
        Shade(_WEIGHTS, _BIASES, heights / heights.max(), colour="accent", opacity=0.55),
        Line(x, y, width=1, colour="muted", opacity=0.6),
    ]


def scene(rate: float, steps: int) -> Scene:
    data, path, (bottom, ground) = _points(), _path(rate)[: steps + 1], _ground()
    errors, least = _error(*path.T), float(_error(*bottom))
    (weight, bias), error = path[-1], errors[-1]
    # Drawing a stroke that ends far outside the picture takes very long.
    drawn = path[: np.r_[np.abs(path).max(axis=1) > _FAR, True].argmax() + 1].clip(-_FAR, _FAR)
    walk = [
        *ground,
        Points(drawn[:, 0], drawn[:, 1], 8, colour=4),
        Line(*drawn.T, colour=4),
        Points(bottom[0], bottom[1], 22, rings=True),
        Points(drawn[-1, 0], drawn[-1, 1], 12),
        Text(0, -0.15, tr("start"), (0.5, 0)),
        Text(bottom[0] + 0.2, bottom[1] + 0.2, tr("bottom"), (0, 1)),
    ]
    x, y = data.matrix([0, 1]).T
    ends, (slope, level) = np.array(_INPUTS), path[-1] / max(1, np.abs(path[-1]).max() / _FAR)
    misses = np.column_stack([y, slope * x + level, np.full(len(x), np.nan)]).ravel()
    fit: list[Layer] = [
        Line(np.repeat(x, 3), misses, width=1.5, colour="muted"),
        Line(ends, slope * ends + level, colour=4),
        Points(x, y, 11, colour=0),
    ]
    last = [(steps - 1) % len(data)] if steps else []
    fit.append(Points(x[last], y[last], 22, rings=True, name=tr("just learned from")))
    return Scene(
        [
            SketchView(
                tr("The error landscape, from above"),
                tr("weight, w"),
                tr("bias, b"),
                walk,
                (-1, 5),
                (-1.5, 5.5),
            ),
            SketchView(tr("The unit's answers"), tr("input, x"), tr("output"), fit, _INPUTS, _OUTPUTS),
        ],
        tr("Each place on the left is one line on the right. The further out, the higher that line's error.")
        + " "
        + _verdict(errors, least, len(data)),
        figures={
            tr("Weight"): _short(weight),
            trc("of a unit", "Bias"): _short(bias),
            tr("Error"): _short(error),
            tr("Least error"): _short(least),
        },
        widths=(4, 3),
        example=Example(data, f"SGD -F 2 -N -R 0 -L {rate:g} -E {max(1, steps // len(data))}"),
        facts={
            "path": path,
            "errors": errors,
            "least": least,
            "bottom": bottom,
            "data": data,
        },
    )


def _verdict(errors: Array, least: float, epoch: int) -> str:
    if len(errors) == 1:
        return tr("The unit starts with a weight and a bias of 0.")
    if errors[-1] > 2 * errors[0]:
        return tr("The steps are too long: they overshoot, and end higher than they began.")
    if (np.diff(errors[-epoch:]) > 0.5 * least).any():
        return tr("The steps are long, and bounce about as each point pulls its own way.")
    if errors[-1] < 1.25 * least:
        return tr("The steps have come to the bottom, where the line fits best.")
    return tr("The steps go downhill, but are not at the bottom yet.")


def _short(number: float) -> str:
    return localised(f"{number:,.2f}") if abs(number) < 1e4 else tr("huge")
