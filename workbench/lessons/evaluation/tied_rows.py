"""Made-up patients and days, each tested with shuffled folds, honestly, and on what is truly new."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.data import Array, Attribute, Column, Dataset
from workbench.evaluation.folds import Fold
from workbench.evaluation.honesty import plan_test
from workbench.plugins import train

from ..plane import error_rate

LEARNER, PATIENTS, DAYS, AHEAD = "IBk", 40, 60, 6
_NEW_PATIENTS, _FUTURES = 2_000, 100


class Trial(NamedTuple):
    """`inputs` is `data` without its patients. `folds` and `scores` go by whether the rows are shuffled."""

    data: Dataset
    inputs: Dataset
    folds: dict[bool, list[Fold]]
    scores: dict[bool, float]
    truth: float


@lru_cache(maxsize=16)
def on_patients(recordings: int, seed: int) -> Trial:
    data = _voices(PATIENTS, recordings, seed)
    inputs, new = data.without([0]), _voices(_NEW_PATIENTS, 1, seed).without([0])
    return _tested(data, inputs, 100 * (1 - error_rate(train(LEARNER, inputs), new)))


@lru_cache(maxsize=16)
def on_days(growth: float, seed: int) -> Trial:
    random = np.random.RandomState(seed)

    def sales(days: Array) -> Dataset:
        amounts = (100 + growth * days + random.normal(0, 5, len(days))).round()
        columns = [Column(Attribute("day"), days), Column(Attribute("sales"), amounts)]
        return Dataset.of(columns, "sales").with_class(-1)

    past, futures = sales(np.arange(DAYS) + 1.0), sales(np.tile(np.arange(AHEAD) + DAYS + 1.0, _FUTURES))
    misses = train(LEARNER, past).predict(futures.with_class_hidden()) - futures.class_values
    return _tested(past.with_roles({"day": "time"}), past, float(np.abs(misses).mean()))


def _tested(data: Dataset, inputs: Dataset, truth: float) -> Trial:
    tables = {True: inputs, False: data}
    folds = {shuffled: plan_test(table, as_weka=shuffled).folds() for shuffled, table in tables.items()}
    results = {shuffled: classify(table, LEARNER, as_weka=shuffled) for shuffled, table in tables.items()}
    is_nominal = data.schema.class_attribute.is_nominal
    scores = {key: each.metrics.accuracy if is_nominal else each.metrics.mae for key, each in results.items()}
    return Trial(data, inputs, folds, scores, truth)


def _voices(patients: int, recordings: int, seed: int) -> Dataset:
    """Each patient has a voice of their own, and the ill tend to have more tremor."""
    random = np.random.RandomState([seed, patients])
    is_ill = np.arange(patients) % 2
    voices = random.uniform(0, 1, (patients, 2)) * (10, 8) + np.outer(is_ill, (0, 2))
    who = np.arange(patients).repeat(recordings)
    pitch, tremor = (voices[who] + random.normal(0, 0.14, (len(who), 2))).round(2).T.copy()
    columns = [
        Column(Attribute.nominal("patient", [f"p{number + 1}" for number in range(patients)]), who),
        Column(Attribute("pitch"), pitch),
        Column(Attribute("tremor"), tremor),
        Column(Attribute.nominal("class", ["well", "ill"]), is_ill[who]),
    ]
    return Dataset.of(columns, "voices").with_class(-1).with_roles({"patient": "group"})
