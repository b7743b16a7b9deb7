"""Time the real window on a virtual screen, and print Markdown tables.

docs/responsiveness.md has the method. It needs Linux and Xvfb.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
from beside_weka import HERE, US, our_command, print_heading, print_row
from window_screen import peak_megabytes, seconds_to_appear, virtual_screen
from work import Files, Work

ACTIVITIES = ("Opening", "Filtering", "Plotting", "Classifying", "Saving", "Reopening")
SESSIONS = {
    "rows": ("1,000,000 rows", "big1m.arff"),
    "attributes": ("7,129 attributes", "leukemia-train.arff"),
    "labels": ("10,000 labels in an input", "labels-10000.arff"),
    "classes": ("10,000 labels in the class", "classes-10000.arff"),
    "most-classes": ("2,000 labels in the class", "classes-2000.arff"),
}
FILTER, CLASSIFIER = "Normalize", "NaiveBayes"
AIM_SECONDS = 0.1
STUDENTS = 100
SEARCHED = {"credit-g": "credit-g.arff", "7,129 attributes": "leukemia-train.arff"}
PARTS = ("launch", "iris", "memory", *SESSIONS, "searches", "classroom", "stop", "leaks")


class Stall(NamedTuple):
    seconds: float
    cpu_seconds: float
    activity: str
    step: str


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--weka", type=Path, metavar="FOLDER", help="Weka's jars; without it, Weka is left out")
    add("--parts", nargs="+", choices=PARTS, default=PARTS, metavar="PART", help=f"of {', '.join(PARTS)}")
    add("--repeats", type=int, default=3, help="the launches whose median counts")
    add("--steps", action="store_true", help="also list the longest stall of every step")
    add("--shared", type=Path, default=HERE.parents[2] / "shared", help="has data/ and make-big-data")
    add("--tables", type=Path, default=Path(tempfile.gettempdir()), help="keeps the generated tables")
    return parser.parse_args()


def many_labels(path: Path) -> Path:
    """Three numbers and two nominal attributes. The name says which has how many labels, on two rows each."""
    where, labels = path.stem.split("-")
    random, rows = np.random.default_rng(7), 2 * int(labels)
    codes = {"code": random.permutation(rows) // 2}
    codes["kind"] = codes["code"] % 3
    numbers = random.normal(codes["kind"], size=(3, rows)).round(4)
    names = ["kind", "code"] if where == "classes" else ["code", "kind"]
    lines = [f"@relation {path.stem}", *(f"@attribute x{number} numeric" for number in range(3))]
    lines += [f"@attribute {n} {{{','.join(f'{n}{code}' for code in np.unique(codes[n]))}}}" for n in names]
    columns = [*numbers.astype(str), *([f"{name}{code}" for code in codes[name]] for name in names)]
    path.write_text("\n".join([*lines, "@data", *map(",".join, zip(*columns, strict=True)), ""]))
    return path


def work_window(*arguments: object) -> list[list[str]]:
    """Each line that window_side.py prints, as its fields."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, HERE / "window_side.py", *arguments]
        environment = os.environ | {"WORKBENCH_HOME": home}
        said = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [line.split("\t") for line in said.splitlines()]


def start(given: argparse.Namespace, scratch: Path, screen: Path) -> None:
    print_heading("", US, "Weka")
    commands = [[sys.executable, "-m", "workbench"]]
    if given.weka:
        java = ["java", "--add-opens", "java.base/java.lang=ALL-UNNAMED", "-cp", f"{given.weka}/*"]
        commands.append([*java, "weka.gui.explorer.Explorer"])
    if "launch" in given.parts:
        # In turn, and the first round only fills the caches.
        rounds = [[seconds_to_appear(each, screen) for each in commands] for _ in range(given.repeats + 1)]
        cells = [f"{median(times):.2f} s" for times in zip(*rounds[1:], strict=True)]
        print_row("From launch until the window is drawn", *[*cells, ""][:2])
    if "iris" in given.parts:
        times = [float(work_window("iris")[0][0]) for _ in range(given.repeats)]
        print_row("From Start to the first result on iris", f"{median(times):.2f} s", "")
    if "memory" in given.parts:
        file = str(Files(given.shared, given.tables).path("big1m.arff"))
        cells = [f"{peak_megabytes([*command, file]):,.0f} MB" for command in commands]
        print_row("Peak memory from launch until 1,000,000 rows are shown", *[*cells, ""][:2])
    print()


def longest(stalls: list[Stall]) -> str:
    seconds, cpu_seconds = max(each.seconds for each in stalls), max(each.cpu_seconds for each in stalls)
    return f"{1000 * seconds:.0f} ({1000 * cpu_seconds:.0f})"


def stalls(given: argparse.Namespace, activities: tuple[str, ...], sessions: dict[str, list[object]]) -> None:
    """`sessions` has the arguments of window_side.py, by title."""
    print_heading(
        "Longest stall in ms (CPU)",
        *activities,
        f"Steps over {1000 * AIM_SECONDS:.0f} ms (CPU)",
        "Worst step",
    )
    listed = []
    for title, arguments in sessions.items():
        found = [Stall(float(a), float(b), *rest) for a, b, *rest in work_window(*arguments)]
        cells = [longest([each for each in found if each.activity == activity]) for activity in activities]
        over, worst = [sum(each[clock] > AIM_SECONDS for each in found) for clock in (0, 1)], max(found)
        print_row(title, *cells, "{} ({}) of {}".format(*over, len(found)), f"{worst.activity}: {worst.step}")
        listed += [(title, each.activity, each.step, longest([each])) for each in found]
    if given.steps:
        print()
        print_heading("Data", "Activity", "Step", "Longest stall in ms (CPU)")
        for cells in listed:
            print_row(*cells)
    print()


def on_tables(given: argparse.Namespace, scratch: Path) -> dict[str, list[object]]:
    files = Files(given.shared, given.tables)
    return {
        title: [
            "stalls",
            many_labels(scratch / name) if "labels" in title else files.path(name),
            FILTER,
            CLASSIFIER,
        ]
        for title, name in (SESSIONS[part] for part in given.parts if part in SESSIONS)
    }


def in_a_classroom(scratch: Path) -> dict[str, list[object]]:
    code = f"from tests.benchmarks.marking import write_class; write_class({str(scratch)!r}, {STUDENTS})"
    subprocess.run([sys.executable, "-c", code], cwd=HERE.parents[1], check=True)
    return {f"A class of {STUDENTS}": ["classroom", scratch]}


def stop(given: argparse.Namespace) -> None:
    said = work_window("stop", Files(given.shared, given.tables).path("big1m.arff"))
    times = sorted((float(seconds), name) for seconds, name in said if seconds != "nan")
    print()
    print_heading("Algorithms stopped", "Median", "Longest", "Not running after half a second")
    print_row(
        str(len(times)),
        f"{median(seconds for seconds, _ in times):.2f} s",
        "{:.2f} s, {}".format(*times[-1]),
        ", ".join(name for seconds, name in said if seconds == "nan"),
    )


def leaks() -> None:
    print()
    print_heading("Rounds", "Window", "Largest worker", "Widgets", "Qt objects", "Processes", "Open files")
    for title, cells in zip(("The first 20", "200 more"), work_window("leaks"), strict=True):
        print_row(title, *cells)


if __name__ == "__main__":
    given = options()
    # As the window does at its first start.
    subprocess.run(our_command(Work("", "compile", "")), check=True)
    with tempfile.TemporaryDirectory() as folder, virtual_screen(Path(folder)) as screen:
        os.environ |= {"WORKBENCH_HOME": f"{folder}/workbench", "WEKA_HOME": f"{folder}/weka"}
        if {"launch", "iris", "memory"} & set(given.parts):
            start(given, Path(folder), screen)
        if set(SESSIONS) & set(given.parts):
            stalls(given, ACTIVITIES, on_tables(given, Path(folder)))
        if "searches" in given.parts:
            searched = {title: ["searches", given.shared / "data" / name] for title, name in SEARCHED.items()}
            stalls(given, ("Opening", "Searching", "Reporting"), searched)
        if "classroom" in given.parts:
            stalls(given, ("Doing", "Writing", "Marking"), in_a_classroom(Path(folder)))
        if "stop" in given.parts:
            stop(given)
        if "leaks" in given.parts:
            leaks()
