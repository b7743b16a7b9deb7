import gzip
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from tests.tables import SHARED, arff
from workbench import Attribute, Column, Dataset, Kind, Schema, WorkbenchError, open_table, save_table
from workbench.data import SparseBlock
from workbench.data.arrays import object_array
from workbench.data.cells import plain_rows
from workbench.formats.arff import read_arff, write_arff
from workbench.formats.arff.plain_rows import read_plain_rows
from workbench.formats.arff.rows import RowReader

HEADER = "@relation pots\n@attribute height numeric\n@attribute glaze {matt,'high gloss'}\n@data\n"


def written(data):
    return "".join(write_arff(data))


def test_every_kind_of_attribute():
    data = arff(r"""% A note
        @RELATION 'all kinds'
        @attribute n REAL {2}
        @attribute 'the label' {a, "b c", 'it\'s'}   % a comment
        @attribute s string
        @attribute d date "dd MMM yyyy HH:mm"
        @attribute bag relational
          @attribute x integer
          @attribute y {p,q}
        @end bag
        @data
        1e3, 'b c', 'tab\there', "03 Feb 2001 14:05", "1,p\n2,q,{3}"
        ?,'it\'s','?',?,?,{0.5}
    """)
    assert plain_rows(data) == [
        [1000, "b c", "tab\there", "2001-02-03T14:05:00", [[1, "p"], [2, "q"]]],
        [None, "it's", "?", None, None],
    ]
    assert (data.name, data.description, data.schema["n"].weight) == ("all kinds", "A note", 2)
    assert data.weights.tolist() == [1, 0.5]
    assert data.column("bag")[0].weights.tolist() == [1, 3]


@pytest.mark.parametrize(
    "rows",
    [
        "1,matt\n2,'high gloss'\n",
        "1\tmatt\r\n2\t'high gloss'\r\n",
        "1 matt\r2 'high gloss'",
        "\n% note\n1 , matt,\n\n2,high gloss % typed without quotes\n",
        '{0 1}\n{1 "high gloss", 0 2}\n',
        "+1.,matt\n.2e1,'high gloss',{1}\n",
    ],
)
def test_rows_as_people_write_them(rows):
    assert plain_rows(arff(HEADER + rows)) == [[1, "matt"], [2, "high gloss"]]


def test_labels_may_run_over_lines_and_hold_spaces():
    data = arff("@relation r\n@attribute city {New York,\n  Paris}\n@data\nNew York\nParis\n")
    assert data.schema["city"].labels == ("New York", "Paris")
    assert plain_rows(data) == [["New York"], ["Paris"]]


def test_sparse_rows_keep_their_numbers_sparse():
    names = "".join(f"@attribute w{number} numeric\n" for number in range(50))
    data = arff(f"@relation r\n{names}@attribute c {{a,b}}\n@data\n{{3 2, 50 b}}\n{{7 ?}} {{4}}\n")
    assert data.is_sparse
    assert (data.column("w3").tolist(), data.class_values.tolist(), data.weights.tolist()) == (
        [2, 0],
        [1, 0],
        [1, 4],
    )
    assert written(data).endswith("{3 2,50 b}\n{7 ?},{4}\n")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEADER + "1,matt\n2,Matt\n", ["line 6", "column 2", "'glaze'", "'Matt' is not a declared label"]),
        (HEADER + "tall,matt\n", ["line 5", "'height'", "'tall' is not a number"]),
        (HEADER + "1_0,matt\n", ["line 5", "not a number"]),
        (HEADER + "1,5,matt\n", ["line 5", "3 values", "declares 2", "with a point"]),
        (HEADER + "1\n", ["line 5", "'glaze'", "cut off"]),
        (HEADER + ",matt\n", ["line 5", "missing value as ?"]),
        (HEADER + "1,'matt\n", ["line 5", "never closed"]),
        (HEADER + "1,matt,{-1}\n", ["line 5", "weight"]),
        (HEADER + "{2 1}\n", ["line 5", "position from 0 to 1"]),
        (HEADER + "{0 1, 0 2}\n", ["line 5", "two values"]),
        (HEADER + "{0 1\n", ["line 5", "incomplete"]),
        ("@relation r\n@attribute a b numeric\n@data\n", ["line 2", "'b' is not a type", "quotes"]),
        ("@relation r\n@attribute a real\n@attribute a real\n@data\n", ["line 3", "same name"]),
        ("@relation r\n@attribute a {x,x}\n@data\n", ["line 2", "declared twice"]),
        ("@relation r\n@attribute a {x,y\n@data\n", ["line 2", "no closing"]),
        ("@relation r\n@attribute a date 'yyyy-qq'\n@data\n", ["line 2", "'q' has no meaning"]),
        ("@relation r\n@attribute a date yyyy-MM-dd\n@data\n2001-02-30\n", ["line 4", "'a'", "not a date"]),
        ("@relation r\n@attribute a real\n", ["line 2", "before its @data"]),
        ("@relation r\n" + "@attribute a relational\n" * 40, ["limit of 16"]),
        (
            "@relation r\n@attribute b relational\n@attribute x real\n@end b\n@data\n'1\\nz'\n",
            ["line 6", "'b'", "'x'"],
        ),
    ],
)
def test_a_fault_names_its_place_and_cause(text, words):
    with pytest.raises(WorkbenchError) as fault:
        read_arff(text)
    assert [word for word in words if word not in str(fault.value)] == []


def test_infinity_is_read_as_missing_with_a_warning():
    opened = read_arff(HEADER + "-Infinity,matt\n")
    assert plain_rows(opened.data) == [[None, "matt"]]
    assert opened.notes[0].warning


def test_a_fault_far_down_a_large_file_has_the_right_line():
    with pytest.raises(WorkbenchError, match="line 300005, column 1"):
        read_arff(HEADER + "1.5,matt\n" * 300_000 + "True,matt\n")


def test_gzip(tmp_path, iris):
    save_table(iris, tmp_path / "iris.arff.gz")
    assert b"@relation iris" in gzip.decompress((tmp_path / "iris.arff.gz").read_bytes())
    assert open_table(tmp_path / "iris.arff.gz").data.equals(iris)


CELLS = [
    "1",
    "01",
    "1.0",
    "-2.5e3",
    "?",
    "'?'",
    " 1",
    "1 ",
    "'1'",
    "a",
    "'a b'",
    "a b",
    "",
    "True",
    "inf",
    "nan",
    "0x1",
]


@given(
    st.lists(st.lists(st.sampled_from(CELLS[:5] * 6 + CELLS), min_size=1, max_size=3), min_size=1, max_size=3)
)
def test_the_quick_reader_only_vouches_for_what_the_thorough_one_reads_alike(rows):
    schema = Schema((Attribute("n"), Attribute.nominal("c", ["1", "01", "1.0", "a", "a b", "?"])))
    lines = [",".join(row) for row in rows]
    quick = read_plain_rows("\n".join(lines) + "\n", schema)
    assert quick is None or quick.equals(RowReader(schema, {}).read(enumerate(lines)))


texts = st.text(
    st.sampled_from("ab ,'\"\\%{}?@\n\r\t\0\x1e\x85é\u2028\ufeff07n") | st.characters(codec="utf-8"),
    max_size=6,
)
numbers = st.floats(allow_infinity=False)
moments = st.just(np.nan) | st.integers(-(10**13), 10**14).map(float)


@st.composite
def attributes_of(draw, depth=1):
    made = []
    for name in draw(st.lists(texts, min_size=1, max_size=4, unique=True)):
        kind = draw(st.sampled_from(list(Kind)[: 4 + depth]))
        labels = tuple(draw(st.lists(texts, max_size=3, unique=True))) if kind is Kind.NOMINAL else ()
        attribute = Attribute(name, kind, labels, weight=draw(st.sampled_from([1, 1, 0.25])))
        if kind is Kind.DATE:
            attribute = replace(attribute, date_format="yyyy-MM-dd'T'HH:mm:ss.SSS")
        made.append(
            replace(attribute, inner=Schema(draw(attributes_of(0)))) if kind is Kind.RELATIONAL else attribute
        )
    return tuple(made)


@st.composite
def tables_of(draw, attributes):
    rows = draw(st.integers(0, 3))
    columns = []
    for attribute in attributes:
        cells = {
            Kind.NUMERIC: numbers,
            Kind.DATE: moments,
            Kind.NOMINAL: st.integers(-1, len(attribute.labels) - 1),
            Kind.STRING: st.none() | texts,
            Kind.RELATIONAL: st.none() | tables_of(attribute.inner.attributes if attribute.inner else ()),
        }[attribute.kind]
        columns.append(Column(attribute, object_array([draw(cells) for _ in range(rows)])))
    return Dataset.of(columns, draw(texts), [draw(st.sampled_from([1, 1, 0, 0.1, 3])) for _ in range(rows)])


@given(attributes_of().flatmap(tables_of), st.booleans())
def test_what_is_saved_opens_as_the_very_same_data(data, with_block):
    if with_block:
        counts = sparse.csc_array(np.eye(len(data), 9) * 2.5)
        data = data.appending([SparseBlock(tuple(Attribute(f"word number {n}") for n in range(9)), counts)])
    again = read_arff(written(data)).data
    assert again.equals(data)
    assert again.name == data.name


def test_a_date_finer_than_its_pattern_is_not_cut_short():
    noon = Dataset.of([Column(Attribute("day", Kind.DATE, date_format="yyyy-MM-dd"), [43_200_000.0])])
    assert plain_rows(read_arff(written(noon)).data) == [["1970-01-01T12:00:00"]]


@pytest.mark.parametrize(
    "name", ["FilterTest", "SimpleTimeSeries", "PAAweightsTest", "ReutersGrain-test", "arrhythmia"]
)
def test_wekas_own_test_files_survive_saving(name):
    if not (path := SHARED / "data" / f"{name}.arff").exists():
        pytest.skip("not at hand")
    data = open_table(path).data
    assert read_arff(written(data)).data.equals(data)
