"""Every writer through its reader."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from workbench.data import Attribute, Column, Dataset, Kind
from workbench.data.arrays import object_array
from workbench.data.cells import plain_rows
from workbench.formats import open_table, save_table

ODD = [
    *(
        "=1+1",
        "'=x",
        "''=x",
        "007",
        "1",
        "0",
        "-1",
        "+1",
        "NA",
        "?",
        "'?",
        "",
        " a ",
        " ",
        "'",
        "a'",
        "'a'",
        "@a",
    ),
    *(
        "1,5",
        "1.234",
        "1,234",
        "$5",
        "(1)",
        "5 kg",
        "kg",
        "(m)",
        "Total",
        "inf",
        "nan",
        "None",
        "-",
        "1e5",
        "TRUE",
    ),
    *(
        "2024-01-31",
        "2024-01-31T10:00:00",
        "01/02/2024",
        "a\r\nb",
        "a\rb",
        "\n",
        "a;b",
        "a|b",
        "a\tb",
        "a b",
        '"',
    ),
    *(
        "#a",
        "sep=;",
        "```",
        "<html>",
        "@relation a",
        "%PDF-",
        "_x000D_",
        "<r>a</r>",
        "e\u0301",
        "\ufeffa",
        "a\0",
    ),
    *("12345678901234567890", "column1", "2019", "2020", "a", "b", "http://a.example", "{=1}", "\x1b", "\\"),
]
texts = st.one_of(st.sampled_from(ODD), st.text("01 ,.;'\"a\n\t-", max_size=5), st.text(max_size=5))
numbers = st.one_of(st.integers(-5, 2030).map(float), st.floats(allow_infinity=False), st.just(1.234))
DAY = 86_400_000
moments = st.one_of(
    st.integers(-40_000, 40_000).map(lambda days: days * DAY),
    st.integers(-62_135_596_800_000, 253_402_300_799_999),
    st.just(np.nan),
)


@st.composite
def tables(draw):
    rows = draw(st.integers(0, 6))
    columns = []
    for name in draw(st.lists(texts, min_size=1, max_size=4, unique=True)):
        kind = draw(st.sampled_from([Kind.NUMERIC, Kind.NOMINAL, Kind.STRING, Kind.DATE]))
        attribute = Attribute(name, kind)
        if kind is Kind.NOMINAL:
            attribute = Attribute.nominal(name, draw(st.lists(texts, max_size=3, unique=True)))
        cells = {
            Kind.NUMERIC: numbers,
            Kind.NOMINAL: st.integers(-1, len(attribute.labels) - 1),
            Kind.STRING: st.none() | texts,
            Kind.DATE: moments,
        }[kind]
        columns.append(Column(attribute, object_array(draw(st.lists(cells, min_size=rows, max_size=rows)))))
    return Dataset.of(columns)


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".csv.gz", ".xlsx", ".arff.gz"])
@settings(
    max_examples=120,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(data=tables())
def test_a_saved_table_opens_with_the_same_cells(tmp_path, suffix, data):
    path = tmp_path / f"table{suffix}"
    save_table(data, path)
    again = open_table(path).data
    assert again.schema.names == data.schema.names
    assert plain_rows(again) == plain_rows(data)
