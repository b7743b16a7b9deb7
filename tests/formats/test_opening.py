"""Encodings, content under another name, folders and the preview."""

import gzip
import json
import random
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest

from workbench.data.cells import plain_rows
from workbench.errors import FileError
from workbench.formats import ImportSettings, open_pasted, open_table, preview, preview_pasted

SHARED = Path(__file__).parents[3] / "shared"
ARFF = "% A remark\n@relation pets\n@attribute legs numeric\n@attribute pet {cat,hen}\n@data\n4,cat\n2,hen\n"


def saved(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_that_need_no_setting(tmp_path, encoding):
    data = open_table(saved(tmp_path, "a.csv", "dish,°C\npâté,180\n".encode(encoding))).data
    assert (data.schema.names, plain_rows(data)) == (("dish", "°C"), [["pâté", 180]])


def test_utf8_with_one_odd_character_is_utf8(tmp_path):
    assert plain_rows(open_table(saved(tmp_path, "a.csv", "a,b\nx,−2.25\n".encode())).data) == [["x", -2.25]]


def test_a_chosen_encoding(tmp_path):
    path = saved(tmp_path, "a.csv", "a,b\nчай,1\n".encode("cp1251"))
    assert plain_rows(open_table(path, ImportSettings(encoding="cp1251")).data) == [["чай", 1]]
    with pytest.raises(FileError, match="line 2: this is not text in utf-8"):
        open_table(path, ImportSettings(encoding="utf-8"))


def test_packed_text(tmp_path):
    opened = open_table(saved(tmp_path, "a.TSV.gz", gzip.compress(b"a\tb\n1\t2\n")))
    assert (opened.data.name, plain_rows(opened.data), opened.notes) == ("a", [[1, 2]], ())


def test_arff_under_another_name_and_with_chosen_types(tmp_path):
    path = saved(tmp_path, "a.txt", ARFF.encode())
    assert open_table(path).data.name == open_pasted(ARFF).data.name == "pets"
    data = open_table(path, ImportSettings(types={"legs": "nominal", "pet": "skip"})).data
    assert (plain_rows(data), data.schema.class_name) == ([["4"], ["2"]], "legs")
    with pytest.raises(FileError, match="instance 1, column 'pet': 'cat' is not a number"):
        open_table(path, ImportSettings(types={"pet": "numeric"}))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"%PDF-1.7\n", "a PDF document"),
        (random.Random(1).randbytes(4000), "binary data"),
        (bytes(range(32)) * 9, "binary data"),
        (b"PK\x03\x04 and no more", "not a spreadsheet"),
    ],
    ids=["pdf", "noise", "controls", "zip"],
)
def test_binary_content_is_refused(tmp_path, content, message):
    path = saved(tmp_path, "a.csv", content)
    with pytest.raises(FileError, match=message):
        open_table(path)
    assert message in preview(path).fault


def test_a_folder_of_texts(tmp_path):
    files = {"spam/1.txt": b"Win\r\nnow", "ham/old/2": b"caf\xe9", "ham/1.txt": b"", "ham/.DS_Store": b"x"}
    for name, content in (files | {"ham/a.png": b"\x89PNG", "README": b"x"}).items():
        saved(tmp_path / "mail", name, content)
    opened = open_table(tmp_path / "mail")
    assert plain_rows(opened.data) == [["", "ham"], ["café", "ham"], ["Win\nnow", "spam"]]
    assert (opened.data.name, opened.columns) == ("mail", (("text", "string"), ("class", "nominal")))
    assert "'ham/a.png'" in opened.notes[1].text and "'README'" in opened.notes[2].text
    with pytest.raises(FileError, match="no text files in sub-folders"):
        open_table(tmp_path / "mail" / "spam")


def test_a_refused_file_has_a_preview(tmp_path):
    text = 'Title\na;b\n"x\ny";2\n1;2;3\n'
    shown = preview(saved(tmp_path, "a.csv", text.encode()))
    assert shown.lines == tuple(text.splitlines())
    assert shown.rows == (("Title",), ("a", "b"), ("x\ny", "2"), ("1", "2", "3")) == preview_pasted(text).rows
    assert (shown.line_numbers, shown.settings.separator) == ((1, 2, 3, 5), ";")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_preview_of_a_long_file(tmp_path, encoding):
    path = saved(tmp_path, "a.csv", ("茶茶,éé\n" * 200_000).encode(encoding))
    assert preview(path, rows=2).rows == (("茶茶", "éé"),) * 2


def test_settings_survive_json():
    settings = ImportSettings(missing=("x",), column_missing=(("a", ("NA",)),), types=(("a", "date"),))
    assert {ImportSettings(**json.loads(json.dumps(asdict(settings))))} == {settings}


def test_a_small_file_opens_without_the_heavy_libraries():
    code = "import sys, workbench.formats as f; f.open_pasted('a,b\\n1,x'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"pandas", "xlsxwriter", "python_calamine"} & set(loaded)


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs the shared data")
def test_the_passenger_list():
    opened = open_table(SHARED / "data" / "titanic.csv")
    kinds = dict(opened.columns)
    assert [name for name in kinds if kinds[name] == "string"] == ["Name", "Ticket", "Cabin"]
    assert [name for name in kinds if kinds[name] == "nominal"] == ["Sex", "Embarked"]
    assert (len(opened.data), opened.notes) == (891, ())
