"""The weather data's outlook and class, as a joint table and as a conditional one."""

import math
from functools import cache

import numpy as np

from workbench.bayesnets.learning import family_counts
from workbench.data import Array
from workbench.formats.samples import open_sample
from workbench.language import tr
from workbench.views.sketch import Boxes, Layer, Line, SketchView, Text

from ..lesson import Example, Scene

_OUTLOOKS, _CLASSES = (tr("sunny"), tr("overcast"), tr("rainy")), (tr("play"), tr("no play"))
CELLS = {
    (r, c): f"{outlook}, {label}" for r, outlook in enumerate(_OUTLOOKS) for c, label in enumerate(_CLASSES)
}
_JOINT = tr("Joint: both at once (click a cell)")


def cell_at(x: float, y: float) -> tuple[int, int]:
    return math.floor(-y), math.floor(x)


def tables_scene(given: str, cell: tuple[int, int]) -> Scene:
    counts, (row, column) = _counts(), cell
    joint, outlook, label = counts / counts.sum(), _OUTLOOKS[row], _CLASSES[column]
    totals = counts.sum(axis=int(given == "outlook"), keepdims=True)
    conditional, among = counts / totals, np.broadcast_to(totals, counts.shape)[cell]
    if given == "outlook":
        title, known, asked = tr("Conditional: the class, given the outlook"), outlook, label
        frame, use = (
            (0, 2, row, row + 1),
            tr("Each row adds up to 100%. A discriminative model learns only this."),
        )
    else:
        title, known, asked = tr("Conditional: the outlook, given the class"), label, outlook
        frame, use = (
            (column, column + 1, 0, 3),
            tr("Each column adds up to 100%. Naive Bayes keeps tables like this."),
        )
    return Scene(
        [
            _table(_JOINT, counts.sum(), cell, frame),
            _table(title, totals, cell, frame),
        ],
        tr(
            "Of all {total:g} days, {count:g} had “{outlook}” and “{label}”. Of the {among:g} days with "
            "“{known}”, that is {conditional:.0%}.",
            total=counts.sum(),
            count=counts[cell],
            outlook=outlook,
            label=label,
            among=among,
            known=known,
            conditional=conditional[cell],
        )
        + " "
        + use,
        figures={
            tr("P({outlook} and {label})", outlook=outlook, label=label): f"{joint[cell]:.0%}",
            f"P({asked} | {known})": f"{conditional[cell]:.0%}",
        },
        touchable=_JOINT,
        example=Example("weather.nominal", "NaiveBayes"),
        facts={"joint": joint, "conditional": conditional, "counts": counts},
    )


@cache
def _counts() -> Array:
    days = open_sample("weather.nominal")
    return family_counts(
        (0, 1), (3, 2), np.column_stack([days.column("outlook"), days.class_values]), days.weights
    )


def _table(title: str, totals: Array, cell: tuple[int, int], frame: tuple[int, int, int, int]) -> SketchView:
    """Each count as a share of its total. Row r lies between the heights -r and -r - 1."""
    counts, out_of = np.broadcast_arrays(_counts(), totals)
    shares = counts / out_of
    layers: list[Layer] = [Text(-0.05, -r - 0.5, name, (1, 0.5)) for r, name in enumerate(_OUTLOOKS)]
    layers += [Text(c + 0.5, 0.05, name, (0.5, 1)) for c, name in enumerate(_CLASSES)]
    for r, c in CELLS:
        layers += [
            Boxes(c + 0.02, c + 0.98, -r - 0.98, -r - 0.02, colour=c, opacity=0.06 + 0.6 * shares[r, c]),
            Text(
                c + 0.5,
                -r - 0.5,
                tr("{count:g} of {total:g}", count=counts[r, c], total=out_of[r, c]),
                (0.5, 0.9),
            ),
            Text(c + 0.5, -r - 0.5, f"{shares[r, c]:.0%}", (0.5, 0.1)),
        ]
    if totals.size == 1 or totals.shape[1] == 1:
        layers += [
            Text(2.05, -r - 0.5, f"{s:.0%}", (0, 0.5), colour="muted") for r, s in enumerate(shares.sum(1))
        ]
    if totals.size == 1 or totals.shape[0] == 1:
        layers += [
            Text(c + 0.5, -3.05, f"{s:.0%}", (0.5, 0), colour="muted") for c, s in enumerate(shares.sum(0))
        ]
    if totals.size == 1:
        layers.append(Text(2.05, -3.05, f"{shares.sum():.0%}", (0, 0), colour="muted"))
    for (left, right, top, bottom), is_cell in (
        (frame, False),
        ((cell[1], cell[1] + 1, cell[0], cell[0] + 1), True),
    ):
        x, y = [left, right, right, left, left], [-top, -top, -bottom, -bottom, -top]
        layers.append(Line(x, y, 3 if is_cell else 1.5, dashed=not is_cell))
    return SketchView(title, "", "", layers, (-0.75, 2.55), (-3.45, 0.45))
