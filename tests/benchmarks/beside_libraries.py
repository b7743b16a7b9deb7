"""Time the Workbench beside LightGBM and scikit-learn where they do the same job, and print a Markdown table.

docs/speed.md has the method.
"""

import argparse
import tempfile
from functools import cache
from pathlib import Path

from sides import Measured, measure, python_side
from tables import table_path
from work import print_heading, print_row

_BOOSTING = ("GradientBoosting, 10 folds, 100,000 rows", "classify", "GradientBoosting", "longest", "{:.2f}%")
ROWS = {
    "lightgbm": _BOOSTING,
    "boosting": _BOOSTING,
    "kmeans": (
        "SimpleKMeans -N 10, 100 rounds, 100,000 rows of numbers", "cluster-only", "SimpleKMeans -N 10 -I 100",
        "longest-numbers", "SSE {:,.0f}",
    ),
    "svm": ("SMO with RBFKernel, 10,000 rows", "fit-only", "SMO -K RBFKernel", "mixed", "{:.2f}%"),
    "neighbours": ("IBk, 10,000 rows", "fit-only", "IBk", "mixed", "{:.2f}%"),
    "forest": ("RandomForest, numeric class, 10,000 rows", "fit-only", "RandomForest", "number", "RMSE {:.3f}"),
}  # fmt: skip

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rows", nargs="+", choices=ROWS, default=list(ROWS), metavar="ROW", help=f"of {', '.join(ROWS)}")
    add("--repeats", type=int, default=5, help="the most runs of a quick row, whose median counts")
    add("--tables", type=Path, default=Path(tempfile.gettempdir()), help="keeps the generated tables")
    given = parser.parse_args()

    @cache
    def measured(table: str, side: str, *words: str) -> Measured:
        files = (table_path(given.tables, table, small) for small in (True, False))
        return measure([*python_side(side), *words], *files, given.repeats)

    print_heading("Work", "Workbench", "Library", "Its figures", "Ratio", "By CPU time")
    for name in given.rows:
        title, job, scheme, table, figure = ROWS[name]
        ours, theirs = measured(table, "our", job, scheme), measured(table, "library", name)
        first, second = (
            f"{found.seconds:.3g} s, {found.megabytes:,.0f} MB, {figure.format(found.figure)}"
            for found in (ours, theirs)
        )
        ratios = (theirs.seconds / ours.seconds, theirs.cpu_seconds / ours.cpu_seconds)
        library = "LightGBM" if name == "lightgbm" else "scikit-learn"
        print_row(title, first, library, second, *(f"{ratio:.1f}×" for ratio in ratios))
