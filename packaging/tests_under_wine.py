"""Run this checkout's tests with the Python and the libraries of the Windows build.

python .ci/with_uv.py python packaging/tests_under_wine.py [PYTEST'S ARGUMENTS]
"""

import subprocess
import sys

from bundle import PYTHON
from tools import PROJECT, WORK, uv
from windows_setup import FOLDER, TARGET
from wine import fresh_windows, windows_path

USUAL = ("tests/data", "tests/formats", "tests/jobs", "tests/evaluation/test_folds.py", "tests/weka")
_TOOLS = ("pytest", "pytest-qt", "pytest-xdist", "hypothesis", "odfpy", "xlwt")

if __name__ == "__main__":
    if not FOLDER.exists():
        sys.exit("Build the Windows setup first.")
    place = WORK / TARGET.conda
    uv("export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", place / "all.txt")
    system = ("--python-platform", TARGET.uv, "--python-version", PYTHON, "--no-compile-bytecode")
    uv("pip", "install", *system, "--constraints", place / "all.txt", "--target", place / "testing", *_TOOLS)
    variables = {
        "PYTHONPATH": f"{windows_path(PROJECT)};{windows_path(place / 'testing')}",
        # The kernels that the build has compiled.
        "WORKBENCH_CACHE": windows_path(place / "cache"),
        "NUMBA_CPU_NAME": "generic",
    }
    with fresh_windows() as wine:
        command = (TARGET.python(FOLDER), "-m", "pytest", "-q", *(sys.argv[1:] or USUAL))
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(
            ["wine", *command], env=wine.variables | variables, cwd=PROJECT, **streams
        ) as tests:
            while printed := tests.stdout.read1():
                sys.stdout.buffer.write(printed)
                sys.stdout.flush()
    sys.exit(tests.returncode)
