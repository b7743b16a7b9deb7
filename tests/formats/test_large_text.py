"""Large files are cut into pieces for pandas, and must read just as small ones do."""

from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.large import as_if_large
from workbench.data.cells import plain_rows
from workbench.errors import FileError
from workbench.formats import ImportSettings, open_pasted
from workbench.formats.inference import layout

NUMBERS = ["1", "20", "-3", "0", "1.5", "0.30000000000000004", "1e5", "", "?", " 4", '"5"']
ODD = [
    "007",
    "NA",
    "nan",
    "inf",
    "1e999",
    "True",
    "9007199254740993",
    "9" * 25,
    "1,5",
    "1.234",
    " ",
    "+07",
    "1e",
    "5 ",
]
WORDS = [
    "a",
    "b c",
    '"x,;y"',
    '"x\ny"',
    '"x""y"',
    '5"',
    '"a" b',
    '"open',
    ' "q"',
    '""',
    "é",
    "'1",
    "\0",
    "a\rb",
]
cells = st.sampled_from(NUMBERS * 6 + ODD + WORDS)
rows = st.one_of(*[st.lists(cells, min_size=3, max_size=3)] * 2, st.just(["1", "2.5", "a"]))
ragged = st.none() | st.lists(cells, max_size=4)
EXAMPLES = 200


def outcome(text, **given):
    try:
        opened = open_pasted(text, ImportSettings(**given))
    except FileError as fault:
        return str(fault)
    return opened.data.schema, plain_rows(opened.data), opened.notes


@settings(max_examples=EXAMPLES, derandomize=True, deadline=None)
@given(
    st.lists(rows, max_size=6),
    ragged,
    st.sampled_from(",;\t "),
    st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
    st.integers(1, 40),
)
def test_pieces_read_like_the_whole(table, odd_row, separator, ending, length):
    table = [["a", "b", "c"], ["1", "2", "x"], *table, odd_row or [], ["3", "4", "y"]]
    text = "".join(separator.join(row) + ending for row in table)
    with mock.patch.object(layout, "SAMPLE_ROWS", 2):
        whole = outcome(text, separator=separator)
        with as_if_large(length):
            assert outcome(text, separator=separator) == whole


@settings(max_examples=EXAMPLES, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*NUMBERS, *ODD, *WORDS, *",,,;\t|\n\n\n\n#'", "Total", "1/2/2024", "kg"])))
def test_any_text_opens_or_is_refused_and_its_settings_give_the_same_again(pieces):
    text = "".join(pieces)
    try:
        opened = open_pasted(text)
    except FileError as fault:
        assert fault.message.startswith("The pasted text: ")
    else:
        assert open_pasted(text, opened.settings).data.equals(opened.data)


@pytest.fixture(scope="module")
def long_text():
    return "id,size,kind\n" + "".join(f'{n},{n / 8},"a, {n % 3}"\n' for n in range(120_000))


def test_a_long_file(long_text):
    data = open_pasted(long_text).data
    assert plain_rows(data.take([0, -1])) == [[0, 0, "a, 0"], [119_999, 119_999 / 8, "a, 2"]]


def test_late_surprises_in_a_long_file(long_text):
    assert "line 120002, column 3" in outcome(long_text + "1,2\n")
    opened = open_pasted(long_text + "1,NA,a\n")
    assert plain_rows(opened.data.take([-1])) == [[1, None, "a"]]
    assert opened.notes[-1].text == "In 'size', 'NA' is read as missing."
    assert "limit of 200,000" in outcome("a," * 200_001)
    opened = open_pasted(long_text + "007,big,a\n")
    assert plain_rows(opened.data.take([1, -1])) == [["1", "0.125", "a, 1"], ["007", "big", "a"]]
    assert any("'big' on line 120002" in note.text for note in opened.notes)
