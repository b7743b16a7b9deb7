"""Run a command with the project's locked libraries:  python .ci/with_uv.py pytest

It needs only Python. Where uv is missing, it is installed in .tools, and nothing outside the checkout changes.
"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
TOOLS = PROJECT / ".tools"


def find_uv():
    places = [TOOLS / "bin", TOOLS / "Scripts", os.environ.get("PATH", "")]
    return shutil.which("uv", path=os.pathsep.join(map(str, places)))


def install_uv():
    print("Setting up Explorer Workbench. This takes a minute or two, the first time only.", file=sys.stderr)
    python = Path(sys.executable)
    # Debian ships venv's pip apart from Python, so the system's own pip is the second try.
    if subprocess.call([python, "-m", "venv", TOOLS], stdout=sys.stderr) == 0:
        command = [TOOLS / ("Scripts" if os.name == "nt" else "bin") / "python", "-m", "pip", "install", "uv"]
    else:
        command = [python, "-m", "pip", "install", "--upgrade", "--target", TOOLS, "uv"]
    if subprocess.call([*command, "--quiet", "--disable-pip-version-check"], stdout=sys.stderr) != 0:
        sys.exit(
            "uv could not be installed. Check the network. On Debian or Ubuntu: sudo apt install python3-venv"
        )


def lacks_wheels(python, macos, machine):
    """For Python 3.14, numba has none on an Intel Mac, and the locked Qt none before macOS 14."""
    return python >= (3, 14) and bool(macos) and (machine == "x86_64" or int(macos.split(".")[0]) < 14)


if __name__ == "__main__":
    if not (3, 11) <= sys.version_info[:2] <= (3, 14):
        sys.exit("Explorer Workbench needs Python 3.11 to 3.14, and this is " + sys.version.split()[0] + ".")
    python = sys.executable
    if lacks_wheels(sys.version_info[:2], platform.mac_ver()[0], platform.machine()):
        # uv finds this version, or fetches it.
        python = "3.13"
        os.environ.setdefault("UV_PYTHON_INSTALL_DIR", str(TOOLS / "python"))
    if find_uv() is None:
        install_uv()
    # Users of the window do without the tools for development.
    groups = ["--no-dev"] if sys.argv[1:2] == ["workbench"] else []
    # uv would look over every compiled file again at each start.
    again = ["--no-compile-bytecode"] if (PROJECT / ".venv").exists() else []
    options = ["--frozen", "--project", PROJECT, "--python", python, *groups, *again]
    # Under pythonw, the streams are passed on only if they are named.
    sys.exit(
        subprocess.call([find_uv(), "run", *options, *sys.argv[1:]], stdout=sys.stdout, stderr=sys.stderr)
    )
