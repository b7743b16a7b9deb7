import json

import pytest

from workbench import load_model
from workbench.cli import main
from workbench.locations import resource

IRIS = str(resource("samples", "iris.arff"))


def test_all_that_the_tab_does(capsys, iris, tmp_path):
    words = [
        "cluster",
        IRIS,
        "SimpleKMeans -N 3",
        "--classes-to-clusters",
        "--traits",
        "--assignments",
        "--up-to",
        "3",
    ]
    assert main([*words, "--save", str(tmp_path / "iris.model"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["classes_to_clusters"]["incorrect"] == 17
    assert answer["by_count"]["sse"][2] == pytest.approx(6.998114)
    assert answer["by_count"]["silhouette"][0] is None
    assert (1, "low petallength") in [(each["cluster"], each["trait"]) for each in answer["traits"]]
    saved = load_model(tmp_path / "iris.model").predict(iris)
    assert [each["cluster"] for each in answer["assignments"]] == saved.tolist()
    assert main(words) == 0
    report = capsys.readouterr().out
    assert all(
        part in report for part in ("Classes to Clusters", "low petallength", "Squared error", "inst#")
    )


@pytest.mark.parametrize(("flags", "tested"), [(["--split", "66"], 51), (["--test", IRIS], 150)])
def test_held_out_instances(capsys, flags, tested):
    assert main(["cluster", IRIS, "EM -N 2", "--ignore", "last", *flags, "--json"]) == 0
    held_out = json.loads(capsys.readouterr().out)["held_out"]
    assert sum(held_out["sizes"]) == tested
    assert -3.5 < held_out["log_likelihood"] < -2


def test_dbscan_has_no_number_of_clusters_to_try(capsys):
    assert main(["cluster", IRIS, "DBSCAN", "--up-to", "5"]) == 1
    assert "decides the number of clusters itself" in capsys.readouterr().err
