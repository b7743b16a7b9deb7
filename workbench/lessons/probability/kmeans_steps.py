"""k-means half a round at a time, from fits that stop after 1, 2, 3… rounds."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from workbench.data import Array
from workbench.language import localised, tr, trc, trn
from workbench.views.sketch import Layer, Line, Points, SketchView

from ..lesson import Example, Scene
from .clouds import Sample, clouds, fitted, members, plane

LAST_STEP = 20
"""It stands for the end, however many steps that takes."""


class Iteration(NamedTuple):
    centres: Array
    groups: Array
    error: float


def kmeans_scene(sample: Sample, k: int, start: int, step: int) -> Scene:
    scheme, data = f"SimpleKMeans -N {k} -S {start}", clouds(sample)
    steps, final = _steps(scheme, sample), fitted(scheme, sample)
    shown = min(step, len(steps) - 1) if step < LAST_STEP else len(steps) - 1
    now, points = steps[shown], data.matrix()
    layers: list[Layer] = [Points(points[:, 0], points[:, 1], 8, colour="muted", opacity=0.6)]
    if shown:
        spokes = np.stack([points, now.centres[now.groups], points * np.nan], axis=1).reshape(-1, 2)
        layers = [
            Line(spokes[:, 0], spokes[:, 1], 1, colour="muted", opacity=0.18),
            *members(data, now.groups),
        ]
    # A group that empties is dropped, and the trails then start afresh.
    trails = np.array([each.centres for each in steps[: shown + 1] if len(each.centres) == len(now.centres)])
    for group, (x, y) in enumerate(trails.transpose(1, 2, 0)):
        layers += [
            Line(x, y, 2, name=tr("path of a centre")),
            Points(x[0], y[0], 7),
            Points(x[-1], y[-1], 18, colour=group),
            Points(x[-1], y[-1], 26, rings=True, name=tr("centre")),
        ]
    errors = [each.error for each in steps[1:]]
    curve: list[Layer] = [
        Line(range(1, shown + 1), errors[:shown], colour="muted"),
        Points(range(1, shown + 1, 2), errors[:shown:2], name=tr("assign"), colour="text"),
        Points(range(2, shown + 1, 2), errors[1:shown:2], rings=True, name=tr("move"), colour="text"),
    ]
    if not shown:
        reading = trn(
            "The start: {n} point, picked at random, to serve as the first centres.",
            "The start: {n} points, picked at random, to serve as the first centres.",
            k,
        )
    elif shown % 2 == 0:
        reading = tr("Move: each centre goes to the mean of its own points.")
    elif moved := int((now.groups != steps[shown - 1].groups).sum()):
        reading = trn(
            "Assign: each point joins its nearest centre. {n} point changed group.",
            "Assign: each point joins its nearest centre. {n} points changed group.",
            moved,
        )
    else:
        reading = tr(
            "At step {shown} no point changed group, so k-means has settled. The thick lines show how "
            "the centres got there. Press Play to watch it from the start.",
            shown=shown,
        )
    return Scene(
        [
            plane(tr("Each point belongs to its nearest centre"), layers),
            SketchView(
                tr("The error only falls"),
                trc("of an algorithm", "step"),
                tr("squared error"),
                curve,
                (0, len(steps)),
                (0, 1.08 * errors[0]),
            ),
        ],
        reading,
        figures={
            tr("Squared error"): localised(f"{now.error:.2f}") if shown else "–",
            tr("Settles at step"): str(len(steps) - 1),
        },
        widths=(5, 3),
        example=Example(data, scheme, tab="cluster"),
        facts={"errors": errors, "groups": now.groups, "centres": now.centres, "sse": final.squared_error},
    )


@lru_cache(maxsize=16)
def _steps(scheme: str, sample: Sample) -> list[Iteration]:
    """The start, and then an assignment and a move in turn."""
    final, data = fitted(scheme, sample), clouds(sample)

    def step(centres: Array, groups: Array) -> Iteration:
        gaps = final.scale.scaled(data.matrix()) - final.scale.scaled(centres)[groups]
        return Iteration(centres, groups, float((gaps**2).sum()))

    steps = [Iteration(final.starts, np.full(len(data), -1), np.nan)]
    for rounds in range(1, final.iterations + 1):
        centres = steps[-1].centres
        steps.append(step(centres, groups := replace(final, centroids=centres).predict(data)))
        if rounds < final.iterations:
            renumbered = np.unique(groups, return_inverse=True)[1]
            steps.append(step(fitted(f"{scheme} -I {rounds}", sample).centroids, renumbered))
    return steps
