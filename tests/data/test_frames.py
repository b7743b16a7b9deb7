import datetime
import subprocess
import sys
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from workbench import Dataset, WorkbenchError, classify, open_sample, prepare
from workbench.data.cells import plain_rows, plain_values

NOON = "2024-07-01T12:00:00"
BERLIN = pd.Timestamp("2024-07-01 14:00", tz="Europe/Berlin")


@pytest.mark.parametrize(
    ("values", "kind", "cells"),
    [
        (pd.array([1, None], "Int64"), "numeric", [1, None]),
        (pd.array([0.5, None], "Float32"), "numeric", [0.5, None]),
        (np.array([200, 1], "uint8"), "numeric", [200, 1]),
        ([-(2**53), 2**53], "numeric", [-(2**53), 2**53]),
        ([Decimal("1.5"), None], "numeric", [1.5, None]),
        (pd.Series([1, 2.5, pd.NA], dtype=object), "numeric", [1, 2.5, None]),
        ([None, None], "numeric", [None, None]),
        (pd.arrays.SparseArray([1.0, np.nan]), "numeric", [1, None]),
        (pd.arrays.SparseArray([7, 0], fill_value=7), "numeric", [7, 0]),
        (pd.arrays.SparseArray([0, 3, np.nan], fill_value=0), "numeric", [0, 3, None]),
        (pd.arrays.SparseArray([True, False]), "nominal", ["True", "False"]),
        ([True, False], "nominal", ["True", "False"]),
        (pd.array([True, None], "boolean"), "nominal", ["True", None]),
        ([False, np.nan], "nominal", ["False", None]),
        (pd.Categorical([2, None, 1]), "nominal", ["2", None, "1"]),
        (pd.cut([1, 9], [0, 5, 10]), "nominal", ["(0, 5]", "(5, 10]"]),
        (["NA", "", None, "007"], "nominal", ["NA", "", None, "007"]),
        (pd.array(["a", None], "string"), "nominal", ["a", None]),
        ([*"abcdefghijklmnopqrstu", None], "string", [*"abcdefghijklmnopqrstu", None]),
        (pd.to_datetime([NOON, None]).as_unit("ns"), "date", [NOON, None]),
        (pd.to_datetime(["1500-01-01"]).as_unit("s"), "date", ["1500-01-01T00:00:00"]),
        ([BERLIN, None], "date", [NOON, None]),
        ([BERLIN, BERLIN.tz_convert("Asia/Tokyo")], "date", [NOON, NOON]),
        ([datetime.date(1960, 2, 29), None], "date", ["1960-02-29T00:00:00", None]),
        (
            [pd.DataFrame({"v": ["a"]}), None, pd.DataFrame({"v": ["b"]})],
            "relational",
            [[["a"]], None, [["b"]]],
        ),
    ],
)
def test_a_column_arrives_whole_and_comes_back(values, kind, cells):
    if kind == "relational":
        values = np.fromiter(values, object)
    data = Dataset.from_pandas(pd.DataFrame({"x": values}))
    assert (data.schema[0].kind, plain_values(data.schema[0], data.column(0))) == (kind, cells)
    assert data.column(0).dtype == data.schema[0].dtype
    assert Dataset.from_pandas(data.to_pandas()).equals(data)


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ([2**53 + 1], "too long"),
        (np.array([2**63], "uint64"), "too long"),
        (pd.array([2**60, None], "Int64"), "too long"),
        (pd.Series([10**400], dtype=object), "too long"),
        ([np.inf], "infinite"),
        (pd.arrays.SparseArray([np.inf], fill_value=0), "infinite"),
        ([1j], "complex"),
        (pd.to_timedelta(["1D"]), "timedelta"),
        (pd.period_range("2024-01", periods=1, freq="M"), "period"),
        ([1, "a"], "mixed"),
        ([[1, 2]], "mixed"),
        ([b"a"], "bytes"),
        (np.array(["12000-01-01"], "datetime64[s]"), "years"),
        (pd.Categorical([1, "1"]), "read the same"),
        (np.fromiter([pd.DataFrame({"a": [1]}), pd.DataFrame({"b": [1]})], object), "same columns"),
    ],
)
def test_what_cannot_be_held_is_refused_by_name(values, reason):
    with pytest.raises(WorkbenchError, match=reason) as refusal:
        Dataset.from_pandas(pd.DataFrame({"x": values}))
    assert "'x'" in refusal.value.message


def test_names_become_text_and_must_differ():
    assert Dataset.from_pandas(pd.DataFrame([[1, 2, 3]]), class_name=0).schema.class_name == "0"
    levels = pd.DataFrame([[1, 2]], columns=pd.MultiIndex.from_tuples([("age", "mean"), ("n", "")]))
    assert Dataset.from_pandas(levels).schema.names == ("age mean", "n")
    for names in (["a", "a"], [1, "1"]):
        with pytest.raises(WorkbenchError, match="both be called"):
            Dataset.from_pandas(pd.DataFrame([[1, 2]], columns=names))


def test_the_class_the_weights_and_text_are_chosen_and_remembered():
    frame = pd.DataFrame({"y": ["a", "b"], "weight": [70, 80], "zip": [10, 20], "w": [0.5, 2]}, index=[9, 4])
    data = Dataset.from_pandas(frame, "y", "w", text=["zip"])
    assert plain_rows(data) == [["a", 70, "10"], ["b", 80, "20"]]
    back = Dataset.from_pandas(data.to_pandas().iloc[::-1])
    assert back.schema == data.schema and back.schema.class_name == "y"
    assert back.weights.tolist() == [2, 0.5]
    assert Dataset.from_pandas(frame, weights=frame.w * 2).weights.tolist() == [1, 4]


@pytest.mark.parametrize(
    "arguments",
    [
        *({"weights": w} for w in ([1], [1, -1], [1, np.nan], "y", "absent", pd.Series([1, 2], [1, 0]))),
        {"class_name": "absent"},
        {"text": ["absent"]},
    ],
)
def test_arguments_that_make_no_sense_are_refused(arguments):
    with pytest.raises(WorkbenchError, match=r"weights|absent"):
        Dataset.from_pandas(pd.DataFrame({"x": [1, 2], "y": ["a", "b"]}), **arguments)


@pytest.mark.parametrize("given", [np.zeros((2, 2)), pd.Series([1]), pd.DataFrame()])
def test_what_is_no_table_is_refused(given):
    with pytest.raises(WorkbenchError, match=r"DataFrame|no columns"):
        Dataset.from_pandas(given)


def test_neither_side_changes_the_other(iris):
    frame = iris.to_pandas()
    data = Dataset.from_pandas(frame)
    frame.iloc[0, 0], frame.iloc[0, 4] = 99.0, "Iris-virginica"
    assert data.equals(iris) and iris.equals(open_sample("iris"))
    assert classify(data, "J48").metrics.accuracy == 96


def test_the_index_is_the_row_ids_and_no_rows_keep_their_kinds(weather):
    assert weather.take([5, 5, 2]).to_pandas().index.tolist() == [5, 5, 2]
    assert Dataset.from_pandas(weather.take([]).to_pandas()).schema == weather.schema


def test_word_counts_stay_sparse():
    words = prepare(open_sample("spam"), ["StringToWordVector"]).data
    frame = words.to_pandas()
    assert not frame.isna().any(axis=None)
    back = Dataset.from_pandas(frame)
    assert back.equals(words) and back.schema == words.schema
    assert np.array_equal(back.sparse_columns, words.sparse_columns) and back.is_sparse


def test_importing_the_library_does_not_import_pandas():
    subprocess.check_call([sys.executable, "-c", "import sys, workbench; sys.exit('pandas' in sys.modules)"])
