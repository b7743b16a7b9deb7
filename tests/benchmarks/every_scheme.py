"""Time every scheme that both the Workbench and Weka have, and print a summary in Markdown.

docs/speed.md has the method. Each result is added to a file at once, and is not measured again unless asked.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from cases import Case, every_case
from every_summary import OURS, WEKA, print_rows, print_summary
from sides import Failed, OutOfTime, Side, python_side, weka_side
from tables import table_path

QUICK_SECONDS, MOST_RUNS = 1, 3


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("results", type=Path, help="the file of results, one in JSON on each line")
    add("--weka", type=Path, required=True, metavar="FOLDER", help="Weka's jars")
    add("--only", default="", metavar="PATTERN", help="only rows whose title or kind has this expression")
    add("--sides", nargs="*", choices=(OURS, WEKA), default=(OURS, WEKA), help="with none, only print")
    add("--again", action="store_true", help="also measure what the file already has")
    add(
        "--limit",
        type=float,
        default=12,
        help="the CPU seconds after which Weka is stopped; we get three times that",
    )
    add("--cpu", action="store_true", help="compare CPU time, which a busy machine distorts less")
    add("--all", action="store_true", help="print every row instead of the summary")
    add("--tables", type=Path, default=Path(tempfile.gettempdir()), help="keeps the generated tables")
    return parser.parse_args()


def measure(side: Side, case: Case, folder: Path, limit: float) -> dict:
    """The quickest of a few runs, and the process's peak memory during the first."""
    job = case.job, case.scheme
    for _ in range(MOST_RUNS):
        if side.run(*job, table_path(folder, case.table, small=True)).cpu_seconds > QUICK_SECONDS / 3:
            break
    side.forget_peak()
    runs = []
    try:
        while len(runs) < MOST_RUNS and sum(run.cpu_seconds for run in runs) < QUICK_SECONDS:
            runs.append(side.run(*job, table_path(folder, case.table), cpu_limit=limit))
    except OutOfTime as stopped:
        seconds, cpu = stopped.args
        return {
            "seconds": seconds,
            "cpu": cpu,
            "megabytes": side.peak_megabytes(),
            "stopped": True,
        }
    return {
        "seconds": min(run.seconds for run in runs),
        "cpu": min(run.cpu_seconds for run in runs),
        "megabytes": runs[0].megabytes,
        "figure": runs[0].figure,
    }


def measure_all(name: str, command: list[str], cases: list[Case], given: argparse.Namespace) -> None:
    """One process serves until it has to be stopped, since starting one takes longer than most rows."""
    side = None
    try:
        for case in cases:
            side = side or Side(command)
            try:
                found = measure(side, case, given.tables, given.limit * (3 if name == OURS else 1))
            except Failed as reason:
                found = {"failed": str(reason)}
            line = json.dumps({"side": name, "title": case.title, **found}, ensure_ascii=False)
            with given.results.open("a") as file:
                print(line, file=file)
            print(line, file=sys.stderr)
            # A heap that has grown would count against the next rows.
            if found.get("stopped") or found.get("megabytes", 0) > 700:
                side.close()
                side = None
    finally:
        if side:
            side.close()


def read(path: Path) -> dict[tuple[str, str], dict]:
    """A later result replaces an earlier one."""
    results = map(json.loads, path.read_text().splitlines() if path.exists() else [])
    return {(result["side"], result["title"]): result for result in results}


if __name__ == "__main__":
    given = options()
    cases = [
        case
        for case in every_case(given.weka, given.tables)
        if re.search(given.only, case.title) or re.fullmatch(given.only, case.kind)
    ]
    known = {} if given.again else read(given.results)
    wanted = {name: [case for case in cases if (name, case.title) not in known] for name in given.sides}
    if wanted.get(OURS):
        if not given.only:
            # As the window does at its first start.
            subprocess.run([*python_side("our"), "compile"], check=True)
        measure_all(OURS, python_side("our"), wanted[OURS], given)
    if wanted.get(WEKA):
        with weka_side(given.weka) as command:
            measure_all(WEKA, command, wanted[WEKA], given)
    (print_rows if given.all else print_summary)(
        cases, read(given.results), "cpu" if given.cpu else "seconds"
    )
