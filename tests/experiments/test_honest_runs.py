"""Each data set of an experiment is tested as Classify would test it."""

import math
from dataclasses import replace

import numpy as np
import pytest

import workbench as wb
from tests.tables import table
from tests.tied_tables import growth, patients
from workbench.analyses.compare.reading import read_comparison
from workbench.plugins.progress import SILENT
from workbench.project import opening
from workbench.project.experiment_setup import Setup
from workbench.project.experiments import from_state


def compared(data, schemes=("ZeroR", "IBk"), test=None, runs=2, **settings):
    return wb.compare(data, schemes, test, runs, cores=1, **settings)


def notes_of(comparison):
    return " ".join(note.text for note in read_comparison(comparison).notes)


def test_groups_stay_together_and_the_reading_says_so(weather):
    found = compared({"clinic": patients(), "weather": weather})
    assert found.cells[1].mean < 65 and found.cells[1].verdict == "unclear"
    assert "'clinic' was tested by 10-fold cross-validation with each 'patient' kept together" in notes_of(
        found
    )
    assert "'weather' was" not in notes_of(found)


def test_as_in_weka_gives_the_flattering_figure_with_a_warning():
    found = compared(patients(), as_weka=True)
    assert found.cells[1].mean == 100 and "do not hold for new cases" in notes_of(found)


def test_a_test_by_time_runs_once_and_compares_periods(weather):
    found = compared([growth(), weather], runs=3, metric="mae")
    assert [len(cell.runs) for cell in found.cells] == [1, 1, 3, 3] and not found.missing
    assert found.cells[1].values.tolist() == [5.5] * 5
    assert (found.cells[1].difference.pairs, found.cells[1].verdict) == (5, "better")
    assert "so far" not in read_comparison(found).headline


def test_the_parts_of_a_period_count_as_one():
    data = table(shop=["a", "b", "c"] * 40, year=np.repeat(range(1950, 1990), 3), size=np.arange(120) + 0.5)
    [cell] = compared(wb.prepare(data, roles={"shop": "group", "year": "time"}), ["ZeroR"]).cells
    assert cell.runs[0].values("test_instances").tolist() == [12] * 5


def test_leaving_each_group_out_is_not_repeated():
    cell = compared(wb.prepare(patients(count=8), roles={"patient": "group"}), runs=5).cells[1]
    assert (len(cell.runs), cell.difference.pairs) == (1, 8)


def test_the_correction_counts_groups_and_not_rows():
    data = patients(count=12).take([row for row in range(60) if row < 20 or row % 5 == 0])
    found = compared(wb.prepare(data, roles={"patient": "group"}), test=wb.PercentageSplit(66), runs=15)
    baseline, cell = found.cells
    tested = sum(run.values("test_groups")[0] for run in cell.runs)
    variance = np.var(cell.values - baseline.values, ddof=1) * (1 / 15 + tested / (15 * 12 - tested))
    assert (cell.difference.standard_error, cell.difference.freedom) == (
        pytest.approx(math.sqrt(variance)),
        11,
    )


def test_every_step_that_learns_is_refitted(iris):
    prepared = wb.prepare(iris, ["unsupervised.attribute.Discretize -F"])
    [cell] = compared(prepared, ["NaiveBayes"], runs=1).cells
    assert cell.mean == pytest.approx(wb.classify(prepared, "NaiveBayes", refit="all").metrics.accuracy)
    assert "ran again" in cell.runs[0].notes[0].text


def test_finished_runs_serve_only_the_same_roles_and_way(weather):
    def keys(data, **settings):
        return compared(data, ["ZeroR"], runs=1, **settings).experiment.keys[0, 0]

    as_input = wb.prepare(patients(), roles={"patient": "input"})
    assert (
        len(
            {
                keys(patients()),
                keys(patients(), as_weka=True),
                keys(wb.prepare(patients(), roles={"a": "carried"})),
            }
        )
        == 3
    )
    assert keys(as_input) == keys(patients(), as_weka=True) and keys(weather) == keys(weather, as_weka=True)


def test_an_experiment_from_before_roles_opens_as_in_weka():
    new = from_state(opening.from_sample("iris", SILENT), SILENT)
    old = replace(new, prepared=replace(new.prepared, guesses=None))
    experiment = Setup.of({"data": (old,), "refit": "class-aware"}).comparison([]).experiment
    assert (experiment.as_weka, experiment.refit) == (True, "class-aware")
    assert not Setup.of(Setup((old,)).kept()).as_weka and not Setup.of({"data": (new,)}).as_weka


def test_data_from_before_roles_keeps_its_key_as_in_weka_only():
    experiment = compared(patients(), ["ZeroR"], runs=1, as_weka=True).experiment
    [subject] = experiment.subjects
    old = replace(subject, prepared=type(subject.prepared).unguessed(patients()), digest=subject.digest[:32])
    assert replace(experiment, subjects=(old,)).keys[0, 0].data == f"{old.digest} 0"
    assert replace(experiment, subjects=(old,), as_weka=False).keys[0, 0].data != f"{old.digest} 0"
