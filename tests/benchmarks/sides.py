"""One program in a process of its own.

A side is given a job, a scheme and a file's path: first as arguments, and the rest on each line of its input,
between tabs. It answers with `RESULT seconds CPU-seconds figure` or `FAILED reason`. So all sides are warmed
up, repeated and weighed by the same code.
"""

import math
import os
import queue
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
WARM_UP_SECONDS = 1.5
REPEAT_UNDER_SECONDS = 6


class Measured(NamedTuple):
    seconds: float
    cpu_seconds: float
    figure: float
    megabytes: float


class Failed(Exception):
    pass


class OutOfTime(Exception):
    """With the seconds and the CPU seconds that it had."""


class Side:
    def __init__(self, command: list[str]) -> None:
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._errors, text=True
        )
        self._folder = Path(f"/proc/{self._process.pid}")
        self._answers = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        for line in self._process.stdout:
            if line.startswith(("RESULT ", "FAILED ")):
                self._answers.put(line)
        self._answers.put("")

    def run(self, *words: object, cpu_limit: float = math.inf) -> Measured:
        """With the process's peak memory so far. The limit is on CPU time, so that load does not decide."""
        start, cpu_start = time.monotonic(), self._cpu_seconds()
        print(*words, sep="\t", file=self._process.stdin, flush=True)
        answer = None
        while answer is None:
            if (spent := self._cpu_seconds() - cpu_start) > cpu_limit:
                raise OutOfTime(time.monotonic() - start, spent)
            with suppress(queue.Empty):
                answer = self._answers.get(timeout=0.25)
        if not answer:
            self._errors.seek(0)
            raise SystemExit(f"{self._process.args} ended at {words}:\n{self._errors.read()}")
        verdict, _, rest = answer.strip().partition(" ")
        if verdict == "FAILED":
            raise Failed(rest)
        return Measured(*map(float, rest.split()), self.peak_megabytes())

    def peak_megabytes(self) -> float:
        return int(re.search(r"VmHWM:\s*(\d+)", (self._folder / "status").read_text())[1]) * 1024 / 1e6

    def forget_peak(self) -> None:
        (self._folder / "clear_refs").write_text("5")

    def _cpu_seconds(self) -> float:
        user, system = (self._folder / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._errors.close()


def measure(command: list[str], warm_up: Path, file: Path, repeats: int) -> Measured:
    """The median time, and the process's peak memory up to the end of the first timed run."""
    side = Side(command)
    try:
        # The first run waits for start-up. The next ones let a just-in-time compiler find the hot loops.
        side.run(warm_up)
        until = time.monotonic() + WARM_UP_SECONDS - side.run(warm_up).seconds
        while time.monotonic() < until:
            side.run(warm_up)
        runs = [side.run(file)]
        while len(runs) < repeats and sum(run.seconds for run in runs) < REPEAT_UNDER_SECONDS:
            runs.append(side.run(file))
    finally:
        side.close()
    return runs[0]._replace(
        seconds=statistics.median(run.seconds for run in runs),
        cpu_seconds=statistics.median(run.cpu_seconds for run in runs),
    )


def python_side(name: str) -> list[str]:
    return [sys.executable, str(HERE / f"{name}_side.py")]


@contextmanager
def weka_side(jars: Path) -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as classes:
        subprocess.run(["javac", "-cp", f"{jars}/*", "-d", classes, HERE / "WekaSide.java"], check=True)
        opened = "java.base/java.lang=ALL-UNNAMED"
        yield ["java", "--add-opens", opened, "-cp", f"{jars}/*:{classes}", "WekaSide"]


def requests() -> Iterator[list[str]]:
    """For a side in Python."""
    return (sys.argv[1:] + line.rstrip("\n").split("\t") for line in sys.stdin)


def answer(job: Callable[..., float], *given: object) -> None:
    start, cpu_start = time.perf_counter(), time.process_time()
    figure = job(*given)
    print("RESULT", time.perf_counter() - start, time.process_time() - cpu_start, figure, flush=True)
