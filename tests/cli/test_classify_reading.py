import json
from pathlib import Path

import pytest

from workbench import load_model, open_sample
from workbench.cli import main

SAMPLES = Path(__file__).parents[2] / "resources" / "samples"
CREDIT = ["classify", str(SAMPLES / "credit-g.arff"), "NaiveBayes"]
CPU = ["classify", str(SAMPLES / "cpu.arff"), "LinearRegression"]
COSTS = ["--costs", "[0 1; 5 0]"]


@pytest.fixture
def answer(capsys):
    def run(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_best_threshold_lowers_the_cost_and_is_saved(answer, tmp_path):
    plain = answer(*CREDIT, *COSTS)
    assert plain["confusion"] == [[605, 95], [151, 149]] and plain["total_cost"] == 850
    tuned = answer(*CREDIT, *COSTS, "--threshold", "best", "--save", str(tmp_path / "m"))
    assert tuned["total_cost"] < 550 and tuned["threshold"]["label"] == "bad"
    assert any("chosen without it" in text for text in tuned["warnings"])
    model = load_model(tmp_path / "m")
    output = model.predict(open_sample("credit-g"))
    assert (model.decide(output) == (output[:, 1] >= tuned["threshold"]["probability"])).all()
    rarer = answer(*CREDIT, *COSTS, "--threshold", "best", "--prior", "5")
    assert rarer["threshold"]["probability"] > tuned["threshold"]["probability"]


def test_a_given_threshold_is_not_called_tuned(answer):
    figures = answer(*CREDIT, "--threshold", "0", "--label", "good")
    assert figures["accuracy"] == 70 and not any("chosen without it" in text for text in figures["warnings"])


def test_curves_rivals_and_numbers(answer):
    figures = answer(*CREDIT, "--curve", "roc", "--curve", "calibration", "--versus", "ZeroR")
    assert figures["curves"]["roc"]["figure"] == pytest.approx(0.787, abs=0.001)
    assert sum(figures["curves"]["calibration"]["weights"]) == 1_000
    assert [each["accuracy"] for each in figures["side_by_side"]] == [75.4, 70]
    figures = answer(*CPU)
    assert figures["mse"] == pytest.approx(figures["rmse"] ** 2) and 0.8 < figures["r2"] < 0.82
    assert figures["interval"][0] < figures["mae"] < figures["interval"][1]


def test_the_report_ends_in_plain_words(capsys):
    assert main([*CREDIT, *COSTS, "--curve", "lift", "--curve", "calibration", "--versus", "ZeroR"]) == 0
    text = capsys.readouterr().out
    for words in ("NaiveBayes got 75.4% right", "The total cost is 850", "=== Lift curve of bad", "ZeroR"):
        assert words in text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([*CREDIT, "--threshold", "50"], "a probability from 0 to 1"),
        ([*CREDIT, "--costs", "[0]"], "the class has 2 labels"),
        ([*CREDIT, "--curve", "roc", "--label", "Bad"], "It has 'good' and 'bad'"),
        ([*CREDIT, "--prior", "5"], "goes with --threshold best"),
        ([*CPU, "--curve", "roc"], "needs a class with labels"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(capsys, words, message):
    assert main(words) == 1
    assert message in capsys.readouterr().err
