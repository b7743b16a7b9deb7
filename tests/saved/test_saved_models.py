import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.saved.models import (
    LATER_PLUGINS,
    VERSION_1,
    answers_of,
    listed,
    one_of_each,
    small_model,
    suite,
    without_a_file,
)
from tests.tools.write_saved_models import write_models
from workbench import Scheme, classify, load_model, open_table, prepare
from workbench.plugins.packing import holds_training_rows
from workbench.plugins.registry import registry

SAVED = {
    folder / name: entry for folder in (VERSION_1, LATER_PLUGINS) for name, entry in listed(folder).items()
}


def about(cells, tolerance):
    return [pytest.approx(c, rel=tolerance, abs=tolerance) if isinstance(c, float) else c for c in cells]


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.name)
def test_a_saved_file_gives_the_answers_that_it_gave(path):
    rows = open_table(path.with_name(SAVED[path]["rows"])).data
    assert answers_of(load_model(path), rows) == about(SAVED[path]["answers"], 1e-6)


def test_every_plugin_has_a_saved_file():
    assert without_a_file(VERSION_1, LATER_PLUGINS) == [], "run python -m tests.tools.write_saved_models"


def test_every_learner_predicts_the_same_in_a_new_process(tmp_path):
    one_each = one_of_each("classifier", "clusterer")
    assert {scheme.name for scheme in one_each} == {
        p.name for p in registry().plugins() if p.kind in ("classifier", "clusterer")
    }
    entries = write_models(tmp_path, one_each)
    command = [sys.executable, "-m", "tests.saved.models", str(tmp_path)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for name, answers in json.loads(done.stdout).items():
        assert answers == about(entries.pop(name)["answers"], 1e-12), name
    assert not entries


@pytest.mark.parametrize(
    ("scheme", "holds"),
    [
        ("J48", False),
        ("NaiveBayes", False),
        ("SMO", False),
        ("Discretize -B 3", False),
        ("IBk", True),
        ("Bagging -I 2 -W IBk", True),
        ("SMO -K RBFKernel", True),
        ("SimpleKMeans", True),
    ],
)
def test_it_is_known_which_models_hold_training_rows(scheme, holds):
    scheme = Scheme.parse(f"unsupervised.attribute.{scheme}" if "-B" in scheme else scheme)
    assert holds_training_rows(small_model(scheme)[0]) is holds


def test_a_step_that_borrows_values_holds_training_rows():
    (scheme, *_) = (each for each in suite("filter") if "similar" in each.plugin.__module__)
    assert holds_training_rows(small_model(scheme)[0])


def test_a_loaded_model_saves_the_same_content_under_any_name(iris, tmp_path):
    classify(prepare(iris, ["Normalize"]), "J48").model.save(tmp_path / "private name.model")
    load_model(tmp_path / "private name.model").save(tmp_path / "second.model")
    first, second = (zipfile.ZipFile(path) for path in sorted(tmp_path.iterdir()))
    with first, second:
        assert first.read("manifest.json") == second.read("manifest.json")
