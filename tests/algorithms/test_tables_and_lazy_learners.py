"""DecisionTable, Prism, HoeffdingTree, KStar, LWL and pruning on held-back rows. tests/weka has Weka's figures."""

import numpy as np
import pytest
from scipy import sparse

from tests.tables import table
from workbench import Attribute, Column, Dataset, Scheme, WorkbenchError, classify, open_sample
from workbench.algorithms.classifiers.lazy import remembering
from workbench.algorithms.classifiers.trees.j48.columns import sorted_columns
from workbench.data import SparseBlock
from workbench.plugins import train

SEARCH = r'-A "weka.core.neighboursearch.LinearNNSearch -A \"weka.core.EuclideanDistance -R first-last\""'


@pytest.mark.parametrize(
    "text",
    [
        'rules.DecisionTable -X 1 -S "weka.attributeSelection.BestFirst -D 1 -N 5"',
        "rules.JRip -F 3 -N 2.0 -O 2 -S 1",
        "rules.PART -C 0.25 -M 2 -Q 1",
        "lazy.KStar -B 20 -M a",
        f"lazy.IBk -K 1 -W 0 {SEARCH}",
        f"lazy.LWL -U 0 -K -1 {SEARCH} -W weka.classifiers.trees.DecisionStump",
        "trees.HoeffdingTree -L 2 -S 1 -E 1.0E-7 -H 0.05 -M 0.01 -G 200.0 -N 0.0",
    ],
)
def test_the_explorers_text_gives_the_defaults(text):
    assert Scheme.parse(f"weka.classifiers.{text}").changed == ()


def test_pruning_on_held_back_rows_gives_the_models_of_weka_3_6():
    labor = open_sample("labor")
    assert train("J48 -R -N 3 -Q 1 -M 2", labor).lines() == [
        "wage-increase-first-year <= 2.5: bad (9.0/1.0)",
        "wage-increase-first-year > 2.5",
        "|   longterm-disability-assistance = yes: good (23.2/2.0)",
        "|   longterm-disability-assistance = no",
        "|   |   statutory-holidays <= 10: bad (2.36/0.36)",
        "|   |   statutory-holidays > 10: good (3.44/1.0)",
    ]
    assert train("PART -R -Q 5", labor).describe().split("\n\n")[2:-1] == [
        "wage-increase-first-year <= 2.5: bad (11.0)",
        "statutory-holidays <= 10: bad (3.83/0.83)",
        ": good (3.53)",
    ]


def test_skipping_blocks_of_rows_finds_the_best_cut():
    from workbench.algorithms.classifiers.trees.j48._splits import numeric_split
    from workbench.algorithms.numerics import entropy

    random = np.random.default_rng(0)
    for noise in (0.1, 1, 3):
        x, weights = random.normal(size=900).round(2), random.uniform(0.5, 2, 900)
        data = table(
            x=x, answer=np.array(list("abc"))[np.digitize(x + noise * random.normal(size=900), [-1, 1])]
        )
        values, _, orders, classes, terms, gaps, _, _ = sorted_columns(data)
        sums = np.cumsum((np.eye(3)[classes] * weights[:, None])[orders[0]], axis=0)
        sides = np.array([sums, sums[-1] - sums])[:, :-1][:, np.diff(x[orders[0]]) > 0]
        sides = sides[:, sides.sum(axis=2).min(axis=0) >= 25]
        left = (sides.sum(axis=2) * entropy(sides)).sum(axis=0).min() + np.log2(sides.shape[1])
        node = (orders[0], classes, weights, sums[-1], weights.sum())
        gain = numeric_split(
            values[0], gaps[0], node[0], len(node[0]), *node[1:], 2.0, True, terms, np.zeros((4, 3))
        )[0]
        assert gain == pytest.approx(entropy(sums[-1]) - left / weights.sum(), abs=2e-6)


def test_prism_gives_the_books_rules_and_no_answer_where_none_fits():
    rules = train("Prism", open_sample("contact-lenses"))
    assert len(rules.outcomes) == 9
    assert "If tear-prod-rate = reduced then none" in rules.describe()
    assert (
        "If age = young\n   and astigmatism = yes\n   and tear-prod-rate = normal then hard"
        in rules.describe()
    )
    data = table(x=["p", "q", None], answer="aba")
    assert train("Prism", data.take([0, 1])).predict(data).tolist() == [[1, 0], [0, 1], [0, 0]]


@pytest.mark.parametrize("scheme", ["DecisionTable", "KStar"])
def test_the_order_of_training_rows_does_not_matter(scheme):
    data = open_sample("labor")
    backwards = data.take(np.arange(len(data))[::-1])
    assert train(scheme, data).predict(data) == pytest.approx(train(scheme, backwards).predict(data))


def test_the_decision_table_shows_each_combination_with_its_answer():
    data = table(noise=list("uv" * 6), x=["p"] * 6 + ["q"] * 4 + [None] * 2, answer="a" * 6 + "b" * 6)
    assert train("DecisionTable", data).views(data)[0].rows == [["p", "a", 6], ["q", "b", 4], ["?", "b", 2]]


def test_a_hoeffding_branch_starts_from_its_own_counts():
    data = table(x=list("qpppprrrrr"), answer="aaaaabbbbb")
    lines = train("HoeffdingTree -L 0 -G 10 -H 9", data.take(slice(1, None))).lines()
    assert sorted(lines) == ["x = p: a (5.000)", "x = q: b (0.000)", "x = r: b (6.000)"]


@pytest.mark.parametrize("sample", ["labor", "cpu"])
def test_lwls_quick_stumps_answer_as_trained_ones(sample):
    data = open_sample(sample)
    new, stored = data.take(slice(0, 12)), data.take(slice(12, None))
    quick, trained = (
        train(f"LWL -W {base}", stored) for base in ("DecisionStump", "Vote -- -B DecisionStump")
    )
    assert quick.predict(new) == pytest.approx(trained.predict(new))


def test_kstars_series_equal_the_plain_sums():
    from workbench.algorithms.classifiers.lazy.kstar._blend import block_moments, decayed_sums

    values, counts = np.sort(np.random.default_rng(0).normal(size=700)), np.arange(700.0) % 3 + 1
    for rate in (0.1, 5.0, 300.0):
        chances = np.exp(-rate * np.abs(values - 0.3))
        sums = decayed_sums(values, counts, block_moments(values, counts), 0.3, 0.0, rate)
        assert sums == pytest.approx((counts @ chances, counts @ chances**2), rel=1e-9)


@pytest.mark.parametrize("scheme", ["KStar", "LWL"])
def test_too_many_rows_are_refused(scheme, iris, monkeypatch):
    monkeypatch.setattr(remembering, "MAX_ROWS", 100)
    with pytest.raises(WorkbenchError, match="at most 100"):
        train(scheme, iris)


def test_only_as_in_weka_do_earlier_test_rows_matter():
    stored, new = table(x=[0, 1], y=[0, 1], answer="ab"), table(x=[100, 1], y=[0, 0.2], answer="ab")
    for scheme, answer in (("IBk", 1), (Scheme.parse("IBk").as_in_weka(stored.schema), 0)):
        assert train(scheme, stored).predict(new)[1].argmax() == answer


@pytest.mark.parametrize("scheme", ["IBk -K 3 -I", "IBk -K 2 -keep-ranges", "JRip -P"])
def test_word_counts_give_the_same_sparse_or_not(scheme):
    counts = np.random.default_rng(0).poisson(0.2, (90, 30)).astype(float)
    words = [Attribute(f"w{j}") for j in range(30)]
    answer = Column(Attribute.nominal("answer", "ab"), (counts[:, 0] + counts[:, 1] > 0).astype(np.int32))
    dense = Dataset.of([*map(Column, words, counts.T), answer]).with_class("answer")
    packed = Dataset.of([SparseBlock(words, sparse.csc_array(counts)), answer]).with_class("answer")
    found = [
        train(scheme, each.take(slice(60))).predict(each.take(slice(60, 90))) for each in (dense, packed)
    ]
    assert np.array_equal(*found)


def test_jrip_beats_part_on_diabetes_as_in_the_course():
    scores = [classify(open_sample("diabetes"), scheme).metrics.accuracy for scheme in ("JRip", "PART")]
    assert scores == pytest.approx([76.04, 75.26], abs=0.005)
