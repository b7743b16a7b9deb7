import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import CrossValidation, PercentageSplit, WorkbenchError, open_sample
from workbench.evaluation.folds import gather_classes
from workbench.evaluation.randomness import JavaRandom


def test_the_generator_gives_javas_numbers():
    random = JavaRandom(42)
    assert [random.next_int(10) for _ in range(5)] == [0, 3, 8, 4, 0]
    assert JavaRandom(42).next_double() == 0.7275636800328681


def test_the_compiled_shuffle_is_the_plain_one(monkeypatch):
    compiled, plain = JavaRandom(7), JavaRandom(7)
    first = compiled.shuffled(np.arange(150_000))
    monkeypatch.setattr("workbench.evaluation.randomness._WORTH_A_KERNEL", 10**9)
    assert np.array_equal(first, plain.shuffled(np.arange(150_000)))
    assert compiled.state == plain.state


def test_the_folds_are_wekas():
    folds = CrossValidation().draw(open_sample("weather.nominal"))
    assert [fold.test.tolist() for fold in folds] == [
        [5, 8],
        [13, 12],
        [1, 3],
        [7, 11],
        [0],
        [10],
        [6],
        [2],
        [9],
        [4],
    ]
    assert all(sorted([*fold.test, *fold.train()]) == list(range(14)) for fold in folds)


@given(st.lists(st.integers(-1, 3), max_size=40))
def test_classes_are_gathered_as_by_swapping_one_row_at_a_time(classes):
    rows, end = list(range(len(classes))), 0
    while end < len(rows):
        current = classes[rows[end]]
        for later in range(end, len(rows)):
            if classes[rows[later]] == current:
                rows[end], rows[later] = rows[later], rows[end]
                end += 1
    assert gather_classes(np.arange(len(classes)), np.array(classes)).tolist() == rows


def test_leave_one_out_and_splits(iris):
    assert [len(fold.test) for fold in CrossValidation(None).draw(iris)] == [1] * 150
    (in_order,), (shuffled,) = PercentageSplit(66, shuffle=False).draw(iris), PercentageSplit(66).draw(iris)
    assert in_order.test.tolist() == list(range(99, 150))
    assert len(shuffled.test) == 51 and shuffled.test.min() < 99


@pytest.mark.parametrize(
    "test", [CrossValidation(1), CrossValidation(15), PercentageSplit(100), PercentageSplit(1)]
)
def test_impossible_options_are_refused(weather, test):
    with pytest.raises(WorkbenchError):
        test.draw(weather)
