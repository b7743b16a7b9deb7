"""No command replaces what it reads, or finds out too late that it cannot save."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import xlsxwriter

from workbench import open_table
from workbench.cli import _parser, commands, main
from workbench.cli.paths import Writes
from workbench.project import opening
from workbench.project.saved.project import Project

ROWS = "".join(f"{n},{n % 3}.50,{'ab'[n % 2]}\n" for n in range(20))
PLAIN = "x,y,kind\n" + ROWS
ARFF = "% Kept\n@relation r\n@attribute x numeric\n@attribute kind {a,'5%'}\n@data\n1,a\n2,'5%'\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.csv", "b.csv", "a.html"):
        Path(name).write_text(PLAIN)


@pytest.fixture
def refused(capsys):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    def reason(command):
        before = files()
        capsys.readouterr()
        assert main(command.split()) == 1
        assert files() == before
        return capsys.readouterr().err

    return reason


@pytest.mark.parametrize(
    "command",
    [
        "classify a.csv ZeroR --save a.csv",
        "classify a.csv ZeroR --test b.csv --save b.csv",
        "classify a.html ZeroR --report a.html",
        "classify a.csv ZeroR --save nowhere/../a.csv",
        "cluster a.csv SimpleKMeans --save ./a.csv",
        "compare --data b.csv a.csv --scheme ZeroR --out a.csv",
        "compare --data a.csv --scheme ZeroR --folds-out a.csv",
        "compare --data a.csv --scheme ZeroR --resume a.csv",
        "predict b.csv a.csv --out b.csv",
        "predict b.csv a.csv --out a.csv",
        "network a.csv --out a.csv",
        "sequence a.csv --steps a.csv",
        "sequence a.csv --generate a.csv",
        "sequence a.csv --model b.csv --out b.csv",
    ],
)
def test_an_input_of_another_kind_stays(refused, command):
    assert "it is an input" in refused(command)


def test_a_project_that_is_read_for_its_data_stays(refused):
    Project(opening.from_sample("iris", None)).save("p.workbench")
    assert "it is an input" in refused("classify p.workbench ZeroR --save p.workbench")
    assert "it is an input" in refused("classify sample:iris ZeroR --recipe p.workbench --save p.workbench")
    Path("p.workbench").rename("p.csv")
    assert "holds more" in refused("convert p.csv p.csv")


@pytest.mark.skipif(os.name == "nt", reason="links need rights")
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_a_link_is_the_same_file(refused, link):
    link("a.csv", "link.arff")
    assert "it is an input" in refused("classify a.csv ZeroR --save link.arff")
    assert "it is an input" in refused("classify link.arff ZeroR --save a.csv")
    assert "not replaced" in refused("convert a.csv link.arff")


def test_the_documents_of_a_folder_stay(refused):
    Path("texts/spam").mkdir(parents=True)
    Path("texts/spam/1.txt").write_text("Buy now")
    assert "folder that is read" in refused("classify texts ZeroR --save texts/spam/1.txt")
    assert [main(["convert", "texts", "texts/all.arff"]) for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("name", "text", "flags"),
    [
        ("a.csv", "Sales in 2024\n\n" + PLAIN, ""),
        ("a.csv", "p,q,r\n" + PLAIN, "--skip-rows 1"),
        ("a.csv", PLAIN + "Total,19,\n", "--totals-row"),
        ("a.csv", "x,y,kind\ncm,kg,\n" + ROWS, "--units-row"),
        ("a.csv", PLAIN, "--type y=skip"),
        ("a.csv", PLAIN, "--missing 7"),
        ("a.csv", PLAIN + "broken,1,a\n", "--type x=numeric --missing broken"),
        ("a.csv", ARFF, ""),
        ("a.arff", ARFF + "3,a % measured twice\n", ""),
        ("a.arff", ARFF, "--type x=skip"),
    ],
)
def test_a_file_that_holds_more_than_was_read_stays(refused, name, text, flags):
    Path(name).write_text(text)
    assert "holds more" in refused(f"convert {name} {name} {flags}")


@pytest.mark.parametrize("more", ["sheet", "formula"])
def test_a_workbook_keeps_its_sheets_and_formulas(refused, more):
    with xlsxwriter.Workbook("book.xlsx") as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate([["x", "y"], [1, 2], [3, 4]]):
            sheet.write_row(row, 0, cells)
        if more == "sheet":
            book.add_worksheet().write(0, 0, "Notes")
        else:
            sheet.write_formula(2, 1, "=A3+1", None, 4)
    assert "holds more" in refused("convert book.xlsx book.xlsx")


@pytest.mark.parametrize("name", ["a.csv", "german.csv", "a.arff", "own.xlsx", "own.tsv.gz", "own.csv"])
def test_data_that_was_read_whole_is_changed_in_place(name):
    Path("a.arff").write_text(ARFF)
    Path("german.csv").write_text(
        "x;y;kind\n" + ROWS.replace(",", ";").replace(".", ",") + "\nNA;;ä\n", "utf-8"
    )
    if name.startswith("own"):
        assert main(["convert", "sample:weather.numeric", name]) == 0
    names = open_table(name).data.schema.names
    assert main(["convert", name, name, "--filter", "Remove -R 1"]) == 0
    assert open_table(name).data.schema.names == names[1:]


def test_two_outputs_do_not_share_a_file(refused):
    assert "two outputs" in refused("compare --data a.csv --scheme ZeroR --out t.csv --folds-out ./T.csv")
    assert "two outputs" in refused("compare --data a.csv --scheme ZeroR --resume t.csv --out t.csv")


def test_a_read_only_file_stays(refused):
    Path("b.csv").chmod(0o444)
    assert "read-only" in refused("convert a.csv b.csv")
    assert "read-only" in refused("generate Rings b.csv")


@pytest.mark.parametrize(
    ("out", "reason"),
    [
        ("no/m", "no folder"),
        ("a.csv/m", "no folder"),
        (".", "is a folder"),
        ("m" * 300, "could not be saved"),
    ],
)
def test_the_destination_is_checked_before_anything_is_read(refused, out, reason):
    assert reason in refused(f"classify missing.csv ZeroR --save {out}")


def test_an_unwritable_folder_is_found_before_anything_is_read(refused, monkeypatch):
    def deny(_):
        raise PermissionError(13, "Permission denied")

    # Rights do not bind root, who may be running this.
    monkeypatch.setattr(Path, "touch", deny)
    assert "Permission denied" in refused("convert missing.csv out.csv")


@pytest.mark.parametrize("name", commands())
def test_every_flag_that_saves_is_declared(name):
    (commands,) = [flag for flag in _parser()._actions if flag.dest == "command"]
    for flag in commands.choices[name]._actions:
        if flag.metavar == "OUT" or (flag.nargs != 0 and (flag.help or "").startswith("save ")):
            assert isinstance(flag.type, Writes), flag.dest


@pytest.mark.skipif(os.name == "nt", reason="no limit on the size of files")
def test_a_failed_workbook_gives_one_message_and_leaves_nothing():
    script = """
import gc, resource
from workbench.cli import main
for size in (100, 3000, 20000):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    assert main(["convert", "sample:iris", "out/iris.xlsx"]) == 1
    gc.collect()
"""
    Path("out").mkdir()
    environment = os.environ | {"TMPDIR": str(Path("out").resolve()), "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-Bc", script], env=environment, capture_output=True, text=True)
    assert [line.partition(" could not be saved")[0] for line in done.stderr.splitlines()] == [
        "workbench: iris.xlsx"
    ] * 3
    assert not [*Path("out").iterdir()]
