"""The Windows setup program, made by NSIS on Linux or on Windows."""

import os
from pathlib import Path

from bundle import START, Target, assemble
from icons import write_ico
from tools import HERE, VERSION, WORK, run, size_of

TARGET = Target("win-64", "x86_64-pc-windows-msvc")
FOLDER = WORK / TARGET.conda / "program"
SETUP = f"explorer-workbench-{VERSION}-windows-setup.exe"
# Windows allows 259 characters, and the place of an install for one user takes 68 and the user's name.
_LONGEST_PATH = 140


def build(out: Path, quick: bool) -> Path:
    assemble(TARGET, FOLDER)
    if too_long := [file for file in FOLDER.rglob("*") if len(str(file.relative_to(FOLDER))) > _LONGEST_PATH]:
        raise SystemExit(f"Windows may refuse a path as long as {too_long[0]}.")
    values = {
        # The makers of NSIS ship it for 32 bits only, and Wine is commonly installed for 64 only.
        "PROCESSOR": "x86" if os.name == "nt" else "amd64",
        "COMPRESSOR": "zlib" if quick else "/SOLID lzma",
        "VERSION": VERSION,
        "START": " ".join(START),
        "FOLDER": FOLDER,
        "KILOBYTES": size_of(FOLDER) // 1024,
        "ICON": write_ico(FOLDER / "workbench.ico"),
        "OUT": out / SETUP,
    }
    defined = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, HERE / "windows" / "setup.nsi")
    return out / SETUP
