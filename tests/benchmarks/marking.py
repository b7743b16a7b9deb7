"""How long a class takes to mark: `python -m tests.benchmarks.marking [STUDENTS ...]`

Each student has their own sample of 614 patients, two numbers to find, and a cross-validated tree to attach.
CPU time is that of the command and all its workers, which is what one core would take.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.assignments.course import a_key, handed_in, right_answers
from workbench.assignments import files


def cpu_of_children():
    """Of those that have ended. Windows and macOS do not tell."""
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def write_class(place, size):
    """The key's file, and a folder of right answers."""
    key = a_key("sample")
    (folder := Path(place, "class")).mkdir()
    files.KEY.write(key, key_file := Path(place, "key.answerkey"))
    right_answers.cache_clear()
    for student in map(str, range(size)):
        (folder / f"{student}.handin").write_bytes(handed_in(key, student, right_answers(key, student)))
    return key_file, folder


def main(sizes):
    print("students  seconds  CPU seconds  CPU beside doing the exercise  MB of the largest process so far")
    for size in sizes:
        with tempfile.TemporaryDirectory() as name:
            start = time.process_time()
            key_file, folder = write_class(name, size)
            doing, start, before = time.process_time() - start, time.perf_counter(), cpu_of_children()
            command = [sys.executable, "-m", "workbench", "mark", str(key_file), str(folder)]
            report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
            assert "The mean is 4 of 6 points." in report, report
            cpu = cpu_of_children() - before
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e6
            print(
                f"{size:8}  {time.perf_counter() - start:7.1f}  {cpu:11.1f}  {cpu / doing:29.2f}  {peak:.0f}"
            )


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or [100, 1000])
