"""Work the real window at random: `python -m tests.ui.monkey --seed 1 --steps 500`.

Every action is printed, and the first fault of each kind with its step. The status is 1 if there was any.
The same seed makes the same choices, but jobs may end at other moments unless it is `--patient`.
"""

import argparse
import faulthandler
import os
import sys
import tempfile
from pathlib import Path

MOST_MEMORY = 4 * 1024**3


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=500)
    parser.add_argument("--patient", action="store_true", help="let jobs end between steps")
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of each fault")
    given = parser.parse_args()
    faulthandler.enable()
    if sys.platform == "linux":
        import resource

        # A random option may ask for anything. Workers inherit the limit.
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    with tempfile.TemporaryDirectory(prefix="monkey-") as scratch:
        # Off screen, the clipboard is the window's own too.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        os.environ["TMPDIR"] = tempfile.tempdir = scratch
        os.environ["WORKBENCH_HOME"] = str(Path(scratch, "home"))
        from tests.ui.monkey.session import Session

        faults = Session(Path(scratch), **vars(given)).run()
    print(f"Seed {given.seed}: {given.steps} steps, {len(faults)} kinds of fault")
    return bool(faults)


sys.exit(main())
