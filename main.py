"""`python main.py` opens the window. The first time, it sets up the libraries in .venv beside this file."""

import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

if __name__ == "__main__":
    if not any(distributions(name="explorer-workbench")):
        sys.exit(
            subprocess.call(
                [sys.executable, Path(__file__).parent / ".ci" / "with_uv.py", "workbench", *sys.argv[1:]]
            )
        )
    from workbench.__main__ import main

    sys.exit(main())
