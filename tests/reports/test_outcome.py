import json
from dataclasses import replace

import numpy as np
import pytest

import workbench as wb
from workbench.analyses.classify.curves import curve_of
from workbench.analyses.classify.side_by_side import Entrant, side_by_side
from workbench.analyses.classify.thresholds import CostSettings, Sweep
from workbench.analyses.method import Flag, UsedData
from workbench.analyses.registry import analysis_of
from workbench.cli import main
from workbench.models.outcome import outcome_of


def reading(result):
    return analysis_of(result).reading


def card(result, name):
    return next(figure for figure in reading(result).figures if figure.name == name)


@pytest.fixture(scope="module")
def credit():
    return wb.open_sample("credit-g")


def test_every_headline_names_the_class(iris):
    name = "The kind of flower, as the botanist who picked it wrote down"
    table = iris.to_pandas().rename(columns={"class": name})
    data = wb.Dataset.from_pandas(table)
    results = [
        wb.classify(data, "ZeroR"),
        wb.select_attributes(data, "InfoGainAttributeEval", "Ranker"),
        wb.select_attributes(data, "CfsSubsetEval", "BestFirst"),
        wb.cluster(data, "SimpleKMeans", test=wb.ClassesToClusters(name)),
        wb.compare(data, ["ZeroR", "OneR"], runs=1, cores=1),
    ]
    assert len(name) == 60 and all(f"for '{name}'" in reading(each).headline for each in results)
    assert reading(wb.classify(wb.open_sample("cpu"), "ZeroR")).headline.endswith("for 'class'")


def test_the_summary_is_about_the_rarer_label_unless_another_is_chosen(credit):
    usual, chosen = (wb.classify(credit, "NaiveBayes", label=label) for label in (None, "good"))
    assert "It finds 149 of the 300 that are 'bad', with 95 false alarms." in reading(usual).text
    assert "It finds 605 of the 700 that are 'good', with 151 false alarms." in reading(chosen).text
    table = side_by_side([Entrant(each, "credit") for each in (usual, chosen)])
    assert [row[table.headers.index("Recall")] for row in table.rows] == [149 / 300, 605 / 700]
    assert outcome_of(wb.prepare(credit, ["SMOTE -P 200"])) == "bad"
    with pytest.raises(wb.WorkbenchError, match="no label 'awful'"):
        wb.classify(credit, "ZeroR", label="awful")


def test_an_average_is_named_as_one(iris):
    plain, chosen = (wb.classify(iris, "J48", label=label) for label in (None, "Iris-versicolor"))
    assert card(plain, "ROC area").title == "Average ROC area"
    area = card(chosen, "ROC area")
    assert (area.title, area.value) == ("ROC area of 'Iris-versicolor'", "0.952")


@pytest.mark.parametrize("test", [wb.CrossValidation(), wb.CrossValidation(14)])
def test_guessing_has_the_area_of_a_coin(test):
    weather = wb.open_sample("weather.nominal")
    guess = wb.classify(weather, "ZeroR", test)
    assert guess.metrics.auc < 0.2 and analysis_of(guess).figures()["auc"] == guess.metrics.auc
    assert (card(guess, "ROC area").value, curve_of(guess.predictions, "roc", 0).figure) == ("0.5", 0.5)
    learned = wb.classify(weather, "NaiveBayes", test)
    assert card(learned, "ROC area").baseline == "0.5" != card(learned, "ROC area").value


def test_guessing_the_mean_has_no_correlation():
    guess = wb.classify(wb.open_sample("cpu"), "ZeroR")
    assert guess.metrics.correlation < -0.1 and guess.baseline.correlation == 0


def test_compare_gives_the_outcome_s_figures_without_running_again(tmp_path, capsys):
    def recall(*flags, metric="recall"):
        words = [
            "compare",
            "--data",
            "sample:credit-g",
            "--scheme",
            "NaiveBayes",
            "--runs",
            "1",
            "--cores",
            "1",
        ]
        assert main([*words, "--metric", metric, "--resume", str(tmp_path / "runs"), "--json", *flags]) == 0
        [cell] = json.loads(capsys.readouterr().out)["cells"]
        return cell["label"], cell["mean"]

    assert recall() == ("bad", pytest.approx(149 / 300))
    kept = (tmp_path / "runs").read_bytes()
    assert recall("--label", "good") == ("good", pytest.approx(605 / 700))
    assert recall(metric="average_recall")[1] == pytest.approx(0.754)
    assert (tmp_path / "runs").read_bytes() == kept


def test_runs_that_kept_only_averages_say_so(credit):
    found = wb.compare(credit, ["NaiveBayes"], runs=1, cores=1, metric="recall")
    assert found.measure.title == "Recall of 'bad'"
    [(key, run)] = found.finished.items()
    old = np.array([not name.endswith("_1") for name in run.names])
    run = replace(run, names=tuple(np.array(run.names)[old].tolist()), figures=run.figures[old])
    earlier = replace(found, finished={key: run})
    assert earlier.measure.title == "Recall averaged over the classes"
    assert earlier.cells[0].mean == pytest.approx(0.754)
    assert (
        analysis_of(earlier).method([UsedData("credit", wb.prepare(credit))]).calls[0].keywords["metric"]
        == "average_recall"
    )


def test_a_command_and_a_script_repeat_the_outcome_and_the_tuning(credit, capsys):
    plain = wb.classify(credit, "NaiveBayes", label="good")
    best = Sweep(plain.predictions, 0).best(CostSettings(0.7, 1, 5)).threshold
    tuned = wb.with_threshold(plain, "good", best, tuned=True, miss_cost=0.2)
    method = analysis_of(tuned).method([UsedData("credit", wb.prepare(credit))])
    assert [call.keywords for call in method.calls] == [{"label": "good"}, {"tuned": True, "miss_cost": 0.2}]
    flags = [
        str(word) for flag in method.command if isinstance(flag, Flag) for word in (flag.name, flag.value)
    ]
    assert main(["classify", "sample:credit-g", "NaiveBayes", *flags, "--json"]) == 0
    repeated = json.loads(capsys.readouterr().out)["confusion"]
    assert repeated == tuned.metrics.confusion.tolist()
    assert repeated != wb.with_threshold(plain, "good", best).metrics.confusion.tolist()
