"""Whole commands as a user waits for them, beside Weka's:  whole_commands.py [--weka FOLDER] [--rows NAME...]

Each is a new process, timed from outside. The programs take turns, and a first round fills the caches.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from sides import HERE
from work import Files, in_full, print_heading, print_row

from workbench.locations import resource

ROWS = {
    "iris": ("J48", resource("samples", "iris.arff"), 7),
    "bayes": ("NaiveBayes", resource("samples", "credit-g.arff"), 7),
    "credit": ("J48", resource("samples", "credit-g.arff"), 7),
    "big": ("J48", "big100k.arff", 1),
}
"""The scheme, the file, and the runs whose median counts."""


def timed(command):
    """Seconds, CPU seconds and peak megabytes."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(map(str, command))} failed.")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def commands(scheme, file, jars):
    java = ["java", "--add-opens", "java.base/java.lang=ALL-UNNAMED", "-cp", f"{jars}/*"]
    ours = [sys.executable, "-m", "workbench", "classify", file, scheme]
    return [ours, [*java, in_full(scheme), "-t", file]] if jars else [ours]


def main(given):
    files = Files(given.shared, given.tables)
    print_heading("Command", "Workbench", "Weka", "Our time over Weka's")
    for scheme, name, repeats in map(ROWS.get, given.rows):
        # As the window does at its first start. A small file would leave the kernels uncompiled.
        for command in commands(scheme, ROWS["credit"][1], given.weka):
            subprocess.run(command, env=os.environ | {"WORKBENCH_ALWAYS_COMPILE": "1"}, capture_output=True)
        rounds = [[*map(timed, commands(scheme, files.path(name), given.weka))] for _ in range(repeats)]
        sides = [[*map(median, zip(*runs, strict=True))] for runs in zip(*rounds, strict=True)]
        cells = ["{:.2f} s ({:.2f} s CPU), {:,.0f} MB".format(*side) for side in sides]
        if given.weka:
            cells.append("{:.3g} ({:.3g})".format(*(sides[0][n] / sides[1][n] for n in (0, 1))))
        print_row(f"{scheme}, {Path(name).stem}", *[*cells, "", ""][:3])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--weka", type=Path, metavar="FOLDER", help="Weka's jars; without it, Weka is left out")
    add("--rows", nargs="+", choices=ROWS, default=list(ROWS), metavar="ROW", help=f"of {', '.join(ROWS)}")
    add("--shared", type=Path, default=HERE.parents[2] / "shared", help="has make-big-data")
    add("--tables", type=Path, default=Path(tempfile.gettempdir()), help="keeps the generated tables")
    main(parser.parse_args())
