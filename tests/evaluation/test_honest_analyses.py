"""Roles, groups, time and refitting in the analyses beside Classify."""

import numpy as np
import pandas as pd
import pytest

import workbench as wb
from tests.tables import table
from tests.tied_tables import growth, numbered_noise, patients
from workbench.analyses.cluster.ignoring import usually_ignored
from workbench.evaluation import diagnostics
from workbench.evaluation.diagnostics import Study
from workbench.evaluation.health import check_health
from workbench.models.sequences.layout import Layout

RANKED = ("InfoGainAttributeEval", "Ranker")
CLUSTERS = 'AddCluster -W "SimpleKMeans -N 3"'


def study(data, scheme="IBk", **settings):
    return Study(wb.prepare(data), wb.Scheme.parse(scheme), **settings)


def test_selection_leaves_a_row_number_out():
    assert wb.select_attributes(numbered_noise(), *RANKED).scores == {"a": 0, "b": 0}
    assert wb.select_attributes(numbered_noise(), *RANKED, as_weka=True).scores["id"] == 1


def test_selection_folds_keep_groups_together():
    result = wb.select_attributes(patients(count=12), *RANKED, wb.CrossValidation(20))
    assert result.tally.folds == 12 and "patient" in str(result.tally.test)


def test_selection_refits_an_earlier_selection():
    noise = np.random.default_rng(0).normal(size=(60, 30))
    data = table(**{f"x{n}": column for n, column in enumerate(noise)}, kind=["x", "y"] * 15)
    prepared = wb.prepare(data, ['AttributeSelection -E CorrelationAttributeEval -S "Ranker -N 3"'])
    honest, weka = (
        wb.select_attributes(
            prepared, "CorrelationAttributeEval", "Ranker", wb.CrossValidation(5), as_weka=way
        )
        for way in (False, True)
    )
    assert weka.tally.times_chosen.tolist() == [5, 5, 5, 0]
    assert honest.tally.times_chosen.tolist() == [5, 5, 3, 0]
    assert not any(note.warning for note in honest.notes) and any(note.warning for note in weka.notes)


def test_components_are_followed_through_the_folds(iris):
    result = wb.select_attributes(wb.prepare(iris, ["PrincipalComponents"]), *RANKED, wb.CrossValidation(3))
    assert result.tally.times_chosen.tolist() == [3, 3, 0] and result.tally.mean_rank[0] == 1


def test_added_clusters_are_only_for_classifiers_unless_chosen(iris):
    added, chosen = (wb.prepare(iris, [CLUSTERS], roles=roles) for roles in ({}, {"cluster": "input"}))
    assert "cluster" in wb.classify(added, "NaiveBayes", wb.TrainingSet()).model.learner.describe()
    assert "cluster" not in wb.select_attributes(added, *RANKED).scores
    assert "cluster" in wb.select_attributes(chosen, *RANKED).scores
    assert usually_ignored(added) == ("class", "cluster") and usually_ignored(chosen) == ("class",)
    assert wb.cluster(added, "SimpleKMeans -N 3").figures["sse"] == pytest.approx(6.998114)


def test_the_step_of_a_selection_passes_added_clusters_too(iris):
    added = wb.prepare(iris, [CLUSTERS])
    result = wb.select_attributes(added, "CorrelationAttributeEval", "Ranker -N 4")
    assert added.adding(result.as_filter()).data.schema.names == ("cluster", *result.selected, "class")


def test_rules_leave_out_a_row_number_and_added_clusters():
    weather = wb.open_sample("weather.nominal")
    numbered = weather.select([wb.Column(wb.Attribute("id"), np.arange(14.0)), *range(5)])
    plain, found = (wb.associate(data).found.rules for data in (weather, wb.prepare(numbered, [CLUSTERS])))
    assert [(rule.count, rule.confidence) for rule in found] == [(r.count, r.confidence) for r in plain]
    with pytest.raises(wb.WorkbenchError, match="cannot use numbers"):
        wb.associate(numbered, as_weka=True)


@pytest.mark.parametrize(
    ("columns", "class_name", "settings", "used"),
    [
        (5, None, {}, 4),
        (5, None, {"include_class": True}, 5),
        (5, None, {"as_weka": True}, 5),
        (4, None, {}, 4),
        (4, "petalwidth", {}, 3),
    ],
)
def test_when_the_class_takes_part_in_clustering(iris, columns, class_name, settings, used):
    prepared = wb.prepare(iris.select(range(columns)).with_class(-1), class_name=class_name)
    assert wb.cluster(prepared, "SimpleKMeans", **settings).learner.schema.names == iris.schema.names[:used]


def test_a_split_of_clusters_keeps_groups_whole_and_tests_no_resampled_row():
    prepared = wb.prepare(patients(), ["unsupervised.instance.Resample -Z 300"])
    result = wb.cluster(prepared, "SimpleKMeans", test=wb.PercentageSplit(66))
    assert (len(result.held_out.trained.clusters), len(result.held_out.tested.clusters)) == (390, 70)
    assert not any(note.warning for note in result.notes)


def test_held_out_rows_keep_a_last_number_that_takes_part():
    data = table(a=[0.5] * 40, b=[0.5, 9.5] * 20)
    result = wb.cluster(
        wb.prepare(data, ["Normalize"]), "SimpleKMeans", test=wb.PercentageSplit(50, shuffle=False)
    )
    assert result.held_out.tested.sizes.tolist() == [10, 10]


def test_diagnostics_test_on_new_patients():
    honest, weka = (study(patients(), as_weka=way) for way in (False, True))
    assert diagnostics.decompose(honest, 4).error > 0.35 > 0.1 > diagnostics.decompose(weka, 4).error
    curve = diagnostics.learning_curve(honest, 3).columns
    assert curve["instances"].tolist() == [60, 120, 180] and curve["test_error"].min() > 35
    assert set(diagnostics.permutation_importance(honest, 1).columns["attribute"]) == set("abc")
    assert diagnostics.decision_surface(honest).view is not None
    with pytest.raises(wb.WorkbenchError, match="carried"):
        diagnostics.partial_dependence(honest, "patient")


def test_a_sample_takes_whole_groups():
    rows = study(patients(), most_rows=103).rows
    assert np.unique(rows.column("patient"), return_counts=True)[1].tolist() == [5] * 20


def test_diagnostics_by_time_stay_in_the_past():
    curve = diagnostics.learning_curve(study(growth()), 3).columns
    assert curve["test_error"] == pytest.approx([np.sqrt(np.mean(np.arange(1, 11) ** 2))] * 3)
    parts = diagnostics.decompose(study(growth()), 4)
    assert parts.error >= np.mean(np.arange(1, 35) ** 2) and parts.variance > 0


def letters(count=60, copies=1):
    random = np.random.default_rng(3)
    texts = ["".join(map(chr, random.integers(0x4E00, 0x4E00 + 200, 30))) for _ in range(count)]
    return table(sequence=texts * copies, kind=["x", "y"] * (count * copies // 2))


def accuracies(data):
    scheme, layout = "BaumWelch -N 1 -R 1", wb.SequenceLayout(("sequence",), reading="letters")
    return [wb.classify_sequences(data, scheme, layout, 5, as_weka=way).accuracy for way in (False, True)]


def test_resampled_random_letters_stay_a_matter_of_luck():
    honest, weka = accuracies(wb.prepare(letters(), ["unsupervised.instance.Resample -Z 400"]))
    assert honest < 62 and weka > 75


def test_copies_of_a_sequence_share_a_fold():
    honest, weka = accuracies(letters(copies=4))
    assert honest < 62 and weka > 75


def test_the_sequences_of_a_group_share_a_fold():
    random = np.random.default_rng(4)
    owners, alphabets = np.repeat(range(20), 4), random.choice(list("abcdefghijklmnopqrstuvwxyz"), (20, 4))
    data = table(
        speaker=[f"S{owner}" for owner in owners],
        sequence=["".join(random.choice(alphabets[owner], 20)) for owner in owners],
        kind=["xy"[owner % 2] for owner in owners],
    )
    honest, weka = accuracies(wb.prepare(data, roles={"speaker": "group"}))
    assert honest < 65 and weka > 80


@pytest.mark.parametrize("steps", [[], ["Normalize"]])
def test_columns_with_a_role_still_lay_sequences_out(steps):
    owners = np.repeat(range(12), 20)
    data = table(
        patient=[f"P{owner}" for owner in owners],
        time=range(240),
        level=np.random.default_rng(5).normal(owners % 2 * 5),
        kind=["xy"[owner % 2] for owner in owners],
    )
    prepared = wb.prepare(data, steps, roles={"patient": "group", "time": "time"})
    result = wb.classify_sequences(prepared, "BaumWelch -N 1 -R 1", folds=3)
    assert (result.source.layout.sequence, result.source.layout.order) == ("patient", "time")
    assert (result.tested, result.accuracy, str(result.test)) == (12, 100, "3-fold cross-validation")


@pytest.mark.parametrize("data", [patients(), numbered_noise(), growth()])
def test_the_health_check_leaves_columns_with_a_role_alone(data):
    assert check_health(wb.prepare(data).data) == ()


def test_copies_are_found_and_removed_behind_a_row_number():
    twice = numbered_noise().take(np.tile(range(100), 2))
    prepared = wb.prepare(table(id=range(200), **{name: twice.numbers(name) for name in ("a", "b", "kind")}))
    [finding] = (each for each in check_health(prepared.data) if each.kind == "duplicates")
    assert finding.text.startswith("100 rows") and len(prepared.adding(finding.fix).data) == 100


@pytest.mark.parametrize("length", [30, 300])
def test_a_counted_model_is_scored_on_steps_that_it_has_not_seen(length):
    random = np.random.default_rng(0)
    seen, state = random.integers(150, size=300), random.choice(["a", "b"], 300)
    columns = {"run": np.arange(300) // length, "seen": pd.Categorical(seen), "state": pd.Categorical(state)}
    data, layout = wb.Dataset.from_pandas(pd.DataFrame(columns)), Layout(("seen",), "run", None, "state")
    unseen, own = (wb.decode_sequences(data, "CountedHMM", layout, way).agreement for way in (False, True))
    assert own.path > 0.7 and 0.4 < unseen.path < 0.6
