"""What opening a large table costs beside a bare `pandas.read_csv`:  beside_pandas.py FILE.csv [FILE...]

pandas reads the first file, and we read each. Every reading has a process of its own, and they take turns.
Time is CPU time over all threads, which other programs hardly change. Memory is what a reading adds to the peak.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import psutil

from workbench import open_table

READERS = {"pandas": pd.read_csv, "workbench": lambda path: open_table(path).data}
_PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


def read_once(reader, path):
    before, start = psutil.Process().memory_info().rss, time.process_time()
    rows = len(READERS[reader](path))
    seconds = time.process_time() - start
    return rows, seconds, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _PEAK_UNIT - before) / 1e6


def compare(files, repeats):
    runs = {side: [] for side in [("pandas", files[0]), *(("workbench", file) for file in files)]}
    for _ in range(repeats):
        for (reader, file), figures in runs.items():
            figures.append(
                json.loads(subprocess.check_output([sys.executable, __file__, "--once", reader, file]))
            )
    medians = {side: [*map(statistics.median, zip(*figures, strict=True))] for side, figures in runs.items()}
    _, bare_seconds, bare_megabytes = medians["pandas", files[0]]
    print("| Reader | File | Rows | CPU time | Ratio | Peak memory added | Ratio |\n" + "|---" * 7 + "|")
    for (reader, file), (rows, seconds, megabytes) in medians.items():
        print(
            f"| {reader} | {file.name}, {file.stat().st_size / 1e6:.0f} MB | {rows:,.0f} | {seconds:.2f} s "
            f"| {seconds / bare_seconds:.2f}× | {megabytes:.0f} MB | {megabytes / bare_megabytes:.2f}× |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--once", choices=READERS, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.once:
        print(json.dumps(read_once(arguments.once, arguments.files[0])))
    else:
        compare(arguments.files, arguments.repeats)
