"""Trees, against Weka 3.9.7's output and figures worked out by hand."""

from dataclasses import replace
from math import comb, log2

import numpy as np
import pytest
from scipy import sparse

from tests.tables import table
from workbench import Scheme, WorkbenchError, classify, open_sample
from workbench.algorithms.classifiers.trees.growing import Grower, Limits
from workbench.algorithms.classifiers.trees.tree import DecisionTree
from workbench.data import SparseBlock
from workbench.plugins import Progress, train

LENGTH = "Description length from here (bits)"


def lines(scheme, data):
    return [line for line in train(scheme, data).describe().splitlines() if line]


def view_of(scheme, data):
    return train(scheme, data).views(data)[0]


def test_id3_grows_the_textbook_tree_with_its_gains():
    data = open_sample("weather.nominal")
    assert lines("Id3", data)[1:] == [
        "outlook = sunny",
        "|  humidity = high: no",
        "|  humidity = normal: yes",
        "outlook = overcast: yes",
        "outlook = rainy",
        "|  windy = TRUE: no",
        "|  windy = FALSE: yes",
    ]
    facts = view_of("Id3", data).facts
    assert facts["Entropy (bits)"][:2] == pytest.approx([0.940, 0.971], abs=1e-3)
    assert facts["Gain of this question (bits)"][:2] == pytest.approx([0.247, 0.971], abs=1e-3)


def test_id3_gives_no_answer_where_it_saw_no_instance():
    data = table(a="xxyyyy", b="pqpqrr", answer="ABCCCC")
    fitted = train("Id3", data)
    assert "|  b = r: null" in fitted.describe()
    unseen = table(a="xxyyyx", b="pqpqrr", answer="ABCCCC")
    assert fitted.predict(unseen)[[0, 5]].tolist() == [[1, 0, 0], [0, 0, 0]]


def test_description_length_of_the_weather_tree():
    view = view_of("J48", open_sample("weather.nominal"))
    questions = 3 * (1 + log2(4))
    leaves = sum(1 + 1 + log2(1 + size / 2) for size in (3, 2, 4, 2, 3))
    assert view.facts[LENGTH][0] == pytest.approx(questions + leaves)
    assert view.facts["Description length as a leaf (bits)"][0] == pytest.approx(2 + 3 + log2(comb(14, 5)))
    assert f"{questions + leaves:.1f} bits" in view.bits and "bits" not in view.caption


def test_pruning_by_length_gives_the_shortest_description():
    data = open_sample("diabetes")
    grown, usual, shortest = (view_of(scheme, data) for scheme in ("J48 -U", "J48", "J48 -mdl"))
    assert shortest.facts[LENGTH][0] < min(usual.facts[LENGTH][0], grown.facts[LENGTH][0])
    assert 1 < len(shortest.parents) < len(usual.parents)
    assert not (shortest.facts["Description length as a leaf (bits)"] <= shortest.facts[LENGTH]).any()


def test_reptree_is_wekas_with_missing_values():
    assert lines("REPTree", open_sample("labor"))[2:] == [
        "wage-increase-first-year < 2.9",
        "|   working-hours < 36 : good (2.18/1) [1/0]",
        "|   working-hours >= 36 : bad (9.82/0.82) [4.32/0.32]",
        "wage-increase-first-year >= 2.9",
        "|   statutory-holidays < 10.5",
        "|   |   wage-increase-first-year < 4.25 : bad (3.5/0.5) [1/0]",
        "|   |   wage-increase-first-year >= 4.25 : good (3/0) [2.25/1]",
        "|   statutory-holidays >= 10.5 : good (19.5/0) [10.43/1]",
        "Size of the tree : 9",
    ]


def test_reptree_is_wekas_for_a_number():
    found = lines("REPTree", open_sample("cpu"))
    assert found[3] == "|   CHMIN < 7.5 : 50.48 (110/1908.4) [55/760.29]"
    assert found[-2:] == ["MMAX >= 48000 : 961.25 (2/13110.25) [2/84681.25]", "Size of the tree : 15"]


def test_reptree_scores_as_weka_does(iris):
    metrics = classify(iris, "REPTree").metrics
    assert (metrics.accuracy, metrics.mae) == pytest.approx((94, 0.056333), abs=1e-5)


@pytest.mark.parametrize(("flags", "expected"), [("", 1), ("-I 1", 3 / 4), ("-I 1 -R", 2.5 / 3)])
def test_an_initial_count_softens_the_probabilities(flags, expected):
    data = table(x=[1, 2, 3, 4], answer="aabb")
    assert train(f"REPTree -P {flags}", data).predict(data)[0, 0] == pytest.approx(expected)


def test_a_value_on_the_threshold_goes_up_and_a_missing_one_both_ways():
    fitted = train("RandomTree", table(x=[1, 3, 3, 3], y=[10, 50, 50, 50]))
    assert fitted.predict(table(x=[1.99, 2, None], y=[0, 0, 0])).tolist() == [10, 50, 40]


@pytest.mark.parametrize(("name", "size"), [("labor", 27), ("vote", 105), ("cpu", 211)])
def test_a_random_tree_that_tries_everything_is_as_large_as_wekas(name, size):
    assert lines("RandomTree -K 20", open_sample(name))[-1] == f"Size of the tree : {size}"


def test_counting_and_sorting_find_the_same_cuts():
    random = np.random.default_rng(0)
    x, y = random.integers(0, 9, (2, 400))
    data = table(x=x, y=y, answer=["abc"[code] for code in (x + y + random.integers(0, 4, 400)) // 7])
    counted, by_sorting = (Grower.of(data) for _ in range(2))
    vars(by_sorting)["complete"] = ~counted.complete
    counted, by_sorting = (
        each.grow(DecisionTree, "", data.weights, Limits()) for each in (counted, by_sorting)
    )
    assert len(counted.branches) > 50
    assert counted.describe() == by_sorting.describe()


@pytest.mark.parametrize("scheme", ["RandomTree -V 0", "RandomTree -V 0 -weka-chance", "M5P -N -U"])
def test_neighbouring_floats_are_told_apart(scheme):
    x, y = np.repeat([1 + np.arange(4) * np.finfo(float).eps, [0, 10, 30, 70]], 2, axis=1)
    data = table(x=x, y=y)
    assert train(scheme, data).predict(data) == pytest.approx(y)


def test_a_tree_deeper_than_pythons_stack():
    data = table(x=range(1500), answer="ab" * 750)
    fitted = train("RandomTree", data)
    assert max(fitted.preorder()[1]) > 1000
    assert np.array_equal(fitted.predict(data).argmax(axis=1), data.class_values)
    assert fitted.describe().endswith("Size of the tree : 2999")
    assert len(fitted.views(data)[0].parents) == 2999


def test_a_tree_that_grows_too_large_is_refused_with_the_cause():
    data = table(name=[f"n{row}" for row in range(200)], answer="ab" * 100)
    with pytest.raises(WorkbenchError, match="limit of 100 nodes") as refusal:
        Grower.of(data).grow(DecisionTree, "", data.weights, Limits(most_bytes=4000))
    assert "'name' has 200 labels" in refusal.value.advice


def test_a_damaged_tree_fails_its_check(iris):
    tree = train("REPTree", iris)
    for damage in ({"branches": tree.branches + 1}, {"counts": tree.counts[:, :2]}, {"parts": None}):
        with pytest.raises(ValueError, match="tree"):
            replace(tree, **damage).check()


def test_m5p_finds_wekas_first_equation():
    found = lines("M5P", open_sample("cpu"))
    assert "CHMIN <= 7.5 : LM1 (165/12.903%)" in found
    assert [line.strip() for line in found[found.index("LM num: 1") + 2 : found.index("LM num: 2")]] == [
        "- 0.0055 * MYCT",
        "+ 0.0013 * MMIN",
        "+ 0.0029 * MMAX",
        "+ 0.8007 * CACH",
        "+ 0.4015 * CHMAX",
        "+ 11.0971",
    ]


def test_m5p_recovers_one_line_for_each_label():
    x, kinds = np.arange(80.0) // 2, "pq" * 40
    data = table(x=x, kind=kinds, y=np.where(np.arange(80) % 2, 200 - 3 * x, 2 * x - 40))
    fitted = train("M5P -U", data)
    assert fitted.predict(data) == pytest.approx(data.class_values, abs=1e-6)
    tree, equations = fitted.views(data)
    assert (tree.node_texts, tree.branch_texts) == (["kind=q", "LM1", "LM2"], ["", "no", "yes"])
    assert "+ 2 * x\n\t- 40" in equations.text
    assert "- 3 * x\n\t+ 200" in equations.text


@pytest.mark.parametrize(
    "text",
    [
        "trees.REPTree -M 2 -V 0.001 -N 3 -S 1 -L -1 -I 0.0",
        "trees.RandomTree -K 0 -M 1.0 -V 0.001 -S 1",
        "trees.RandomForest -P 100 -I 100 -num-slots 1 -K 0 -M 1.0 -V 0.001 -S 1",
        "trees.M5P -M 4.0 -num-decimal-places 4",
        "rules.PART -C 0.25 -M 2 -Q 1",
        "rules.JRip -F 3 -N 2.0 -O 2 -S 1",
    ],
)
def test_wekas_default_schemes_paste_in_and_report_progress(text, iris):
    scheme, shares = Scheme.parse(f"weka.classifiers.{text}"), []
    assert scheme.changed == ()
    train(
        scheme, open_sample("cpu") if "M5P" in text else iris, Progress(lambda share, _: shares.append(share))
    )
    assert len(set(shares)) > 2
    assert max(shares) >= 0.9


@pytest.mark.parametrize(
    "scheme", ["REPTree", "RandomTree", "RandomForest -I 3", "AdaBoostM1", "AdditiveRegression"]
)
def test_sparse_columns_give_the_tree_of_dense_ones(scheme):
    random = np.random.default_rng(0)
    cells = random.integers(-2, 4, (300, 12)) * (random.random((300, 12)) < np.linspace(0.05, 1, 12)) * 1.0
    target = cells[:, [1, 5, 11]].sum(axis=1) + random.normal(size=300)
    cells[::9, 5], cells[:, 0] = np.nan, 0
    target = target if scheme == "AdditiveRegression" else np.where(target > 1, "high", "low").tolist()
    dense = table(**{f"x{j}": column for j, column in enumerate(cells.T)}, y=target)
    dense = dense.with_weights(random.uniform(0.5, 2, 300))
    packed = dense.select([SparseBlock(dense.schema.attributes[:12], sparse.csc_array(cells)), 12])
    assert packed.is_sparse
    assert train(scheme, packed).predict(packed) == pytest.approx(train(scheme, dense).predict(dense))
