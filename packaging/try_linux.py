"""Unpack the Linux package in a folder and work in it, with no Python on the path. Screenshots go beside it.

python .ci/with_uv.py python packaging/try_linux.py [PACKAGE]
"""

import shutil
import sys
import tempfile
from pathlib import Path

from linux_package import HOME, PACKAGE, TARGET
from tools import HERE, PROJECT, emptied, run
from wine import screen

if __name__ == "__main__":
    package = Path(sys.argv[1] if sys.argv[1:] else PROJECT / "dist" / PACKAGE).resolve()
    with tempfile.TemporaryDirectory(prefix="é ") as name, screen() as display:
        root, home, path, temporary = (emptied(Path(name, part)) for part in ("root", "home", "path", "tmp"))
        run("dpkg-deb", "--extract", package, root)
        run("desktop-file-validate", *root.glob("usr/share/applications/*.desktop"))
        for tool in ("dirname", "readlink"):
            (path / tool).symlink_to(str(shutil.which(tool)))
        variables = {"PATH": path, "HOME": home, "TMPDIR": temporary, "DISPLAY": display, "LANG": "C.UTF-8"}
        python = TARGET.python(root / HOME)
        for command in (
            (python, "-I", HERE / "installed_window.py", package.parent / "linux", "--large"),
            (python, "-I", HERE / "installed_commands.py"),
            (root / HOME / "workbench", "--version"),
        ):
            run(*command, env=variables, cwd=home)
