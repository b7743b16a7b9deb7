import numpy as np
import pytest

from tests.tables import arff, table
from workbench import Attribute, Column, Dataset, Scheme, WorkbenchError, prepare
from workbench.data.cells import plain_rows
from workbench.plugins import apply_filter

DATA = arff("""@relation r
@attribute x numeric
@attribute note string
@attribute day date yyyy-MM-dd
@attribute class {a,b}
@data
1,hi,2020-01-01,a
2,yo,2020-01-05,b
3,?,?,a
""")


def edit(name, value, row=1):
    return Scheme.of("EditCell", row=row, attributes=name, value=value)


def converted(texts, flags):
    made = prepare(table(cells=texts, answer="a" * len(texts)), [f"ChangeType -R cells {flags}"]).data
    return [row[0] for row in plain_rows(made)]


@pytest.mark.parametrize(
    ("name", "value", "cell"),
    [
        ("x", " -2.5 ", -2.5),
        ("x", "2,5", 2.5),
        ("x", "1.250", 1.25),
        ("x", "", None),
        ("note", ' "a" \\ b\n', ' "a" \\ b\n'),
        ("note", "?", None),
        ("day", "2024-02-29 13:30", "2024-02-29T13:30:00"),
        ("day", "31/01/2024", "2024-01-31T00:00:00"),
        ("class", "a", "a"),
        ("class", "new ", "new"),
        ("class", "?", None),
    ],
)
def test_one_cell_changes_wherever_its_row_has_gone(name, value, cell):
    expected = plain_rows(DATA)
    expected[1][DATA.schema.index(name)] = cell
    fitted, made = apply_filter(str(edit(name, value)), DATA.take([1, 2, 0]))
    assert plain_rows(made.take([2, 0, 1])) == expected
    assert plain_rows(fitted.transform(DATA)) == plain_rows(DATA)
    assert made.schema.class_name == "class"


@pytest.mark.parametrize(
    ("scheme", "said"),
    [
        (edit("x", "many"), "'x' is numeric. 'many' is not a number"),
        (edit("x", "1e999"), "not a number"),
        (edit("x", "1,250"), "decimals or thousands"),
        (edit("day", "2023-02-29"), "not a date"),
        (edit("day", "01/02/2024"), "day or the month"),
        (edit("x", "1", row=-1), "made up by a filter"),
        ("Rename -R x -N note", "already called 'note'"),
        ("Rename -R x", "name is empty"),
        ("Rename -R x,note -N y", "one attribute at a time"),
        ("RemoveRows", r"Set Row ids \(-I\)"),
        ("RemoveRows -I first", "whole numbers"),
        ("RemoveRows -I 0-2", "every instance"),
    ],
)
def test_a_bad_edit_is_refused(scheme, said):
    with pytest.raises(WorkbenchError, match=said):
        prepare(DATA, [scheme])


def test_the_class_keeps_its_role_under_a_new_name():
    assert prepare(DATA, ['Rename -R last -N "the answer"']).data.schema.class_name == "the answer"


def test_a_list_of_rows_that_could_not_be_read_back_is_refused():
    with pytest.raises(WorkbenchError, match="Too many scattered"):
        Scheme.of("RemoveRows", row_ids="1000000," * 250_000 + "1")


def test_half_of_a_million_scattered_rows_fit_in_a_scheme_that_reads_back():
    picked = np.random.default_rng(0).random(1_000_000) < 0.5
    data = Dataset.of([Column(Attribute("x"), np.zeros(len(picked)))])
    text = str(Scheme.of("RemoveRows", row_ids=np.flatnonzero(picked)))
    assert len(text) < 200_000
    assert np.array_equal(prepare(data, [text]).data.row_ids, np.flatnonzero(~picked))
    assert np.array_equal(prepare(data, [text + " -V"]).data.row_ids, np.flatnonzero(picked))
    with pytest.raises(WorkbenchError, match="cut short"):
        Scheme.parse(text[:100_000])


def test_rows_are_picked_by_id(iris):
    scheme = Scheme.of("RemoveRows", row_ids=[9, 3, 7, 8, 140], invert=True)
    assert str(scheme) == "RemoveRows -I 3,7-9,140 -V"
    assert sorted(prepare(iris, ["Randomize", scheme]).data.row_ids) == [3, 7, 8, 9, 140]
    assert prepare(iris, ["RemoveRows -I 1-100,50-148"]).data.row_ids.tolist() == [0, 149]


@pytest.mark.parametrize(
    ("texts", "flags", "expected"),
    [
        (["1.5", " 2", "NA", None], "-T numeric", [1.5, 2, None, None]),
        (["1,5", "1.200,25"], "-T numeric", [1.5, 1200.25]),
        (["1,500", "$2"], "-T numeric", [1500, 2]),
        (["1,500"], "-T numeric -decimal comma", [1.5]),
        (["5 kg", "6 kg", "300 g", "3 km"], "-T numeric -M", [5, 6, 0.3, None]),
        (["01/02/2024", "01/13/2024"], "-T date", ["2024-01-02T00:00:00", "2024-01-13T00:00:00"]),
        (["01/02/2024", "soon"], "-T date -order day -M", ["2024-02-01T00:00:00", None]),
        ([20240131, 1999, None], "-T date", ["2024-01-31T00:00:00", "1999-01-01T00:00:00", None]),
        ([2.5, 1, None], "-T string", ["2.5", "1", None]),
        ([2.5, 1, None], "-T nominal", ["2.5", "1", None]),
        ([2.5, 1], "-T numeric", [2.5, 1]),
    ],
)
def test_changing_a_type(texts, flags, expected):
    assert converted(texts, flags) == expected


@pytest.mark.parametrize(
    ("texts", "flags", "said"),
    [
        (["1", "two", "3", "four"], "-T numeric", "'two' and 'four' cannot be read as a number"),
        (["2024-01-01", "soon"], "-T date", "'soon' cannot be read as a date"),
        (["01/02/2024"], "-T date -M", r"\(-order\)"),
    ],
)
def test_what_cannot_be_converted_is_named(texts, flags, said):
    with pytest.raises(WorkbenchError, match=said):
        converted(texts, flags)


@pytest.mark.parametrize("kind", ["numeric", "nominal", "string"])
def test_dates_survive_the_way_there_and_back(kind):
    made = prepare(DATA, [f"ChangeType -R day -T {kind}", "ChangeType -R day -T date"]).data
    assert plain_rows(made) == plain_rows(DATA)
