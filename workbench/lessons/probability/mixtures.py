"""EM round by round, and the scores that choose its number of groups."""

from typing import Any

import numpy as np

from workbench.analyses.cluster.cluster_map import ellipse_of
from workbench.data import Array, Dataset
from workbench.language import localised, tr, trc, trn
from workbench.views.sketch import Colour, Layer, Line, Points, Rule, SketchView

from ..lesson import Example, Scene
from .clouds import SOURCES, Sample, clouds, fitted, members, misplaced, plane

LAST_ROUND, MOST_GROUPS = 15, 7
_SURE = 0.9
_SCORES: dict[str, Colour] = {tr("Misfit alone"): "muted", "AIC": 3, "BIC": 4}


def em_scene(sample: Sample, k: int, rounds: int) -> Scene:
    data, scheme = clouds(sample), f"{_scheme(k)} -I {rounds}"
    fits = [
        fitted(f"{_scheme(k)} -I {n}", sample).figures()["log_likelihood"] for n in range(1, LAST_ROUND + 1)
    ]
    model = fitted(scheme, sample)
    shares, wrong = _shares(model, data), misplaced(model.predict(data))
    x, y = data.matrix()[shares.max(axis=0) < _SURE].T
    rings = Points(
        x, y, 13, rings=True, colour="muted", opacity=0.7, name=tr("less than {sure:.0%} sure", sure=_SURE)
    )
    curve = [
        Line(range(1, rounds + 1), fits[:rounds], 3, colour="muted"),
        Points(rounds, fits[rounds - 1], 13),
    ]
    room = max(0.1 * (fits[-1] - fits[0]), 0.01)
    return Scene(
        [
            plane(tr("Each group is a bell that can stretch and tilt"), [*_bells(model, data), rings]),
            SketchView(
                tr("The fit only rises"),
                trc("one of several", "round"),
                tr("log likelihood per point"),
                curve,
                (0, LAST_ROUND + 1),
                (fits[0] - room, fits[-1] + room),
            ),
        ],
        trn(
            "EM starts from the groups of k-means. Each round shares every point among the bells, and fits "
            "each bell to its shares. After {n} round, it is unsure of {points}.",
            "EM starts from the groups of k-means. Each round shares every point among the bells, and fits "
            "each bell to its shares. After {n} rounds, it is unsure of {points}.",
            rounds,
            points=trn("{n} data point", "{n} data points", len(x)),
        ),
        figures={
            tr("Log likelihood per point"): f"{fits[rounds - 1]:.3f}",
            tr("Points in doubt"): str(len(x)),
        }
        # With another number of groups, no group is the right one.
        | ({tr("In the wrong group"): str(wrong)} if k == len(set(SOURCES)) else {}),
        widths=(5, 3),
        example=Example(data, scheme, tab="cluster"),
        facts={"fits": fits, "wrong": wrong, "shares": shares},
    )


def counts_scene(sample: Sample, k: int) -> Scene:
    data, counts = clouds(sample), range(1, MOST_GROUPS + 1)
    figures = [fitted(_scheme(count), sample).figures() for count in counts]
    scores = np.array([[-2 * len(data) * f["log_likelihood"], f["aic"], f["bic"]] for f in figures]).T
    best = scores.argmin(axis=1) + 1
    curves: list[Layer] = [Rule(k - 1, colour="muted")]
    for (name, colour), values in zip(_SCORES.items(), scores, strict=True):
        curves += [
            Line(range(MOST_GROUPS), values, 3, name=name, colour=colour),
            Points(values.argmin(), values.min(), 15, colour=colour),
        ]
    span, ticks = (scores.min() - 20, scores.max() + 20), [*map(str, counts)]
    return Scene(
        [
            plane(
                trn("EM with {n} group", "EM with {n} groups", k), _bells(fitted(_scheme(k), sample), data)
            ),
            SketchView(
                tr("Scores: lower is better"),
                tr("groups, k"),
                tr("score"),
                curves,
                (-0.3, MOST_GROUPS - 0.7),
                span,
                x_ticks=ticks,
            ),
        ],
        tr(
            "The misfit alone is lowest with {misfit} groups. With a charge for each number in the model, "
            "AIC chooses {aic}, and the stricter BIC chooses {bic}. The points really come from "
            "3.",
            misfit=best[0],
            aic=best[1],
            bic=best[2],
        ),
        figures={
            name: localised(f"{values[k - 1]:,.0f}") for name, values in zip(_SCORES, scores, strict=True)
        },
        example=Example(data, _scheme(k), tab="cluster"),
        facts={"scores": scores, "best": best.tolist(), "count": len(data)},
    )


def _scheme(k: int) -> str:
    return f"EM -N {k} -covariance full"


def _shares(model: Any, data: Dataset) -> Array:
    """A row per group."""
    from workbench.algorithms.clusterers.em.mixture import Cells

    return model.mixture.memberships(Cells.of(data.matrix(), np.full(2, -1)))[0]


def _bells(model: Any, data: Dataset) -> list[Layer]:
    layers = members(data, model.predict(data))
    for group, (centre, covariance) in enumerate(zip(model.centres(), model.covariances(0, 1), strict=True)):
        x, y = (centre + ellipse_of(covariance)).T
        layers.append(Line(x, y, 3, colour=group))
    return layers
