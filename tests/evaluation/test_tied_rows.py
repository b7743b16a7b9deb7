"""Groups, copies and time change the default test, and the switch gives Weka's figure back."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tables import shared_data, table
from workbench import CrossValidation, PercentageSplit, WorkbenchError, classify, load_model, prepare
from workbench.analyses.registry import analysis_of
from workbench.evaluation.intervals import score_interval
from workbench.evaluation.tied_folds import group_folds, group_split, time_folds

SEEDS = st.integers(0, 10_000)


def labels(flags):
    return ["sick" if flag else "well" for flag in flags]


def said(result):
    reading = analysis_of(result).reading
    return " ".join([reading.text, *(note.text for note in reading.notes)])


@pytest.fixture(scope="module")
def visits():
    """Nothing holds for a new patient."""
    random = np.random.default_rng(2)
    who = np.repeat(np.arange(60), 6)
    inputs = {f"x{n}": random.normal(size=60)[who] + random.normal(0, 0.1, 360) for n in range(4)}
    return table(code=[f"P{n}" for n in who], **inputs, y=labels(who % 2))


@pytest.fixture(scope="module")
def walk():
    random = np.random.default_rng(1)
    return table(day=np.arange(400), x=random.normal(size=400), y=random.normal(size=400).cumsum())


@pytest.mark.parametrize("test", [CrossValidation(), CrossValidation(None), PercentageSplit()])
def test_patients_are_tested_as_new_ones(visits, test):
    result = classify(visits, "IBk", test)
    assert result.metrics.accuracy < 70
    assert result.baseline.accuracy == 50 or test.is_one_split
    assert result.weka_score == classify(visits, "IBk", test, as_weka=True).metrics.accuracy == 100
    assert "Weka would report 100%" in said(result)
    assert "learned something real" not in said(result)


def test_weka_s_figure_promises_nothing_where_it_leaks(visits, iris):
    leaky = said(classify(visits, "IBk", as_weka=True))
    assert "does not hold for new cases" in leaky
    assert "expect" not in leaky
    assert said(classify(iris, "J48", as_weka=True)) == said(classify(iris, "J48"))


@pytest.mark.parametrize("step", ["Remove -R code", "PrincipalComponents", "supervised.instance.Resample"])
def test_a_group_holds_whatever_the_steps_do(visits, step):
    assert classify(prepare(visits, [step]), "IBk").metrics.accuracy < 70


def test_the_range_counts_groups(visits):
    result = classify(visits, "IBk")
    low, high = score_interval(result.predictions)
    assert high - low > 20
    assert "60 groups" in said(result)


def test_inner_folds_keep_groups_together():
    """Within a patient one neighbour is always right, and on new patients many are better."""
    random = np.random.default_rng(0)
    who, level = np.repeat(np.arange(120), 4), random.normal(size=120)
    inputs = {
        f"x{n}": (level if n == 0 else random.normal(size=120))[who] + random.normal(0, 0.01, 480)
        for n in range(3)
    }
    data = table(patient=who, **inputs, y=labels((level + random.normal(size=120) > 0)[who]))
    tuned = 'CVParameterSelection -P "K 1 61 2" -W IBk'
    chosen = [
        classify(data, tuned, CrossValidation(2), as_weka=flag).model.learner.describe()
        for flag in (False, True)
    ]
    assert ["-K 61" in text for text in chosen] == [True, False]


def test_a_model_needs_no_carried_column_and_shows_it_beside_predictions(visits, tmp_path):
    result = classify(prepare(visits, ["Normalize"]), "J48")
    assert [column.attribute.name for column in result.texts] == ["code"]
    result.model.save(tmp_path / "m")
    model = load_model(tmp_path / "m")
    assert model.input_schema.roles == (("code", "group"),)
    assert "code" not in model.asked_names
    assert np.array_equal(model.predict(visits.without([0])), result.model.predict(visits))


def test_a_row_number_is_not_learned_from():
    random = np.random.default_rng(0)
    data = table(n=np.arange(200), x=random.normal(size=200), y=labels(np.arange(200) < 100))
    result = classify(data, "J48")
    assert (result.metrics.accuracy < 62, result.weka_score) == (True, 99.5)
    assert classify(prepare(data, roles={"n": "input"}), "J48").metrics.accuracy == 99.5


def test_copies_share_a_fold():
    random = np.random.default_rng(0)
    columns = {f"x{n}": np.tile(random.normal(size=200), 2) for n in range(3)}
    result = classify(table(**columns, y=labels(np.tile(random.random(200) < 0.5, 2))), "IBk")
    assert result.metrics.accuracy < 62 < 90 < result.weka_score


@pytest.mark.parametrize("backwards", [False, True])
def test_time_is_tested_on_what_follows_beside_the_last_known_value(walk, backwards):
    result = classify(walk.take(slice(None, None, -1)) if backwards else walk, "IBk")
    predictions = result.predictions
    assert sorted(predictions.row_ids) == list(range(200, 400))
    assert (predictions.last_known == walk.class_values[predictions.row_ids // 40 * 40 - 1]).all()
    assert result.metrics.mae > 1.3 * result.weka_score
    assert "last known value" in said(result) and "5 periods" in said(result)


def test_a_split_by_time_tests_the_end(walk):
    assert sorted(classify(walk, "ZeroR", PercentageSplit(75)).predictions.row_ids) == list(range(300, 400))


def test_one_group_is_refused_with_what_to_do():
    data = table(site=["a"] * 20, x=np.arange(20) / 3, y=labels(np.arange(20) % 2))
    with pytest.raises(WorkbenchError, match="one group"):
        classify(prepare(data, roles={"site": "group"}), "ZeroR")


@given(SEEDS, st.integers(2, 40), st.sampled_from([2, 10, None]))
def test_no_group_is_on_both_sides_and_every_row_is_tested_once(seed, count, folds):
    random = np.random.default_rng(seed)
    groups = random.permutation(np.repeat(np.arange(count), random.integers(1, 9, count)))
    drawn = group_folds(table(y=labels(groups % 2)), groups, folds, seed)
    assert len(drawn) == min(folds or count, count)
    assert sorted(np.concatenate([fold.test for fold in drawn])) == list(range(len(groups)))
    for fold in (*drawn, group_split(groups, 0.66, seed)):
        assert len(fold.test) and len(fold.test) + len(fold.train()) == len(groups)
        assert not set(groups[fold.test]) & set(groups[fold.train()])


def test_folds_by_group_are_stratified():
    groups = np.repeat(np.arange(50), 4)
    data = table(y=labels(groups < 10))
    assert [int((groups[fold.test] < 10).sum()) for fold in group_folds(data, groups, 10, 1)] == [4] * 10


@given(SEEDS, st.sampled_from([2, 10, None]), st.booleans())
def test_training_rows_are_earlier_and_of_other_groups(seed, folds, grouped):
    random = np.random.default_rng(seed)
    times = np.where(random.random(200) < 0.05, np.nan, random.integers(30, size=200))
    groups = random.integers(12, size=200) if grouped else None
    for fold in time_folds(times, groups, folds):
        assert times[fold.train()].max() < times[fold.test].min()
        assert not (grouped and set(groups[fold.test]) & set(groups[fold.train()]))


@pytest.mark.parametrize(
    ("file", "steps", "scheme", "ours", "wekas"),
    [
        ("parkinsons.csv", ["NumericToNominal -R status"], "IBk", (74, 81), (96, 100)),
        ("bikes.csv", [], "RandomForest -I 30", (750, 1100), (350, 430)),
        ("leukemia-train.arff", ["PrincipalComponents"], "SMO", (94, 95), (78, 80)),
    ],
)
def test_real_tables(file, steps, scheme, ours, wekas):
    result = classify(prepare(shared_data(file), steps), scheme)
    assert ours[0] <= result.score <= ours[1]
    assert wekas[0] <= result.weka_score <= wekas[1]
