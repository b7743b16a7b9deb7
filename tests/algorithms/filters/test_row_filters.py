"""The rows for a seed are Weka's."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tables import table
from workbench import WorkbenchError, prepare
from workbench.algorithms.filters.rows.draws import next_ints
from workbench.data.cells import plain_rows
from workbench.evaluation.randomness import JavaRandom

TWENTY = table(row=range(20), answer="abcabaabacaaabaabaca")
GAPS = table(
    x=[1.5, 2.1, None, 100, -4], colour=["r", "g", None, "b", "g"], answer=["a", "b", "a", "b", None]
)
SAMPLE, BY_CLASS = "unsupervised.instance.Resample", "supervised.instance.Resample"


def filtered(text, data=TWENTY):
    return prepare(data, [text]).data


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Randomize", "15 16 14 13 5 11 17 18 8 2 6 7 3 1 19 4 12 0 9 10"),
        (f"{SAMPLE} -Z 33", "5 8 7 13 14 4"),
        (f"{SAMPLE} -Z 33 -no-replacement", "4 3 16 1 18 5"),
        (f"{SAMPLE} -Z 33 -no-replacement -V", "0 17 2 15 14 19 6 7 8 9 10 11 12 13"),
        (f"{BY_CLASS} -B 1", "15 8 12 15 5 8 16 4 13 13 16 13 9 2 2 9 18 2"),
        (f"{BY_CLASS} -B 0.5 -Z 55 -no-replacement", "3 17 12 11 15 13 4 16 18 9"),
        ("SpreadSubsample", "15 8 12 5 17 3 6 11 14 0 10 19 16 13 7 1 4 18 2 9"),
        ("SpreadSubsample -M 1.5", "15 8 12 5 16 4 13 7 2 9 18"),
        ("RemovePercentage -P 33 -V", "0 1 2 3 4 5 6"),
    ],
)
def test_the_rows_that_are_drawn(text, rows):
    assert filtered(text).row_ids.tolist() == list(map(int, rows.split()))


@given(
    st.integers(-(2**31), 2**31 - 1),
    st.lists(st.integers(1, 2**31 - 1) | st.sampled_from([1, 2, 64]), max_size=40),
)
def test_draws_in_bulk_are_those_made_one_by_one(seed, bounds):
    bulk, single = JavaRandom(seed), JavaRandom(seed)
    assert next_ints(bulk, np.array(bounds)).tolist() == [single.next_int(bound) for bound in bounds]
    assert bulk.state == single.state


def test_draws_run_on_across_blocks():
    single = JavaRandom(5)
    assert next_ints(JavaRandom(5), np.full(9000, 77)).tolist() == [single.next_int(77) for _ in range(9000)]


@pytest.mark.parametrize(
    ("text", "totals"), [("ClassBalancer", [20 / 3] * 3), ("SpreadSubsample -M 1 -W", [12, 5, 3])]
)
def test_the_weight_of_each_class(text, totals):
    made = filtered(text)
    assert np.bincount(made.class_values, made.weights) == pytest.approx(totals)


@pytest.mark.parametrize("text", ["ClassBalancer", "SpreadSubsample -M 1", BY_CLASS, "SMOTE"])
def test_rows_without_a_class_are_not_lost(text):
    assert 4 in filtered(text, GAPS).row_ids


@pytest.mark.parametrize(
    ("flags", "rows"),
    [
        ("-C 1 -S 2", [1, 2, 3]),
        ("-C 1 -S 2 -V", [0, 2, 4]),
        ("-C 1 -S 2 -V -M", [0, 4]),
        ("-C 2 -L 2 -M", [0, 3]),
        ("-C colour -L g -V", [1, 2, 4]),
    ],
)
def test_removing_by_value(flags, rows):
    assert filtered(f"RemoveWithValues {flags}", GAPS).row_ids.tolist() == rows


def test_removed_labels_can_leave_the_attribute():
    made = filtered("RemoveWithValues -C 2 -L 2 -H", GAPS)
    assert made.schema["colour"].labels == ("r", "b")
    assert [row[1] for row in plain_rows(made)] == ["r", None, "b"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("RemoveWithValues", r"every instance. Set Labels \(-L\)"),
        ("RemoveWithValues -C 1,2", "one attribute"),
        ("RemovePercentage -P 100", "every instance"),
        ("SMOTE -C d", "does not match the labels"),
    ],
)
def test_a_filter_says_what_to_set(text, said):
    with pytest.raises(WorkbenchError, match=said):
        filtered(text)


@given(st.lists(st.tuples(*[st.sampled_from([0.0, -0.0, 1.0, None])] * 6), min_size=1, max_size=40))
def test_the_first_of_equal_rows_stays(rows):
    rows = rows + rows[::2]
    data = table(**{f"x{number}": column for number, column in enumerate(zip(*rows, strict=True))})
    assert filtered("RemoveDuplicates", data).row_ids.tolist() == sorted({rows.index(row) for row in rows})


def test_outliers_are_removed_but_not_the_ones_of_a_column_of_zeros():
    data = table(x=[*range(19), 500], tick=[1] + [0] * 19, answer=[9999, *range(19)])
    assert filtered("RemoveOutliers", data).row_ids.tolist() == list(range(19))
    assert filtered("RemoveOutliers -M z -R x", data).row_ids.tolist() == list(range(19))


def test_smote_makes_rows_between_near_ones_of_the_rare_class():
    rare = [0, 1, 2, 100, 101, 102]
    data = table(
        x=[*rare, *range(40, 60)],
        double=[*np.multiply(rare, 2), *range(20)],
        side=["l"] * 3 + ["r"] * 23,
        answer=["rare"] * 6 + ["usual"] * 20,
    )
    made = filtered("SMOTE -K 2 -P 250", data)
    assert made.take(slice(26)).equals(data)
    assert made.row_ids[26:].tolist() == [-1] * 15
    for x, double, side, answer in plain_rows(made)[26:]:
        assert (0 < x < 2 and side == "l") or (100 < x < 102 and side == "r")
        assert (double, answer) == (pytest.approx(2 * x), "rare")
