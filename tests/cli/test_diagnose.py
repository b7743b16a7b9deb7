import json

import pytest

from workbench import save_table
from workbench.cli import main


@pytest.fixture
def diagnose(iris, tmp_path, capsys):
    save_table(iris, tmp_path / "iris.arff")

    def run(*words, status=0):
        assert main(["diagnose", str(tmp_path / "iris.arff"), "J48", *words]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in words else printed.out + printed.err

    return run


def test_each_diagnostic_takes_its_flags(diagnose):
    curve = diagnose("option", "--option", "M", "--values", "2,60", "--json")
    assert curve["value"] == [2, 60] and curve["test_error"][0] == pytest.approx(4)
    assert diagnose("learning", "--sizes", "2", "--split", "60", "--json")["instances"] == [45, 90]
    parts = diagnose("bias-variance", "--resamples", "3", "--most-instances", "100", "--json")
    assert parts["noise"] is None and "a random 100 of the 150" in parts["warnings"][0]
    assert diagnose("importance", "--shuffles", "2", "--json")["attribute"][0] == "petalwidth"
    assert "same for every value of 'sepalwidth'" in diagnose("dependence", "--attribute", "sepalwidth")
    assert "a new one" in diagnose("surface", "--components", "--retrain")


def test_reports_hold_the_table_or_a_map(diagnose):
    assert ["135", "2", "4"] in [line.split() for line in diagnose("learning", "--sizes", "2").splitlines()]
    report = diagnose("surface", "--axes", "petallength", "petalwidth")
    assert "a" * 64 in report and "a = Iris-setosa" in report and "Up: petalwidth" in report


def test_a_flag_of_another_diagnostic_is_refused(diagnose):
    assert "--shuffles goes with importance" in diagnose("learning", "--shuffles", "3", status=1)
