import numpy as np
import pytest

from tests.tables import table
from workbench import open_sample
from workbench.plugins import train


def noisy(rows=600, seed=0):
    """`signal` decides the class, but for one row in five."""
    random = np.random.default_rng(seed)
    signal, noise = random.integers(0, 2, (2, rows))
    answers = ["ab"[code] for code in signal ^ (random.random(rows) < 0.2)]
    return table(noise=noise, signal=signal, answer=answers)


def test_the_out_of_bag_error_is_near_the_true_error():
    forest = train("RandomForest -I 30", noisy())
    assert forest.errors[-1] == pytest.approx(20, abs=4)
    assert f"out-of-bag error is {forest.errors[-1]:.2f}%, on 600 instances" in forest.describe()


def test_the_out_of_bag_error_is_not_fooled_by_memorising():
    random = np.random.default_rng(0)
    data = table(x=random.random(400), y=random.normal(0, 1, 400))
    forest = train("RandomForest -I 30", data)
    assert np.std(forest.predict(data) - data.class_values) < 0.6
    assert forest.errors[-1] > 1


def test_importances_find_the_attribute_that_matters():
    data = noisy()
    bars = train("RandomForest -I 20", data).views(data)[0]
    assert bars.names == ["signal", "noise"]
    assert bars.values[0] > 90
    assert bars.values.sum() == pytest.approx(100)


def test_each_member_is_a_tree_of_its_own_sample(iris):
    _, curve, choice = train("RandomForest -I 5 -P 50", iris).views(iris)
    assert curve.series[0].x.tolist() == [1, 2, 3, 4, 5]
    roots = [choice.make(number).counts[0] for number in range(choice.choices)]
    assert [root.sum() for root in roots] == [75] * 5
    assert len({tuple(root) for root in roots}) > 1


def test_heavier_rows_are_drawn_more_often():
    data = table(x=[0] * 200, answer="ab" * 100, weights=[9, 1] * 100)
    assert train("RandomForest -I 20", data).predict(data)[0] == pytest.approx([0.9, 0.1], abs=0.02)


def test_threads_change_no_digit_and_the_seed_does(monkeypatch):
    data, found = open_sample("labor"), []
    for threads, seed in (("1", 1), ("3", 1), ("3", 2)):
        monkeypatch.setenv("WORKBENCH_THREADS", threads)
        forest = train(f"RandomForest -I 30 -S {seed}", data)
        found.append((forest.predict(data).tolist(), forest.errors.tolist()))
    assert found[0] == found[1] != found[2]
