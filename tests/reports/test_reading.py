"""What the summary says, and when it warns."""

import numpy as np
import pytest

from tests.tables import table
from workbench import (
    CrossValidation,
    PercentageSplit,
    SuppliedTest,
    TrainingSet,
    classify,
    open_sample,
    prepare,
)
from workbench.analyses.classify.answers import tested_table as rows_tested
from workbench.analyses.classify.by_class import explain_class_figure
from workbench.analyses.classify.reading import read_classification
from workbench.analyses.classify.side_by_side import Entrant, mismatch, side_by_side


def warnings(data, scheme, test=None):
    result = classify(open_sample(data) if isinstance(data, str) else data, scheme, test)
    return " ".join(note.text for note in read_classification(result).notes if note.warning)


def noise(rows):
    random = np.random.default_rng(0)
    return table(a=random.random(rows), b=random.random(rows), y=random.choice(["p", "q"], rows).tolist())


def test_the_summary_gives_the_baseline_and_an_interval(iris):
    text = read_classification(classify(iris, "J48")).text
    assert "commonest class gets 33.3%" in text and "about 92% to 98% (95% confidence)" in text
    text = read_classification(classify(open_sample("cpu"), "LinearRegression")).text
    assert "guessing the mean is off by 96.2," in text and "an average error of about 34 to 49" in text


@pytest.mark.parametrize(
    ("data", "scheme"),
    [("diabetes", "OneR -B 1"), ("diabetes", "RandomTree"), ("glass", "J48"), ("cpu", "RandomTree")],
)
def test_a_wide_gap_to_the_training_score_is_called_overfitting(data, scheme):
    assert "overfitting" in warnings(data, scheme)


@pytest.mark.parametrize(
    ("data", "scheme"),
    [
        ("iris", "J48"),
        ("diabetes", "NaiveBayes"),
        ("diabetes", "ZeroR"),
        ("diabetes", "RandomForest -I 20"),
        ("glass", "IBk"),
        ("glass", "FilteredClassifier -F Normalize -W IBk"),
        ("cpu", "IBk"),
    ],
)
def test_a_model_that_tests_well_is_not(data, scheme):
    assert "overfitting" not in warnings(data, scheme)


def test_a_learner_that_memorises_noise_is():
    assert "gets 100% right on its training instances" in warnings(noise(200), "IBk")


@pytest.mark.parametrize(
    ("rows", "tested", "sampled"), [(9_000, 5_000, 1_000), (2_000, 100, 50), (2_000, 10, None)]
)
def test_the_training_score_takes_fewer_rows_than_the_test(rows, tested, sampled):
    sample = classify(noise(rows), "ZeroR", SuppliedTest(noise(tested))).on_training
    assert (sample and len(sample.actual)) == sampled


def test_the_other_warnings(iris):
    assert "too hopeful" in warnings(iris, "J48", TrainingSet())
    assert "Only 15 instances" in warnings(iris, "J48", PercentageSplit(90))
    assert "rarer class 'bad': none of its 300 was found" in warnings("credit-g", "ZeroR")


def test_an_undefined_figure_says_why():
    metrics = classify(open_sample("vote"), "ZeroR").metrics
    assert "never answered 'republican'" in explain_class_figure(metrics, "precision", 1, "republican")
    assert "always answered 'democrat'" in explain_class_figure(metrics, "mcc", 0, "democrat")


@pytest.mark.parametrize("test", [CrossValidation(3), PercentageSplit(), TrainingSet()])
def test_answers_stand_beside_their_own_rows_whatever_the_columns_are_called(test):
    data = table(actual=range(60), predicted=range(60), y=["p"] * 40 + ["q"] * 20)
    rows = rows_tested(classify(prepare(data, ["SMOTE"]), "OneR", test))
    assert len(set(rows.schema.names)) == 5
    assert (rows.column("actual") == rows.row_ids).all()
    assert (rows.column(0) == (rows.row_ids >= 40)).all()


def test_a_message_stays_beside_its_words():
    data = open_sample("spam")
    rows = rows_tested(classify(prepare(data, ["StringToWordVector"]), "ZeroR"))
    assert list(rows.column(3)) == list(data.column(0)[rows.row_ids])


def test_side_by_side_says_when_the_tests_differ(iris):
    def entrant(data=iris, scheme="OneR", test=None):
        return Entrant(classify(data, scheme, test), "iris")

    first, seeded = entrant(), entrant(test=CrossValidation(seed=2))
    alike = [first, entrant(scheme="ZeroR"), entrant(prepare(iris, ["supervised.attribute.Discretize"]))]
    assert mismatch(alike) == "" and "Group" not in side_by_side(alike).headers
    assert "different folds" in mismatch([first, seeded])
    assert "too hopeful" in mismatch([first, entrant(test=TrainingSet())])
    assert "different data" in mismatch([first, entrant(iris.take(slice(120)))])
    halves = [entrant(test=SuppliedTest(iris.take(slice(start, None, 2)))) for start in (0, 1)]
    assert "different data" in mismatch(halves)
    assert [row[1] for row in side_by_side([first, seeded, alike[1]]).rows] == ["A", "B", "A"]


def test_a_gap_to_later_rows_may_be_change_over_time():
    text = warnings(table(year=range(1901, 2001), size=np.arange(100) // 10 % 2 * 5.5), "RandomTree")
    assert "things change over time" in text and "This looks like overfitting" not in text
