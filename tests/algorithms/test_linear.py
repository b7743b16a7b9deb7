import numpy as np
import pytest
from scipy import sparse
from sklearn.linear_model import Lasso, LogisticRegression

from tests.tables import shared_data, table
from workbench import Attribute, Column, Dataset, Scheme, WorkbenchError, classify, open_sample
from workbench.algorithms.classifiers.linear.logistic import likelihood
from workbench.data import SparseBlock
from workbench.plugins import Encoder, Progress, train


def views(model, data):
    return {view.title: view for view in model.views(data)}


def test_logistic_gives_wekas_coefficients_and_odds_ratios(weather):
    text = " ".join(train("Logistic", weather).describe().split())
    for line in ("humidity -0.1556", "humidity 0.8559", "windy=FALSE 3.7317", "windy=FALSE 41.7"):
        assert line in text


def test_collinear_weights_do_not_read_backwards():
    data = shared_data("churn.csv").without([0]).with_class(-1)
    model = train("Logistic", data)
    view = views(model, data)["Influence"]
    bars = dict(zip(view.names, view.values, strict=True))
    assert "'Yes'" in view.value_label and "collinear" in view.caption
    assert bars["MonthlyCharges *"] > 0 > bars["tenure *"]


@pytest.mark.parametrize("newton_up_to", [600, 0])
def test_both_solvers_give_wekas_figures_with_a_ridge(iris, monkeypatch, newton_up_to):
    monkeypatch.setattr(likelihood, "NEWTON_UP_TO", newton_up_to)
    metrics = classify(iris, "weka.classifiers.functions.Logistic -R 1 -M -1 -num-decimal-places 4").metrics
    assert (metrics.accuracy, metrics.mae) == pytest.approx((93.3333, 0.1473), abs=1e-4)


def test_logistic_lasso_agrees_with_scikit_learn():
    data = open_sample("diabetes")
    peer = LogisticRegression(C=1 / 30, l1_ratio=1, solver="saga", tol=1e-7, max_iter=1000, random_state=0)
    peer.fit(Encoder.of(data, "standard").encode(data), data.class_values == 0)
    weights = train("Logistic -L1 30", data).sums.weights[:, 0]
    assert weights == pytest.approx(peer.coef_[0], abs=1e-3)
    assert (weights == 0).sum() == (peer.coef_ == 0).sum() > 0


def test_linear_regression_gives_wekas_equation_and_figures():
    cpu = open_sample("cpu")
    result = classify(cpu, "weka.classifiers.functions.LinearRegression -S 0 -R 1.0E-8 -num-decimal-places 4")
    text = " ".join(result.model.learner.describe().split())
    assert "0.0491 * MYCT + 0.0152 * MMIN + 0.0056 * MMAX + 0.6298 * CACH + 1.4599 * CHMAX + -56.075" in text
    assert result.metrics.rmse == pytest.approx(69.556016)


def test_labels_that_tie_or_are_absent_from_a_fold_go_as_in_weka():
    data = shared_data("cpu.with.vendor.arff").with_class(-1)
    assert classify(data, "LinearRegression").metrics.rmse == pytest.approx(58.223303)
    model = train("LinearRegression", data)
    assert "0.6654 * CACH" in model.describe()
    assert model._by_label(data).of(data)[:, 0] == pytest.approx(model.predict(data))
    shown = views(model, data)
    terms = [line for line in shown["Equation"].text.splitlines() if "vendor=" in line]
    assert terms and not any("," in term for term in (*terms, *shown["Influence"].names))


def test_labels_are_ordered_by_mean_class_and_gaps_get_the_mean():
    data = table(
        v=[*"aabbddee", None, "b"],
        w=[*"pqpqp", None, *"qpqp"],
        x=[1, 2, 1, 4, 3, 2, 2, 5, 3, None],
        y=[-10, -12, 5, 4, 30, 33, 50, 55, 100, 7],
    )
    sums = train("LinearRegression -S 1 -C", data).sums
    assert sums.encoder.names == ["v=b,d,e", "v=d,e", "v=e", "w=q", "x"]
    assert sums.coefficients[:, 0] == pytest.approx([16.4964, 28.3198, 12.8222, 18.889, 2.9308], abs=2e-4)


def test_an_exact_line_keeps_only_what_it_needs():
    x, noise = np.arange(20.0), np.random.default_rng(0).random(20)
    model = train("LinearRegression", table(twin=2 * x, x=x, noise=noise, y=3 * x + 1))
    assert model.sums.coefficients[:, 0] == pytest.approx([0, 3, 0])
    assert model.sums.intercepts == pytest.approx([1])


def test_regression_lasso_is_on_the_summed_error():
    cpu = open_sample("cpu")
    peer = Lasso(10_000 / 2 / len(cpu), tol=1e-8).fit(
        Encoder.of(cpu, "standard").encode(cpu), cpu.class_values
    )
    assert train("LinearRegression -L1 10000", cpu).sums.weights[:, 0] == pytest.approx(peer.coef_, abs=0.01)


def test_too_many_terms_are_refused():
    with pytest.raises(WorkbenchError, match="3,001 terms, and the limit is 3,000"):
        train("LinearRegression", table(name=map(str, range(3002)), y=range(3002)))


def test_sgd_gives_wekas_figures():
    scheme = "weka.classifiers.functions.SGD -F 0 -L 0.01 -R 1.0E-4 -E 500 -C 0.001 -S 1"
    assert Scheme.parse(scheme) == Scheme.parse("SGD")
    assert classify(open_sample("vote"), scheme).metrics.accuracy == pytest.approx(96.7816, abs=1e-4)
    assert classify(open_sample("cpu"), "SGD -F 2").metrics.mae == pytest.approx(41.6839, abs=1e-4)


def test_sgd_says_what_to_change():
    with pytest.raises(WorkbenchError, match="squared loss"):
        train("SGD", open_sample("cpu"))
    with pytest.raises(WorkbenchError, match=r"grew without bound.*Normalize"):
        train("SGD -F 2 -N", open_sample("cpu"))


def test_the_perceptron_learns_and_but_not_xor():
    inputs = {"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]}
    both, either = table(**inputs, answer="nnny"), table(**inputs, answer="nyyn")
    model = train("Perceptron -O", both)
    assert (model.sums.weights[:, 0].tolist(), model.sums.biases.tolist()) == ([3, 2], [-4])
    assert views(model, both)["Error per epoch"].series[0].y[-1] == 0
    errors = train("Perceptron -O -E 40", either).errors
    assert len(errors) == 40
    assert errors.min() > 0


def test_online_lasso_gives_exact_zeros():
    weights = train("SGD -F 1 -L1 15 -E 100", open_sample("vote")).sums.weights[:, 0]
    assert 0 < np.count_nonzero(weights) < 12


@pytest.mark.parametrize(
    "scheme", ["Logistic -R 1", "SGD -F 1 -E 5", "LinearRegression", "SMO -K RBFKernel -M"]
)
def test_word_counts_stay_sparse_and_give_the_same_model(scheme, monkeypatch):
    random = np.random.default_rng(0)
    counts = random.poisson(0.2, (80, 12)).astype(float)
    counts[3, 0] = np.nan
    score = counts[:, 1] - counts[:, 2] + random.normal(0, 0.5, 80)
    answer = (
        Column(Attribute("y"), score) if "Regr" in scheme else Column(Attribute.nominal("y", "ab"), score > 0)
    )
    words = tuple(Attribute(f"word {number}") for number in range(12))
    rest = [Column(Attribute("year"), random.integers(1990, 2020, 80)), answer]
    packed = Dataset.of([SparseBlock(words, sparse.csc_array(counts)), *rest]).with_class(-1)
    plain = Dataset.of([*map(Column, words, counts.T), *rest]).with_class(-1)
    expected = train(scheme, plain).predict(plain)
    encode = Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, data: None if data.is_sparse else encode(self, data))
    assert train(scheme, packed).predict(packed) == pytest.approx(expected, abs=5e-3)


@pytest.mark.parametrize(
    "scheme",
    [
        *["Logistic", "Logistic -L1 1", "LinearRegression", "Perceptron", "SGD", "SMO", "SMOreg"],
        *["NaiveBayes", "NaiveBayesMultinomial", "NaiveBayesBernoulli", "IBk -K 3 -X"],
    ],
)
def test_progress_is_reported_to_the_end(scheme, iris):
    shares = []
    data = open_sample("cpu") if "reg" in scheme.lower() else iris
    if scheme == "NaiveBayes":
        data = open_sample("labor")  # A few numeric columns alone are a single step.
    train(scheme, data, Progress(lambda share, _: shares.append(share)))
    assert len(shares) > 1
    assert max(shares) == pytest.approx(1)
