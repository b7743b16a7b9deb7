"""Fitting a line: by hand, by least squares, and with points that are dragged about."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import localised, tr
from workbench.plugins import Progress, train
from workbench.views.sketch import Boxes, Layer, Line, Points, SketchView

from ..controls import choice, slider, switch
from ..lesson import Example, Gesture, Lesson, Scene
from ..scores import Score, score_bars
from .computers import INPUTS, computers_scene

LEAST_SQUARES, ROBUST = "SimpleLinearRegression", "LeastMedSq"
_SHOWN = {"hand": tr("By hand"), "drag": tr("Drag the points"), "cpu": tr("Real computers")}
_HOURS = (0.5, 1.0, 2.0, 2.5, 3.5, 4.5, 5.5, 6.0, 7.0, 8.0, 9.0, 9.5)
_MARKS = (2.9, 1.9, 3.9, 2.7, 4.5, 4.1, 6.2, 5.0, 6.6, 6.1, 8.0, 7.6)
_SPAN, _ENDS = (-0.4, 10.4), np.array([-0.4, 10.4])
_YOURS, _BEST, _ROBUST = 1, 4, 2


def _by_hand(lesson: "FittingALine") -> bool:
    return lesson.show == "hand"


@dataclass(frozen=True)
class FittingALine(Lesson):
    show: str = choice(tr("Show"), "hand", _SHOWN, tr("Which experiment to show."))
    slope: float = slider(
        tr("Slope"),
        0.3,
        [step / 20 for step in range(-10, 31)],
        tr("How much the mark rises with each hour."),
        when=_by_hand,
    )
    intercept: float = slider(
        tr("Intercept"),
        4.0,
        [step / 10 for step in range(81)],
        tr("The mark that the line gives for no study at all."),
        when=_by_hand,
    )
    robust: bool = switch(
        tr("Add a robust line"),
        False,
        tr("LeastMedSq heeds only the points that agree with most others."),
        when=lambda lesson: lesson.show == "drag",
    )
    known: str = choice(
        tr("Predict from"),
        "MMAX",
        INPUTS,
        tr("The attribute that the line is drawn against."),
        when=lambda lesson: lesson.show == "cpu",
    )
    moved: tuple[tuple[int, float, float], ...] = ()
    """The number and the new place of each point that was dragged."""
    held: int | None = None

    @property
    def points(self) -> Array:
        points = np.column_stack([_HOURS, _MARKS])
        for row, *place in self.moved if self.show == "drag" else ():
            points[int(row)] = place
        return points

    def touched(self, gesture: Gesture) -> Self:
        if gesture.phase == "press":
            distances = np.hypot(*((self.points - (gesture.x, gesture.y)) / gesture.reach).T)
            return replace(self, held=int(distances.argmin()) if distances.min() < 2 else None)
        if gesture.phase == "release" or self.held is None:
            return replace(self, held=None)
        x, y = np.clip([gesture.x, gesture.y], 0, 10).round(1).tolist()
        others = (each for each in self.moved if each[0] != self.held)
        return replace(self, moved=(*others, (self.held, x, y)))

    def scene(self, progress: Progress) -> Scene:
        if self.show == "cpu":
            return computers_scene(self.known)
        return self._hand_scene() if self.show == "hand" else self._drag_scene()

    def _hand_scene(self) -> Scene:
        data, yours = _students(self.points), (self.intercept, self.slope)
        best = _fitted(LEAST_SQUARES, data)
        error, least, flat = (
            float(np.square(_misses(line, data)).mean()) for line in (yours, best, _fitted("ZeroR", data))
        )
        scores = [
            Score(tr("Your line: {error:.2f}", error=error), error, _YOURS),
            Score(tr("Least squares: {error:.2f}", error=least), least, _BEST),
            Score(tr("Always the mean: {error:.2f}", error=flat), flat, "muted"),
        ]
        if error < least + 0.005:
            verdict = tr("You have found the best line: no other has smaller squares.")
        elif error > flat + 0.005:
            verdict = tr("Your line does worse than giving everyone the mean mark.")
        else:
            verdict = tr("Move the sliders to shrink the squares.")
        return Scene(
            [
                _plot(tr("Each miss, squared"), data, *_squares(yours, data, _YOURS), _line(yours, _YOURS)),
                score_bars(tr("The error"), tr("mean area of a square"), scores, max(1.2 * flat, error)),
            ],
            tr(
                "For 5 hours, your line predicts a mark of {mark:.1f}.",
                mark=self.intercept + 5 * self.slope,
            )
            + " "
            + verdict,
            figures={tr("Your line"): _formula(yours), tr("Mean squared error"): f"{error:.2f}"},
            widths=(3, 2),
            example=Example(data, LEAST_SQUARES),
            facts={"error": error, "least": least, "flat": flat, "best": best},
        )

    def _drag_scene(self) -> Scene:
        data = _students(self.points)
        best = _fitted(LEAST_SQUARES, data)
        misses, hours = _misses(best, data), data.numbers(0)
        layers = [*_squares(best, data, _BEST), _line(best, _BEST, tr("least squares"))]
        figures, facts = {tr("Least squares"): _formula(best)}, {"best": best, "misses": misses}
        if self.robust:
            facts["robust"] = robust = _fitted(ROBUST, data)
            layers.append(_line(robust, _ROBUST, ROBUST))
            figures[ROBUST] = _formula(robust)
        reach, squares = max(3, 1.1 * np.abs(misses).max()), np.square(misses)
        bars: list[Layer] = [Boxes(hours - 0.15, hours + 0.15, 0, misses, colour=_BEST)]
        title = tr("Drag a point")
        return Scene(
            [
                _plot(title, data, *layers),
                SketchView(
                    tr("The residuals"), tr("hours of study"), tr("miss"), bars, _SPAN, (-reach, reach)
                ),
            ],
            tr(
                "The line is fitted again at each move. The largest square makes {share:.0%} of the error.",
                share=squares.max() / max(squares.sum(), 1e-9),
            ),
            figures=figures,
            widths=(3, 2),
            touchable=title,
            example=Example(data, ROBUST if self.robust else LEAST_SQUARES),
            facts=facts,
        )


Straight = tuple[float, float]
"""An intercept and a slope."""


def _students(points: Array) -> Dataset:
    columns = [
        Column(Attribute(name), cells.copy()) for name, cells in zip(("hours", "mark"), points.T, strict=True)
    ]
    return Dataset.of(columns, "students").with_class(-1)


def _fitted(scheme: str, data: Dataset) -> Straight:
    at_zero, at_one = train(scheme, data).predict(_students(np.array([[0.0, 0], [1, 0]])))
    return float(at_zero), float(at_one - at_zero)


def _misses(line: Straight, data: Dataset) -> Array:
    return data.class_values - line[0] - line[1] * data.numbers(0)


def _formula(line: Straight) -> str:
    return localised(f"{line[0]:.1f} {'−' if line[1] < 0 else '+'} {abs(line[1]):.2f} x".replace("-", "−"))


def _line(line: Straight, colour: int, name: str = "") -> Layer:
    return Line(_ENDS, line[0] + line[1] * _ENDS, 3, name=name, colour=colour)


def _squares(line: Straight, data: Dataset, colour: int) -> list[Layer]:
    x, y, misses = data.numbers(0), data.class_values, _misses(line, data)
    # Each stands on its miss, and reaches towards the middle of the picture.
    far = x + np.abs(misses) * np.where(x < 5, 1, -1)
    edges = np.vstack([np.sort([x, far], axis=0), np.sort([y, y - misses], axis=0)])
    strokes = np.column_stack([y, y - misses, np.full(len(x), np.nan)]).ravel()
    return [
        # A layer each, so that they show through each other.
        *(Boxes(*each, colour=colour, opacity=0.2) for each in edges.T),
        Line(x.repeat(3), strokes, 1.5, colour=colour),
    ]


def _plot(title: str, data: Dataset, *layers: Layer) -> SketchView:
    points = Points(data.numbers(0), data.class_values, 11, colour=0)
    return SketchView(
        title, tr("hours of study, x"), tr("mark, y"), [*layers, points], _SPAN, _SPAN, square=True
    )
