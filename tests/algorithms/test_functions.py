"""What the recorded answers of Weka do not cover: pasted text, other names, and where we differ on purpose."""

import pickle

import numpy as np
import pytest

import workbench as wb
from workbench import Attribute, Column, Dataset, Kind, Scheme, WorkbenchError
from workbench.algorithms.classifiers.kernels import whole_matrix
from workbench.algorithms.classifiers.meta.logit_boost.stumps import RankedColumns
from workbench.plugins import train

KERNELS = "weka.classifiers.functions.supportVector"
BOOST = "-P 100 -L -1.7976931348623157E308 -H 1.0 -Z 3.0 -O 1 -E 1 -S 1 -I 10 -W weka.classifiers.trees.DecisionStump"


@pytest.mark.parametrize(
    "text",
    [
        f"meta.LogitBoost {BOOST}",
        "functions.SimpleLogistic -I 0 -M 500 -H 50 -W 0.0",
        "trees.LMT -I -1 -M 15 -W 0.0",
        "meta.IterativeClassifierOptimizer -W weka.classifiers.meta.LogitBoost -L 50 -P 1 -E 1 -I 1 -F 10 -R 1 "
        f"-percentage 0.0 -metric RMSE -S 1 -- {BOOST}",
        f'functions.GaussianProcesses -L 1.0 -N 0 -K "{KERNELS}.PolyKernel -E 1.0 -C 250007" -S 1',
        "functions.VotedPerceptron -I 1 -E 1.0 -S 1 -M 10000",
        "functions.LeastMedSq -S 4 -G 0",
        "functions.supportVector.Puk -O 1.0 -S 1.0 -C 250007",
        "bayes.NaiveBayesMultinomialText -P 0 -M 3.0 -norm 1.0 -lnorm 2.0 -stopwords-handler "
        "weka.core.stopwords.Null -tokenizer "
        r'''"weka.core.tokenizers.WordTokenizer -delimiters \" \\r\\n\\t.,;:\\\'\\\"()?!\""'''
        " -stemmer weka.core.stemmers.NullStemmer",
    ],
    ids=lambda text: text.split()[0],
)
def test_the_text_that_weka_copies_is_our_defaults(text):
    assert Scheme.parse(f"weka.classifiers.{text}").changed == ()


@pytest.mark.parametrize("name", ["NaiveBayes", "NaiveBayesMultinomial"])
def test_the_updateable_learners_are_the_plain_ones(name):
    assert Scheme.parse(f"weka.classifiers.bayes.{name}Updateable") == Scheme.parse(name)


@pytest.mark.parametrize(
    ("sample", "scheme", "rmse"),
    [
        ("vote", "Logistic", 0.17506450),
        ("weather.numeric", "Logistic", 0.65762978),
        ("vote", "BayesNet -Q TAN", 0.21181990),
    ],
)
def test_as_in_weka_gives_wekas_probabilities(sample, scheme, rmse):
    assert wb.classify(wb.open_sample(sample), scheme, as_weka=True).metrics.rmse == pytest.approx(
        rmse, abs=1e-7
    )


def test_logistic_as_in_weka_stops_where_weka_does_on_classes_that_separate():
    result = wb.classify(wb.open_sample("labor"), "Logistic", as_weka=True)
    assert result.metrics.confusion.tolist() == [[19, 1], [3, 34]]


def numbers(**columns):
    return Dataset.of(
        [Column(Attribute(name), np.array(each, float)) for name, each in columns.items()]
    ).with_class("y")


def test_a_line_predicts_the_mean_for_a_gap_that_training_never_had():
    data, new = numbers(x=[1, 2, 3], y=[10, 20, 30]), numbers(x=[np.nan, 4], y=[0, 0])
    assert train("SimpleLinearRegression", data).predict(new) == pytest.approx([20, 40])
    as_weka = Scheme.parse("SimpleLinearRegression").as_in_weka(data.schema)
    assert train(as_weka, data).predict(new) == pytest.approx([0, 40])


def test_least_median_finds_the_line_under_a_third_of_wild_values_and_lists_them():
    x = np.arange(60.0)
    data = numbers(x=x, y=np.where(x % 3 == 0, 500 + x * x, 2 * x + 1))
    model = train("LeastMedSq", data)
    assert model.predict(data) == pytest.approx(2 * x + 1, abs=1e-5)
    assert sorted(row[0] for row in model.views(data)[-1].rows) == list(range(1, 61, 3))


def test_least_median_gives_wekas_equation():
    text = train("LeastMedSq", wb.open_sample("cpu")).describe()
    assert "0.6948 * CACH" in text
    assert "2.3673 * CHMIN" in text


def test_naive_bayes_on_text_smooths_over_all_words_unless_as_in_weka():
    texts = ["a a a b c", "a b b d", "a c e", "a", "b d d d", "b d a f", "b d e"]
    columns = [
        Column(Attribute("text", Kind.STRING), np.array(texts, object)),
        Column(Attribute.nominal("y", ["x", "y"]), np.array([0, 0, 0, 0, 1, 1, 1])),
    ]
    data = Dataset.of(columns).with_class("y")
    as_weka = Scheme.parse("NaiveBayesMultinomialText").as_in_weka(data.schema)
    assert train(as_weka, data).predict(data)[:2, 0] == pytest.approx([0.843980776, 0.310719834])
    odds = (5 / 4) * (5 / 13) / (2 / 11)
    assert train("NaiveBayesMultinomialText", data).predict(data)[3, 0] == pytest.approx(odds / (1 + odds))


@pytest.mark.parametrize("seed", range(5))
def test_the_quick_stump_is_decision_stump(seed):
    labor, random = wb.open_sample("labor"), np.random.default_rng(seed)
    data = labor.without([len(labor.schema) - 1]).with_class("duration")
    responses, weights = random.normal(size=len(data)), random.random(len(data))
    data = data.replacing({0: [Column(data.schema[0], responses)]}).with_weights(weights)
    quick = RankedColumns(data).stump(responses, weights)
    assert quick.predict(data) == pytest.approx(train("DecisionStump", data).predict(data))


def test_only_a_matrix_of_all_instances_has_a_limit(monkeypatch):
    monkeypatch.setattr(whole_matrix, "MAX_ROWS", 100)
    cpu = wb.open_sample("cpu")
    assert np.corrcoef(train("GaussianProcesses", cpu).predict(cpu), cpu.class_values)[0, 1] > 0.8
    for scheme in ("GaussianProcesses -K RBFKernel", "SMOreg -K Puk"):
        with pytest.raises(WorkbenchError, match="There are 209, and the limit is 100"):
            train(scheme, cpu)


@pytest.mark.parametrize(
    ("scheme", "reason"),
    [
        ("LogitBoost -W J48", "needs a learner that predicts numbers"),
        ("IterativeClassifierOptimizer -W J48", "has no number of rounds"),
        ("IterativeClassifierOptimizer -metric correlation", "does not suit"),
    ],
)
def test_what_cannot_work_is_refused_before_it_starts(scheme, reason):
    assert reason in Scheme.parse(scheme).build().objection(wb.open_sample("iris").schema).reason


def test_each_leafs_equations_can_be_made_in_a_worker():
    glass = wb.open_sample("glass")
    choice = train("LMT -I 5", glass).views(glass)[1]
    assert "headlamps =" in pickle.loads(pickle.dumps(choice)).make(1).text


def test_the_logistic_model_tree_of_glass_is_wekas():
    assert train("LMT", wb.open_sample("glass")).tree.branches.tolist().count(0) == 9
