import argparse
import gc
import os
import queue
import subprocess
import sys

import numpy as np
import psutil

from tests.jobs import work
from workbench.jobs import Failure, Listener

PATIENCE = 120


def outcome(pool, function, *arguments):
    answers = queue.Queue()
    job = pool.submit(function, arguments, Listener(answers.put, answers.put))
    assert job.wait(PATIENCE)
    return answers.get_nowait()


def test_a_job_runs_in_another_process(pool):
    assert outcome(pool, work.process_id) != os.getpid()


def test_stop_kills_that_job_alone_and_quick_work_does_not_wait(pool):
    reports, endings = [queue.Queue(), queue.Queue()], []
    jobs = [
        pool.submit(
            work.endless,
            (),
            Listener(endings.append, endings.append, lambda _, text, to=to: to.put(int(text))),
        )
        for to in reports
    ]
    first, second = (to.get(timeout=PATIENCE) for to in reports)
    assert outcome(pool, work.process_id) not in (first, second)
    jobs[0].stop()
    assert jobs[0].wait(PATIENCE)
    assert (psutil.pid_exists(first), psutil.pid_exists(second)) == (False, True)
    jobs[1].stop()
    assert jobs[1].wait(PATIENCE)
    assert endings == []


def test_faults_come_back_as_messages(pool):
    assert outcome(pool, work.refuse) == Failure("No good.", "Try this.")
    assert "ZeroDivisionError" in outcome(pool, work.crash).details
    assert "ended unexpectedly" in outcome(pool, work.die).message
    assert isinstance(outcome(pool, work.process_id), int)


def test_a_large_array_crosses_once_and_its_file_goes_with_it(pool):
    gc.collect()
    before, values = set(pool.folder.iterdir()), np.arange(200_000.0)
    same, more, was_mapped = outcome(pool, work.echo, values)
    assert same is values and was_mapped
    assert outcome(pool, work.echo, more)[0] is more
    gc.collect()
    assert len(set(pool.folder.iterdir()) - before) == 2
    del values, same, more
    gc.collect()
    assert os.name == "nt" or set(pool.folder.iterdir()) <= before


def test_workers_end_with_a_parent_that_is_killed():
    code = (
        "import time; from tests.jobs import work; from workbench.jobs import *; pool = WorkerPool();"
        "pool.submit(work.endless, (), Listener(progress=lambda _, pid: print(pid, pool.folder, flush=True)));"
        "time.sleep(300)"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as parent:
        worker, folder = parent.stdout.readline().strip().split(" ", 1)
        parent.kill()
        # Workers hold the same output, so it only ends when all of them have.
        parent.communicate(timeout=PATIENCE)
    assert not os.path.exists(folder)  # noqa: PTH110
    assert not psutil.pid_exists(int(worker)) or psutil.Process(int(worker)).status() == psutil.STATUS_ZOMBIE


def test_a_large_array_that_a_worker_keeps_can_be_returned_again(pool):
    for _ in range(4):
        assert outcome(pool, work.kept_array)[-1] == 99_999
        gc.collect()


def test_a_property_may_be_cached_while_its_object_is_sent(pool):
    class Interruption:
        def __reduce__(self):
            sent.cached = 1
            return int, ()

    sent = argparse.Namespace(first=Interruption(), second=2)
    assert outcome(pool, work.names_in, sent) == ["first", "second", "cached"]
