"""Points and boundaries: paint points, and see how a classifier divides the plane."""

import math
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, Self

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.data import Attribute, Dataset, Schema
from workbench.evaluation.test_options import CrossValidation
from workbench.language import tr, translatable, trn
from workbench.plugins import Progress, train
from workbench.plugins.registry import registry
from workbench.views.sketch import Layer, Line, Points, Rule, SketchView, Text

from ..controls import by_name, choice, slider
from ..lesson import Example, Gesture, Lesson, Scene
from ..plane import class_points, error_rate, generated, plane_table, regions

KS = (1, 3, 9, 27, 81)
_SHAPES = {
    translatable("Moons"): "Moons -n 120 -V 0.3 -S 15",
    translatable("Rings"): "Rings -n 120 -V 0.3",
    "XOR": "XOR -n 120 -V 0.6",
    translatable("Blobs"): "Blobs -n 120 -V 1.2",
    translatable("Blank"): "",
}
_SIDE, _FOLDS, _MOST_POINTS, _ERASER = (0.0, 10.0), 10, 1_000, -1
_PLANE = tr("Click or drag here to paint")
# One searches for half a minute at each stroke, and the other is drawn by hand in Classify.
_NOT_LIVE = {"BestModel", "UserClassifier"}
Point = tuple[float, float, int]


@cache
def _classifiers() -> dict[str, str]:
    schema = Schema((Attribute("x"), Attribute("y"), Attribute.nominal("class", "ABC")), 2)
    suitable = (kind for kind in registry().plugins("classifier") if not kind().objection(schema))
    titles = {kind.title() for kind in suitable} - _NOT_LIVE
    return {title: title for title in sorted(titles, key=str.casefold)}


@cache
def _shape(name: str) -> tuple[Point, ...]:
    if not _SHAPES[name]:
        return ()
    data = generated(_SHAPES[name])
    x, y = (np.interp(v, (v.min(), v.max()), (0.5, 9.5)).round(2) for v in data.matrix([0, 1]).T)
    return tuple(zip(x.tolist(), y.tolist(), data.class_values.tolist(), strict=True))


@dataclass(frozen=True)
class Boundaries(Lesson):
    shape: str = choice(tr("Points"), "Moons", by_name(_SHAPES), tr("What to start from."))
    brush: int = choice(
        tr("Brush"),
        0,
        {0: "A", 1: "B", 2: "C", _ERASER: tr("Eraser")},
        tr("The class of the points that you paint."),
    )
    classifier: str = choice(
        tr("Classifier"), "IBk", lambda _: _classifiers(), tr("IBk is nearest neighbours.")
    )
    k: int = slider(
        tr("Neighbours, k"),
        9,
        KS,
        tr("How many of the nearest points vote."),
        when=lambda it: it.classifier == "IBk",
    )
    painted: tuple[Point, ...] | None = None

    @property
    def points(self) -> tuple[Point, ...]:
        return _shape(self.shape) if self.painted is None else self.painted

    def changed(self, name: str, value: Any) -> Self:
        return replace(self, shape=value, painted=None) if name == "shape" else super().changed(name, value)

    def touched(self, gesture: Gesture) -> Self:
        x, y, (across, up) = gesture.x, gesture.y, gesture.reach
        if gesture.phase == "release" or not (_SIDE[0] <= min(x, y) and max(x, y) <= _SIDE[1]):
            return self
        far = [math.hypot((p[0] - x) / across, (p[1] - y) / up) > 1.5 for p in self.points]
        if self.brush == _ERASER:
            return replace(self, painted=tuple(p for p, kept in zip(self.points, far, strict=True) if kept))
        # A drag leaves a trail of points, not a heap.
        if len(far) >= _MOST_POINTS or (gesture.phase == "move" and not all(far[-1:])):
            return self
        return replace(self, painted=(*self.points, (round(x, 2), round(y, 2), self.brush)))

    def scene(self, progress: Progress) -> Scene:
        data, scheme = (
            _table(self.points),
            f"IBk -K {self.k}" if self.classifier == "IBk" else self.classifier,
        )
        if len(data) < _FOLDS or len(set(data.class_values)) < 2:
            reading = tr(
                "Paint at least {folds} points, of two classes. Brush chooses the class.", folds=_FOLDS
            )
            pictures = [
                _plane(class_points(data)),
                _errors([Text(2, 25, tr("No model yet"), colour="muted")]),
            ]
            return Scene(
                pictures, reading, figures={tr("Points"): str(len(data))}, widths=(4, 3), touchable=_PLANE
            )
        model, rule = train(scheme, data), math.sqrt(len(data))
        seen, unseen = _both_errors(self.points, scheme)
        by_k = np.array([_both_errors(self.points, f"IBk -K {k}") for k in KS])
        curves: list[Layer] = [
            Rule(math.log(rule, 3), name=tr("rule of thumb"), colour="muted"),
            Line(range(5), by_k[:, 0], name=tr("on the points"), colour="muted"),
            Line(range(5), by_k[:, 1], name=tr("on unseen points"), colour=4),
        ]
        if self.classifier == "IBk":
            curves += [
                Points(KS.index(self.k), seen, 13, colour="muted"),
                Points(KS.index(self.k), unseen, 15, colour=4),
            ]
        else:
            curves.append(Rule(y=unseen, dashed=False, width=2.5, name=self.classifier, colour=2))
        best = KS[by_k[:, 1].argmin()]
        if self.classifier == "IBk":
            vote = trn(
                "Each place is coloured by the vote of the nearest point.",
                "Each place is coloured by the vote of the {n} nearest points.",
                self.k,
            )
            reading = (
                vote
                + " "
                + tr(
                    "For these {count} points the rule of thumb suggests k ≈ {rule:.0f}, and k = {best} "
                    "does best on unseen points.",
                    count=len(data),
                    rule=rule,
                    best=best,
                )
            )
        else:
            reading = tr(
                "Each place is coloured by the answer of {scheme}, faintly where it is unsure. The "
                "level line on the right is its error on unseen points, beside that of nearest "
                "neighbours.",
                scheme=scheme,
            )
        return Scene(
            [
                _plane([regions(model, data, _SIDE, _SIDE), *class_points(data)]),
                _errors(curves, by_k.max(initial=unseen)),
            ],
            reading,
            figures={
                tr("Error on the points"): f"{seen:.1f}%",
                tr("Error on unseen points"): f"{unseen:.1f}%",
            },
            widths=(4, 3),
            touchable=_PLANE,
            example=Example(data, scheme),
            facts={"seen": seen, "unseen": unseen, "rule": rule, "best": best, "count": len(data)},
        )


def _table(points: tuple[Point, ...]) -> Dataset:
    x, y, codes = np.reshape(points, (-1, 3)).T
    # English on purpose: the data's name.
    return plane_table(x, y, codes, "ABC" if 2 in codes else "AB", "painted points")


@lru_cache(maxsize=64)
def _both_errors(points: tuple[Point, ...], scheme: str) -> tuple[float, float]:
    """In percent: on the points themselves, and by cross-validation."""
    data = _table(points)
    tested = classify(data, scheme, CrossValidation(_FOLDS))
    return 100 * error_rate(train(scheme, data), data), 100 - tested.metrics.accuracy


def _plane(layers: list[Layer]) -> SketchView:
    return SketchView(_PLANE, "x", "y", layers, _SIDE, _SIDE)


def _errors(layers: list[Layer], worst: float = 50) -> SketchView:
    top = 10 * math.ceil(worst / 10 + 0.1)
    ticks = [str(k) for k in KS]
    return SketchView(
        tr("Errors of nearest neighbours"),
        "k",
        tr("error (%)"),
        layers,
        (-0.3, 4.3),
        (-top / 30, top),
        x_ticks=ticks,
    )
