import json
import os
import subprocess
import sys

import pytest

import workbench as wb
from workbench.jobs.experiments import cores

THREE_FOLDS = wb.CrossValidation(3)
PLUGIN = """
import os
from workbench.algorithms.classifiers.rules.zeror import ZeroR

class Crash(ZeroR):
    name = "lab.Crash"
    def fit(self, data, progress):
        os._exit(1)

class Witness(ZeroR):
    name = "lab.Witness"
    def fit(self, data, progress):
        open(os.path.join(os.environ["WORKBENCH_HOME"], f"{os.getpid()}.pid"), "w").close()
        return super().fit(data, progress)

del ZeroR
"""
SCRIPT = """
import json, workbench as wb
print("started")
result = wb.compare(wb.open_sample("weather.nominal"), ["Witness", "Crash"], wb.CrossValidation(3), 3, cores=2)
print(json.dumps([[len(cell.runs), cell.failure and cell.failure.reason] for cell in result.cells]))
"""


@pytest.fixture
def ran(monkeypatch):
    """The scheme and seed of each run that is carried out."""
    calls, score_run = [], cores.score_run

    def counting(prepared, scheme, test, seed, *rest, **named):
        calls.append((scheme.title, seed))
        return score_run(prepared, scheme, test, seed, *rest, **named)

    monkeypatch.setattr(cores, "score_run", counting)
    return calls


def test_a_plain_script_uses_processes_and_outlives_one_that_dies(tmp_path):
    (tmp_path / "plugins").mkdir()
    (tmp_path / "plugins" / "lab.py").write_text(PLUGIN)
    (tmp_path / "script.py").write_text(SCRIPT)
    environment = os.environ | {"WORKBENCH_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, tmp_path / "script.py"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    started, cells = done.stdout.splitlines()
    witness, crash = json.loads(cells)
    assert started == "started" and witness == [3, None] and "ended unexpectedly" in crash[1]
    assert len([*tmp_path.glob("*.pid")]) > 1


def test_a_file_of_runs_spares_them_also_in_a_larger_experiment(tmp_path, weather, iris, ran):
    def compare(data, schemes, runs, test=THREE_FOLDS):
        ran.clear()
        return wb.compare(data, schemes, test, runs, resume=tmp_path / "runs.jsonl", cores=1)

    compare(weather, ["ZeroR"], 2)
    resumed = compare(weather, ["OneR", "ZeroR"], 3)
    assert ran == [("OneR", 1), ("OneR", 2), ("OneR", 3), ("ZeroR", 3)]
    whole = wb.compare(weather, ["OneR", "ZeroR"], THREE_FOLDS, 3, cores=1)
    assert [cell.values.tolist() for cell in resumed.cells] == [cell.values.tolist() for cell in whole.cells]
    compare({"renamed": weather, "iris": iris}, ["OneR"], 1)
    assert ran == [("OneR", 1)]
    for other in (
        weather.take(slice(1, None)),
        weather.with_class("windy"),
        wb.prepare(weather, ["Normalize"]),
    ):
        compare(other, ["OneR"], 1)
        assert ran == [("OneR", 1)]
    compare(weather, ["OneR -B 3", "ZeroR"], 1)
    assert ran == [("OneR", 1)]
    compare(weather, ["ZeroR"], 1, wb.CrossValidation(4))
    assert ran == [("ZeroR", 1)]


def test_a_file_of_runs_in_format_1_is_still_read(tmp_path, weather, ran):
    run = {
        "data": "086d7fa9ffd81e6bbce8598dc8d7e94f 1",
        "scheme": "weka.classifiers.rules.ZeroR",
        "test": "folds 3",
        "seed": 1,
        "figures": {"training_instances": [9, 9, 10], "test_instances": [5, 5, 4], "accuracy": [1, "nan", 3]},
        "notes": [],
    }
    path = tmp_path / "runs"
    path.write_text(
        f'{{"format": "explorer-workbench", "holds": "runs", "version": 1}}\n{json.dumps(run)}\n', newline=""
    )
    earlier = {"as_weka": True, "refit": "class-aware"}
    result = wb.compare(
        wb.prepare(weather, ["Normalize"]), ["ZeroR"], THREE_FOLDS, 1, resume=path, cores=1, **earlier
    )
    assert result.cells[0].mean == 2 and not ran


def test_a_line_cut_short_is_run_again_and_other_files_are_left_alone(tmp_path, weather, ran):
    def compare():
        return wb.compare(weather, ["ZeroR"], THREE_FOLDS, 2, resume=path, cores=1)

    path = tmp_path / "runs"
    compare()
    path.write_bytes(path.read_bytes()[:-40])
    compare()
    compare()
    assert ran == [("ZeroR", 1), ("ZeroR", 2), ("ZeroR", 2)]
    for content, message in (
        (path.read_text() + "[1]\n", "runs: line 4"),
        ("a,b\n1,2", "not a file of finished"),
    ):
        path.write_text(content)
        with pytest.raises(wb.WorkbenchError, match=message):
            compare()
        assert path.read_text() == content


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"runs": 0}, "at least one run"),
        ({"runs": 1_001}, "limit of 1,000"),
        ({"test": wb.TrainingSet()}, "same figures in every run"),
        ({"test": wb.PercentageSplit(shuffle=False)}, "same figures in every run"),
        ({"metric": "speed"}, "no metric called 'speed'"),
        ({"baseline": "J48"}, "not one of the experiment's schemes"),
        ({"significance": 5}, "between 0 and 1"),
        ({"refit": "some"}, "Refitting is one of"),
        ({"cores": 0}, "at least one core"),
    ],
)
def test_bad_settings_are_refused_before_anything_runs(weather, ran, settings, message):
    with pytest.raises(wb.WorkbenchError, match=message):
        wb.compare(weather, ["ZeroR"], **{"cores": 1} | settings)
    assert not ran
