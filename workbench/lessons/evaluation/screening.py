"""A made-up blood test for an illness, with a model that turns its score into a probability."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.analyses.classify.thresholds import Sweep
from workbench.data import Array, Attribute, Column, Dataset
from workbench.evaluation.test_options import SuppliedTest
from workbench.plugins import FittedClassifier

PEOPLE, HEALTHY, ILL = 10_000, 0, 1
SCORES = np.arange(101)
_USUAL_SCORE, _SPREAD = 35, 10


class Screening(NamedTuple):
    """`chances` and `confusions` have an entry for each of `SCORES` as the threshold."""

    training: Dataset
    tested: Dataset
    sweep: Sweep
    chances: Array
    confusions: Array


@lru_cache(maxsize=24)
def screening(prevalence: float, gap: int) -> Screening:
    """`prevalence` is in percent, and the ill score `gap` higher on average."""
    training, tested = _people(prevalence, gap, 1), _people(prevalence, gap, 2)
    result = classify(training, "Logistic", SuppliedTest(tested))
    model, sweep = result.model.learner, Sweep(result.predictions, ILL)
    assert isinstance(model, FittedClassifier)
    chances = model.predict(_table(SCORES.astype(float), np.zeros(len(SCORES), int)))[:, ILL]
    return Screening(training, tested, sweep, chances, np.array([sweep.confusion(each) for each in chances]))


def _people(prevalence: float, gap: int, seed: int) -> Dataset:
    from scipy.special import ndtri

    random, ill = np.random.RandomState(seed), round(PEOPLE * prevalence / 100)
    counts = (PEOPLE - ill, ill)
    # One draw from each equal slice of a bell curve, so that even a few ill people are typical ones.
    shares = np.concatenate([(np.arange(count) + random.uniform(size=count)) / count for count in counts])
    codes = np.repeat([HEALTHY, ILL], counts)
    return _table(np.clip(_USUAL_SCORE + gap * codes + _SPREAD * ndtri(shares), 0.1, 99.9).round(3), codes)


def _table(scores: Array, codes: Array) -> Dataset:
    columns = [
        Column(Attribute("score"), scores),
        Column(Attribute.nominal("class", ["healthy", "ill"]), codes),
    ]
    return Dataset.of(columns, "screening").with_class(-1)
