"""Costs, and the search for options. Figures to four decimals are Weka 3.9.7's."""

import numpy as np
import pytest

from tests.tables import table
from workbench import Scheme, WorkbenchError, classify, open_sample
from workbench.plugins import train

COSTS = 'CostSensitiveClassifier -cost-matrix "[0.0 1.0; 5.0 0.0]"'


@pytest.mark.parametrize(
    ("sample", "scheme", "accuracy", "mae"),
    [
        ("diabetes", f"{COSTS} -W J48", 62.2396, 0.3622),
        ("diabetes", f"{COSTS} -M -W NaiveBayes", 70.3125, 0.2969),
        ("glass", 'CVParameterSelection -P "C 0.1 0.5 5" -P "M 1 7 3" -W J48', 68.6916, 0.1030),
    ],
)
def test_it_gives_wekas_figures(sample, scheme, accuracy, mae):
    metrics = classify(open_sample(sample), scheme).metrics
    assert (metrics.accuracy, metrics.mae) == pytest.approx((accuracy, mae), abs=1e-4)


@pytest.mark.parametrize(
    ("costs", "weights"), [("[0 1; 3 0]", [0.5, 1.5]), ("[-2 1; 1 0]", [1.5, 0.5]), ("", [1, 1])]
)
def test_a_class_weighs_what_its_mistakes_cost_over_the_right_answer(costs, weights):
    data = table(x=[1, 2], y="ab")
    view = train(Scheme.of("CostSensitiveClassifier", costs=costs), data).views(data)[0]
    assert [row[-1] for row in view.rows] == weights


@pytest.mark.parametrize(
    ("scheme", "cause"),
    [
        (COSTS, "has 2 rows, but the class 'class' has 3 labels"),
        ('CostSensitiveClassifier -cost-matrix "[1 0 0; 0 1 0; 0 0 1]"', "rewards mistakes"),
        ('CostSensitiveClassifier -cost-matrix "[0 0 0; 0 0 0; 0 0 0]"', "No mistake"),
        ('CVParameterSelection -P "Z 1 2 2" -W J48', "no number or choice 'Z'"),
        ('CVParameterSelection -P "C 0.1 7 2" -W J48', r"\(-C\) must be"),
        ('CVParameterSelection -P "M 1,2" -P "M 3" -W J48', "varied twice"),
        ('CVParameterSelection -P "M 1 500 500" -P "C 0.1 0.5 500" -W J48', "250,000 combinations"),
    ],
)
def test_settings_that_cannot_work_are_explained(iris, scheme, cause):
    with pytest.raises(WorkbenchError, match=cause):
        train(scheme, iris)


def test_the_score_is_shown_against_each_option():
    glass = open_sample("glass")
    fitted = train('CVParameterSelection -P "C 0.1 0.5 5" -P "M 1 7 3" -W J48', glass)
    assert fitted.chosen == Scheme.parse("J48 -C 0.3 -M 1")
    confidence, leaf, settings, tree, *_ = fitted.views(glass)
    assert (confidence.marks, leaf.series[0].x.tolist(), tree.title) == ({"Chosen": 0.3}, [1, 4, 7], "Tree")
    assert len(settings.rows) == 15
    assert min(row[2] for row in settings.rows) == confidence.series[0].y[2] == leaf.series[0].y[0]


def test_choices_and_options_of_nested_schemes_can_be_searched(iris):
    scheme = Scheme.parse(
        'CVParameterSelection -X 3 -P "W.M 100,2" -P "W.U off,on" -W Bagging -- -I 2 -W J48'
    )
    fitted = train(scheme, iris)
    assert dict(fitted.chosen.value("base").changed).keys() <= {"unpruned"}
    assert fitted.views(iris)[1].x_ticks == ("off", "on")
    rules = train('CVParameterSelection -X 3 -P "R AVG,MAX" -W Vote -- -B J48', iris)
    assert rules.views(iris)[0].x_ticks == ("average", "maximum")


def test_tuning_on_noise_flatters_its_own_score_but_not_the_result():
    random = np.random.default_rng(3)
    noise = table(x=random.random(60), z=random.random(60), y=random.permutation(list("ab" * 30)).tolist())
    result = classify(noise, 'CVParameterSelection -X 4 -P "K 1 23 12" -W IBk')
    assert 100 - result.model.learner.errors.min() > result.metrics.accuracy
