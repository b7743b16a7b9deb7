"""The figures and curves, against scikit-learn's on random cases."""

import numpy as np
import pytest
from sklearn import metrics as sk
from sklearn.calibration import calibration_curve

from tests.predictions import random_labels, random_numbers
from workbench.analyses.classify.curves import CURVE_KINDS, curve_of
from workbench.evaluation.curves import brier_score, calibration, threshold_curve
from workbench.evaluation.intervals import score_interval, wilson_interval
from workbench.evaluation.metrics import measure

close = np.testing.assert_allclose


@pytest.mark.parametrize("seed", range(15))
def test_figures_for_labels_agree_with_scikit_learn(seed):
    predictions = random_labels(seed)
    truth, answer = predictions.actual.astype(int), predictions.output.argmax(axis=1)
    ours, weighted = measure(predictions), {"sample_weight": predictions.weights}
    close(ours.confusion, sk.confusion_matrix(truth, answer, **weighted))
    close(ours.accuracy / 100, sk.accuracy_score(truth, answer, **weighted))
    close(ours.kappa, sk.cohen_kappa_score(truth, answer, **weighted))
    close(ours.weighted("f_measure"), sk.f1_score(truth, answer, average="weighted", **weighted))
    costs = np.random.default_rng(seed).uniform(0, 5, ours.confusion.shape)
    close(ours.total_cost(costs), costs[truth, answer] @ predictions.weights)
    for code in range(len(costs)):
        real, called, scores = truth == code, answer == code, predictions.output[:, code]
        (_, alarms), (misses, hits) = sk.confusion_matrix(real, called, normalize="true", **weighted)
        precision, recall, f, _ = sk.precision_recall_fscore_support(
            real, called, average="binary", **weighted
        )
        theirs = {
            "tp_rate": hits,
            "fp_rate": alarms,
            "fn_rate": misses,
            "precision": precision,
            "recall": recall,
            "f_measure": f,
            "mcc": sk.matthews_corrcoef(real, called, **weighted),
            "roc_area": sk.roc_auc_score(real, scores, **weighted),
            "prc_area": sk.average_precision_score(real, scores, **weighted),
        }
        assert {name: values[code] for name, values in ours.by_class.items()} == pytest.approx(theirs)


@pytest.mark.parametrize("seed", range(10))
def test_curves_agree_with_scikit_learn(seed):
    predictions = random_labels(seed)
    real, scores, weighted = (
        predictions.actual == 0,
        predictions.output[:, 0],
        {"sample_weight": predictions.weights},
    )
    curve = threshold_curve(predictions, 0)
    ours = (curve.false_positive_rate, curve.true_positive_rate, curve.thresholds)
    close(ours, sk.roc_curve(real, scores, drop_intermediate=False, **weighted))
    close(curve.precision[1:], sk.precision_recall_curve(real, scores, **weighted)[0][-2::-1])
    close(brier_score(predictions, 0), sk.brier_score_loss(real, scores, **weighted))
    # Whole weights are the same as repeated rows, which is all that scikit-learn takes here.
    copies = predictions.weights.astype(int)
    close(
        calibration(predictions, 0)[1::-1],
        calibration_curve(real.repeat(copies), scores.repeat(copies), n_bins=10),
    )


@pytest.mark.parametrize("seed", range(10))
def test_figures_for_numbers_agree_with_scikit_learn(seed):
    predictions = random_numbers(seed, weighted=seed % 2)
    ours, pair = measure(predictions), (predictions.actual, predictions.output)
    scores = (sk.mean_absolute_error, sk.mean_squared_error, sk.root_mean_squared_error, sk.r2_score)
    close(
        [ours.mae, ours.mse, ours.rmse, ours.r2],
        [f(*pair, sample_weight=predictions.weights) for f in scores],
    )


def test_lift_is_how_much_richer_the_top_is_than_the_whole():
    predictions = random_labels(0, rows=1_000, ties=False)
    real = predictions.actual[np.argsort(-predictions.output[:, 0])] == 0
    lift, gains = (curve_of(predictions, kind, 0) for kind in ("lift", "gains"))
    assert lift.figure == pytest.approx(real[:100].mean() / real.mean())
    assert gains.figure == pytest.approx(real[:100].sum() / real.sum())
    close(lift.y[1:], [real[: round(1_000 * share)].mean() / real.mean() for share in lift.x[1:]])


def test_curves_of_many_rows_are_thinned_but_keep_their_area():
    predictions = random_labels(0, rows=100_000, ties=False)
    for kind in CURVE_KINDS:
        curve = curve_of(predictions, kind, 0)
        assert len(curve.x) < 1_100
        if kind in ("roc", "precision-recall"):
            assert np.trapezoid(curve.y, curve.x) == pytest.approx(curve.figure, abs=0.003)


def test_the_interval_of_a_share_is_wilsons():
    from scipy.stats import binomtest

    close(wilson_interval(0.75, 100), binomtest(75, 100).proportion_ci(method="wilson"), atol=1e-5)


def test_the_interval_of_the_mean_error_holds_the_truth_95_times_in_100():
    truth = np.sqrt(2 / np.pi)
    intervals = [score_interval(random_numbers(seed)) for seed in range(1_000)]
    assert 930 <= sum(low < truth < high for low, high in intervals) <= 970
