"""What saved files look like to other programs, and what they lose."""

import csv
import zipfile

import numpy as np
import pytest
from python_calamine import CalamineWorkbook

from workbench.data import Attribute, Column, Dataset, Kind
from workbench.data.arrays import object_array
from workbench.data.cells import plain_rows
from workbench.errors import FileError
from workbench.formats import open_pasted, open_table, rows_as_text, save_rows, save_table
from workbench.formats.files import check_writable

FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", " =1", "-1+1"]


def texts(name, values):
    return Column(Attribute(name, Kind.STRING), object_array(values))


def test_plain_data_makes_a_plain_file(tmp_path):
    text = 'name,n,day,won\n"Li, Ann",-1.5,2024-01-31,"1"\nBo,,,"0"\n'
    data = open_pasted(text).data
    assert data.schema["won"].labels == ("1", "0")
    assert save_table(data, tmp_path / "a.csv") == ()
    assert (tmp_path / "a.csv").read_text() == text


def test_text_is_never_a_formula(tmp_path):
    data = Dataset.of([texts("=name", FORMULAS)])
    save_table(data, tmp_path / "a.csv")
    save_rows(["=name"], plain_rows(data), tmp_path / "b.csv")
    for name in ("a.csv", "b.csv"):
        with (tmp_path / name).open(newline="") as stream:
            assert [row[0] for row in csv.reader(stream)] == [f"'{cell}" for cell in ["=name", *FORMULAS]]
    save_table(data, tmp_path / "a.xlsx")
    save_rows(["=name"], plain_rows(data), tmp_path / "b.xlsx")
    for name in ("a.xlsx", "b.xlsx"):
        with zipfile.ZipFile(tmp_path / name) as book:
            assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
        rows = CalamineWorkbook.from_path(tmp_path / name).get_sheet_by_index(0).to_python()
        assert [row[0] for row in rows] == ["=name", *FORMULAS]


def test_rows_for_the_clipboard():
    rows = [[-1.5, "-2", "-3.5 %", np.float64(4), np.int64(5)], [None, np.nan, "=A1", "a\tb", '"q"']]
    assert rows_as_text(rows, "\t") == '-1.5\t-2\t-3.5 %\t4\t5\n\t\t\'=A1\t"a\tb"\t"""q"""\n'


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_exported_rows_keep_their_numbers(tmp_path, suffix):
    save_rows(["é", "n"], iter([["a", np.float32(-1.5)], ["b", None]]), path := tmp_path / f"a{suffix}")
    assert plain_rows(open_table(path).data) == [["a", -1.5], ["b", None]]


@pytest.mark.parametrize(("suffix", "lost"), [(".csv", 1), (".xlsx", 1), (".arff", 0)])
def test_lost_weights_are_pointed_out(tmp_path, suffix, lost):
    notes = save_table(Dataset.of([texts("a", ["x"])], weights=np.array([2.0])), tmp_path / f"a{suffix}")
    assert sum(note.warning and "weights" in note.text for note in notes) == lost


def test_a_refused_save_leaves_the_old_file(tmp_path):
    bag = Dataset.of([texts("a", ["x"])])
    bags = Dataset.of([Column(Attribute("bag", Kind.RELATIONAL, inner=bag.schema), object_array([bag]))])
    cases = [
        (bag, "a.docx", "does not end in a known format"),
        (bags, "a.csv", "cannot hold relational attributes, and the data has 'bag'"),
        (Dataset.of([texts("a", ["x" * 40_000])]), "a.xlsx", "32,767 characters"),
        (Dataset.of([Column(Attribute("a"), np.zeros(1_048_576))]), "b.xlsx", "too large for a sheet"),
    ]
    for data, name, message in cases:
        (tmp_path / name).write_text("old")
        with pytest.raises(FileError, match=message):
            save_table(data, tmp_path / name)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"] * len(cases)


def test_a_path_that_cannot_be_resolved_gets_a_message(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(234, "More data available")

    with monkeypatch.context() as patched, pytest.raises(FileError, match="could not be saved: More data"):
        patched.setattr("os.path.realpath", fail)
        check_writable(tmp_path / "data.arff")
