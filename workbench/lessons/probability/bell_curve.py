"""The bell curve: the means of samples take its shape, and the samples themselves do not."""

import math
from dataclasses import dataclass, replace
from functools import cache
from statistics import NormalDist
from typing import Self

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.formats.samples import open_sample
from workbench.language import localised, tr, trn
from workbench.plugins import Progress
from workbench.views.sketch import Boxes, Layer, Line, Points, Rule, SketchView, Text

from ..controls import action, choice, slider
from ..lesson import Example, Lesson, Scene

_SOURCES = {
    "humps": tr("Two humps"),
    "die": tr("Throws of a die"),
    "loans": tr("Real bank loans"),
    "raffle": tr("A raffle"),
}
# Both histograms are 1 high, and share the axis below.
_UPPER, _TOP = 1.45, 2.72


@dataclass(frozen=True, eq=False)
class Source:
    """All the values that can be drawn. They are whole multiples of `step`, and a bar of them is `bar` wide."""

    label: str
    values: Array
    step: float
    bar: float
    span: tuple[float, float]


@cache
def _source(name: str) -> Source:
    if name == "die":
        return Source(tr("spots"), np.arange(1.0, 7), 1, 1, (0, 7))
    if name == "raffle":
        return Source(tr("prize"), np.repeat([0.0, 1], [49, 1]), 1, 1, (-0.25, 1.1))
    if name == "loans":
        amounts = open_sample("credit-g").numbers("credit_amount")
        return Source(tr("size of the loan"), amounts, 1, 500, (-3_000, 18_900))
    hump = np.array([NormalDist(0, 0.7).inv_cdf((n + 0.5) / 500) for n in range(500)])
    return Source(tr("value"), np.r_[2.5 + hump, 7.5 + hump].round(3), 0.001, 0.2, (0, 10))


@dataclass(frozen=True)
class BellCurve(Lesson):
    source: str = choice(tr("Values from"), "humps", _SOURCES, tr("What each single value is drawn from."))
    size: int = slider(
        tr("Sample size, n"),
        20,
        (1, 2, 3, 5, 10, 20, 30, 80, 200, 500),
        tr("How many values go into each mean."),
    )
    samples: int = slider(
        tr("Samples"),
        3_000,
        (1, 2, 3, 5, 10, 30, 100, 300, 1_000, 3_000),
        tr("How many samples are drawn. Each gives one mean."),
        play=True,
    )
    seed: int = 1

    @action(tr("Draw again"), tr("Draw other values from the same source."))
    def draw_again(self) -> Self:
        return replace(self, seed=self.seed + 1)

    def scene(self, progress: Progress) -> Scene:
        source, n = _source(self.source), self.size
        drawn = np.random.RandomState(self.seed).choice(source.values, (self.samples, n))
        means, centre, spread = drawn.mean(axis=1), source.values.mean(), source.values.std()
        error = spread / math.sqrt(n)
        singles, single_fit = _histogram(drawn.ravel(), NormalDist(centre, spread), source, 1, _UPPER, 1)
        averages, mean_fit = _histogram(means, NormalDist(centre, error), source, n, 0, 0)
        latest, (left, right) = np.unique(drawn[-1]), source.span
        funnel = np.broadcast_arrays(latest, means[-1], np.nan)
        layers = [
            *singles,
            *averages,
            Rule(y=_UPPER, colour="muted", width=1, dashed=False),
            Line(
                np.ravel(funnel, "F"),
                np.tile([_UPPER - 0.06, 1.1, np.nan], len(latest)),
                1,
                colour="muted",
                opacity=min(0.6, 8 / len(latest)),
            ),
            Points(latest, _UPPER - 0.06, 8, name=tr("the latest sample"), colour=1),
            Points(means[-1], 1.1, 13, name=tr("its mean"), colour=0),
            Text(
                (left + right) / 2,
                _TOP,
                trn("The samples: {n} single value", "The samples: {n} single values", drawn.size),
                (0.5, 0.1),
            ),
            Text(
                right,
                0.9,
                trn(
                    "Their means:\n{n} mean of {values}",
                    "Their means:\n{n} means of {values}",
                    self.samples,
                    values=trn("{n} value", "{n} values", n),
                ),
                (1, 0),
            ),
        ]
        reading = tr(
            "Each line is a bell curve with the same centre and spread as its bars. The single values "
            "match their bell by {single_fit:.0%}, and the means match theirs by {mean_fit:.0%}.",
            single_fit=single_fit,
            mean_fit=mean_fit,
        )
        if self.samples < 300:
            reading = trn(
                "Each sample puts {n} value above and one mean below. Draw more to see the shapes.",
                "Each sample puts {n} values above and one mean below. Draw more to see the shapes.",
                n,
            )
        title = tr("Single values above, and the means of samples below")
        columns = [
            Column(Attribute("one value"), drawn[:, 0].copy()),
            Column(Attribute(f"mean of {n}"), means),
        ]
        return Scene(
            [SketchView(title, source.label, tr("how often"), layers, source.span, (0, _TOP), y_ticks=[""])],
            reading,
            figures={
                tr("Spread of the values"): _short(drawn.std()) if drawn.size > 1 else "–",
                tr("Spread of the means"): _short(means.std()) if means.size > 1 else "–",
                tr("Predicted by σ/√n"): _short(error),
            },
            example=Example(Dataset.of(columns, "samples and their means"), tab="preprocess"),
            facts={
                "values": drawn.ravel(),
                "means": means,
                "error": error,
                "single fit": single_fit,
                "mean fit": mean_fit,
            },
        )


def _histogram(
    means: Array, bell: NormalDist, source: Source, n: int, floor: float, colour: int
) -> tuple[list[Layer], float]:
    """Of means of `n` values, with the share of the bell's area that the bars cover."""
    # Each bar must hold equally many of the possible means, or the bars would form a comb.
    grain = source.step / n
    width = grain * max(1, round(min(source.bar, bell.stdev / 3) / grain))
    places, counts = np.unique(np.floor((means + grain / 2) / width), return_counts=True)
    left, shares = places * width - grain / 2, counts / len(means)
    expected = np.array([bell.cdf(edge + width) - bell.cdf(edge) for edge in left])
    x = np.linspace(-4, 4, 161) * bell.stdev + bell.mean
    curve = np.array([bell.pdf(each) for each in x])
    # Where only a few values are possible, their bars are drawn apart and narrow.
    drawn = min(width, bell.stdev) * (0.8 if width == grain else 1)
    heights, middle = shares / min(width, bell.stdev), left + width / 2
    tallest = max(heights.max(), curve.max())
    layers: list[Layer] = [
        Boxes(
            middle - drawn / 2,
            middle + drawn / 2,
            floor,
            floor + heights / tallest,
            colour=colour,
            opacity=0.85,
        ),
        Line(x, floor + curve / tallest, name=tr("bell curve"), colour="text", width=2),
    ]
    if width > bell.stdev:
        expected = np.array([bell.cdf(at + drawn / 2) - bell.cdf(at - drawn / 2) for at in middle])
    return layers, float(np.minimum(shares, expected).sum())


def _short(number: float) -> str:
    return (
        localised(f"{number:,.0f}")
        if number >= 100
        else localised(f"{number:.2f}")
        if number >= 0.1
        else localised(f"{number:.3f}")
    )
