"""What ten times the rows cost:  scaling.py [PATTERN] [--rows N]

Run so, it measures the readers, joins, honest tests and the search. `beside_weka.py --scaling` measures `SCALED`.
It needs Linux. Each job has a fresh process, which first does it on a few rows.
"""

import argparse
import ctypes
import gc
import multiprocessing
import re
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from work import Work, print_heading, print_row

import workbench as wb

_FEW_ROWS = 50
_LEARNERS = ["NaiveBayes", "OneR", "J48", "REPTree", "RandomForest -I 10", "Logistic", "IBk"]
_FILTERS = [
    "Normalize",
    "ReplaceMissingValues",
    "unsupervised.attribute.NominalToBinary",
    "unsupervised.attribute.Discretize",
    "supervised.attribute.Discretize",
    "unsupervised.instance.Resample",
    "PrincipalComponents",
]

# Each names the smaller file. The rounds of k-means are fixed, since their number is luck.
SCALED = [
    Work("Open ARFF", "open", "big100k.arff"),
    Work("Open CSV", "open", "big100k.csv"),
    *(Work(scheme, "filter", "big100k.arff", scheme) for scheme in _FILTERS),
    *(Work(scheme, "classify", "big10k.arff", scheme) for scheme in _LEARNERS),
    Work("SimpleKMeans -N 10 -I 20", "cluster", "big100k.arff", "SimpleKMeans -N 10 -I 20"),
    Work("CfsSubsetEval", "select", "big100k.arff", "CfsSubsetEval"),
]


def tenfold(name: str) -> str:
    return name.replace("big100k", "big1m").replace("big10k", "big100k")


def opening(suffix, rows, folder):
    return partial(wb.open_table, folder / f"{rows}.{suffix}")


def opened(rows, folder, **roles):
    roles = {"customer": "carried", "hour": "carried"} | roles
    return wb.prepare(wb.open_table(folder / f"{rows}.csv").data, class_name="left", roles=roles)


def saving(rows, folder):
    return partial(wb.save_table, opened(rows, folder).data, folder / "saved.xlsx")


def joining(rows, folder):
    return partial(opened(rows, folder).adding, wb.Scheme.of("Join", table=folder / f"customers{rows}.csv"))


def summarising(rows, folder):
    return partial(opened(rows, folder).adding, "Summarise -K customer")


def guessing(rows, folder):
    return partial(wb.prepare, opened(rows, folder).source)


def testing(scheme, roles, rows, folder):
    return partial(wb.classify, opened(rows, folder, **roles), scheme)


def jobs(suffixes):
    """By title: what gives the job, and its share of the rows."""
    return {
        **{f"Open {suffix}": (partial(opening, suffix), 1) for suffix in suffixes},
        "Save xlsx": (saving, 1),
        "Guess the roles": (guessing, 1),
        "Join": (joining, 1),
        "Summarise": (summarising, 1),
        "NaiveBayes, plain folds": (partial(testing, "NaiveBayes", {}), 1),
        "NaiveBayes, by group": (partial(testing, "NaiveBayes", {"customer": "group"}), 1),
        "NaiveBayes, by time": (partial(testing, "NaiveBayes", {"hour": "time"}), 1),
        "The best model": (partial(testing, "BestModel", {}), 0.1),
    }


def _megabytes(field):
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


def weigh(make, rows, folder):
    """CPU seconds over all threads, and the megabytes that it adds at its peak."""
    make(_FEW_ROWS, folder)()
    job = make(rows, folder)
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    before, start = _megabytes("VmRSS"), time.process_time()
    job()
    return time.process_time() - start, _megabytes("VmHWM") - before


def main(pattern, usual, folder):
    from scaling_tables import WRITERS, customers, visits

    from workbench.jobs.warm_up import warm_up_steps

    # So that each process starts with the libraries and the kernels.
    for step in warm_up_steps(load_kernels=True):
        step()
    print_heading("Work", "Rows", "CPU time", "On ten times the rows", "Ratio", "Memory added")
    for title, (make, share) in jobs(WRITERS).items():
        if not re.search(pattern, title):
            continue
        sizes, found = (round(share * usual), round(10 * share * usual)), []
        suffix = title.removeprefix("Open ") if title.startswith("Open ") else "csv"
        for rows in (_FEW_ROWS, *sizes):
            if not (path := folder / f"{rows}.{suffix}").exists():
                WRITERS[suffix](visits(rows), path)
                customers(rows).to_csv(folder / f"customers{rows}.csv", index=False)
        for rows in sizes:
            with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
                found.append(process.submit(weigh, make, rows, folder).result())
        (short, small), (long, large) = found
        times = f"{short:.2f} s", f"{long:.2f} s", f"{long / short:.1f}×"
        print_row(title, f"{sizes[0]:,}", *times, f"{small:,.0f} to {large:,.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only the jobs whose title has it")
    parser.add_argument("--rows", type=int, default=10_000, help="the smaller size")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        main(given.pattern, given.rows, Path(name))
