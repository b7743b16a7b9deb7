import subprocess
import sys
from importlib.metadata import EntryPoint

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tables import table
from workbench import Scheme, WorkbenchError
from workbench.plugins import registry as registry_module
from workbench.plugins.ranges import by_name, pick
from workbench.plugins.words import join_words, split_words

PLUGIN = """
from workbench.plugins import Classifier
class Mine(Classifier):
    name = "acme.{}"
"""


@pytest.mark.parametrize("name", ["J48", "j48", "trees.J48", "weka.classifiers.trees.J48"])
def test_any_tail_of_the_class_path_finds_it(name):
    assert str(Scheme.parse(name)) == "J48 -C 0.25 -M 2"


def test_options_by_flag_and_by_name_are_the_same():
    assert Scheme.parse("J48 -M 5 -C 0.1") == Scheme.of("J48", confidence=0.1, min_instances=5)
    assert str(Scheme.parse("J48 -U")) == "J48 -U -M 2"


@pytest.mark.parametrize(
    "text",
    [
        'weka.classifiers.lazy.IBk -K 1 -W 0 -A "weka.core.neighboursearch.LinearNNSearch -A '
        '\\"weka.core.EuclideanDistance -R first-last\\""',
        "weka.clusterers.SimpleKMeans -init 0 -max-candidates 100 -periodic-pruning 10000 -min-density 2.0 -t1 -1.25 "
        '-t2 -1.0 -N 2 -A "weka.core.EuclideanDistance -R first-last" -I 500 -num-slots 1 -S 10',
        "weka.classifiers.trees.J48 -C 0.25 -M 2 -batch-size 100 -output-debug-info",
    ],
)
def test_wekas_default_strings_paste_in(text):
    assert Scheme.parse(text).changed == ()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("J48 -Z", "cannot honour the flag '-Z'"),
        ("RandomTree -N 3", "cannot honour the flag -N"),
        ("J48 -C 2", "must be a number, above 0 and at most 0.5"),
        ("J48 -M 2.5", "whole number"),
        ("J48 -C", "needs a value"),
        ("J48 -M 2 -M 3", "given twice"),
        ("IBk -I -F", "cannot be used together"),
        ("NaiveBays", "Did you mean NaiveBayes?"),
        ("SimpleKMeans", "is a clusterer"),
        ('J48 -C "0.1', "never closed"),
        ("", "empty"),
        ("Bagging" + " -W Bagging --" * 500, "limit"),
    ],
)
def test_a_bad_scheme_says_what_is_wrong(text, words):
    with pytest.raises(WorkbenchError) as fault:
        Scheme.parse(text, "classifier")
    assert words in str(fault.value)


def test_a_name_with_two_meanings_lists_both():
    with pytest.raises(WorkbenchError, match=r"'supervised\.attribute\.Discretize'"):
        Scheme.parse("Discretize")


@given(st.lists(st.text(st.sampled_from(list("a \\\"'\n\t-n%")))))
def test_words_survive_quoting(words):
    assert split_words(join_words(words)) == words


@given(
    st.lists(
        st.text(st.sampled_from(list("a1 ,'-\"")), max_size=4) | st.just("last"), min_size=1, unique=True
    )
)
def test_any_attribute_can_be_picked_by_name(names):
    schema = table(**{name: [1] for name in names if name != "weights"}).schema
    assert pick(by_name(schema.names[::-1]), schema) == list(range(len(schema)))[::-1]


def test_a_step_binds_to_names(iris):
    assert (
        str(Scheme.parse("Remove -R 1-2,last").bound(iris.schema)) == "Remove -R sepallength,sepalwidth,class"
    )


def test_plugins_come_from_a_folder_and_entry_points_and_a_broken_one_is_only_reported(tmp_path, monkeypatch):
    (tmp_path / "plugins").mkdir()
    (tmp_path / "plugins" / "mine.py").write_text(PLUGIN.format("J48"))
    (tmp_path / "plugins" / "broken.py").write_text("import nothing_of_this_name")
    (tmp_path / "installed_plugin.py").write_text(PLUGIN.format("Installed"))
    monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path))
    monkeypatch.syspath_prepend(tmp_path)
    offered = [EntryPoint("installed", "installed_plugin:Mine", "workbench.plugins")]
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: offered)
    found = registry_module.discover()
    assert found.find("Installed").name == "acme.Installed"
    assert found.find("J48").name == "weka.classifiers.trees.J48"
    assert found.short_name(found.find("acme.J48")) == "acme.J48"
    (fault,) = found.faults
    assert "broken.py" in fault and "nothing_of_this_name" in fault


def test_listing_plugins_and_loading_the_window_import_no_heavy_library():
    code = (
        "import sys, ui.window; from workbench.cli import main; main(['list', '--options']);"
        "sys.exit(' '.join({'sklearn', 'numba', 'pandas'} & set(sys.modules)) or 0)"
    )
    finished = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", code], capture_output=True, text=True, check=False
    )
    assert (finished.returncode, finished.stderr) == (0, "")
