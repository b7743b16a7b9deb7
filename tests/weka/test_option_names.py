"""Options have the names that Weka's object editor gives them. tests/tools/write_weka_names.py records those."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from workbench import Scheme, classify, open_sample
from workbench.cli import main
from workbench.plugins import Switch
from workbench.plugins.registry import registry
from workbench.plugins.searches import key_of
from workbench.plugins.weka_names import options_called, plugins_called


def recorded():
    """For each class and flag, the properties that set it."""
    properties = defaultdict(set)
    for line in Path(__file__).with_name("properties.txt").read_text().splitlines():
        owner, name, *flags = line.split()
        # The options of a network's search and estimator are the network's own here.
        owner = "weka.classifiers.bayes.BayesNet" if ".bayes.net." in owner else owner
        for flag in flags:
            properties[owner, flag].add(name)
    return properties


def test_every_option_with_a_flag_of_wekas_has_wekas_name():
    properties, wrong, checked = recorded(), [], 0
    for plugin in registry().plugins():
        for name, option in plugin.options().items():
            declared = set(plugin.weka_name(name).split("/"))
            if isinstance(option, Switch) and option.default:
                # Its flag turns it off, which the record tells by "!".
                declared = {each[1:] if each.startswith("!") else f"!{each}" for each in declared}
            for flag in option.flags:
                if true := properties[plugin.name, flag]:
                    checked += 1
                    wrong += [] if declared & true else [(plugin.title(), name, true)]
    assert wrong == [] and checked > 500


def test_an_option_is_found_by_either_name_or_its_flag():
    tree = registry().find("J48")
    for words in (["minNumObj"], ["MINNUM"], ["min", "num", "obj"], ["-M"], tree.min_instances.label.split()):
        assert options_called(tree, words)[0] == "min_instances"
    named, with_option = plugins_called(registry().plugins("classifier"), ["j48", "binarySplits"])
    assert (named, with_option) == ([], [tree])


@pytest.mark.parametrize(
    ("scheme", "path", "key"),
    [
        ("J48", "minNumObj", "M"),
        ("IBk", "KNN", "K"),
        ("SMO", "c", "C"),
        ("SMO -K RBFKernel", "kernel.gamma", "K.G"),
        ("Bagging -W J48", "classifier.confidenceFactor", "W.C"),
        ("J48", "nonsense", "nonsense"),
        ("J48", "", ""),
    ],
)
def test_an_option_to_tune_may_be_given_by_wekas_name(scheme, path, key):
    assert key_of(Scheme.parse(scheme), path) == key


def test_a_search_by_wekas_name_is_the_search_by_the_flag():
    iris = open_sample("iris")
    first, second = (
        classify(iris, f'CVParameterSelection -P "{key} 1,40" -X 2 -W OneR').metrics.confusion.tolist()
        for key in ("minBucketSize", "B")
    )
    assert first == second


def test_the_list_shows_and_finds_wekas_names(capsys):
    assert main(["list", "--options", "--find", "minNumObj"]) == 0
    page = capsys.readouterr().out
    assert "| minNumObj |" in page and "### J48" in page and "### IBk" not in page
    assert main(["list", "--json", "--find", "IBk KNN"]) == 0
    (plugin,) = json.loads(capsys.readouterr().out)["plugins"]
    assert {option["weka"] for option in plugin["options"] if option["flags"] == ["-K"]} == {"KNN"}
