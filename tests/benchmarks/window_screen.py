"""A virtual screen, how long a program takes to draw its window there, and the memory that it takes."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil

WIDTH, HEIGHT = 1280, 720
_LOOK_SECONDS, _SETTLED_SECONDS, _MOST_SECONDS = 0.01, 1.5, 60
_RESTING_SECONDS, _RESTING_CPU_SECONDS = 4, 0.2
# A blinking cursor or a word in a status bar may still change.
_STRAY_SHARE = 0.001


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Path]:
    """Programs started meanwhile appear on it. Gives the file that holds its pixels."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{WIDTH}x{HEIGHT}x24",
        "-noreset",
        "-fbdir",
        folder,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ |= {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
            yield folder / "Xvfb_screen0"
        finally:
            server.terminate()


def seconds_to_appear(command: list[str], screen: Path) -> float:
    """Until the screen first looks as it does once it has settled, so an empty frame does not count."""
    pixels = np.memmap(screen, np.uint8, "r")[-4 * WIDTH * HEIGHT :].reshape(HEIGHT, WIDTH, 4)[::3, ::3, 1]
    pictures, start = [(0.0, pixels.copy())], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as program:
        try:
            while len(pictures) < 2 or time.perf_counter() - start - pictures[-1][0] < _SETTLED_SECONDS:
                if program.poll() is not None or time.perf_counter() - start > _MOST_SECONDS:
                    raise SystemExit(f"No window came from {' '.join(command)}")
                time.sleep(_LOOK_SECONDS)
                if (pixels != pictures[-1][1]).mean() > _STRAY_SHARE:
                    pictures.append((time.perf_counter() - start, pixels.copy()))
        finally:
            program.terminate()
    # Its workers end, and its window leaves the screen.
    time.sleep(0.5)
    return next(seconds for seconds, seen in pictures if (seen != pictures[-1][1]).mean() <= _STRAY_SHARE)


def peak_megabytes(command: list[str]) -> float:
    """Of the program and all its workers, until they have come to rest. Pages that they share count once."""
    peak, cpu, busy_at = 0, {}, time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as program:
        try:
            main, rested = psutil.Process(program.pid), 0.0
            while time.perf_counter() - busy_at < _RESTING_SECONDS:
                if program.poll() is not None:
                    raise SystemExit(f"{' '.join(command)} ended.")
                with suppress(psutil.NoSuchProcess):
                    family = [main, *main.children(recursive=True)]
                    peak = max(peak, sum(each.memory_full_info().pss for each in family))
                    cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
                if sum(cpu.values()) > rested + _RESTING_CPU_SECONDS:
                    rested, busy_at = sum(cpu.values()), time.perf_counter()
                time.sleep(5 * _LOOK_SECONDS)
        finally:
            program.terminate()
    return peak / 1e6
