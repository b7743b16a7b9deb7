"""The search for the best model."""

import json

import numpy as np
import pandas as pd
import pytest

import workbench as wb
from tests.best.tables import customers, written
from workbench.algorithms.classifiers.meta.best import race
from workbench.algorithms.classifiers.meta.best.candidates import candidates_for
from workbench.algorithms.classifiers.meta.best.plan import cost_of, plan_for
from workbench.algorithms.classifiers.meta.best.scores import is_clearly_worse
from workbench.cli import main
from workbench.models.meant_label import meant_label
from workbench.plugins import Progress, train

QUICK, HALVES = "BestModel -T 2", wb.CrossValidation(2)


def opened(folder, **columns):
    return wb.open_table(written(folder, pd.DataFrame(columns))).data


@pytest.fixture
def fits(monkeypatch):
    """The ids of the rows that each learner in a race is trained on, and of those that it is tested on."""
    seen, run_round = [], race.Race.run_round

    def watched(self, training, testing, *rest):
        seen.append((training.row_ids, testing.row_ids))
        run_round(self, training, testing, *rest)

    monkeypatch.setattr(race.Race, "run_round", watched)
    monkeypatch.setenv("WORKBENCH_THREADS", "1")
    return seen


def test_it_finds_a_boundary_that_no_line_draws_and_keeps_the_baseline_and_a_readable_model(tmp_path):
    a, b = np.random.default_rng(0).normal(size=(2, 300))
    result = wb.classify(opened(tmp_path, a=a, b=b, y=np.where(a * b > 0, "u", "v")), QUICK, HALVES)
    assert result.metrics.accuracy > 88
    verdicts = {row[0]: row[2] for row in result.leaderboard.rows}
    assert verdicts["Guessing (baseline)"] == verdicts["Weighted sum (readable)"] == "worse"
    assert "Small tree (readable)" in verdicts and next(iter(verdicts.values())) == "best"


def test_the_rows_of_a_test_have_no_say_in_the_search(fits):
    iris = wb.open_sample("iris")
    tested = wb.classify(iris, QUICK, wb.PercentageSplit(66)).predictions.row_ids
    in_the_split = [np.concatenate(pair) for pair in fits if sum(map(len, pair)) < len(iris)]
    assert in_the_split and not any(np.isin(tested, rows).any() for rows in in_the_split)


@pytest.mark.parametrize("role", ["group", "time"])
def test_groups_and_time_hold_inside_the_search(role, fits, tmp_path):
    random = np.random.default_rng(0)
    table = pd.DataFrame(
        {"tie": np.arange(60) // 4, "x": random.normal(size=60), "y": random.normal(size=60)}
    )
    assert (
        main(
            ["best", str(written(tmp_path, table)), "--role", f"tie={role}", "--seconds", "1", "--folds", "2"]
        )
        == 0
    )
    assert fits and not any(np.isin(training // 4, testing // 4).any() for training, testing in fits)
    assert role == "group" or all(training.max() < testing.min() for training, testing in fits)


def test_the_command_takes_a_class_of_0_and_1_as_two_outcomes(tmp_path, capsys):
    table = pd.DataFrame({"x": np.arange(40) % 7, "left": (np.arange(40) % 7 > 3).astype(int)})
    assert main(["best", str(written(tmp_path, table)), "--seconds", "1", "--folds", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["accuracy"] > 80


def test_sentences_are_turned_into_words(tmp_path):
    moods = np.array(["lovely", "awful"])[np.arange(60) % 2]
    texts = [f"the stay in room {number} was {mood} indeed" for number, mood in enumerate(moods)]
    result = wb.classify(opened(tmp_path, text=texts, y=np.where(moods == "awful", "a", "b")), QUICK, HALVES)
    assert result.metrics.accuracy == 100 and result.learner_scheme.title == "FilteredClassifier"


@pytest.mark.parametrize("labels", ["ab", "aab", "aaaaaaaaaaaaaaaaaaaaaaaab", "abcdefghijklmnopqrstuvwx" * 2])
def test_tiny_tables_rare_classes_and_many_labels(labels):
    table = pd.DataFrame({"x": [float(ord(each)) for each in labels], "y": pd.Categorical([*labels])})
    data = wb.Dataset.from_pandas(table).with_class(-1)
    fitted = train(QUICK, data)
    assert fitted.predict(data).sum(axis=1) == pytest.approx(1)
    assert "ZeroR" in [entry.scheme.title for entry in fitted.entries]


def test_the_leaderboard_fills_as_it_goes_and_only_from_the_search_on_all_rows():
    shown = []
    result = wb.classify(wb.open_sample("cpu"), QUICK, HALVES, progress=Progress(watcher=shown.append))
    sizes = [len(view.rows) for view in shown]
    assert sizes[0] == 1 and sizes == sorted(sizes) and shown[-1].rows == result.leaderboard.rows


def test_a_plan_keeps_to_its_seconds_and_tries_more_with_more():
    data = wb.open_sample("credit-g").take(np.arange(9_000) % 1_000)
    short, long = (plan_for(candidates_for(data, seconds), seconds, 9_000, 1_800) for seconds in (2, 200))
    assert cost_of(short.tried, short.rows) <= short.racing < 2 and short.rows < long.rows == 7_200
    assert short.too_slow and not long.too_slow


def test_an_input_with_thousands_of_labels_does_not_force_a_slow_weighted_sum():
    rows = np.arange(6_000)
    columns = [("code", rows // 2, map(str, range(3_000))), ("kind", rows % 3, "abc")]
    data = wb.Dataset.of(
        [wb.Column(wb.Attribute.nominal(name, [*labels]), codes) for name, codes, labels in columns]
    )
    plan = plan_for(candidates_for(data.with_class("kind"), 5), 5, 6_000, 1_200)
    assert "Weighted sum" in [each.name for each in plan.too_slow]


def test_a_gap_among_few_groups_is_within_chance_though_the_rows_are_many():
    losses, best, weights = np.repeat([0.5, 0.1, 0.6, 0.2], 100), np.full(400, 0.25), np.ones(400)
    assert is_clearly_worse(losses, best, weights, np.arange(400))
    assert not is_clearly_worse(losses, best, weights, np.arange(400) // 100)


def test_the_command_names_the_winner_and_saves_a_model_that_answers_as_the_winner_does(tmp_path, capsys):
    def answer(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    file, best, alone = (
        written(tmp_path, customers(120)),
        tmp_path / "best.wbmodel",
        tmp_path / "alone.wbmodel",
    )
    found = answer("best", file, "--seconds", 2, "--folds", 2, "--save", best)
    assert found["search"] == QUICK and found["scheme"] == found["leaderboard"][0]["scheme"]
    assert answer("classify", file, found["search"], "--folds", 2)["confusion"] == found["confusion"]
    answer("classify", file, found["scheme"], "--train", "--save", alone)
    assert answer("predict", best, file)["predictions"] == answer("predict", alone, file)["predictions"]


@pytest.mark.parametrize(
    ("meant", "other"),
    [
        ("Yes", "No"),
        ("1", "0"),
        ("parkinsons", "healthy"),
        ("tested_positive", "tested_negative"),
        ("recurrence-events", "no-recurrence-events"),
        ("sick", "not sick"),
        ("Attrited Customer", "Existing Customer"),
        ("Y", "N"),
        ("是", "否"),
    ],
)
def test_the_usual_outcome_is_the_event(meant, other):
    assert meant_label([meant, other]) == meant_label([other, meant]) == meant


@pytest.mark.parametrize(
    "labels", [("m", "f"), ("left", "right"), ("group 1", "group 2"), ("1", "2"), ("red", "blue")]
)
def test_labels_that_name_no_event_leave_it_to_their_counts(labels):
    assert meant_label(labels) is None
