"""Separators, titles, headers and ragged rows."""

import pytest

from workbench.data.cells import plain_rows
from workbench.errors import FileError
from workbench.formats import ImportSettings, open_table

CLEAN = "item,price,sold\ntea,1.5,yes\njam,20,no\ntea,3.25,no\n"
ROWS = [["tea", 1.5, "yes"], ["jam", 20, "no"], ["tea", 3.25, "no"]]


@pytest.fixture
def read(tmp_path):
    def read(text, **settings):
        path = tmp_path / "table.csv"
        path.write_bytes(text.encode())
        return open_table(path, ImportSettings(**settings))

    return read


def test_a_clean_file_has_no_notes(read):
    opened = read(CLEAN)
    assert plain_rows(opened.data) == ROWS
    assert (opened.notes, opened.is_ambiguous) == ((), False)
    assert (opened.data.name, opened.data.schema.class_name) == ("table", "sold")
    assert opened.data.schema["item"].labels == ("tea", "jam")


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        (CLEAN.replace("\n", "\r\n"), ""),
        (CLEAN.replace("\n", "\r"), ""),
        (CLEAN.replace("\n", "\r\r\n"), ""),
        (CLEAN.replace("\n", "\n \n"), ""),
        (CLEAN.rstrip(), ""),
        (CLEAN.replace(",", " , "), ""),
        ('"' + CLEAN.rstrip().replace(",", '", "').replace("\n", '"\n"') + '"', ""),
        ('item,price,sold\n"tea","1.5","yes"\n"jam","20","no"\n"tea","3.25","no"', ""),
        (f"```csv\n{CLEAN}```\n", ""),
        (CLEAN.replace(",", ";"), "semicolons"),
        (CLEAN.replace(",", ";").replace(".", ","), "decimal mark is a comma"),
        (CLEAN.replace(",", "\t").replace(".", ","), "tabs"),
        (CLEAN.replace(",", "|"), "bars"),
        (CLEAN.replace(",", "   "), "spaces"),
        (CLEAN.replace(",", " ").replace(".", ","), "spaces"),
        ("sep=:\n" + CLEAN.replace(",", ":"), "':'"),
        ("Sales\n" + CLEAN, "starts on line 2"),
        ("Sales,,\n" + CLEAN, "starts on line 2"),
        ("Sales, spring 2024\n\n" + CLEAN, "starts on line 3"),
        ("Sales, by item, in spring, 2024\n\n" + CLEAN, "starts on line 3"),
        ("Sales, spring\n" + CLEAN.replace(",", ";"), "starts on line 2"),
        ("Made by,Ann\nOn,2024-01-31\n" + CLEAN, "starts on line 3"),
        ("Made by,Ann,\nOn,2024-01-31,\n,,\n" + CLEAN, "starts on line 4"),
        ("# a, b, c, d\n# e\n" + CLEAN, "starts on line 3"),
        ('"Sales\n' + CLEAN, "starts on line 2"),
        (CLEAN.replace("sold\n", "sold\n,EUR,\n"), "units"),
        (CLEAN.replace("sold\n", "sold\n,-,\n"), "units"),
        (CLEAN + "Total,24.75,\n", "totals"),
        (CLEAN + '\nSource: the till\n"Prices in euros, with tax"\n', "ends before line 6"),
        (CLEAN + ",,\nSource: the till,,\n", "ends before line 6"),
        (CLEAN + ",,\n,,\n", "2 empty rows"),
        (CLEAN.replace("\n", ",\n"), "1 empty column"),
        (CLEAN.replace(",", ",,"), "2 empty columns"),
        (CLEAN.replace("\n", ",\n").replace("sold,", "sold"), "1 empty column"),
        (CLEAN.replace("sold", "sold,,"), ""),
        (CLEAN.replace("yes", "yes,"), "Line 2 has 4 values for 3 columns"),
        ("|item|price|sold|\n|---|---|---|\n|tea|1.5|yes|\n|jam|20|no|\n|tea|3.25|no|", "rule"),
    ],
)
def test_the_same_table_however_it_is_laid_out(read, tmp_path, text, noted):
    opened = read(text)
    assert opened.data.schema.names == ("item", "price", "sold")
    assert plain_rows(opened.data) == ROWS
    notes = " ".join(note.text for note in opened.notes)
    assert noted in notes if noted else not notes
    assert open_table(tmp_path / "table.csv", opened.settings).data.equals(opened.data)


@pytest.mark.parametrize(
    ("text", "names", "first_row"),
    [
        ("1,2,3\n4,5,6\n", ["column1", "column2", "column3"], [1, 2, 3]),
        ("?,2,a\n4,5,b\n", ["column1", "column2", "column3"], [None, 2, "a"]),
        ("1,,\n4,5,6\n7,8,9\n", ["column1", "column2", "column3"], [1, None, None]),
        ("sunny,hot\nrainy,hot\nsunny,mild\n", ["column1", "column2"], ["sunny", "hot"]),
        ("sky,heat\nrainy,hot\nsunny,mild\n", ["sky", "heat"], ["rainy", "hot"]),
        ("land,2019,2020\nPeru,5,6\nChad,7,8\n", ["land", "2019", "2020"], ["Peru", 5, 6]),
        ("0,1,2\n0.5,6,7\n1.5,8,9\n", ["0", "1", "2"], [0.5, 6, 7]),
        (",a,b\nx,1,2\ny,3,4\n", ["column1", "a", "b"], ["x", 1, 2]),
        (",b\nx,p\ny,q\n", ["column1", "b"], ["x", "p"]),
        ("a,,\n1,2,3\n4,5,6\n", ["a", "column2", "column3"], [1, 2, 3]),
        ("a,,\nx,y,z\nx,y,w\n", ["a", "column2", "column3"], ["x", "y", "z"]),
        ("a,a,a_2,a\n1,2,3,4\n", ["a", "a_3", "a_2", "a_4"], [1, 2, 3, 4]),
        ("#,name\n1,Ann\n2,Bo\n", ["#", "name"], [1, "Ann"]),
        ("colour,n\n#fff,1\n#000,2\nred,3\n", ["colour", "n"], ["#fff", 1]),
        ("price\n1,5\n2,25\n", ["price"], [1.5]),
        ("home town\nNew York\nSan Jose\n", ["home town"], ["New York"]),
        ("address\n12 High St\n3 Low Rd\n7 Mid Way\n", ["address"], ["12 High St"]),
        ("1,5;2,5\n3,5;4,5\n", ["column1", "column2"], [1.5, 2.5]),
        ("id,tags\n1,a;b;c\n2,d;e;f\n", ["id", "tags"], [1, "a;b;c"]),
        (
            "name, first;weight, kg\nLi, Ann;60,5\nWu, Bo;70,5\n",
            ["name, first", "weight, kg"],
            ["Li, Ann", 60.5],
        ),
        ('a,b\n"x\r\ny, ""z""",1\n', ["a", "b"], ['x\ny, "z"', 1]),
        ('a,b\n5" nail,1\n6" nail,2\n', ["a", "b"], ['5" nail', 1]),
        ('a,b\n"Big" Joe,1\n', ["a", "b"], ['"Big" Joe', 1]),
        ('a,b\n"say \\"hi, you\\"",1\n', ["a", "b"], ['say "hi, you"', 1]),
        ("a,b\n'tis,1\ndogs',2\n'90s,3\n", ["a", "b"], ["'tis", 1]),
        ("a,b\n'x, y',1\nz,2\n", ["a", "b"], ["x, y", 1]),
        ("a,b\n\n\nx,1\ny,2\n", ["a", "b"], ["x", 1]),
    ],
)
def test_names_and_first_row(read, text, names, first_row):
    data = read(text).data
    assert (list(data.schema.names), plain_rows(data)[0]) == (names, first_row)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "jam,2\n", r"line 5, column 3 \('sold'\): this row has 2 values, but the header has 3"),
        (CLEAN + "jam,2,5,no\n", "line 5, column 4: this row has 4 values, but the header has 3"),
        ("a,b\n1,2,3\n4,5,6\n", "line 2, .* 3 values, but the header has 2"),
        ("a,b\nx,y,z\nu,v,w\n", "line 2, .* 3 values, but the header has 2"),
        ("a,b,c\n1,2\n4,5\n", "line 2, .* 2 values, but the header has 3"),
        ("a,b,c\n1\n2\n4,5,6\n", "line 2, .* 1 value, but the header has 3"),
        ("a;b;c\n1;2,5;3\n4,5;5\n", "line 3, .* 2 values, but the header has 3"),
        ('a,b\n"x\ny",1\n\n2\n', "line 5, .* 1 value,"),
        ("city\nRome\nParis, Texas\nOslo\n", "line 3, .* 2 values, but the header has 1"),
        ("city\nRome\nOslo\nParis, Texas\n", "line 4, .* 2 values, but the header has 1"),
        ('a,b\nx,1\n"y,2\n"z",3\n', "line 3, column 1: a quote opens here and is not closed"),
        ("", "It is empty"),
        (" \n,,\n", "It is empty"),
        ("<!DOCTYPE html>\n<html>", "a web page"),
    ],
)
def test_faults_name_their_place(read, text, message):
    with pytest.raises(FileError, match=f"^table.csv: .*{message}"):
        read(text)


def test_settings_override_the_layout(read):
    assert len(read(CLEAN, header=False).data) == 4
    assert read("1,2\n3,4\n", header=True).data.schema.names == ("1", "2")
    assert plain_rows(read('x,"y,z\n\n' + CLEAN, skip_rows=2).data) == ROWS
    assert read(CLEAN, separator="semicolon").data.schema.names == ("item,price,sold",)
    assert len(read(CLEAN + "Total,24.75,\n", totals_row=False).data) == 4
    assert plain_rows(read(CLEAN.replace("sold\n", "sold\nwhat,how much,\n"), units_row=True).data) == ROWS
    with pytest.raises(FileError, match="Nothing is left after skipping 9 rows"):
        read(CLEAN, skip_rows=9)


def test_a_total_that_does_not_add_up_is_kept_and_asked_about(read):
    opened = read(CLEAN + "Total,7,no\n")
    assert (len(opened.data), opened.doubts) == (4, ("totals_row",))
