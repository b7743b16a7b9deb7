"""What is said where a figure alone would mislead."""

import numpy as np
import pytest

from tests.tables import shared_data, table
from workbench import PercentageSplit, SuppliedTest, classify
from workbench.analyses.classify.pictures import pictures_of
from workbench.analyses.classify.reading import read_classification
from workbench.analyses.classify.report_options import ReportOptions
from workbench.analyses.classify.text import classification_report
from workbench.analyses.compare.scoring import score_run
from workbench.analyses.explore.relevance import opening_view
from workbench.evaluation.test_options import CrossValidation
from workbench.models.recipe import prepare
from workbench.plugins import Scheme
from workbench.views.nested import made


def line(seed, shift=0):
    x, noise = np.random.default_rng(seed).normal(size=(2, 100))
    return table(x=x, y=10 * x + noise + shift)


@pytest.mark.parametrize(("shift", "said"), [(5, "too low"), (-5, "too high"), (0, None)])
def test_errors_on_one_side_are_told(shift, said):
    result = classify(line(0), "LinearRegression", SuppliedTest(line(1, shift)))
    told = [note.text for note in read_classification(result).notes if "predictions are too" in note.text]
    assert [text.split(".")[0] for text in told] == ([f"100% of the predictions are {said}"] if said else [])


def test_a_lead_beyond_its_interval_is_not_called_luck():
    result = classify(shared_data("glass.arff"), "J48 -M 15", PercentageSplit())
    assert "gets 27.4%. But one class makes up 43.8% of the test" in read_classification(result).text


@pytest.mark.parametrize(("label", "sign"), [("high", 1), ("low", -1)])
def test_the_influence_chart_is_about_the_outcome_that_matters(label, sign):
    x, noise = np.random.default_rng(0).normal(size=(2, 100))
    result = classify(table(x=x, y=np.where(x + noise > 1, "high", "low")), "Logistic", label=label)
    bars = made(next(pictures_of(result))).views[0]
    assert f"'{label}'" in bars.value_label and np.sign(bars.values[0]) == sign


def test_a_learners_own_caution_reaches_the_text_report_and_compare():
    data = table(x=range(20), y=["a", "b"] * 10)
    report = classification_report(classify(data, "UserClassifier"), ReportOptions())
    assert "Warning:      No region is drawn yet" in report
    _, notes = score_run(prepare(data), Scheme.of("UserClassifier"), CrossValidation(2), 1, "all", False, 1)
    assert any(note.warning and "No region is drawn yet" in note.text for note in notes)


def test_many_numbers_without_a_class_open_on_one_picture():
    wide = table(**{f"x{j}": np.arange(9.0) ** j for j in range(9)})
    assert [opening_view(each) for each in (wide, wide.with_class(None), line(0))] == [
        "telling",
        "pca",
        "matrix",
    ]
