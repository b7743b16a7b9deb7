import json

import pytest

from workbench.cli import main
from workbench.locations import resource


def answer(capsys, command, sample, *words):
    assert main([command, str(resource("samples", f"{sample}.arff")), *words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_select_gives_a_set_and_the_filter_that_makes_it(capsys):
    chosen = answer(capsys, "select", "iris", "CfsSubsetEval", "BestFirst", "--folds", "5")
    assert chosen["selected"] == ["petallength", "petalwidth"]
    assert (chosen["times_chosen"]["petalwidth"], chosen["times_chosen"]["sepalwidth"]) == (5, 0)
    filtered = answer(capsys, "info", "iris", "--filter", chosen["filter"])
    assert [attribute["name"] for attribute in filtered["attributes"]] == [*chosen["selected"], "class"]


def test_select_ranks_with_the_search_that_fits(capsys):
    ranked = answer(capsys, "select", "weather.nominal", "InfoGainAttributeEval")
    assert ranked["scores"] == pytest.approx(
        {"outlook": 0.247, "humidity": 0.152, "windy": 0.048, "temperature": 0.029}, abs=6e-4
    )


def test_associate_lists_rules(capsys):
    rule = answer(capsys, "associate", "weather.nominal", "Apriori -A", "--class", "humidity")["rules"][0]
    assert (rule["premise"], rule["consequence"]) == (["temperature=cool"], ["humidity=normal"])
    assert [rule[name] for name in ("premise_count", "count", "confidence", "lift")] == [4, 4, 1, 2]


@pytest.mark.parametrize(
    ("words", "status", "text"),
    [
        (["select", "CfsSubsetEval"], 0, "Selected attributes: 3,4 : 2"),
        (["select", "InfoGainAttributeEval", "BestFirst"], 1, "Choose the search Ranker"),
        (["select", "J48"], 1, "an evaluator is needed"),
        (["associate", "Apriori"], 1, "Discretize"),
        (["associate", "Apriori", "--filter", "supervised.attribute.Discretize"], 0, "Best rules found"),
    ],
)
def test_reports_and_refusals(capsys, words, status, text):
    assert main([words[0], str(resource("samples", "iris.arff")), *words[1:]]) == status
    assert text in capsys.readouterr()[status]
