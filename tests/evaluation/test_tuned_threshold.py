from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import workbench as wb
from workbench.analyses.classify.thresholds import Sweep, with_threshold
from workbench.analyses.classify.tuning import _parts, cross_fitted
from workbench.models.threshold import Threshold


def noise(seed, rows=120, **columns):
    random = np.random.default_rng(seed)
    table = pd.DataFrame(random.normal(size=(rows, 3)), columns=[*"abc"]).assign(**columns)
    table["class"] = pd.Categorical(random.permutation(np.resize(["no", "yes"], rows)))
    return wb.Dataset.from_pandas(table)


def cheapest(result, costs=None):
    sweep = Sweep(result.predictions, 1)
    stakes = sweep.stakes(costs)
    return Threshold(1, sweep.best(stakes).threshold), sweep.miss_cost(stakes)


@pytest.mark.parametrize("test", [wb.CrossValidation(5), wb.PercentageSplit(50)])
def test_tuning_on_noise_gains_nothing(test):
    seen, unseen = [], []
    for seed in range(25):
        result = wb.classify(noise(seed), "NaiveBayes", test)
        threshold, _ = cheapest(result)
        seen.append(with_threshold(result, threshold, tuned=False).metrics.accuracy)
        unseen.append(with_threshold(result, threshold).metrics.accuracy)
    assert np.mean(seen) > 54 and 45 < np.mean(unseen) < 52


def test_each_fold_gets_the_cheapest_threshold_of_the_others():
    result = wb.classify(wb.open_sample("credit-g"), "NaiveBayes")
    threshold, miss_cost = cheapest(result, np.array([[0, 1], [5, 0]]))
    tuned = with_threshold(result, threshold, True, miss_cost)
    assert miss_cost == 5 and tuned.model.learner.threshold == threshold
    found = tuned.predictions
    for fold in range(10):
        scores, is_bad = found.output[found.folds != fold, 1], found.actual[found.folds != fold] == 1
        [own] = set(found.row_thresholds[found.folds == fold])
        costs = [5 * (is_bad & (scores < t)).sum() + (~is_bad & (scores >= t)).sum() for t in (own, *scores)]
        assert costs[0] == min(costs)
    assert not any(note.warning for note in tuned.notes)


def test_the_costs_behind_a_threshold_are_found_and_one_set_by_hand_stays_near():
    result = wb.classify(wb.open_sample("credit-g"), "NaiveBayes")
    threshold, _ = cheapest(result, np.array([[0, 1], [5, 0]]))
    assert cross_fitted(result, threshold, 1.0)[1] == pytest.approx(5, rel=0.3)
    assert cross_fitted(result, Threshold(1, 0.3), 1.0)[0] == pytest.approx(0.3, abs=0.05)


@pytest.mark.parametrize("kind", ["folds", "split", "file"])
@pytest.mark.parametrize("roles", [{"who": "group"}, {"when": "time"}, {"who": "group", "when": "time"}])
def test_no_threshold_is_chosen_by_the_same_group_or_by_the_future(kind, roles):
    who, when = np.arange(240) % 24, np.arange(240)
    data, other = (noise(seed, 240, who=who, when=when) for seed in (1, 2))
    test = {"folds": wb.CrossValidation(), "split": wb.PercentageSplit(50), "file": wb.SuppliedTest(other)}
    result = wb.classify(wb.prepare(data, roles=roles), "NaiveBayes", test[kind])
    ids, parts = result.predictions.row_ids, [*_parts(result)]
    assert (sum(rows for rows, _ in parts) == 1).all() and any(choosers.any() for _, choosers in parts)
    for rows, choosers in parts:
        assert "who" not in roles or not set(who[ids[rows]]) & set(who[ids[choosers]])
        assert "when" not in roles or when[ids[choosers]].max(initial=-1) < when[ids[rows]].min()
    assert with_threshold(result, cheapest(result)[0]).metrics.total == len(ids)


def test_a_result_without_thresholds_by_row_keeps_its_answers(iris):
    tuned = with_threshold(wb.classify(iris, "NaiveBayes"), Threshold(1, 0.3))
    earlier = replace(tuned.predictions, row_thresholds=None)
    assert ((earlier.predicted == 1) == (earlier.output[:, 1] >= 0.3)).all()
