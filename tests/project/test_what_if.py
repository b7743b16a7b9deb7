import numpy as np
import pytest

from tests.saved.models import one_of_each, small_model, targets_of
from workbench import Column, Kind, Scheme, TrainingSet, WorkbenchError, classify, open_sample, prepare
from workbench.analyses.classify import what_if
from workbench.plugins import ChoiceView
from workbench.plugins.progress import SILENT


def ask(data, scheme, position=0, **typed):
    model = classify(data, scheme, TrainingSet()).model
    rows = getattr(data, "raw", data)
    changes = {name: what_if.typed_cell(model, rows.schema[name], text) for name, text in typed.items()}
    return what_if.answer(model, what_if.instance_row(model, rows, position), changes, False, SILENT)


def reasons(scheme, target):
    """Each new row's own first view, with the model's output."""
    model, rows = small_model(Scheme.parse(scheme), target, rows=60)
    seen = model.align(rows).data.with_class_hidden()
    return [(model.learner.explain(seen.take([n])), output) for n, output in enumerate(model.predict(rows))]


@pytest.mark.parametrize("scheme", one_of_each("classifier", "clusterer"), ids=str)
def test_every_learner_answers_for_one_row(scheme):
    for target in targets_of(scheme):
        model, rows = small_model(scheme, target, rows=20)
        blank = {a.name: Column(a, a.missing_column(1)) for a in model.input_schema}
        for changes in ({}, blank):
            answer = what_if.answer(model, what_if.instance_row(model, rows, 0), changes, False, SILENT)
            views = [view.make(0) if isinstance(view, ChoiceView) else view for view in answer.reasons]
            assert answer.headline and all(view.caption for view in views)


def test_the_path_through_a_tree(weather):
    answer = ask(weather, "J48", humidity="70")
    assert (answer.headline, answer.chances) == ("play: yes", "yes 100.0%")
    assert answer.reasons[0].rows == [
        ["(start)", "", 14, "yes"],
        ["outlook = sunny", "sunny", 5, "no"],
        ["humidity <= 75", "70", 2, "yes"],
    ]
    assert "every branch" in ask(weather, "J48", humidity="").reasons[0].caption


def test_the_rule_that_fired_and_those_that_did_not(iris):
    fired, passed = ask(iris, "PART", 120).reasons[:2]
    assert fired.rows == [[3, "otherwise", "", "Iris-virginica"]]
    assert [row[:3] for row in passed.rows] == [
        [1, "petalwidth <= 0.6", "2.3"],
        [2, "petalwidth <= 1.7", "2.3"],
    ]


def test_the_evidence_of_naive_bayes_by_hand():
    bars = ask(open_sample("weather.nominal"), "NaiveBayes").reasons[0]
    assert "right speak for 'no'" in bars.caption
    values = dict(zip(bars.names, bars.values, strict=True))
    assert values["how common each class is"] == pytest.approx(np.log2(6 / 10))
    assert values["outlook = sunny"] == pytest.approx(np.log2((4 / 8) / (3 / 12)))


@pytest.mark.parametrize(
    "scheme", ["NaiveBayes", "NaiveBayes -K", "NaiveBayesMultinomial", "NaiveBayesBernoulli", "Logistic -R 1"]
)
def test_evidence_adds_up_to_the_odds(scheme):
    for (bars,), output in reasons(scheme, Kind.NOMINAL):
        second, first = np.sort(output)[-2:]
        assert bars.values.sum() == pytest.approx(np.log2(first / second))


@pytest.mark.parametrize("scheme", ["SMO", "SGD"])
def test_the_evidence_of_a_margin_favours_the_answer(scheme):
    for (bars,), output in reasons(scheme, Kind.NOMINAL):
        assert f"right speak for '{'abc'[output.argmax()]}'" in bars.caption and bars.values.sum() > 0


@pytest.mark.parametrize("scheme", ["LinearRegression -S 1", "SMOreg", "M5P"])
def test_evidence_adds_up_to_the_number(scheme):
    for (*_, bars), output in reasons(scheme, Kind.NUMERIC):
        start = 0 if scheme == "M5P" else float(bars.caption.split()[4].rstrip("."))
        assert start + bars.values.sum() == pytest.approx(output, abs=5e-3)


def test_the_neighbours_through_a_wrapper(iris):
    table = ask(iris, "FilteredClassifier -F Normalize -W IBk -- -K 3", 60).reasons[0]
    assert (table.title, len(table.rows), table.rows[0][:3]) == ("Neighbours", 3, [61, 0, "Iris-versicolor"])
    assert "after Normalize" in table.caption


def test_the_general_answer_is_the_change_from_a_typical_value(iris):
    scheme = "MultilayerPerceptron -N 30"
    model = classify(prepare(iris, ["Standardize"]), scheme, TrainingSet()).model
    answer = ask(prepare(iris, ["Standardize"]), scheme)
    bars = answer.reasons[-1]
    name = answer.telling[0]
    typical = np.sort(iris.column(name))[74]
    other = iris.take([0]).replacing({iris.schema.index(name): [Column(iris.schema[name], [typical])]})
    assert bars.names[0].startswith(name)
    assert bars.values[0] == pytest.approx(100 * (model.predict(iris)[0, 0] - model.predict(other)[0, 0]))


def test_numbers_as_people_type_them(weather):
    model, humidity = classify(weather, "ZeroR").model, weather.schema["humidity"]
    typed = [what_if.typed_cell(model, humidity, text).values[0] for text in (" 7.5", "7,5", "1,200", "?")]
    assert typed == pytest.approx([7.5, 7.5, 1200, np.nan], nan_ok=True)
    with pytest.raises(WorkbenchError, match="'humidity' needs a number"):
        what_if.typed_cell(model, humidity, "damp")
