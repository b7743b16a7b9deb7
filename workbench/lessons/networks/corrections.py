"""A perceptron, one correction at a time, on problems that a line can solve and on one that none can."""

from functools import cache

import numpy as np

from workbench.algorithms.classifiers.linear.online.losses import PERCEPTRON
from workbench.algorithms.classifiers.linear.online.model import OnlineModel
from workbench.data import Dataset
from workbench.language import tr, trn
from workbench.views.sketch import Colour, Layer, Line, Points, SketchView

from ..lesson import Example, Scene
from ..plane import class_points, generated, plane_table, regions
from .contours import contour
from .stepping import after_seeing

PROBLEMS = {"AND": np.logical_and, "OR": np.logical_or, "XOR": np.logical_xor}
MOST_CORRECTIONS = 40
_SIDE = (-0.5, 1.5)


@cache
def _course(problem: str) -> tuple[Dataset, list[int], list[OnlineModel]]:
    """The points, those that it got wrong as it went round them, and the unit before and after each."""
    x, y = (generated("XOR -n 40 -V 0.2").matrix().T / 2 + 0.5).round(2)
    data = plane_table(x, y, PROBLEMS[problem](x > 0.5, y > 0.5), ("no", "yes"), problem)
    rows: list[int] = []
    models = [after_seeing(data, rows, PERCEPTRON, 1)]
    while len(rows) < MOST_CORRECTIONS:
        # A sum of exactly zero is corrected too.
        due = np.flatnonzero(models[-1].sums.of(data)[:, 0] * (2 * data.class_values - 1) <= 0)
        if not len(due):
            break
        later = due[due > rows[-1]] if rows else due
        rows.append(int(later[0] if len(later) else due[0]))
        models.append(after_seeing(data, rows, PERCEPTRON, 1))
    return data, rows, models


def scene(problem: str, corrected: int) -> Scene:
    data, rows, models = _course(problem)
    made = min(corrected, len(rows))
    wrong = [
        int((each.predict(data).argmax(axis=1) != data.class_values).sum()) for each in models[: made + 1]
    ]
    plane: list[Layer] = [
        regions(models[made], data, _SIDE, _SIDE, 160),
        _boundary(models[made], "text", tr("now")),
    ]
    if made and wrong[-1]:
        x, y = data.matrix()[rows[made - 1]]
        plane += [
            _boundary(models[made - 1], "muted", tr("before")),
            Points(x, y, 24, rings=True),
        ]
    curve = [Line(range(made + 1), wrong, colour="accent"), Points(made, wrong[-1], 13)]
    if not made:
        reading = tr(
            "All weights start at 0, so there is no boundary yet. Press Play to go from mistake to mistake."
        )
    elif not wrong[-1]:
        reading = trn(
            "After {n} correction every point is right, so the weights never change again.",
            "After {n} corrections every point is right, so the weights never change again.",
            made,
        )
    else:
        reading = tr("The ringed point was answered wrongly, so the boundary has moved in its favour.") + " "
        reading += (
            tr("No straight line can part these classes, so it will never come to rest.")
            if problem == "XOR"
            else trn(
                "That leaves {n} point on the wrong side.",
                "That leaves {n} points on the wrong side.",
                wrong[-1],
            )
        )
    return Scene(
        [
            SketchView(
                tr("The boundary for {problem}", problem=problem),
                "x",
                "y",
                [*plane, *class_points(data)],
                _SIDE,
                _SIDE,
            ),
            SketchView(
                tr("Points on the wrong side"),
                tr("corrections"),
                tr("points"),
                curve,
                (-1, MOST_CORRECTIONS + 1),
                (-1, 36),
            ),
        ],
        reading,
        figures={
            tr("Corrections"): str(made),
            tr("Wrong"): tr("{count} of {total}", count=wrong[-1], total=len(data)),
        },
        widths=(4, 3),
        example=Example(data, "Perceptron -N -O"),
        facts={"made": made, "wrong": wrong, "sums": models[made].sums.of(data), "data": data},
    )


def _boundary(model: OnlineModel, colour: Colour, name: str) -> Line:
    ends, (across, up) = np.array(_SIDE), model.sums.coefficients[:, 0]
    sums = across * ends + up * ends[:, None] + model.sums.intercepts[0]
    x, y = contour(ends, ends, sums, 0)
    return Line(x, y, dashed=name == "before", colour=colour, name=name)
