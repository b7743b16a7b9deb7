"""What the built-in formats offer, and formats that come from plugins."""

import gzip
import sys
import zipfile
from dataclasses import replace
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from tests.formats.plugin_formats import SCORES, documented_format, plugins_in
from workbench.cli import main
from workbench.data.cells import plain_rows
from workbench.formats import FileError, ImportSettings, formats, open_pasted, open_table, preview, save_table
from workbench.plugins.registry import discover

ZIPPED = """
import io, zipfile
from workbench.formats import Format, open_pasted

class Zipped(Format):
    name = "mine.zipped"
    suffixes = (".zipped",)

    def read(self, source, settings):
        return open_pasted(zipfile.ZipFile(io.BytesIO(source.content())).read("table").decode())
"""


@pytest.fixture
def scores(tmp_path):
    (path := tmp_path / "exam.scores").write_text(SCORES)
    with plugins_in(tmp_path / "home", scores=documented_format()):
        yield path


def test_what_the_dialogs_are_told():
    assert list(formats().save_kinds()) == [".arff", ".csv", ".xlsx", ".tsv", ".arff.gz"]
    assert list(formats().save_kinds(rows=True)) == [".csv", ".xlsx", ".tsv"]
    assert {".arff", ".csv", ".ods", ".fasta", ".gz"} <= set(formats().open_suffixes())
    assert [formats().can_review(Path(name)) for name in ("a.ARFF.gz", "a.csv", "a")] == [False, True, True]


def test_a_plugin_is_recognised_and_given_what_all_formats_share(scores, tmp_path):
    (packed := tmp_path / "exam.txt.gz").write_bytes(gzip.compress(SCORES.encode("utf-16")))
    for opened in (open_table(scores), open_table(packed), open_pasted(SCORES)):
        assert (plain_rows(opened.data)[-1], opened.data.schema.class_name) == ([19.5, "pass"], "grade")
    assert preview(packed, rows=2).lines == ("SCORES", "0.5 -> fail")
    assert open_table(scores, ImportSettings(types={"grade": "skip"})).data.schema.names == ("score",)
    scores.write_text(SCORES + "late\n")
    with pytest.raises(FileError, match=r"exam\.scores: line 22: expected a score"):
        open_table(scores)


def test_a_plugin_saves(scores, tmp_path, iris):
    data = open_table(scores).data
    (note,) = save_table(replace(data, weights=data.weights * 2), copy := tmp_path / "copy.scores")
    assert note.text == "The weights of the instances are not saved in a .scores file. ARFF keeps them."
    with pytest.raises(FileError, match="a number and a grade"):
        save_table(iris, copy)
    assert copy.read_text() == SCORES


def test_messages_list_a_plugin(scores, tmp_path, iris):
    (tmp_path / "a.pdf").write_bytes(b"%PDF-1.7")
    with pytest.raises(FileError, match=r"ARFF, .*CSV, .* and Score list"):
        open_table(tmp_path / "a.pdf")
    with pytest.raises(FileError, match=r"can be saved are .*'\.scores'"):
        save_table(iris, tmp_path / "a.pdf")


def test_the_command_line_converts_to_a_plugin_but_does_not_save_over_its_file(scores, tmp_path, capsys):
    assert main(["convert", str(scores), str(tmp_path / "copy.scores")]) == 0
    assert (tmp_path / "copy.scores").read_text() == SCORES
    assert main(["convert", str(scores), str(scores)]) == 1
    assert "is not replaced" in capsys.readouterr().err


def test_an_installed_format_is_asked_before_the_spreadsheets(tmp_path, monkeypatch):
    (tmp_path / "installed_format.py").write_text(ZIPPED)
    monkeypatch.syspath_prepend(tmp_path)
    offered = [EntryPoint("zipped", "installed_format:Zipped", "workbench.plugins")]
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: offered)
    with zipfile.ZipFile(path := tmp_path / "a.zipped", "w") as archive:
        archive.writestr("table", "a,b\n1,x\n")
    with plugins_in(tmp_path / "home"):
        assert plain_rows(open_table(path).data) == [[1, "x"]]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"mine.zipped"', '"arff"', "the name arff is taken"),
        ('(".zipped",)', '(".zipped")', "endings are a list of words"),
        ('(".zipped",)', '(".ZIPPED",)', "in lower case"),
        ('(".zipped",)', '(); saves = {".csv": "Mine"}', "another format saves files that end in .csv"),
        ('(".zipped",)', '(); saves = {".zipped": "Mine"}', "must be able to write"),
        ("def read", "def reed", "abstract"),
        ("import io,", "import nothing_of_this_name,", "nothing_of_this_name"),
    ],
)
def test_a_faulty_format_is_reported_once_and_the_rest_work(tmp_path, old, new, fault):
    with plugins_in(tmp_path, faulty=ZIPPED.replace(old, new), scores=documented_format()):
        assert len(open_pasted(SCORES).data) == 20
        (reported,) = discover().faults
        assert "faulty.py" in reported and fault in reported


def test_a_plugin_is_run_once_even_if_it_opens_data_as_it_loads(tmp_path):
    code = "from workbench import open_sample\nopen_sample('iris')\n" + documented_format()
    with plugins_in(tmp_path, eager=code):
        assert discover().faults == []
        assert type(formats().writer_of(".scores")) is sys.modules["workbench_plugin_eager"].Scores
