"""One program in a process of its own.

A side reads a file's path from each line of its input, does its job on that file, and answers with
`RESULT seconds figure`. So all sides are warmed up, repeated and weighed by the same code.
"""

import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

WARM_UP_SECONDS = 1.5
REPEAT_UNDER_SECONDS = 6


class Measured(NamedTuple):
    seconds: float
    figure: float
    megabytes: float


def measure(command: list[str], warm_up: Path, file: Path, repeats: int) -> Measured:
    """The median time, and the process's peak memory up to the end of the first timed run."""
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as side,
    ):

        def run(path: Path) -> tuple[float, float]:
            print(path, file=side.stdin, flush=True)
            for line in side.stdout:
                if line.startswith("RESULT "):
                    _, seconds, figure = line.split()
                    return float(seconds), float(figure)
            errors.seek(0)
            raise SystemExit(f"{' '.join(command)} failed on {path}:\n{errors.read()}")

        # The first run waits for start-up. The next ones let a just-in-time compiler find the hot loops.
        run(warm_up)
        until = time.monotonic() + WARM_UP_SECONDS - run(warm_up)[0]
        while time.monotonic() < until:
            run(warm_up)
        seconds, figure = run(file)
        peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{side.pid}/status").read_text())[1])
        times = [seconds]
        while len(times) < repeats and sum(times) < REPEAT_UNDER_SECONDS:
            times.append(run(file)[0])
    return Measured(statistics.median(times), figure, peak * 1024 / 1e6)
