"""A folder that holds Python, the locked libraries and the application, and runs from wherever it is put."""

import hashlib
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import notices
import trim
from tools import HERE, WORK, conda_folder, emptied, remove, run, uv
from wine import fresh_windows

from workbench.locations import BUNDLED_NOTICES

PYTHON = "3.13"
START = ("-I", "-m", "workbench")
"""-I keeps out the current folder, and whatever another Python has left in the user's home or variables."""


@dataclass(frozen=True)
class Target:
    """A system, as conda-forge and as uv name it."""

    conda: str
    uv: str

    @property
    def is_windows(self) -> bool:
        return self.conda.startswith("win")

    def python(self, folder: Path) -> Path:
        return folder / ("python.exe" if self.is_windows else f"bin/python{PYTHON}")

    def library(self, folder: Path) -> Path:
        return folder / ("Lib" if self.is_windows else f"lib/python{PYTHON}")

    def packages(self, folder: Path) -> Path:
        return self.library(folder) / "site-packages"


def assemble(target: Target, folder: Path) -> None:
    libraries = _libraries(target)
    remove(folder)
    shutil.copytree(libraries, folder, symlinks=True)
    wheels = emptied(WORK / target.conda / "wheel")
    uv("build", "--wheel", "--out-dir", wheels)
    install(target, target.packages(folder), *wheels.glob("*.whl"))
    for file in target.packages(folder).glob("explorer_workbench-*/direct_url.json"):
        file.unlink()  # It names a folder of the machine that built it.
    package = target.packages(folder) / "workbench"
    (folder / BUNDLED_NOTICES).replace(package / "resources" / BUNDLED_NOTICES)
    _compile_bytecode(package)
    _ship_kernels(target, folder)


def install(target: Target, packages: Path, *what: object) -> None:
    system = ("--python", _python_here(), "--python-platform", target.uv, "--python-version", PYTHON)
    how = ("--only-binary", ":all:", "--no-deps", "--no-compile-bytecode", "--link-mode", "copy")
    uv("pip", "install", *system, *how, "--target", packages, *what)
    # Their launchers name the Python of the machine that built them.
    for scripts in ("bin", "Scripts", ".lock"):
        remove(packages / scripts)


def _libraries(target: Target) -> Path:
    """Made again only when the lock file or the way of making it has changed."""
    place = WORK / target.conda
    place.mkdir(parents=True, exist_ok=True)
    folder, locked, stamp = place / "libraries", place / "locked.txt", place / "libraries.sha256"
    chosen = ("--frozen", "--no-dev", "--extra", "cluster", "--no-emit-project", "--no-header")
    uv("export", *chosen, "--output-file", locked)
    sources = [locked, __file__, trim.__file__, notices.__file__, *sorted((HERE / "notices").iterdir())]
    digest = hashlib.sha256(b"".join(Path(file).read_bytes() for file in sources)).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return folder
    remove(stamp)
    remove(folder)
    python = conda_folder("python", target.conda, f"python={PYTHON}")
    shutil.copytree(
        python, folder, symlinks=True, ignore=shutil.ignore_patterns("__pycache__", "site-packages")
    )
    install(target, target.packages(folder), "--require-hashes", "--requirements", locked)
    of_wheels = notices.of_wheels(target.packages(folder))
    trim.trim_python(folder, target.library(folder), target.conda)
    trim.trim_packages(target.packages(folder))
    notices.write(folder / BUNDLED_NOTICES, [*notices.of_conda(python, folder), *of_wheels])
    if target.is_windows:
        # There they are found without an activated conda environment.
        for library in folder.glob("Library/bin/*.dll"):
            library.replace(folder / "DLLs" / library.name)
        remove(folder / "Library")
    _compile_bytecode(target.library(folder))
    stamp.write_text(digest)
    return folder


def _compile_bytecode(sources: Path) -> None:
    run(_python_here(), "-I", "-W", "ignore", HERE / "bytecode.py", sources, WORK / "bytecode")


def _ship_kernels(target: Target, folder: Path) -> None:
    command = (target.python(folder), "-I", "-B", "-m", "workbench.jobs.ship_kernels")
    variables = {"WORKBENCH_CACHE": "cache", "WORKBENCH_HOME": "home"}
    place = WORK / target.conda
    if target.is_windows and os.name != "nt":
        with fresh_windows() as wine:
            print(wine.run(*command, cwd=place, **variables).stdout, end="")
    else:
        # The processes that it starts are not isolated.
        own = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        run(*command, cwd=place, env=own | variables | {"PYTHONNOUSERSITE": "1"})


def _python_here() -> Path:
    folder = conda_folder("python", None, f"python={PYTHON}")
    return folder / ("python.exe" if os.name == "nt" else "bin/python")
