"""`python main.py` opens the window. The first time, it sets up the libraries in .venv beside this file."""

import runpy
import subprocess
import sys
from collections import deque
from importlib.metadata import distributions
from pathlib import Path
from types import SimpleNamespace

HERE = Path(__file__).resolve().parent


def set_up_and_run(arguments: "list[str]") -> int:
    """English on purpose: translation needs the libraries."""
    command = [sys.executable, str(HERE / ".ci" / "with_uv.py"), "workbench", *arguments]
    # Not imported, since the package needs the libraries.
    alerts = SimpleNamespace(**runpy.run_path(str(HERE / "workbench" / "alert.py")))
    if alerts.errors_are_read() or not alerts.asks_for_window(arguments):
        return subprocess.call(command)
    last_lines: deque[str] = deque(maxlen=12)
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as process:
        for line in process.stdout or ():
            last_lines.append(line)
            print(line.encode("ascii", "replace").decode(), end="", flush=True)
    if process.returncode:
        alerts.alert("".join(last_lines) or f"It ended with status {process.returncode}.")
    return process.returncode


if __name__ == "__main__":
    if not any(distributions(name="explorer-workbench")):
        sys.exit(set_up_and_run(sys.argv[1:]))
    from workbench.__main__ import main

    sys.exit(main())
