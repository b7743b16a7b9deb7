"""Small figures print with their digits, never as 0."""

import re
from collections import Counter

import numpy as np
import pytest

from workbench import (
    Attribute,
    Column,
    CrossValidation,
    Dataset,
    classify,
    cluster,
    open_sample,
    open_table,
    prepare,
    save_table,
    select_attributes,
    text_report,
)
from workbench.analyses.classify.reading import read_classification
from workbench.checks.units import in_other_units
from workbench.data.statistics import summarise
from workbench.wording import with_digits

NUMBER_LEARNERS = [
    "ZeroR", "DecisionStump", "REPTree", "RandomTree -depth 3", "RandomForest -I 3", "M5P", "LinearRegression",
    "SMOreg", "SGD -F 2 -E 20", "Bagging -O -I 3", "GradientBoosting -I 3", "MultilayerPerceptron -N 5",
    'CVParameterSelection -X 2 -P "M 1 5 2" -W REPTree',
]  # fmt: skip
LABEL_LEARNERS = [
    "J48", "PART", "OneR", "NaiveBayes", "NaiveBayes -K", "NaiveBayes -D", "BayesNet", "Logistic", "SMO",
]  # fmt: skip


def zeros(text):
    lines = [line for line in text.splitlines() if "seconds" not in line]
    return Counter(re.findall(r"(?<![\w.])0(?:\.0+)?(?![\w.])", "\n".join(lines))).total()


def assert_no_more_zeros(words_for, data):
    usual = zeros(words_for(data))
    for factor in (1e-9, 1e-5):
        text = words_for(in_other_units(data, dict.fromkeys(data.schema.names, factor)))
        assert zeros(text) <= usual, text


@pytest.mark.parametrize("scheme", NUMBER_LEARNERS + LABEL_LEARNERS)
def test_a_classifiers_report_and_reading(scheme):
    def words_for(data):
        result = classify(data, scheme, CrossValidation(2))
        reading = read_classification(result)
        figures = (f"{each.value} {each.baseline} {each.explanation}" for each in reading.figures)
        return "\n".join([text_report(result), reading.headline, reading.text, *figures])

    iris = open_sample("iris")
    assert_no_more_zeros(
        words_for, iris if scheme in LABEL_LEARNERS else iris.select(range(4)).with_class(-1)
    )


def test_the_cuts_of_jrip_whose_seed_and_so_its_counts_change_with_the_unit():
    iris = open_sample("iris")
    small = in_other_units(iris, dict.fromkeys(iris.schema.names, 1e-9))
    cuts = re.findall(r"[<>]= (\S+)\)", text_report(classify(small, "JRip", CrossValidation(2))))
    assert cuts and all(1e-10 <= float(cut) <= 8e-9 for cut in cuts)


@pytest.mark.parametrize("scheme", ["SimpleKMeans", "FarthestFirst", "EM -N 2"])
def test_a_clusterers_report(scheme):
    assert_no_more_zeros(lambda data: text_report(cluster(data, scheme)), open_sample("iris"))


@pytest.mark.parametrize("search", ["BestFirst", "GreedyStepwise -R"])
def test_merits_in_the_unit_of_the_class(search):
    def words_for(data):
        return text_report(select_attributes(data, "WrapperSubsetEval -F 2 -B LinearRegression", search))

    assert_no_more_zeros(words_for, open_sample("iris").select(range(4)).with_class(-1))


def doses(*values):
    return Dataset.of([Column(Attribute("dose"), np.array(values))])


@pytest.mark.parametrize(
    ("step", "values", "labels"),
    [
        ("unsupervised.attribute.Discretize -B 2", (1e-9, 4e-9), ["'(-inf-2.5e-09]'", "'(2.5e-09-inf)'"]),
        ("unsupervised.attribute.Discretize -B 2", (1e-6, 4e-6), ["'(-inf-2.5e-06]'", "'(2.5e-06-inf)'"]),
        ("unsupervised.attribute.Discretize -B 2", (1e9, 4e9), ["'(-inf-2500000000]'", "'(2500000000-inf)'"]),
        ("unsupervised.attribute.Discretize -B 3", (-0.1, 0.2), ["'(-inf-0]'", "'(0-0.1]'", "'(0.1-inf)'"]),
        ("NumericToNominal", (2e-9, 1), ["2e-09", "1"]),
    ],
)
def test_labels_made_from_numbers(step, values, labels):
    assert list(prepare(doses(*values), [step]).data.schema["dose"].labels) == labels


@pytest.mark.parametrize("name", ["small.csv", "small.arff"])
def test_saved_tables(name, tmp_path):
    data = doses(1.25e-9, -3e-15, 7e-6)
    save_table(data, tmp_path / name)
    assert open_table(tmp_path / name).data.column(0).tolist() == data.column(0).tolist()


def test_what_rounding_leaves_is_still_0():
    assert summarise(doses(0.1, 0.2, -0.3), 0).mean == 0
    assert summarise(doses(1e-18, 3e-18), 0).mean == pytest.approx(2e-18, abs=0)
    assert [with_digits(each, 4, among=2) for each in (1e-17, 1e-7, 0.00012)] == ["0", "1e-07", "0.0001"]
