"""Numbers, dates, labels, text and missing values."""

import pytest

from workbench.data.cells import plain_values
from workbench.errors import FileError, WorkbenchError
from workbench.formats import ImportSettings, open_pasted


def read(cells, separator="\t", **settings):
    text = "".join(f"{cell}{separator}{n}\n" for n, cell in enumerate(cells))
    opened = open_pasted(f"x{separator}n\n{text}", ImportSettings(**settings))
    attribute = opened.data.schema[0]
    return attribute.kind, plain_values(attribute, opened.data.column(0)), opened


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1e3", "+2", "-.5", "0", "0.07"], [1000, 2, -0.5, 0, 0.07]),
        (["0.30000000000000004", "9007199254740992"], [0.1 + 0.2, 2**53]),
        (["1,234.5", "12,000", "7"], [1234.5, 12000, 7]),
        (["1.234,5", "12.000", "7"], [1234.5, 12000, 7]),
        (["1\u202f234,5", "1 000 000"], [1234.5, 1e6]),
        (["1'234.5", "12,34,567"], [1234.5, 1234567]),
        (["0,123", "1,234"], [0.123, 1.234]),
        (["−2", "(3.5)", "4-", "５"], [-2, -3.5, -4, 5]),
        (["$1,200.50", "-$3", "$-4"], [1200.5, -3, -4]),
        (["12,5 %", "3%"], [12.5, 3]),
        (["1", "NA", "n/a", "?", "", "-", "NULL", "#DIV/0!", "None"], [1, *[None] * 8]),
        (["1", "inf", "-Infinity", "1e999"], [1, None, None, None]),
    ],
)
def test_numbers(cells, values):
    assert read(cells)[:2] == ("numeric", values)


@pytest.mark.parametrize(
    "cells",
    [
        ["007", "12"],
        ["12345678901234567890", "9007199254740993"],
        ["1", "9" * 5000],
        ["(1)", "(2)"],
        ["5 kg", "6 km"],
        ["1_000", "0x10"],
        ["1.2.10", "1.3.11"],
        ["10.0.0.1", "10.0.0.2"],
        ["true", "false"],
        ["Nan", "Nat", "None", "NA", "-"],
        ["2024-02-30", "2024-02-28"],
        ["1-2", "3-4"],
        ["10:30", "11:45"],
    ],
)
def test_what_is_no_number_stays_as_it_is(cells):
    assert read(cells)[:2] == ("nominal", cells)


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        *[
            (cell, "2024-01-31T00:00:00")
            for cell in ("2024-01-31", "2024/1/31", "31/01/2024", "1/31/24", "31.1.2024", "31-Jan-24")
        ],
        ("January 31st, 2024", "2024-01-31T00:00:00"),
        ("Jan 2024", "2024-01-01T00:00:00"),
        ("1/31/2024 12:05 AM", "2024-01-31T00:05:00"),
        ("2024-01-31 13:05:09.25", "2024-01-31T13:05:09.250"),
        ("2024-01-31T01:00:00+05:30", "2024-01-30T19:30:00"),
        ("Wed, 31 Jan 2024 13:05:09 GMT", "2024-01-31T13:05:09"),
    ],
)
def test_dates(cell, moment):
    kind, values, opened = read([cell, "NA"])
    assert (kind, values, opened.doubts) == ("date", [moment, None], ())


def test_day_and_month_are_asked_about_unless_something_settles_them():
    _, values, opened = read(["01/02/2024", "03/04/2024"])
    assert (values[0], opened.doubts, opened.settings.day_first) == (
        "2024-02-01T00:00:00",
        ("day_first",),
        True,
    )
    assert opened.notes[0].warning and "1 February 2024" in opened.notes[0].text
    _, values, opened = read(["01/02/2024", "03/04/2024"], day_first=False)
    assert (values[0], opened.notes) == ("2024-01-02T00:00:00", ())
    beside = open_pasted("a\tb\n01/02/2024\t01/31/2024\n")
    assert (beside.settings.day_first, beside.doubts) == (False, ())


@pytest.mark.parametrize(
    ("cell", "separator", "guess", "other"), [("1,234", "\t", 1234, ","), ("1.234", ";", 1.234, ",")]
)
def test_three_digits_after_a_mark_are_asked_about(cell, separator, guess, other):
    _, values, opened = read([cell], separator)
    assert (values, opened.doubts) == ([guess], ("decimal",))
    _, values, opened = read([cell], separator, decimal=other)
    assert (sorted([*values, guess]), opened.doubts) == ([1.234, 1234], ())


def test_another_column_settles_the_decimal_mark():
    opened = open_pasted("a;b\n1.234;2,5\n")
    assert (opened.data.matrix([0, 1]).tolist(), opened.doubts) == ([[1234, 2.5]], ())


def test_na_can_be_either():
    _, values, opened = read(["yes", "NA", "N/A"])
    assert (values, opened.doubts) == (["yes", "NA", None], ("column_missing",))
    assert read(["EU", "NA"])[2].doubts == ()
    assert read(["yes", "NA"], column_missing={"x": ["NA"]})[1] == ["yes", None]
    assert read(["1", "NA"], column_missing={"x": []})[1] == ["1", "NA"]
    assert read(["1", "-999.0", "-999"], missing=["-999"])[1] == [1, None, None]


def test_words_are_text_only_where_many_and_mostly_distinct():
    words = [f"w{n}" for n in range(21)]
    assert [read(cells)[0] for cells in (words[:20], words, words * 2)] == ["nominal", "string", "nominal"]


def test_cells_that_look_alike_are_one_label():
    assert read(["é a", " e\u0301\u00a0a "])[2].data.schema[0].labels == ("é a",)


def test_a_stray_word_is_pointed_out():
    kind, _, opened = read(["1", "2", "about 3", "4"])
    assert kind == "nominal" and opened.notes[0].warning
    assert "'about 3' on line 4" in opened.notes[0].text


@pytest.mark.parametrize(
    ("cells", "kind", "values"),
    [
        (["1.50", "0", "?"], "nominal", ["1.50", "0", None]),
        (["a", "1"], "string", ["a", "1"]),
        (["007", "'8"], "numeric", [7, 8]),
        (["20240131"], "date", ["2024-01-31T00:00:00"]),
        (["45322.5"], "date", ["2024-01-31T12:00:00"]),
        ([""], "date", [None]),
    ],
)
def test_a_chosen_type(cells, kind, values):
    assert read(cells, types={"x": kind})[:2] == (kind, values)


def test_a_column_can_be_left_out():
    opened = read(["a"], types={"x": "skip"})[2]
    assert (opened.data.schema.names, opened.columns) == (("n",), (("x", "skip"), ("n", "numeric")))


@pytest.mark.parametrize(
    ("types", "message"),
    [
        ({"x": "numeric"}, "line 3, column 'x': 'two' is not a number"),
        ({"x": "date"}, "line 2, column 'x': '1' is not a date"),
        ({"y": "date"}, "no column called 'y'"),
        ({"x": "skip", "n": "skip"}, "Every column is left out"),
    ],
)
def test_a_type_that_does_not_fit(types, message):
    with pytest.raises(FileError, match=message):
        read(["1", "two"], types=types)


@pytest.mark.parametrize(
    "wrong",
    [{"separator": "ab"}, {"decimal": ";"}, {"skip_rows": -1}, {"types": {"x": "int"}}, {"encoding": "hex"}],
)
def test_wrong_settings_are_refused(wrong):
    with pytest.raises(WorkbenchError):
        ImportSettings(**wrong)
