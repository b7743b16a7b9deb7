from dataclasses import replace

import numpy as np
import pytest

from tests.predictions import predictions_of, random_labels
from workbench import WorkbenchError, classify, load_model, open_sample
from workbench.analyses.classify.thresholds import CostSettings, Sweep, with_threshold
from workbench.evaluation.metrics import measure
from workbench.models.threshold import Threshold, decide


@pytest.mark.parametrize("seed", range(40))
def test_the_cheapest_point_is_that_of_a_brute_force_search(seed):
    predictions, random = random_labels(seed, ties=seed % 3), np.random.default_rng(seed)
    stakes = CostSettings(random.uniform(0.02, 0.98), *random.choice([0, 0.2, 1, 3, 50], 2, replace=False))
    real, scores, weights = predictions.actual == 1, predictions.output[:, 1], predictions.weights

    def cost(threshold):
        misses = np.average(scores[real] < threshold, weights=weights[real])
        alarms = np.average(scores[~real] >= threshold, weights=weights[~real])
        return stakes.prior * stakes.miss * misses + (1 - stakes.prior) * stakes.false_alarm * alarms

    sweep = Sweep(predictions, 1)
    best = sweep.best(stakes)
    assert best.cost == pytest.approx(min(map(cost, [*np.unique(scores), 2])))
    assert cost(best.threshold) == pytest.approx(best.cost)
    across, up = stakes.equal_cost_line(best)
    assert stakes.cost(across, up) == pytest.approx([best.cost] * 2)
    assert (np.abs(np.array([across, up]) - 0.5) < 0.5 + 1e-9).all()
    kept = replace(predictions, threshold=Threshold(1, best.threshold))
    assert (sweep.confusion(best.threshold) == measure(kept).confusion).all()


def test_scores_that_differ_in_the_last_digit_are_still_parted():
    high, higher = np.nextafter(1, 0), 1.0
    sweep = Sweep(predictions_of([0, 1], [[1 - high, high], [0, higher]]), 1)
    assert sweep.confusion(sweep.best(CostSettings(0.5)).threshold).tolist() == [[1, 0], [0, 1]]


def test_never_answering_the_class_can_be_cheapest():
    sweep = Sweep(predictions_of([0, 1, 0], [[0, 1], [0, 1], [1, 0]]), 1)
    assert sweep.confusion(sweep.best(CostSettings(0.01)).threshold).tolist() == [[2, 0], [1, 0]]


def test_below_the_threshold_the_likeliest_other_label_wins_and_no_answer_stays_none():
    output = np.array([[0.2, 0.3, 0.5], [0.1, 0.8, 0.1], [0, 0, 0]])
    assert decide(output, Threshold(0, 0.2)).tolist() == [0, 1, -1]
    assert decide(output, Threshold(2, 0.9)).tolist() == [1, 1, -1]
    assert decide(output, Threshold(0, 0)).tolist() == [0, 0, -1]


@pytest.fixture(scope="module")
def credit():
    return classify(open_sample("credit-g"), "NaiveBayes")


def test_a_cost_matrix_gives_the_stakes(credit):
    assert Sweep(credit.predictions, 1).stakes(np.array([[0, 1], [6, 1]])) == CostSettings(0.3, 5, 1)


def test_a_kept_threshold_is_saved_replaced_and_forgotten(credit, tmp_path):
    kept = with_threshold(with_threshold(credit, Threshold(0, 0.5)), Threshold(1, 0.1))
    assert ["chosen without it" in note.text for note in kept.notes] == [True]
    assert kept.metrics.by_class["recall"][1] > 0.85 > credit.metrics.by_class["recall"][1]
    kept.model.save(tmp_path / "kept.model")
    model = load_model(tmp_path / "kept.model")
    output = model.predict(credit.data)
    assert (output == credit.model.predict(credit.data)).all()
    assert (model.decide(output) == (output[:, 1] >= 0.1)).all()
    row = credit.data.take([0])
    assert [v.title for v in model.learner.explain(row)] == [
        v.title for v in credit.model.learner.explain(row)
    ]
    plain = with_threshold(kept, None)
    assert plain.model.learner is credit.model.learner and not plain.notes
    assert (plain.metrics.confusion == credit.metrics.confusion).all()


@pytest.mark.parametrize("threshold", [Threshold(2, 0.5), Threshold(0, np.nan), Threshold(0, "half")])
def test_a_saved_threshold_that_does_not_fit_is_refused(credit, tmp_path, threshold):
    model = with_threshold(credit, Threshold(0, 0.5)).model
    replace(model, learner=replace(model.learner, threshold=threshold)).save(tmp_path / "odd.model")
    with pytest.raises(WorkbenchError, match="damaged"):
        load_model(tmp_path / "odd.model")
