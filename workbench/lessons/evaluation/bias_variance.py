"""Bias and variance: polynomials fitted to many noisy samples of one known curve."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.evaluation.diagnostics.bias_variance import squared_parts
from workbench.language import tr
from workbench.plugins import Progress, apply_filter, train
from workbench.views.sketch import Boxes, Colour, Layer, Line, Points, SketchView, Text

from ..controls import choice, slider
from ..lesson import Example, Lesson, Scene

FITS, DEGREES = 20, range(1, 10)
PLACES = np.linspace(-1, 1, 201)
_AIMS = (14, 186)
_FITTER = "LinearRegression -S 1 -C"
_BIAS, _VARIANCE = 4, 0
_SHOWS = {"fits": tr("Many fits"), "darts": tr("Dartboard")}
_BOARD, _MOST_ERROR = 1.5, 0.6


def truth(x: Array) -> Array:
    return np.sin(3 * x + 0.6)


@dataclass(frozen=True)
class BiasVariance(Lesson):
    show: str = choice(tr("Show"), "fits", _SHOWS, tr("The fits as curves, or as darts thrown at the truth."))
    degree: int = slider(
        tr("Degree"), 1, DEGREES, tr("1 is a straight line. Each step up allows one more bend.")
    )
    size: int = slider(tr("Points"), 12, (12, 25, 50, 100), tr("How many points each sample has."))
    noise: float = slider(
        tr("Noise"), 0.4, (0, 0.2, 0.4, 0.5), tr("How far points typically lie off the true curve.")
    )

    def scene(self, progress: Progress) -> Scene:
        by_degree = [_answers(degree, self.size, self.noise) for degree in DEGREES]
        parts = np.array([_parts(each, self.noise) for each in by_degree])
        errors, place = parts[:, 0], DEGREES.index(self.degree)
        error, bias, variance, _, noise = parts[place]
        answers, best = by_degree[place], DEGREES[errors.argmin()]
        sample, darts = _samples(self.size, self.noise)[0], (answers - truth(PLACES))[:, _AIMS]
        if self.show == "fits":
            picture, reading = self._fits(answers, sample), tr("Each thin curve is fitted to its own sample.")
        else:
            picture, reading = (
                _board(darts),
                tr("Each dart is one fit, placed by its misses near the two ends."),
            )
        return Scene(
            [picture, _split(parts, self.degree)],
            " ".join(
                [
                    reading,
                    _verdict(bias, variance, noise),
                    tr("Degree {best} has the least error.", best=best),
                ]
            ),
            figures={
                tr("Bias²"): f"{bias:.3f}",
                tr("Variance"): f"{variance:.3f}",
                tr("Noise"): f"{noise:.3f}",
                tr("Error on new points"): f"{error:.3f}",
            },
            widths=(4, 3),
            example=Example(sample, _FITTER, _steps(self.degree)),
            facts={"bias": bias, "variance": variance, "noise": noise, "error": error, "best": best}
            | {"darts": darts, "answers": answers},
        )

    def _fits(self, answers: Array, sample: Dataset) -> SketchView:
        layers: list[Layer] = [
            Line(PLACES, each, 1.3, name=tr("fits"), colour=_VARIANCE, opacity=0.65) for each in answers
        ]
        layers += [
            Line(PLACES, answers.mean(axis=0), 3.5, name=tr("their mean"), colour=_BIAS),
            Line(PLACES, truth(PLACES), 2.5, dashed=True, name=tr("truth")),
            Points(sample.numbers(0), sample.numbers(1), 8, name=tr("one sample"), colour="muted"),
        ]
        return SketchView(
            tr("{fits} fits of degree {degree}", fits=FITS, degree=self.degree),
            "x",
            "y",
            layers,
            (-1.05, 1.05),
            (-2.2, 2.2),
        )


def _parts(answers: Array, noise: float) -> list[float]:
    """New points come in pairs, above and below the curve, so that the parts add up to the error exactly."""
    true, pair = truth(PLACES), np.array([noise, -noise])[:, None, None]
    return [float(part.mean()) for part in squared_parts(answers, true + pair, true)]


def _verdict(bias: float, variance: float, noise: float) -> str:
    if max(bias, variance) < max(noise / 3, 0.001):
        return tr("They lie near each other and near the truth: a good balance.")
    if bias > variance:
        return tr("They miss in the same way, so bias is the larger trouble.")
    return tr("They are right on average but disagree, so variance is the larger trouble.")


def _board(darts: Array) -> SketchView:
    turn = np.linspace(0, 2 * math.pi, 121)
    middle, scatter = darts.mean(axis=0), math.sqrt(darts.var(axis=0).sum())
    across, up = np.cos(turn), np.sin(turn)
    layers: list[Layer] = [
        Line(r * across, r * up, 1, colour="muted", opacity=0.6) for r in (0.1, 0.5, 1, _BOARD)
    ]
    layers += [
        Points(0, 0, 11, name=tr("truth")),
        Line(
            middle[0] + scatter * across,
            middle[1] + scatter * up,
            dashed=True,
            name=tr("scatter"),
            colour=_VARIANCE,
        ),
        Points(darts[:, 0], darts[:, 1], 10, name=tr("fits"), colour=_VARIANCE),
        Line([0, middle[0]], [0, middle[1]], 4, name=tr("bias"), colour=_BIAS),
        Points(middle[0], middle[1], 14, colour=_BIAS),
    ]
    side = (-1.05 * _BOARD, 1.05 * _BOARD)
    return SketchView(
        tr("The dartboard"), tr("miss on the left"), tr("miss on the right"), layers, side, side, square=True
    )


def _split(parts: Array, degree: int) -> SketchView:
    errors, bias, variance, _, noise = parts.T
    places, floor, here = np.arange(len(DEGREES)), np.zeros(len(DEGREES)), DEGREES.index(degree)
    stack: list[tuple[str, Array, Colour]] = [
        (tr("noise"), noise, "muted"),
        (tr("variance"), variance, _VARIANCE),
        (tr("bias²"), bias, _BIAS),
    ]
    layers: list[Layer] = []
    for name, part, colour in stack:
        layers += [
            Boxes(places - 0.42, places + 0.42, floor, floor + part, colour=colour, opacity=0.45),
            Boxes(here - 0.42, here + 0.42, floor[here], (floor + part)[here], name=name, colour=colour),
        ]
        floor = floor + part
    layers += [Text(here, errors[here], "▼", (0.5, 1))]
    ticks = [str(each) for each in DEGREES]
    top = max(_MOST_ERROR, 1.12 * errors.max())
    return SketchView(
        tr("The error, split in three"),
        tr("degree"),
        tr("squared error"),
        layers,
        (-0.6, 8.6),
        (0, top),
        x_ticks=ticks,
    )


def _curve(x: Array, y: Array) -> Dataset:
    return Dataset.of([Column(Attribute("x"), x), Column(Attribute("y"), y)], "noisy curve").with_class(-1)


def _steps(degree: int) -> list[str]:
    return [f"PolynomialFeatures -D {degree}"] if degree > 1 else []


@lru_cache(maxsize=16)
def _samples(size: int, noise: float) -> list[Dataset]:
    """All are measured at the same places, since a chance gap at an end would swamp the variance."""
    x, random = np.linspace(-1, 1, size), np.random.RandomState(1)
    return [_curve(x, truth(x) + random.normal(0, noise, size)) for _ in range(FITS)]


@lru_cache(maxsize=160)
def _answers(degree: int, size: int, noise: float) -> Array:
    """A row for each fit, with its answers at `PLACES`."""
    samples = _samples(size, noise)
    powers, asked = samples[0], _curve(PLACES, np.full(len(PLACES), np.nan))
    for step in _steps(degree):
        fitted, powers = apply_filter(step, powers)
        asked = fitted.transform(asked)
    target = powers.schema.index("y")
    tables = (
        powers.replacing({target: [Column(Attribute("y"), s.class_values)]}).with_class("y") for s in samples
    )
    return np.array([train(_FITTER, table).predict(asked) for table in tables])
