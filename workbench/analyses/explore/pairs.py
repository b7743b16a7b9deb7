"""The pairs of attributes whose scatter plot tells most about the class.

After Leban, Zupan, Vidmar and Bratko (2006), VizRank: a plot is as good as the guesses that each
point's neighbours in it make about its class.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.sampling import sampled
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Progress

from .plane import unit_scaled
from .relevance import has_plottable_class, most_relevant, relevance

MOST_ATTRIBUTES, MOST_ROWS = 40, 1_000
_MOST_NEIGHBOURS, _FEWEST_ROWS = 10, 4


@dataclass(frozen=True, eq=False)
class TellingPairs:
    """`scores` has two attributes and a percentage, the best first.

    It is of classes guessed right, or for a numeric class of variance explained. `baseline` is what
    guessing scores without a plot.
    """

    scores: list[tuple[int, int, float]]
    baseline: float
    tried: int
    candidates: int
    rows: int


def pair_candidates(data: Dataset) -> list[int]:
    """The attributes to pair, or an error that says why the search makes no sense."""
    if not has_plottable_class(data):
        raise WorkbenchError(
            tr("Telling pairs need a class of labels or numbers."),
            tr("Choose the class on the Preprocess tab."),
        )
    indices = [j for j in data.schema.inputs if data.schema[j].is_numeric or data.schema[j].is_nominal]
    if len(indices) < 2:
        raise WorkbenchError(
            tr("Telling pairs need two attributes besides the class."),
            tr("Look at the scatter matrix instead."),
        )
    return indices


def telling_pairs(data: Dataset, progress: Progress) -> TellingPairs:
    candidates = pair_candidates(data)
    data = sampled(data.labelled(), MOST_ROWS)
    if len(data) < _FEWEST_ROWS or len(np.unique(data.class_values)) < 2:
        raise WorkbenchError(
            tr("There are too few instances or classes to tell apart."),
            tr(
                "It takes at least {fewest_rows} instances, with two different values of the class.",
                fewest_rows=_FEWEST_ROWS,
            ),
        )
    tried = most_relevant(data, candidates, MOST_ATTRIBUTES)
    # A tiny shake, so that the order of the rows does not decide between points in the same place.
    shake = np.random.default_rng(0)
    places = {j: unit_scaled(data.numbers(j)) + shake.uniform(0, 1e-7, len(data)) for j in tried}
    is_nominal = data.schema.class_attribute.is_nominal
    target = (
        np.unique(data.class_values, return_inverse=True)[1] if is_nominal else unit_scaled(data.class_values)
    )
    usual = np.full(len(data), np.bincount(target).argmax() if is_nominal else target.mean())
    pairs, scores = list(combinations(tried, 2)), []
    for number, (x, y) in enumerate(pairs):
        progress(
            number / len(pairs), tr("Tried {number:,} of {count:,} pairs", number=number, count=len(pairs))
        )
        scores.append(
            (x, y, _score(_guesses(np.column_stack([places[x], places[y]]), target, usual), target))
        )
    # Of pairs that score alike, the one whose attributes are the better on their own comes first.
    alone = dict(zip(tried, relevance(data, tried), strict=True))
    scores.sort(key=lambda scored: (-scored[2], -alone[scored[0]] - alone[scored[1]]))
    return TellingPairs(scores, _score(usual, target), len(tried), len(candidates), len(data))


def _guesses(points: Array, target: Array, usual: Array) -> Array:
    """An instance that the plot cannot draw gets the usual guess."""
    from scipy.spatial import KDTree

    drawn, guesses = np.flatnonzero(~np.isnan(points).any(axis=1)), usual.copy()
    if len(drawn) >= _FEWEST_ROWS:
        count = min(_MOST_NEIGHBOURS, int(len(drawn) ** 0.5))
        near = target[drawn[KDTree(points[drawn]).query(points[drawn], count + 1)[1][:, 1:]]]
        if target.dtype.kind == "f":
            guesses[drawn] = near.mean(axis=1)
        else:
            # Neighbours come nearest first, so the nearest decides a tied vote.
            votes = (near[:, :, None] == near[:, None, :]).sum(axis=2)
            guesses[drawn] = near[np.arange(len(near)), votes.argmax(axis=1)]
    return guesses


def _score(guesses: Array, target: Array) -> float:
    if target.dtype.kind == "f":
        return float(100 - 100 * np.square(guesses - target).mean() / target.var())
    return float(100 * (guesses == target).mean())
