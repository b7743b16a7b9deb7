import dataclasses
import json
import pickle
import zipfile

import numpy as np
import pytest

from tests.runs import run_classifier
from tests.saved.damage import _damaged_value, _places
from tests.saved.projects import (
    KEPT,
    answers_of,
    awkward_table,
    every_kind_of_result,
    facts_of,
    manifest_of,
    rewrite,
    runs_of,
)
from workbench import PercentageSplit, Project, Scheme, TrainingSet, WorkbenchError, open_project
from workbench.evaluation.diagnostics.knobs import knobs_of
from workbench.plugins.progress import SILENT
from workbench.project import editing, opening
from workbench.project.diagnosing import DIAGNOSTICS, diagnose, study_of
from workbench.project.saved.loading import unpacked_project
from workbench.project.saved.lost import LostRun, fit_again


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return every_kind_of_result(tmp_path_factory.mktemp("source") / "awkward.csv")


@pytest.fixture
def path(project, tmp_path):
    project.save(tmp_path / "work.workbench")
    return tmp_path / "work.workbench"


def without(path, *names):
    """Open it as where these plugins or types are unknown."""
    for name in names:
        rewrite(path, lambda text, name=name: text.replace(name, f"gone.{name}"))
    return open_project(path)


def with_all(path):
    rewrite(path, lambda text: text.replace("gone.", ""))
    return open_project(path)


def test_every_kind_of_result_opens_identical(project, path):
    opened = open_project(path)
    assert not opened.notes and len(opened.results) == 10
    np.testing.assert_equal(facts_of(opened), facts_of(project))


@pytest.mark.parametrize("sample", ["iris", "cpu"])
def test_every_diagnosis_opens_identical(sample, tmp_path):
    state = opening.from_sample(sample, SILENT)
    study = study_of(run_classifier(state, Scheme.parse("IBk"), PercentageSplit(), "all", SILENT))
    few = {"option": {"values": "1,3", "key": knobs_of(study.scheme)[0].key}, "bias-variance": {"rounds": 2}}
    found = tuple(diagnose(study, name, few.get(name, {}), SILENT) for name in DIAGNOSTICS)
    Project(tabs={"any": {"found": found}}).save(tmp_path / "p")
    np.testing.assert_equal(facts_of(open_project(tmp_path / "p").tabs["any"]["found"]), facts_of(found))


def test_the_kept_project_opens_with_its_answers():
    opened = open_project(KEPT)
    assert not opened.notes
    assert answers_of(opened) == json.loads(KEPT.with_suffix(".json").read_text("utf-8"))


def test_equal_data_is_stored_once_though_each_result_has_its_own_copy(tmp_path):
    state = opening.from_table(awkward_table(rows=5000))
    run = run_classifier(state, Scheme.parse("ZeroR"), TrainingSet(), "all", SILENT)
    copies = tuple(dataclasses.replace(pickle.loads(pickle.dumps(run)), key=str(n)) for n in range(50))
    sizes = []
    for runs in (copies[:1], copies):
        Project(state, {"classify": {"results": runs}}).save(tmp_path / "p")
        with zipfile.ZipFile(tmp_path / "p") as archive:
            sizes.append(sum(m.file_size for m in archive.infolist() if m.filename.endswith(".npy")))
    assert sizes[0] == sizes[1] and len(manifest_of(tmp_path / "p")["content"]["values"]) < 100


def test_a_missing_learner_costs_only_its_results_and_comes_back(project, path):
    opened = without(path, "weka.classifiers.trees.J48")
    lost = opened.tabs["classify"]["results"][0]
    assert isinstance(lost, LostRun) and not lost.can_be_fitted and len(opened.results) == 9
    assert lost.text("report").startswith("=== Run information") and "scheme" not in opened.tabs["classify"]
    assert "J48" in opened.notes[0].text and "Install the plugin" in opened.notes[0].text
    opened.save(path)
    open_project(path).save(path)
    np.testing.assert_equal(facts_of(with_all(path)), facts_of(project))


def test_a_missing_filter_shows_the_data_before_it_and_keeps_the_recipe(project, path):
    opened = without(path, "weka.filters.supervised.attribute.Discretize")
    assert opened.prepared.data.equals(project.prepared.source) and "Step 1" in opened.notes[0].text
    opened.save(path)
    np.testing.assert_equal(facts_of(with_all(path)), facts_of(project))

    opened = without(path, "weka.filters.supervised.attribute.Discretize")
    opened.revised(editing.add_step(opened.state, "Normalize", SILENT), {}, "", {}).save(path)
    back = with_all(path)
    assert back.prepared.recipe.steps[0].scheme.title == "Normalize"
    assert back.set_aside[0].prepared.recipe == project.prepared.recipe


def test_a_missing_generator_costs_nothing(tmp_path):
    state, path = opening.from_generator(Scheme.parse("Rings"), SILENT), tmp_path / "p"
    Project(state).save(path)
    opened = without(path, state.origin.generator.name)
    assert opened.prepared.data.equals(state.data) and not opened.notes
    opened.save(path)
    assert with_all(path).state.origin.generator == state.origin.generator


def test_models_and_steps_that_cannot_be_loaded_are_fitted_again_alike(project, path):
    fitted = [project.prepared.stages[0].fitted, runs_of(project)[0].result.model.learner.inner]
    names = ["Model", "MarkovTables", "FoundAttributes", *(each.stored_as for each in fitted)]
    for name in names:
        rewrite(path, lambda text, name=name: text.replace(f'"type": "{name}"', f'"type": "gone.{name}"'))
    opened = open_project(path)
    assert opened.prepared.data.equals(project.prepared.data) and "run again" in opened.notes[0].text
    for lost, run in zip(runs_of(opened), runs_of(project), strict=True):
        assert lost.can_be_fitted
        again = fit_again(lost, SILENT)
        assert (again.key, again.reading, again.method.calls[0].keywords) == (
            run.key,
            run.reading,
            run.method.calls[0].keywords,
        )


def test_what_a_later_release_adds_is_kept(path):
    rewrite(path, lambda text: text.replace('"tabs": {', '"tabs": {"later": {"size": 3}, '))
    open_project(path).revised(None, {"classify": {"percent": 70}}, "", {}).save(path)
    tabs = open_project(path).tabs
    assert (tabs["later"], tabs["classify"]["percent"], tabs["classify"]["test"]) == (
        {"size": 3},
        70,
        "split",
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "saved by a newer version"),
        ('"holds": "project"', '"holds": "model"', "not a project"),
        ('"values": [', '"values": [{"same": 5}, ', "damaged"),
        ('"state": {', '"state": 7, "x": {', "damaged"),
        ('"tab": ', '"tab": ' + "[" * 100_000, "damaged"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_opened_says_why(path, old, new, message):
    rewrite(path, lambda text: text.replace(old, new, 1))
    with pytest.raises(WorkbenchError, match=f"work.workbench: It .*{message}"):
        open_project(path)


def test_one_wrong_value_gives_a_message_or_a_project_that_can_be_saved(project, tmp_path):
    content, arrays = project.packed()
    random, places, outcomes = np.random.default_rng(0), list(_places(content["values"])), set()
    for _ in range(25):
        *steps, last = places[random.integers(len(places))]
        changed = json.loads(json.dumps(content))
        holder = changed["values"]
        for step in steps:
            holder = holder[step]
        holder[last] = _damaged_value(holder[last], len(arrays), random)
        try:
            opened = unpacked_project(changed, list(arrays.values()), "p", SILENT)
        except (ValueError, LookupError, TypeError, AttributeError):
            outcomes.add("refused")
        else:
            outcomes.add("noted" if opened.notes else "whole")
            opened.save(tmp_path / "again")
    assert {"refused", "noted"} <= outcomes
