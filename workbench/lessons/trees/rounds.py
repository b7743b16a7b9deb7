"""An ensemble round by round: the weights that each member learned from, and the errors so far."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from workbench.algorithms.classifiers.meta.adaboost import Boosted, reweighted
from workbench.algorithms.classifiers.meta.bagging import Bagged
from workbench.algorithms.classifiers.meta.ensemble import Ensemble
from workbench.data import Array, Dataset
from workbench.evaluation.test_options import CrossValidation
from workbench.plugins import train

from ..plane import generated
from .tables import sample

ROUNDS = 20
_SCHEMES = {
    "bagging": "Bagging -I {} -W J48 -- -U -M 1 -J",
    "forest": "Bagging -S 2 -I {} -W RandomTree -- -K 1",
    "boosting": "AdaBoostM1 -I {} -W DecisionStump",
}


class Rounds(NamedTuple):
    """Each array has a row for each round. Errors are in percent, on unseen instances."""

    data: Dataset
    crowd: Ensemble
    weights: Array
    alone: Array
    together: Array


def scheme_of(method: str, members: int) -> str:
    return _SCHEMES[method].format(members)


def first_members(crowd: Ensemble, count: int) -> Ensemble:
    fewer = replace(crowd, members=crowd.members[:count])
    return replace(fewer, errors=fewer.errors[:count]) if isinstance(fewer, Boosted) else fewer


@cache
def rounds(method: str, source: str, seed: int = 1) -> Rounds:
    """Points are tested on new ones, and labor by cross-validation."""
    scheme = scheme_of(method, ROUNDS)
    data = sample("labor") if source == "labor" else _moons(100, seed + 1)
    crowd = _crowd(scheme, data)
    if source == "labor":
        folds = CrossValidation(10, seed).draw(data)
        wrong = np.vstack([_mistakes(_crowd(scheme, data.take(f.train())), data.take(f.test)) for f in folds])
    else:
        wrong = _mistakes(crowd, _moons(1_000, 0))
    if isinstance(crowd, Boosted):
        weights = [data.weights]
        for missed, error in zip(_mistakes(crowd, data)[:, :, 0].T, crowd.errors[:-1], strict=False):
            weights.append(reweighted(weights[-1], missed, error, len(data)))
    else:
        assert isinstance(crowd, Bagged)
        weights = [np.bincount(crowd.bags.rows(data, index), minlength=len(data)) for index in range(ROUNDS)]
    alone, together = 100 * wrong.mean(axis=0).T
    return Rounds(data, crowd, np.array(weights), alone, together)


def _moons(size: int, seed: int) -> Dataset:
    """Stood on end, since their pictures are tall."""
    return generated(f"Moons -V 0.2 -n {size} -S {seed}").select([1, 0, 2])


def _crowd(scheme: str, data: Dataset) -> Ensemble:
    crowd = train(scheme, data)
    assert isinstance(crowd, Ensemble)
    return crowd


def _mistakes(crowd: Ensemble, data: Dataset) -> Array:
    """By instance and round, whether the newest member is wrong and whether the vote is."""
    tally, answers = crowd.tally(data), []
    for member, weight in zip(crowd.members, crowd.weights(), strict=True):
        tally.add(output := member.predict(data.with_class_hidden()), weight=weight)
        answers.append([output.argmax(axis=1), tally.answer().argmax(axis=1)])
    # Boosting may stop early, and its answers then stay as they are.
    answers += answers[-1:] * (ROUNDS - len(answers))
    return (np.array(answers) != data.class_values).transpose(2, 0, 1)
