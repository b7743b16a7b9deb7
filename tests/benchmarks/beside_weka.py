"""Time the Workbench, Weka and Orange in turn on the same files, and print a Markdown table.

docs/speed.md has the method, and says how to install the peers. It needs Linux, for peak memory.
"""

import argparse
import os
import subprocess
import tempfile
from contextlib import nullcontext
from pathlib import Path
from statistics import geometric_mean

from scaling import SCALED, tenfold
from sides import HERE, Measured, measure, python_side, weka_side
from work import FIGURES, GENERATED, ROWS, Files, Work, in_full, print_heading, print_row

CORES = len(os.sched_getaffinity(0))
US = "Workbench"


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--weka", type=Path, metavar="FOLDER", help="Weka's jars; without it, Weka is left out")
    add("--orange", metavar="PYTHON", help="a Python that has Orange3; without it, Orange is left out")
    add("--rows", nargs="+", choices=ROWS, default=list(ROWS), metavar="ROW", help=f"of {', '.join(ROWS)}")
    add("--repeats", type=int, default=5, help="the most runs of a quick row, whose median counts")
    add("--file", type=Path, help="run the chosen rows on this file instead of their own")
    add("--scaling", action="store_true", help="instead, what ten times the rows cost the Workbench")
    add("--shared", type=Path, default=HERE.parents[2] / "shared", help="has data/ and make-big-data")
    add("--tables", type=Path, default=Path(tempfile.gettempdir()), help="keeps the generated tables")
    return parser.parse_args()


def our_command(work: Work) -> list[str]:
    return [*python_side("our"), work.job, work.scheme]


def commands(work: Work, given: argparse.Namespace, weka: list[str] | None) -> dict[str, list[str]]:
    sides = {US: our_command(work)}
    if weka:
        sides["Weka"] = [*weka, work.job, work.scheme and in_full(work.scheme)]
    if given.orange and work.orange:
        sides["Orange"] = [given.orange, str(HERE / "orange_side.py"), work.orange, str(CORES)]
    return sides


def cell(work: Work, found: Measured) -> str:
    return f"{found.seconds:.3g} s, {found.megabytes:,.0f} MB, {FIGURES[work.job].format(found.figure)}"


def compare(given: argparse.Namespace, files: Files, scratch: Path, weka: list[str] | None) -> None:
    ratios = {peer: [] for peer, wanted in (("Weka", given.weka), ("Orange", given.orange)) if wanted}
    print_heading("Work", US, *(title for peer in ratios for title in (peer, "Ratio")))
    for work in map(ROWS.get, given.rows):
        if given.file:
            work = work._replace(
                title=f"{work.scheme or 'Open'}, {given.file.name}", file=given.file.resolve()
            )
        small, file = files.warm_up(work, scratch), files.path(work.file)
        found = {
            side: measure(command, small, file, given.repeats)
            for side, command in commands(work, given, weka).items()
        }
        cells = [work.title, cell(work, found[US])]
        for peer, so_far in ratios.items():
            if peer in found:
                so_far.append(found[peer].seconds / found[US].seconds)
            cells += [cell(work, found[peer]), f"{so_far[-1]:.1f}×"] if peer in found else ["", ""]
        print_row(*cells)
    means = [f"{geometric_mean(each):.1f}×" if each else "" for each in ratios.values()]
    if means:
        print_row("Geometric mean", "", *(text for mean in means for text in ("", mean)))


def scale(given: argparse.Namespace, files: Files, scratch: Path) -> None:
    print_heading("Work", "Rows", "Time", "On ten times the rows", "Ratio", "Peak memory")
    for work in SCALED:
        small = files.warm_up(work, scratch)
        fewer, more = (
            measure(our_command(work), small, files.path(name), given.repeats)
            for name in (work.file, tenfold(work.file))
        )
        print_row(
            work.title,
            f"{GENERATED[Path(work.file).stem]:,}",
            f"{fewer.seconds:.3g} s",
            f"{more.seconds:.3g} s",
            f"{more.seconds / fewer.seconds:.1f}×",
            f"{fewer.megabytes:,.0f} to {more.megabytes:,.0f} MB",
        )


if __name__ == "__main__":
    given = options()
    # As the window does at its first start.
    subprocess.run(our_command(Work("", "compile", "")), check=True)
    files = Files(given.shared, given.tables)
    with (
        tempfile.TemporaryDirectory() as scratch,
        weka_side(given.weka) if given.weka else nullcontext() as weka,
    ):
        if given.scaling:
            scale(given, files, Path(scratch))
        else:
            compare(given, files, Path(scratch), weka)
