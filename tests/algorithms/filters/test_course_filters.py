"""What the recorded answers of Weka do not show: honesty, new rows, pasted text and bad input."""

import numpy as np
import pandas as pd
import pytest

from workbench import Dataset, Scheme, WorkbenchError, classify, open_sample, prepare
from workbench.algorithms.filters.text.languages import stemmer_of
from workbench.checks.made_up_data import partly_sparse
from workbench.plugins import apply_filter, train
from workbench.plugins.label_pairs import pairs_text, read_pairs

ATTRIBUTE = "weka.filters.unsupervised.attribute"
MOST = "1.7976931348623157E308"


def frame(**columns):
    return Dataset.from_pandas(pd.DataFrame(columns))


@pytest.fixture(scope="module")
def noise():
    random = np.random.default_rng(0)
    return frame(x=random.normal(size=200), z=random.normal(size=200), y=random.choice(["a", "b"], 200))


@pytest.mark.parametrize(
    "step",
    [
        "AddClassification -classification -distribution -error -W IBk",
        "AddClassification -classification -error -W IBk -folds 1",
        "RemoveMisclassified -W NaiveBayes",
        "Copy -R last",
        "ReservoirSample -Z 50",
        "StratifiedRemoveFolds -N 2",
        'MultiFilter -F Normalize -F "RemoveMisclassified -W NaiveBayes"',
        'MultiFilter -F "Remove -R 1" -F "Copy -R 2"',
    ],
)
def test_noise_stays_unpredictable_and_every_row_is_tested(noise, step):
    metrics = classify(prepare(noise, [step]), "J48").metrics
    assert metrics.accuracy < 62 and np.sum(metrics.confusion) == 200


def test_added_predictions_do_not_give_the_class_away_unless_as_in_weka(noise):
    prepared = prepare(noise, ["AddClassification -classification -W IBk"])
    for data, low, high in ((prepared.data, 0.35, 0.62), (prepared.as_in_weka().data, 1, 1)):
        assert low <= np.mean(data.column("classification") == data.column("y")) <= high


def test_a_following_learner_does_not_trust_a_classifier_that_memorises():
    diabetes, step = open_sample("diabetes"), "AddClassification -classification -W IBk"
    prepared = prepare(diabetes, [step])
    assert classify(prepared, "Logistic").metrics.accuracy > 75
    assert classify(prepared, "Logistic", as_weka=True).metrics.accuracy == 100


def test_combined_labels_are_named_as_in_weka_and_missing_with_any_part():
    rows = frame(a=["x", "y", None, "x"], b=["u", "v", "u", "v"], y=list("pqpq"))
    made = apply_filter("CartesianProduct -R 2,1,3", rows)[1]
    assert made.schema["a_x_b"].labels == ("x_x_u", "x_x_v", "y_x_u", "y_x_v")
    assert made.column("a_x_b").tolist() == [0, 3, -1, 1] and made.schema.class_name == "y"


def test_dates_go_to_numbers_and_back_and_a_number_past_all_dates_is_missing():
    rows = frame(when=[1577923200000.0, -1.0, 1e300], y=list("pqp"))
    dates = apply_filter("NumericToDate -F yyyy-MM-dd", rows)[1]
    assert (dates.schema[0].kind, dates.schema[0].date_format) == ("date", "yyyy-MM-dd")
    numbers = apply_filter("DateToNumeric", dates)[1]
    assert numbers.schema[0].kind == "numeric"
    np.testing.assert_array_equal(numbers.column(0), [1577923200000, -1, np.nan])


def test_a_learner_that_ignores_weights_follows_them_when_wrapped():
    rows = frame(x=["a"] * 100, y=["p"] * 70 + ["q"] * 30).with_weights(np.repeat([0.1, 9.0], [70, 30]))
    assert train("Id3", rows).predict(rows)[0].argmax() == 0
    assert train("WeightedInstancesHandlerWrapper -W Id3", rows).predict(rows)[0].argmax() == 1


def test_the_error_is_carried_and_unknown_for_new_rows(noise):
    fitted, made = apply_filter("AddClassification -classification -error -W IBk -folds 1", noise)
    assert made.schema.role("error") == "carried" and not made.column("error").any()
    assert (fitted.transform(noise).column("error") == -1).all()


@pytest.mark.parametrize(
    "step",
    ["Obfuscate", "ClassOrder -C 2", "SwapValues", "RemoveFrequentValues -N 2 -H", "MakeIndicator -N",
     "AddClassification -classification -remove-old-class -W J48"],
)  # fmt: skip
def test_the_class_may_change_after_a_step_that_learns(step):
    assert classify(prepare(open_sample("iris"), ["Normalize", step]), "J48").metrics.accuracy > 92


def test_a_series_looks_back_in_time_within_groups_and_new_rows_continue_it():
    rows = frame(day=[3, 2, 1, 3, 2, 1], shop=list("aaabbb"), x=[9, 4, 1, 90, 40, 10], y=[1, 2, 3, 4, 5, 6])
    rows = rows.with_roles({"day": "time", "shop": "group"})
    fitted, made = apply_filter("TimeSeriesDelta -R x", rows)
    np.testing.assert_equal(made.column("x d-1"), [5, 3, np.nan, 50, 30, np.nan])
    new = frame(day=[4, 40], shop=list("ab"), x=[16, 7], y=[0, 0])
    table, notes = fitted.reshape(new)
    np.testing.assert_equal(table.column("x d-1"), [7, np.nan])
    assert "1 row has no row" in notes[0].text


def test_a_model_answers_for_new_rows_of_a_series():
    steps = np.random.default_rng(0).normal(size=60)
    rows = frame(day=np.arange(60), x=steps.cumsum(), y=steps)
    prepared = prepare(rows.take(slice(59)), ["TimeSeriesDelta -R x -M"], roles={"day": "time"})
    assert classify(prepared, "LinearRegression").model.predict(rows.take([59])) == pytest.approx([steps[59]])


def test_later_values_are_carried_unless_they_are_the_class(noise):
    assert prepare(noise, ["TimeSeriesTranslate -R x -I 1"]).data.schema.role("x+1") == "carried"
    assert prepare(noise, ["TimeSeriesTranslate -R x -I 1"], "x+1").data.schema.class_name == "x+1"


def test_labels_are_ordered_by_the_mean_of_a_numeric_class():
    made = apply_filter("supervised.attribute.NominalToBinary", frame(c=list("abc"), y=[5, 1, 3]))[1]
    assert made.schema.names == ("c=c,a", "c=a", "y")
    assert made.matrix().tolist() == [[1, 1], [0, 0], [1, 0]]
    assert Scheme.parse("NominalToBinary").name == f"{ATTRIBUTE}.NominalToBinary"


@pytest.mark.parametrize(
    "step", ["Copy -R 1,2", "FirstOrder -R 1,2", "NumericTransform -R 1,2", "MathExpression -E A/MAX"]
)
def test_sparse_columns_stay_sparse(step):
    dense = frame(a=[0, 0, 0, 2], b=[0, 0, -1, 0.5], y=[1, 2, 3, 4])
    made = apply_filter(step, partly_sparse(dense))[1]
    assert made.sparse_columns[list(made.schema.inputs)].all() and made.equals(apply_filter(step, dense)[1])


@pytest.mark.parametrize(
    "text",
    [
        'weka.filters.MultiFilter -F "weka.filters.AllFilter " -S 1',
        'weka.filters.supervised.attribute.AddClassification -W "weka.classifiers.rules.ZeroR "',
        f"{ATTRIBUTE}.Add -N unnamed -C last -W 1.0",
        f"{ATTRIBUTE}.AddValues -C last -L ",
        f"{ATTRIBUTE}.NumericCleaner -min -{MOST} -min-default -{MOST} -max {MOST} -max-default {MOST} "
        "-closeto 0.0 -closeto-default 0.0 -closeto-tolerance 1.0E-6 -R first-last -decimals -1",
        f"{ATTRIBUTE}.NumericTransform -C java.lang.Math -M abs",
        f"{ATTRIBUTE}.PKIDiscretize -F -B 0 -M -1.0 -R first-last -precision 6",
        'weka.filters.unsupervised.instance.RemoveMisclassified -W "weka.classifiers.rules.ZeroR " -C -1 -F 0 -T 0.1 -I 0',
        "weka.filters.unsupervised.instance.NonSparseToSparse",
    ],
)
def test_wekas_default_text_means_our_defaults(text):
    assert Scheme.parse(text).changed == ()


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("RemoveByName -E (a|aa)+$", "too long to match"),
        ("RenameAttribute -find (a|aa)+$", "too long to match"),
        ("RemoveByName -E (a{9999}){9999}", "repeats too often"),
        ("RemoveByName -E (", "regular expression"),
        ("MathExpression -E A+A2", "another attribute"),
        ("NumericTransform -R 1 -C java.lang.System -M exit", "cannot honour"),
        ("RemoveRange -R 2-9", "outside the 2 rows"),
        ("TimeSeriesTranslate -R y", "EarlierValues"),
        ("MultiFilter -F AllFilter -F WideToLong", "cannot be part"),
        ('MultiFilter -F "NumericToNominal -R y"', "changes the class"),
    ],
)
def test_refusals(step, said, monkeypatch):
    monkeypatch.setattr("workbench.algorithms.filters.attributes.patterns.MAX_PATTERN_SECONDS", 0.05)
    with pytest.raises(WorkbenchError, match=said):
        apply_filter(step, frame(**{"a" * 80 + "!": [1, 2], "y": [1, 2]}))


@pytest.mark.parametrize(
    ("name", "stems"),
    [
        ("LovinsStemmer", "nat sit matric belief stud agent lin"),
        ("IteratedLovinsStemmer", "nat sit matr belief stud agent lin"),
        ("SnowballStemmer -S porter", "nation sit matrix believ studi agent linear"),
    ],
)
def test_stemmers_under_wekas_names(name, stems):
    stem = stemmer_of(
        Scheme.parse(f'StringToWordVector -stemmer "weka.core.stemmers.{name}"').value("stemmer")
    )
    words = ["nationally", "sitting", "matrix", "believe", "studies", "agents", "linear"]
    assert " ".join(map(stem, words)) == stems


def test_any_label_survives_as_a_pair():
    pairs = {"a, b": "c:d", " it's": "'(1-2]'", "m": "male"}
    assert read_pairs(pairs_text(pairs)) == pairs
