import json
import tomllib
from pathlib import Path

import pytest

from workbench import __version__, open_table
from workbench.cli import main
from workbench.locations import resource

IRIS = str(resource("samples", "iris.arff"))


@pytest.fixture
def run(capsys):
    def as_json(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return as_json


def test_info(run):
    answer = run("info", IRIS, "--rows", 1, "--filter", "Remove -R 2-4")
    assert (answer["rows"], answer["data"], answer["weights"]) == (150, [[5.1, "Iris-setosa"]], [1])
    assert answer["attributes"][0] == {
        "name": "sepallength",
        "type": "numeric",
        "role": "input",
        "guessed": False,
    }


def test_convert(run, iris, tmp_path):
    assert run("convert", IRIS, tmp_path / "iris.csv")["rows"] == 150
    assert open_table(tmp_path / "iris.csv").data.equals(iris)


def test_classify(run):
    answer = run("classify", IRIS, "J48", "--predictions")
    assert (answer["accuracy"], answer["confusion"][1]) == (96, [0, 47, 3])
    assert sum(row["actual"] != row["predicted"] for row in answer["predictions"]) == 6
    assert run("classify", IRIS, "J48", "--test", IRIS)["accuracy"] == 98
    assert run("classify", IRIS, "ZeroR", "--leave-one-out")["accuracy"] == 0
    assert run("classify", IRIS, "IBk", "--class", "petalwidth")["correlation"] > 0.9


def test_an_undefined_figure_is_null(run):
    assert run("classify", IRIS, "J48", "--split", 70, "--in-order")["auc"] is None


def test_cluster_and_list(run):
    assert run("cluster", IRIS, "SimpleKMeans -N 3", "--ignore", "last")["sizes"] == [61, 50, 39]
    assert {plugin["kind"] for plugin in run("list", "classifiers")["plugins"]} == {"classifier"}


def test_import_flags_overrule_the_guesses(run, tmp_path):
    (tmp_path / "t.csv").write_text("Report\nzone;code;day;size\nNA;1;01/02/2024;1,5\nEU;2;03/04/2024;-9\n")
    flags = [
        "--skip-rows",
        1,
        "--type",
        "code=nominal",
        "--no-day-first",
        "--missing=-9",
        "--column-missing",
        "zone=NA",
    ]
    assert run("info", tmp_path / "t.csv", *flags)["data"] == [
        [None, "1", "2024-01-02T00:00:00", 1.5],
        ["EU", "2", "2024-03-04T00:00:00", None],
    ]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["info", IRIS], "4.3 to 7.9"),
        (["classify", IRIS, "OneR"], "< 0.8\t-> Iris-setosa"),
        (["list"], "J48"),
    ],
)
def test_without_json_it_prints_a_report(capsys, words, expected):
    assert main(words) == 0
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["info", "nowhere.arff"], "no such file"),
        (["classify", IRIS, "J48", "--folds", "1"], "at least 2 folds"),
        (["classify", IRIS, "J48", "--class", "species"], "no attribute called 'species'"),
        (["classify", IRIS, "J48", "--train", "--folds", "3"], "not allowed with"),
        (["info", IRIS, "--type", "class"], "--type takes"),
        (["list", "spells"], "no kind called"),
    ],
)
def test_a_fault_gives_status_1_and_one_message(capsys, words, expected):
    assert main(words) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert expected in printed.err and printed.err.count("\n") == 1


def test_the_version_is_the_projects(capsys):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"Explorer Workbench {project['version']}\n"
    assert __version__ == project["version"]
