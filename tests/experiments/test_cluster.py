"""Against a real Dask scheduler and workers, each a process of its own on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest

import workbench as wb
from tests.tied_tables import patients
from workbench.analyses.compare.comparison import Comparison
from workbench.jobs.experiments import cluster
from workbench.jobs.experiments.running import carry_out
from workbench.plugins import Progress

distributed = pytest.importorskip("distributed")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
THEIR_SIDE = "workbench.jobs.experiments.cluster_side"


class Lab:
    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def start(self, role, *flags):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *flags]
        self.processes.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def start_scheduler(self):
        file = self.folder / "scheduler.json"
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", file)
        until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def start_worker(self):
        return self.start(
            "worker", self.address, "--nthreads", "1", "--no-nanny", "--local-directory", self.folder
        )


@pytest.fixture
def lab(tmp_path):
    yield (made := Lab(tmp_path))
    for process in made.processes:
        process.kill()
        process.wait()


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def refusal(address):
    with pytest.raises(wb.WorkbenchError) as raised:
        wb.compare(wb.open_sample("weather.nominal"), ["ZeroR"], scheduler=address)
    return str(raised.value)


def figures(comparison):
    runs = (run for cell in comparison.cells for run in cell.runs)
    return [[run.values(name).tobytes() for name in run.names if "seconds" not in name] for run in runs]


def test_a_cluster_from_its_start_to_its_end(lab, monkeypatch):
    """One test, since starting Dask takes longer than anything that is asked of it."""
    monkeypatch.setattr(cluster, "CHECK_SECONDS", 120)
    lab.start_scheduler()
    assert "has no workers" in refusal(lab.address)
    workers = [lab.start_worker(), lab.start_worker()]
    with distributed.Client(lab.address, timeout=60, set_as_default=False) as watcher:
        watcher.wait_for_workers(2, timeout=120)
        unsuitable_workers_are_named(lab, watcher)
        result = a_killed_worker_changes_no_figure(lab, watcher, workers[0])
        stopping_releases_the_work(lab, watcher, result.experiment)
        workers_test_honestly_or_as_in_weka(lab)
    losing_the_scheduler_is_a_message(lab, result.experiment, monkeypatch)


def unsuitable_workers_are_named(lab, watcher):
    def uninstall(name):
        sys.modules[name] = None

    def install(name, version):
        import importlib

        sys.modules.pop(name)
        module = importlib.import_module(name)
        module.VERSION = version or module.VERSION

    odd = sorted(watcher.nthreads())[:1]
    watcher.run(uninstall, THEIR_SIDE, workers=odd)
    assert f"not installed on the worker '{odd[0]}'" in refusal(lab.address)
    watcher.run(install, THEIR_SIDE, "0.0.1", workers=odd)
    assert f"has version '0.0.1' on the worker '{odd[0]}'" in refusal(lab.address)
    watcher.run(install, THEIR_SIDE, None, workers=odd)


def workers_test_honestly_or_as_in_weka(lab):
    honest, weka = (
        wb.compare(patients(), ["IBk"], runs=1, scheduler=lab.address, as_weka=way) for way in (False, True)
    )
    assert honest.cells[0].mean < 65 and weka.cells[0].mean == 100


def a_killed_worker_changes_no_figure(lab, watcher, victim):
    data = [wb.open_sample("iris"), wb.prepare(wb.open_sample("labor"), ["supervised.attribute.Discretize"])]
    design = (data, ["J48", "NaiveBayes", "Id3"], wb.CrossValidation(4), 4)
    used = set()

    def kill_midway(share, _):
        if share > 0.5 and victim.poll() is None:
            used.update(watcher.run(lambda dask_worker: dask_worker.state.executed_count).values())
            victim.kill()
            victim.wait()

    result = wb.compare(*design, scheduler=lab.address, progress=Progress(kill_midway))
    local = wb.compare(*design, cores=1)
    assert victim.poll() is not None and min(used) > 0 and len(watcher.nthreads()) == 1
    assert len(figures(result)) == 16 and figures(result) == figures(local)
    assert result.cells[2].failure.reason == local.cells[2].failure.reason
    sent = watcher.run_on_scheduler(
        lambda dask_scheduler: {each[0] for each in dask_scheduler.transition_log}
    )
    assert sum(key.startswith("workbench_data") for key in sent) == len(data)
    return result


def stopping_releases_the_work(lab, watcher, experiment):
    def executing():
        return sum(watcher.run(lambda dask_worker: len(dask_worker.state.executing)).values())

    def is_under_way():
        states = watcher.run(lambda dask_worker: [task.key for task in dask_worker.state.executing])
        return any(key.startswith("workbench_run") for keys in states.values() for key in keys)

    # Left alone, this run would outlast the wait for it to end.
    slow = wb.Scheme.parse("Bagging -I 10000 -W Bagging -- -I 1000 -W ZeroR")
    endless = type(experiment)(experiment.subjects[:1], (slow,), experiment.test, 5)
    assert [*carry_out(Comparison(endless), lab.address, is_stopped=is_under_way)] == []
    until(lambda: not watcher.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)))
    until(lambda: not executing())


def losing_the_scheduler_is_a_message(lab, experiment, monkeypatch):
    with closing(carry_out(Comparison(experiment), lab.address)) as arriving:
        next(arriving)
        monkeypatch.setattr(cluster, "CHECK_SECONDS", 1)
        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
        lab.scheduler.kill()
        with pytest.raises(wb.WorkbenchError, match="has stopped answering"):
            list(arriving)


@pytest.mark.parametrize("listens", [False, True])
def test_a_closed_or_silent_port_gets_a_message(listens, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        if listens:
            own.listen()
        address = f"tcp://127.0.0.1:{own.getsockname()[1]}"
        assert f"No Dask scheduler answers at {address}" in refusal(address)


def test_a_missing_address_or_library_is_named(monkeypatch):
    # Without Dask nothing can be reached, whatever the address.
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "No scheduler's address is given" in refusal(" ")
    for text in ("127.0.0.1", "http://127.0.0.1:1/status", "127.0.0.1:99999"):
        assert "is not a scheduler's address" in refusal(text)
    assert "explorer-workbench[cluster]" in refusal("127.0.0.1:1")
