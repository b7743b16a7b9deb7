import numpy as np
import pytest
from sklearn.naive_bayes import BernoulliNB

from tests.tables import shared_data, table
from workbench import Scheme, WorkbenchError, classify, open_sample, prepare
from workbench.evaluation.test_options import SuppliedTest
from workbench.plugins import train

DOCUMENTS = table(
    goal=[3, 1, 0, 0, 0], vote=[0, 0, 2, 1, 0], the=[2, 1, 2, 1, 1], topic=["sport"] * 2 + ["news"] * 3
)


@pytest.mark.parametrize(
    ("sample", "scheme", "accuracy", "mae"),
    [
        ("glass", "NaiveBayes -K", 50.4673, 0.1445),
        ("labor", "NaiveBayes -K", 89.4737, 0.12),
        ("glass", "NaiveBayes -D", 70.5607, 0.1049),
        ("glass", "NaiveBayesMultinomial", 52.3364, 0.167),
    ],
)
def test_wekas_figures(sample, scheme, accuracy, mae):
    metrics = classify(open_sample(sample), scheme).metrics
    assert (metrics.accuracy, metrics.mae) == pytest.approx((accuracy, mae), abs=1e-4)


def test_arrhythmia():
    data = shared_data("arrhythmia.arff").with_class(-1)
    assert classify(data, "NaiveBayes").metrics.accuracy == pytest.approx(62.389381)


def test_reuters_grain():
    known, new = (shared_data(f"ReutersGrain-{part}.arff").with_class(-1) for part in ("train", "test"))
    result = classify(
        prepare(known, ["StringToWordVector -C -L"]), "NaiveBayesMultinomial", SuppliedTest(new)
    )
    assert result.metrics.accuracy == pytest.approx(92.2, abs=0.5)
    assert result.metrics.auc == pytest.approx(0.965, abs=0.005)
    assert "wheat" in result.views[0].make(1).names


def test_priors_multiply_the_likelihood(weather):
    likelihoods = train("NaiveBayes -equal-priors", weather).predict(weather)
    for scheme, priors in [("NaiveBayes", [10, 6]), ("NaiveBayes -priors 1:9", [1, 9])]:
        expected = likelihoods * priors
        assert np.allclose(train(scheme, weather).predict(weather), expected / expected.sum(axis=1)[:, None])


@pytest.mark.parametrize("text", ["0.9,0.1", "0.9, 0.1", "90% 10%", "9:1", "0,9; 0,1", "0,9 0,1", "90%,10%"])
def test_priors_as_people_type_them(text, weather):
    assert train(Scheme.of("NaiveBayes", priors=text), weather).priors == pytest.approx([0.9, 0.1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1,2,3", "each of 'yes' and 'no'"), ("1,0", "above 0"), ("half", "a number for each")],
)
def test_wrong_priors_are_refused(text, cause, weather):
    with pytest.raises(WorkbenchError, match=cause):
        train(f"NaiveBayes -priors {text}", weather)


@pytest.mark.parametrize("scheme", ["NaiveBayes", "NaiveBayes -K"])
def test_each_density_has_area_one(scheme, iris):
    curves = train(scheme, iris).views(iris)[1].make(2)
    assert curves.x_label == "petallength"
    assert [np.trapezoid(line.y, line.x) for line in curves.series] == pytest.approx([1, 1, 1], abs=0.01)


def test_bins_are_named(iris):
    assert train("NaiveBayes -D", iris).views(iris)[1].make(2).x_ticks == [
        "up to 2.45",
        "2.45 to 4.75",
        "over 4.75",
    ]


def test_multinomial_counts_and_telling_words():
    model = train("NaiveBayesMultinomial", DOCUMENTS)
    assert model.chances[0] == pytest.approx([5 / 10, 1 / 10, 4 / 10])
    telling = model.views(DOCUMENTS)[0].make(0)
    assert (telling.names, telling.values.tolist()) == (["goal"], [pytest.approx(5)])
    with pytest.raises(WorkbenchError, match="'goal' has values below 0"):
        train("NaiveBayesMultinomial", table(goal=[1, -1], topic="ab"))


def test_bernoulli_agrees_with_scikit_learn_and_skips_missing_values():
    model = train("NaiveBayesBernoulli", DOCUMENTS)
    peer = BernoulliNB(class_prior=model.priors).fit(DOCUMENTS.matrix(), DOCUMENTS.class_values)
    assert np.allclose(model.predict(DOCUMENTS), peer.predict_proba(DOCUMENTS.matrix()))
    blank = table(goal=[None] * 2, vote=[None] * 2, the=[None] * 2, topic=["sport", "news"])
    assert model.predict(blank)[0] == pytest.approx(model.priors)
