"""One case for each kind of fault. The long inputs would take minutes or more in quadratic time."""

import io
import zipfile
from dataclasses import replace

import pytest
import xlwt

from tests.tables import arff, table
from workbench import Attribute, Scheme, WorkbenchError, classify, load_model, open_table
from workbench.data import Schema
from workbench.data.cells import plain_rows
from workbench.formats import open_pasted
from workbench.formats.inference.spelling import tidy
from workbench.formats.java_dates import DatePattern
from workbench.formats.spreadsheets.sizes import check_size
from workbench.plugins.ranges import pick


def test_labels_may_each_have_a_line():
    labels = "".join(f"x{n},\n" for n in range(30_000))
    assert len(arff(f"@relation r\n@attribute a {{{labels}}}\n@data\n").schema[0].labels) == 30_000


def test_a_value_may_have_very_many_words():
    text = "a " * 50_000 + "b"
    assert plain_rows(arff(f"@relation r\n@attribute s string\n@attribute n real\n@data\n{text},1")) == [
        [text, 1]
    ]


def test_any_blank_may_surround_a_quoted_number():
    assert plain_rows(arff("@relation r\n@attribute n real\n@data\n' 1.5\x1c'")) == [[1.5]]


def test_a_long_run_of_digits_does_not_backtrack():
    with pytest.raises(WorkbenchError, match="is not a number"):
        arff(f"@relation r\n@attribute n real\n@data\n{'1' * 200_000}x")


@pytest.mark.parametrize(
    ("pattern", "text"), [("Ea" * 20, "a" * 200 + "!"), ("Zy" * 40, "+11111" * 40 + "!")]
)
def test_touching_parts_of_a_date_do_not_backtrack(pattern, text):
    with pytest.raises(WorkbenchError, match="is not a date"):
        DatePattern(pattern).parse(text)


def test_names_that_touch_are_told_apart():
    assert DatePattern("EEEMMMd yyyy").parse("FriJan2 1970") == 86_400_000


def test_the_first_week_of_all_can_be_written_and_a_later_year_than_9999_is_refused():
    assert DatePattern("yyyy ww").format(DatePattern("yyyy").parse("0001")) == "0001 01"
    with pytest.raises(WorkbenchError, match="outside the years"):
        DatePattern("yyyy").format(1e18)


def test_many_wide_ranges_cost_no_more_than_their_text():
    schema = Schema(tuple(Attribute(f"g{n}") for n in range(7129)))
    picked = pick("g5,3-1," + "first-last," * 50_000 + " " * 500_000 + ",", schema)
    assert picked == [5, 2, 1, 0, 3, 4, *range(6, 7129)]


def test_binding_an_expression_does_not_spell_another_attribute():
    schema = table(**{"x": [1], "x-1": [2]}).schema
    assert "-E [x]-1" in str(Scheme.parse("AddExpression -E a1-1").bound(schema))


def test_long_text_is_composed_whole_and_a_run_of_accents_is_no_burden():
    assert tidy("cafe\u0301 x" * 2000) == "caf\xe9 x" * 2000
    assert len(tidy("1" + "\u0301\u0323" * 100_000)) == 200_001


@pytest.mark.parametrize("stray", ["AB2000001", "AC2000000", "ZZ80000", "AAA80000", "A90000000"])
def test_a_stray_cell_is_found_far_into_a_sheet(stray):
    cells = ["AB999999", *["B7"] * 20_000, stray]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("xl/worksheets/s.xml", "".join(f'<c r="{cell}"><v>1</v></c>' for cell in cells))
    with pytest.raises(WorkbenchError, match="limit of 50,000,000 cells"):
        check_size(packed.getvalue())


def test_a_naive_bayes_model_with_an_axis_too_many_is_refused(weather, tmp_path):
    model = classify(weather, "NaiveBayes").model
    replace(model, learner=replace(model.learner, priors=model.learner.priors[:, None])).save(tmp_path / "m")
    with pytest.raises(WorkbenchError, match="damaged"):
        load_model(tmp_path / "m")


def test_only_a_line_break_ends_a_fasta_heading():
    assert plain_rows(open_pasted(">a\nAC\n>b one\x0cact\nGG\n").data)[1][:2] == ["b", "GG"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_empty_lines_in_one_column_give_a_warning(ending):
    (note,) = open_pasted(ending.join(["score", "1", "", "3", " ", "4", "", ""])).notes
    assert note.warning and note.text.startswith("2 empty lines are left out, starting at line 3.")
    assert not open_pasted(ending.join(["words", '"a', "", 'b"', "c", "", ""])).notes


def test_error_cells_in_xls_give_a_warning(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("s")
    for row, cells in enumerate([["a", "b"], [1, 2], [3], [5, 6]]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    sheet.row(2).set_cell_error(1, "#DIV/0!")
    book.save(tmp_path / "f.xls")
    opened = open_table(tmp_path / "f.xls")
    assert plain_rows(opened.data)[1] == [3, None]
    assert [note.text for note in opened.notes] == [
        "In 'b', cells with an error, such as '#DIV/0!' on line 3, are read as missing."
    ]
