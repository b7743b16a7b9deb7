"""A range holds the truth as often as it says, in new rows."""

from pathlib import Path

import numpy as np
import pytest

from tests.tables import table
from workbench import TrainingSet, WorkbenchError, classify, load_model, prepare


def line(seed, count=1500, spread=lambda x: 3):
    random = np.random.default_rng(seed)
    x = random.uniform(1, 50, count)
    return table(x=x, y=10 * x - 100 + spread(x) * random.normal(size=count))


def covered(model, rows, percent=90):
    lower, upper = model.interval(model.predict(rows), percent)
    return (lower <= rows.class_values) & (rows.class_values <= upper)


@pytest.mark.parametrize("scheme", ["LinearRegression", "REPTree", "ZeroR"])
@pytest.mark.parametrize("percent", [50, 90])
def test_any_learner_covers(scheme, percent):
    assert covered(classify(line(0), scheme).model, line(1), percent).mean() == pytest.approx(
        percent / 100, abs=0.04
    )


def test_errors_on_the_training_rows_are_never_used():
    result = classify(line(0), "IBk", TrainingSet())
    assert result.metrics.mae < 0.01
    assert covered(result.model, line(1)).mean() == pytest.approx(0.9, abs=0.04)


def test_errors_that_grow_with_the_prediction_are_covered_at_both_ends():
    model, new = classify(line(0, spread=lambda x: x), "LinearRegression").model, line(1, 6000, lambda x: x)
    inside, x = covered(model, new), new.column("x")
    for part in (x < 10, (x > 20) & (x < 30), x > 42):
        assert inside[part].mean() == pytest.approx(0.9, abs=0.05)


def patients(seed, count):
    """A patient's rows are nearly alike, so a neighbour from the same patient is nearly right."""
    random, who = np.random.default_rng(seed), np.repeat(np.arange(count), 8)
    a, b, own = random.normal(size=(3, count))[:, who] + random.normal(size=(3, len(who))) / 100
    return table(patient=[f"p{seed}-{n}" for n in who], a=a, b=b, y=a + own)


@pytest.mark.parametrize("settings", [{}, {"as_weka": True}, {"test": TrainingSet()}])
def test_new_groups_are_covered(settings):
    model = classify(prepare(patients(0, 150), roles={"patient": "group"}), "IBk", **settings).model
    assert 0.85 < covered(model, patients(1, 400)).mean() < 0.96


def test_a_saved_model_keeps_its_ranges(tmp_path):
    model = classify(line(0, 100), "LinearRegression").model
    model.save(tmp_path / "a.model")
    output = np.array([5.0, 300.0])
    assert np.array_equal(load_model(tmp_path / "a.model").interval(output), model.interval(output))


def test_a_released_model_says_that_it_has_none():
    released = next((Path(__file__).parents[1] / "saved" / "version-1").glob("LinearRegression-*.model"))
    with pytest.raises(WorkbenchError, match="keeps no errors"):
        load_model(released).interval(np.array([1.0]))


def test_what_is_never_negative_gets_no_negative_end():
    random = np.random.default_rng(0)
    model = classify(table(x=random.random(200), y=random.exponential(size=200)), "ZeroR").model
    assert model.interval(np.array([1.0]))[0] == 0
