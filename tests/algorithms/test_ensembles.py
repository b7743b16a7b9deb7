"""Boosting, bagging, subspaces, voting and stacking. Figures to four decimals are Weka 3.9.7's."""

import pickle

import numpy as np
import pytest

from tests.tables import table
from workbench import Scheme, WorkbenchError, classify, open_sample
from workbench.algorithms.classifiers.meta.vote import combined
from workbench.algorithms.weighted_draws import WeightedDraws
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins import Progress, TreeView, train

THREE = "-B J48 -B NaiveBayes -B DecisionStump"


def views_of(scheme, data):
    return {view.title: view for view in train(scheme, data).views(data)}


@pytest.mark.parametrize(
    ("sample", "scheme", "accuracy", "mae"),
    [
        ("labor", "AdaBoostM1", 87.7193, 0.1519),
        ("labor", "Bagging -W DecisionStump", 82.4561, 0.2680),
        ("diabetes", "AdaBoostM1 -P 90", 73.1771, 0.3312),
        ("glass", "AdaBoostM1 -W J48", 74.2991, 0.0711),
        ("glass", f"Vote {THREE}", 64.4860, 0.1464),
        ("diabetes", f"Vote {THREE} -R PROD", 75.7813, 0.2569),
        ("diabetes", f"Vote {THREE} -R MAJ", 76.0417, 0.2396),
        ("diabetes", f"Vote {THREE} -R MIN", 76.5625, 0.2889),
        ("diabetes", f"Vote {THREE} -R MAX", 76.5625, 0.3598),
        ("diabetes", "Stacking -M J48 -B J48 -B NaiveBayes", 75.0, 0.3522),
    ],
)
def test_it_gives_wekas_figures(sample, scheme, accuracy, mae):
    metrics = classify(open_sample(sample), scheme).metrics
    assert (metrics.accuracy, metrics.mae) == pytest.approx((accuracy, mae), abs=1e-4)


def test_bagging_a_number_gives_wekas_error():
    assert classify(open_sample("cpu"), "Bagging -W DecisionStump").metrics.rmse == pytest.approx(
        107.5648, abs=1e-4
    )


@pytest.mark.parametrize(
    "text",
    [
        "AdaBoostM1 -P 100 -S 1 -I 10 -W weka.classifiers.trees.DecisionStump",
        "Bagging -P 100 -S 1 -num-slots 1 -I 10 -W weka.classifiers.trees.REPTree -- -M 2 -V 0.001 -N 3 -S 1 -L -1 -I 0.0",
        "RandomSubSpace -P 0.5 -S 1 -num-slots 1 -I 10 -W weka.classifiers.trees.REPTree -- -M 2 -V 0.001 -N 3",
        'Vote -S 1 -B "weka.classifiers.rules.ZeroR " -R AVG',
        'Stacking -X 10 -M "weka.classifiers.rules.ZeroR " -S 1 -num-slots 1 -B "weka.classifiers.rules.ZeroR "',
        'CostSensitiveClassifier -N "C:\\\\Program Files\\\\Weka" -S 1 -W weka.classifiers.rules.ZeroR',
        "CVParameterSelection -X 10 -S 1 -W weka.classifiers.rules.ZeroR",
    ],
)
def test_wekas_default_strings_paste_in(text):
    assert Scheme.parse(f"weka.classifiers.meta.{text}").changed == ()


def test_many_doubles_are_the_same_as_one_at_a_time():
    many, single = JavaRandom(-5), JavaRandom(-5)
    assert many.next_doubles(300).tolist() == [single.next_double() for _ in range(300)]
    assert many.state == single.state


def test_rows_are_drawn_by_weight():
    drawn = np.bincount(WeightedDraws.of(np.array([0, 1, 0, 3.0, 0])).rows(8000, JavaRandom(1)), minlength=5)
    assert drawn[[0, 2, 4]].tolist() == [0, 0, 0]
    assert drawn[3] / 8000 == pytest.approx(0.75, abs=0.02)


def test_the_out_of_bag_error_is_wekas_in_text_and_curve(iris):
    fitted = train("Bagging -O -W J48", iris)
    assert "Out-of-bag error: 6.1644 % on 146 instances" in fitted.describe()
    _, out_of_bag = fitted.views(iris)[0].series
    assert out_of_bag.y[-1] == pytest.approx(6.1644, abs=1e-4)


def test_no_out_of_bag_curve_is_claimed_for_other_rows(iris):
    curves = train("Bagging -W J48", iris).views(iris.take(np.arange(150)[::-1]))[0]
    assert [series.name for series in curves.series] == ["Training data"]


def test_boosting_shows_weights_errors_and_any_member(iris):
    views = pickle.loads(pickle.dumps(views_of("AdaBoostM1 -I 3", iris)))
    assert [row[1] for row in views["Members"].rows[:2]] == pytest.approx(np.log([2, 3]))
    wrong = train("AdaBoostM1 -I 3", iris).predict(iris).argmax(axis=1) != iris.class_values
    assert views["Error by members"].series[0].y[[0, 2]] == pytest.approx([100 / 3, 100 * wrong.mean()])
    member = views["One member"].make(1)
    assert isinstance(member, TreeView)
    assert member.node_texts[:3] == ["petallength", "Iris-setosa", "Iris-virginica"]


@pytest.mark.parametrize(
    ("answers", "cause"), [("aabb", "made no mistakes"), ("abcde", "half of the weight")]
)
def test_boosting_says_why_it_stopped(answers, cause):
    fitted = train("AdaBoostM1", table(x=range(len(answers)), y=answers))
    assert len(fitted.members) == 1
    assert cause in fitted.describe()


def test_boosting_by_resampling_beats_its_base(iris):
    assert classify(iris, "AdaBoostM1 -Q").metrics.accuracy > 90


@pytest.mark.parametrize(("size", "seen"), [(0.5, 2), (0.01, 1), (3, 3), (9, 4)])
def test_each_subspace_has_its_number_of_attributes(iris, size, seen):
    schemas = [member.inner.schema for member in train(f"RandomSubSpace -P {size} -W J48", iris).members]
    assert {len(schema.inputs) for schema in schemas} == {seen}
    assert len({schema.names for schema in schemas}) > 1 or seen == 4


def test_a_member_without_an_answer_has_no_say():
    outputs = np.array([[[0.0, 0], [0, 0]], [[0.2, 0.8], [0, 0]]])
    for rule in ("average", "product", "minimum", "maximum"):
        assert combined(outputs, rule) == pytest.approx(np.array([[0.2, 0.8], [0, 0]]))
    assert combined(outputs, "majority").tolist() == [[0, 1], [0, 0]]
    assert combined(np.array([[1.0], [np.nan], [2], [9]]), "median").tolist() == [2]


def test_stacking_is_not_taken_in_by_a_member_that_memorises():
    random = np.random.default_rng(0)
    noise = table(x=random.random(200), y=random.choice(["a", "b"], 200).tolist())
    assert views_of("Stacking -M J48 -B IBk", noise)["Members"].rows[0][2] > 35


@pytest.mark.parametrize(
    ("scheme", "cause"),
    [
        ("Bagging -W J48", "J48 predicts a label"),
        ("Vote -R MAJ", "by majority"),
        ("Stacking -M J48", "combiner"),
    ],
)
def test_a_refusal_names_the_part_that_does_not_suit(scheme, cause):
    with pytest.raises(WorkbenchError, match=cause):
        train(scheme, open_sample("cpu"))


@pytest.mark.parametrize(
    "scheme",
    [
        "AdaBoostM1",
        "Bagging",
        "RandomSubSpace",
        "Vote",
        "Stacking",
        "GradientBoosting -I 5",
        'CVParameterSelection -P "M 1 2 2" -W J48',
    ],
)
def test_progress_rises_to_near_the_end(iris, scheme, monkeypatch):
    monkeypatch.setenv("WORKBENCH_THREADS", "1")
    shares = []
    train(scheme, iris, Progress(lambda share, _: shares.append(share)))
    assert (np.diff(shares) > -1e-9).all()
    assert shares[-1] > 0.9


def test_members_that_keep_their_rows_need_memory_for_each(iris):
    lazy, stumps = (Scheme.parse(f"Bagging -I 1000 -W {base}").build() for base in ("IBk", "DecisionStump"))
    assert lazy.memory_needed(iris) > 1000 * iris.size_in_bytes() > stumps.memory_needed(iris)
