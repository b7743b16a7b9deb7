"""The first result against later ones:  python tests/benchmarks/first_result.py [PATTERN]

Each job is a new process, timed in CPU seconds from its start. "Later" has this user's compiled kernels, and
"first" has an empty cache. After `python -m workbench.jobs.ship_kernels` it measures an installer's copy.
"""

import os
import re
import subprocess
import sys
import tempfile
from typing import NamedTuple

from workbench.lessons.texts import course

COMMANDS = [
    *(
        f"classify sample:{sample} {scheme}"
        for scheme in ("J48", "IBk", "RandomForest", "NaiveBayes", "Logistic")
        for sample in ("weather.nominal", "iris", "credit-g")
    ),
    "classify sample:cpu LinearRegression",
    *(
        f"cluster sample:{sample} {scheme}"
        for scheme in ("SimpleKMeans", "EM")
        for sample in ("iris", "credit-g")
    ),
    *(f"select sample:{sample} InfoGainAttributeEval Ranker" for sample in ("iris", "credit-g")),
    *(f"select sample:{sample} CfsSubsetEval BestFirst" for sample in ("iris", "credit-g")),
    "associate sample:vote Apriori",
    *(f"sequence sample:{sample} BaumWelch" for sample in ("umbrella", "casino")),
]
RUN = "from workbench.cli import main; assert main({!r}.split()) == 0"
SCENE = (
    "from workbench.lessons.texts import course; from workbench.plugins.progress import SILENT;"
    "course()[{!r}].lesson().scene(SILENT)"
)
REPORT = """
import gc, sys, time
seconds = time.process_time()
kernels = [each for each in gc.get_objects() if type(each).__name__ == "CPUDispatcher"]
used = [kernel for kernel in kernels if kernel.overloads and kernel.__module__.startswith("workbench")]
print("\\n", seconds, len(used), sum(bool(kernel.stats.cache_misses) for kernel in used))
"""


class Run(NamedTuple):
    seconds: float
    kernels: float
    compiled: float


def run(code, **variables):
    printed = subprocess.check_output([sys.executable, "-c", code + REPORT], env=os.environ | variables)
    return Run(*map(float, printed.split()[-3:]))


def compare(title, code):
    later = run(code, WORKBENCH_ALWAYS_COMPILE="1")
    if not later.kernels:
        print(f"{title:55} needs no kernel", flush=True)
        return None
    if later.compiled:
        later = run(code)
    with tempfile.TemporaryDirectory() as empty:
        # The temporary folder may hold kernels too.
        first = run(code, WORKBENCH_CACHE=empty, TMPDIR=empty)
    ratio = first.seconds / later.seconds
    times = f"first {first.seconds:4.1f} s, later {later.seconds:4.1f} s: {ratio:4.1f} times"
    print(f"{title:55} {times}; {first.compiled:.0f} kernels compiled", flush=True)
    return ratio


if __name__ == "__main__":
    jobs = {line: RUN.format(line) for line in COMMANDS}
    jobs |= {f"lesson {name}": SCENE.format(name) for name in course()}
    chosen = [title for title in jobs if re.search("".join(sys.argv[1:]), title)]
    ratios = [ratio for title in chosen if (ratio := compare(title, jobs[title]))]
    print(
        f"Of {len(ratios)} that need kernels, {sum(ratio <= 2 for ratio in ratios)} take at most twice as long."
    )
