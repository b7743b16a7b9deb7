"""Learners that hand another one a different task, or choose for it. tests/weka has Weka's figures."""

import numpy as np
import pytest
from pytest import approx

from tests.tables import table
from workbench import Scheme, WorkbenchError, classify, open_sample
from workbench.algorithms.classifiers.meta.multiclass import codes
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins import train

TREES = "weka.classifiers.trees"
GRID = "GridSearch -x-property M -x-min 1 -x-max 3 -x-expression I -y-property max_depth -y-expression I"


@pytest.mark.parametrize(
    "text",
    [
        "rules.M5Rules -M 4.0 -num-decimal-places 4",
        f"meta.RandomCommittee -S 1 -num-slots 1 -I 10 -W {TREES}.RandomTree -- -K 0 -M 1.0 -V 0.001 -S 1",
        f"meta.ClassificationViaRegression -W {TREES}.M5P -- -M 4.0 -num-decimal-places 4",
        "meta.MultiClassClassifier -M 0 -R 2.0 -S 1 -W weka.classifiers.functions.Logistic -- -R 1.0E-8 -M -1",
        f"meta.AdditiveRegression -S 1.0 -I 10 -W {TREES}.DecisionStump",
        "meta.RegressionByDiscretization -B 10 -K weka.estimators.UnivariateEqualFrequencyHistogramEstimator "
        f"-W {TREES}.J48 -- -C 0.25 -M 2",
        'meta.MultiScheme -X 0 -S 1 -B "weka.classifiers.rules.ZeroR "',
        "meta.ThresholdSelector -C 5 -X 3 -E 1 -R 0 -M FMEASURE -S 1 -W weka.classifiers.functions.Logistic",
        "meta.GridSearch -E CC -y-property kernel.gamma -y-min -3.0 -y-max 3.0 -y-step 1.0 -y-base 10.0 "
        "-y-expression pow(BASE,I) -x-property C -x-min -3.0 -x-max 3.0 -x-step 1.0 -x-base 10.0 "
        "-x-expression pow(BASE,I) -sample-size 100.0 -traversal ROW-WISE -log-file /home -num-slots 1 -S 1 "
        '-W weka.classifiers.functions.SMOreg -- -C 1.0 -N 0 -K "RBFKernel -C 250007 -G 0.01"',
    ],
)
def test_the_text_that_weka_copies_means_the_defaults(text):
    assert Scheme.parse(f"weka.classifiers.{text}").changed == ()


def test_the_model_tree_and_rules_on_cpu_are_those_of_the_textbook():
    cpu = open_sample("cpu")
    tree, rules = (train(scheme, cpu).describe() for scheme in ("M5P", "M5Rules"))
    assert "CHMIN <= 7.5 : LM1 (165/12.903%)" in tree and "Number of Rules : 5" in tree
    assert "IF\n\tMMAX > 28000\nTHEN" in rules and "- 50.4061 [23/31.02%]" in rules


@pytest.mark.parametrize("scheme", ["M5Rules", "AdditiveRegression -S 0.5"])
def test_the_reasons_add_up_to_the_prediction(scheme):
    cpu = open_sample("cpu")
    model, row = train(scheme, cpu), cpu.take([7])
    assert model.explain(row)[0].values.sum() == approx(model.predict(row)[0])


@pytest.mark.parametrize(
    ("sample", "scheme", "words"),
    [
        ("iris", "ClassificationViaRegression -W J48", "predicts numbers"),
        ("cpu", "RegressionByDiscretization -W M5P", "predicts labels"),
        ("iris", "RandomCommittee -W J48", "has no seed"),
        ("soybean", "MultiClassClassifier -M 2", "limit of 10,000 members"),
        ("iris", "GridSearch -W NaiveBayes", "no number or choice"),
        ("cpu", f"{GRID} -y-min 3 -y-max 1 -W REPTree", "must rise"),
        ("cpu", "GridSearch -E ACC", "for labels"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(sample, scheme, words):
    with pytest.raises(WorkbenchError, match=words):
        train(scheme, open_sample(sample))


@pytest.mark.parametrize("classes", [3, 4, 9])
def test_a_random_code_tells_all_classes_apart(classes):
    for seed in range(20):
        code = codes.at_random(classes, 2 * classes, JavaRandom(seed))
        assert len(np.unique(code, axis=1).T) == classes and (code.min(axis=1) < code.max(axis=1)).all()


def test_a_bin_without_instances_has_no_say():
    data = table(x=np.arange(8.0), y=[100, 101, 102, 103, 197, 198, 199, 200])
    assert train("RegressionByDiscretization -W ZeroR", data).predict(data) == approx(np.full(8, 150), abs=1)


def test_inner_folds_see_through_a_learner_that_memorises():
    diabetes, both = open_sample("diabetes"), "-B RandomTree -B NaiveBayes"
    assert train(f"MultiScheme {both}", diabetes).chosen.title == "RandomTree"
    assert train(f"MultiScheme -X 3 {both}", diabetes).chosen.title == "NaiveBayes"


def test_the_grid_is_extended_only_when_asked():
    steps = table(x=np.arange(160.0), y=np.arange(160) // 20 * 10.0)
    search = f"{GRID} -E RMSE -y-min 1 -y-max 2 -W REPTree -- -P"
    assert train(search, steps).chosen.value("max_depth") == 2
    model = train(search.replace("-E", "-extend-grid -E"), steps)
    assert model.chosen.value("max_depth") >= 3 and model.predict(steps) == approx(steps.class_values)
    assert [len(view.headers) for view in model.views(steps)[:2]] > [3, 3]


def test_a_chosen_threshold_finds_more_of_the_rare_class():
    data = open_sample("diabetes")
    plain, chosen = (
        classify(data, f"{wrapper}NaiveBayes").metrics for wrapper in ("", "ThresholdSelector -E 0 -W ")
    )
    assert chosen.by_class["recall"][1] > plain.by_class["recall"][1] + 0.1
    assert chosen.by_class["f_measure"][1] > plain.by_class["f_measure"][1]


@pytest.mark.parametrize("sample", ["diabetes", "glass"])
@pytest.mark.parametrize("threshold", [0.1, 0.9])
def test_the_class_is_answered_from_its_threshold_up(sample, threshold):
    data = open_sample(sample)
    answers = train(f"ThresholdSelector -C 2 -manual {threshold} -W NaiveBayes", data).predict(data)
    assert (
        (answers.argmax(axis=1) == 1) == (train("NaiveBayes", data).predict(data)[:, 1] >= threshold)
    ).all()
