"""The Workbench's side of the benchmark:  our_side.py JOB SCHEME. See sides.py."""

import sys
import time

from workbench import associate, classify, cluster, open_table, prepare, select_attributes
from workbench.jobs.warm_up import compile_kernels, warm_up_steps
from workbench.plugins import Progress

JOBS = {
    "open": lambda path, _: len(open_table(path).data),
    "filter": lambda data, scheme: len(prepare(data, [scheme]).data),
    "classify": lambda data, scheme: classify(data, scheme).metrics.accuracy,
    "cluster": lambda data, scheme: cluster(data, scheme).figures["sse"],
    "select": lambda data, scheme: len(select_attributes(data, scheme).selected),
    "associate": lambda data, scheme: len(associate(data, scheme).found.rules),
}

if __name__ == "__main__":
    job, scheme = sys.argv[1:]
    if job == "compile":
        sys.exit(compile_kernels(Progress()))
    # As the window's workers do. Some kernels only serve large data, so a small file does not load them.
    for step in warm_up_steps(load_kernels=True) if job != "open" else ():
        step()
    for line in sys.stdin:
        given = line.strip() if job == "open" else open_table(line.strip()).data
        start = time.perf_counter()
        figure = JOBS[job](given, scheme)
        print("RESULT", time.perf_counter() - start, figure, flush=True)
