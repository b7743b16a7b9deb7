"""The expected figures are Weka 3.9.7's."""

import numpy as np
import pytest

from tests.tables import table
from workbench import (
    PercentageSplit,
    SuppliedTest,
    TrainingSet,
    WorkbenchError,
    classify,
    cluster,
    open_sample,
    text_report,
)
from workbench.plugins import Classifier, train


@pytest.mark.parametrize(
    ("sample", "scheme", "accuracy"),
    [
        ("iris", "J48", 96.0),
        ("labor", "J48", 73.68),
        ("soybean", "J48", 91.51),
        ("diabetes", "J48", 73.83),
        ("glass", "IBk", 70.56),
        ("iris", "OneR", 92.0),
        ("diabetes", "NaiveBayes", 76.30),
        ("vote", "DecisionStump", 95.63),
        ("labor", "ZeroR", 64.91),
    ],
)
def test_ten_fold_accuracy(sample, scheme, accuracy):
    assert classify(open_sample(sample), scheme).metrics.accuracy == pytest.approx(accuracy, abs=0.005)


def test_the_other_test_options(iris):
    supplied = classify(open_sample("segment-challenge"), "J48", SuppliedTest(open_sample("segment-test")))
    assert supplied.metrics.accuracy == pytest.approx(96.17, abs=0.005)
    assert classify(iris, "J48", TrainingSet()).metrics.accuracy == 98
    assert classify(iris, "J48", PercentageSplit()).metrics.accuracy == pytest.approx(96.08, abs=0.005)


def test_the_report_has_wekas_lines(iris):
    lines = text_report(classify(iris, "J48"), predictions=True).split("\n")
    for line in [
        "|   |   petallength <= 4.9: Iris-versicolor (48.0/1.0)",
        "Correctly Classified Instances         144               96      %",
        "Root relative squared error             33.6353 %",
        "                 0.940    0.030    0.940      0.940    0.940      0.910    0.952     0.880     Iris-versicolor",
        "Weighted Avg.    0.960    0.020    0.960      0.960    0.960      0.940    0.968     0.924",
        "  0 47  3 |  b = Iris-versicolor",
    ]:
        assert line in lines
    assert sum("   +   " in line for line in lines) == 6


def test_j48_shares_out_missing_values_and_splits_in_two():
    text = train("J48 -B -U", open_sample("labor")).describe()
    assert "wage-increase-first-year <= 2.5: bad (15.27/2.27)" in text
    assert "|   longterm-disability-assistance != yes\n" in text


def test_j48_has_no_limit_on_depth():
    rows = 1_300
    data = table(x=np.arange(rows), answer=["ab"[row % 2] for row in range(rows)])
    result = classify(data.with_weights(np.full(rows, 30)), "J48 -J -M 1", TrainingSet())
    assert result.metrics.accuracy > 98
    assert max(result.model.learner.preorder()[1]) > 1_000, "deeper than Python may recurse"


def test_regression():
    metrics = classify(open_sample("cpu"), "DecisionStump").metrics
    assert (metrics.correlation, metrics.mae, metrics.rrse) == pytest.approx(
        (0.5901, 79.0502, 80.815), abs=5e-4
    )


def test_ibk_weights_its_neighbours_by_distance():
    fitted = train("IBk -K 2 -I", table(x=[0, 10, 100], y=[0, 100, 500]))
    near, far = 1 / (0.02 + 0.001), 1 / (0.08 + 0.001)
    assert fitted.predict(table(x=[2], y=[None])) == pytest.approx(100 * far / (near + far))


def test_k_means(iris, weather):
    result = cluster(iris, "SimpleKMeans -N 3", ignore=["class"])
    assert (result.sizes.tolist(), result.figures["sse"]) == ([61, 50, 39], pytest.approx(6.998114))
    with_class = cluster(weather, "SimpleKMeans", as_weka=True)
    assert with_class.figures["sse"] == pytest.approx(16.237456)
    assert "took part" in with_class.notes[0].text


def test_an_unsuitable_class_gets_a_sentence_with_the_fix():
    with pytest.raises(
        WorkbenchError, match=r"J48 predicts a label, but the class 'class' is numeric.*NumericToNominal"
    ):
        classify(open_sample("cpu"), "J48")


def test_a_run_that_cannot_fit_in_memory_is_refused_before_it_starts(iris, monkeypatch):
    monkeypatch.setattr(Classifier, "memory_needed", lambda self, data: 1e15)
    with pytest.raises(WorkbenchError, match=r"ZeroR would need about .* GB of memory.*fewer instances"):
        classify(iris, "ZeroR")
