"""A project with every kind of result, and what can be compared of a run."""

import dataclasses
import json
import zipfile
from pathlib import Path

import numpy as np

from tests.runs import (
    keep_threshold,
    run_associator,
    run_classifier,
    run_clusterer,
    run_selection,
    run_sequences,
)
from workbench import (
    Attribute,
    ClassesToClusters,
    Column,
    CrossValidation,
    Dataset,
    ImportSettings,
    Kind,
    PercentageSplit,
    Project,
    Scheme,
    SuppliedTest,
    save_table,
)
from workbench.analyses.contract import Analysis
from workbench.analyses.sequences.request import Request
from workbench.data.arrays import object_array
from workbench.models.sequences.layout import Layout
from workbench.models.threshold import Threshold
from workbench.plugins import ChoiceView
from workbench.plugins.progress import SILENT
from workbench.project import editing, opening

KEPT = Path(__file__).parent / "projects-1" / "every-result.workbench"
AWKWARD = ["<b>size</b> & more", "=SUM(A1:A9)", 'it\'s "so" \\ %s {0}', "<img src=x>ŝ"]
LABELS = ["<i>no</i>", "=1+1"]


def awkward_table(seed=1, rows=40):
    random = np.random.default_rng(seed)
    codes = np.arange(rows) % 2
    texts = object_array([None if n == 3 else " ".join(random.choice(["é", "b"], 4)) for n in range(rows)])
    columns = [
        Column(Attribute(AWKWARD[0]), (codes + random.normal(0, 0.6, rows)).round(2)),
        Column(Attribute.nominal(AWKWARD[1], LABELS), np.where(random.random(rows) < 0.8, codes, 1 - codes)),
        Column(Attribute(AWKWARD[2], Kind.STRING), texts),
        Column(Attribute.nominal(AWKWARD[3], LABELS), codes),
    ]
    return Dataset.of(columns).with_class(3)


def every_kind_of_result(source):
    """`source` is where its data is written as CSV."""
    parse = Scheme.parse
    save_table(awkward_table(), source)
    first = opening.from_file(source, ImportSettings(types={AWKWARD[2]: "string"}), SILENT)
    state = editing.add_step(first, "supervised.attribute.Discretize", SILENT)
    supplied = SuppliedTest(awkward_table(seed=2))
    tree = run_classifier(state, parse("J48"), CrossValidation(4), "all", SILENT)
    cpu = opening.from_sample("cpu", SILENT)
    words = Request(Layout((AWKWARD[2],), reading="words"), folds=2)
    results = {
        "classify": (
            keep_threshold(tree, Threshold(1, 0.3), SILENT),
            run_classifier(first, parse("RandomForest -I 2"), supplied, "none", SILENT),
            run_classifier(cpu, parse("LinearRegression"), PercentageSplit(), "class-aware", SILENT),
        ),
        "cluster": tuple(
            run_clusterer(first, parse("SimpleKMeans"), (), test, SILENT)
            for test in (ClassesToClusters(), PercentageSplit())
        ),
        "associate": (run_associator(state, parse("Apriori -C 0.6"), SILENT),),
        "select": (
            run_selection(state, parse("InfoGainAttributeEval"), parse("Ranker"), CrossValidation(3), SILENT),
        ),
        "sequences": (
            run_sequences(None, parse("TypedHMM"), Request(Layout(()), "yes yes no"), SILENT),
            run_sequences(first, parse("BaumWelch"), words, SILENT),
            run_sequences(
                first, parse("BaumWelch"), Request(Layout((AWKWARD[1],), states=AWKWARD[3])), SILENT
            ),
        ),
    }
    tabs = {tab: {"results": runs} for tab, runs in results.items()}
    tabs["classify"] |= {"scheme": parse("J48 -M 5"), "test": "split", "percent": 80, "test_set": cpu}
    return Project(state, tabs, "classify")


def runs_of(project):
    return [run for values in project.tabs.values() for run in values.get("results", ())]


def answers_of(project):
    """Each result's scheme and score, and what its model says of new rows."""
    answers = []
    for run in runs_of(project):
        new = run.prepared.raw.take(slice(3)) if run.data_title == "cpu" else awkward_table(seed=3, rows=3)
        predict = getattr(getattr(run.result, "model", None), "predict", lambda _: np.zeros(0))
        # The kept answers have an error to three decimals.
        score = f"± {run.result.metrics.mae:.3f}" if run.reading.score[0] == "±" else run.reading.score
        answers.append([run.result.scheme.name, score, predict(new).round(6).tolist()])
    return answers


def facts_of(value):
    """All of a run in plain lists and arrays, for `np.testing.assert_equal`."""
    if isinstance(value, ChoiceView):
        return [value.title, facts_of(value.choices), facts_of(value.make(0))]
    if isinstance(value, Analysis):
        return facts_of([value.result, value.reading, value.report])
    if dataclasses.is_dataclass(value):
        again = ("views", "metrics", "baseline", "summary", "text")
        fields = [
            f.name for f in dataclasses.fields(value) if f.metadata.get("saved", True) or f.name in again
        ]
        return {name: facts_of(getattr(value, name)) for name in fields}
    if isinstance(value, dict):
        return {key: facts_of(item) for key, item in value.items()}
    if isinstance(value, tuple | list) or getattr(value, "dtype", None) == np.dtype(object):
        return [facts_of(item) for item in value]
    return value.toarray() if hasattr(value, "toarray") else value


def rewrite(path, change):
    """Pass the text of the manifest through `change`."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["manifest.json"] = change(members["manifest.json"].decode())
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def manifest_of(path):
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read("manifest.json"))
