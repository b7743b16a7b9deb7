"""The points in which groups are sought: one long cloud and two round ones."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.plugins import Scheme
from workbench.plugins.progress import SILENT
from workbench.views.sketch import Layer, Points, SketchView

_SIZES = (120, 60, 60)
SOURCES = np.repeat(range(len(_SIZES)), _SIZES)
"""The cloud that each point was drawn from, which no clusterer is told."""
# Each cloud's centre, and its spread along and across its slope.
_SHAPES = {
    "apart": ((4 + 6j, 5.2 + 2.2j, 8.4 + 3.6j), (2.0, 0.65, 0.65), (0.6, 0.6, 0.6)),
    "uneven": ((5 + 5j, 1.6 + 6.2j, 7.4 + 2.8j), (1.9, 0.45, 0.45), (0.95, 0.4, 0.4)),
}


class Sample(NamedTuple):
    shape: str
    seed: int


@lru_cache(maxsize=8)
def clouds(sample: Sample) -> Dataset:
    """Both attributes run from 0 to 10, so that k-means, which scales them, measures as the eye does."""
    along, across = np.random.RandomState(sample.seed).normal(size=(2, len(SOURCES)))
    centres, lengths, widths = np.array(_SHAPES[sample.shape])[:, SOURCES]
    points = centres + (lengths * along + 1j * widths * across) * np.exp(0.7j)
    x, y = (np.interp(v, (v.min(), v.max()), (0, 10)).round(2) for v in (points.real, points.imag))
    return Dataset.of([Column(Attribute("x"), x), Column(Attribute("y"), y)], "three clouds")


@lru_cache(maxsize=256)
def fitted(scheme: str, sample: Sample) -> Any:
    return Scheme.parse(scheme, "clusterer").build().fit(clouds(sample), SILENT)


def misplaced(groups: Array) -> int:
    """How many points are in a group that mostly holds another cloud."""
    return len(groups) - sum(int(np.bincount(SOURCES[groups == group]).max()) for group in np.unique(groups))


def members(data: Dataset, groups: Array) -> list[Layer]:
    x, y = data.matrix().T
    return [
        Points(x[groups == g], y[groups == g], 8, colour=g, opacity=0.8) for g in np.unique(groups).tolist()
    ]


def plane(title: str, layers: list[Layer]) -> SketchView:
    return SketchView(title, "x", "y", layers, (-0.4, 10.4), (-0.4, 10.4), square=True)
