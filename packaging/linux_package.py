"""The package for Debian and Ubuntu. Unpacked in any folder, it runs on other Linux systems too."""

import shutil
from pathlib import Path

import icons
from bundle import START, Target, assemble
from tools import FACTS, HERE, VERSION, WORK, emptied, run, size_of

from ui.desktop_entry import DESKTOP_NAME, write_entry
from ui.system_check import debian_packages
from workbench.locations import APPLICATION

# The oldest C library that Qt's wheel runs on.
_GLIBC = "2.34"
TARGET = Target("linux-64", f"x86_64-manylinux_{_GLIBC.replace('.', '_')}")
PACKAGE = f"{DESKTOP_NAME}_{VERSION}_amd64.deb"
HOME = Path("opt", DESKTOP_NAME)


def build(out: Path, quick: bool) -> Path:
    root = emptied(WORK / TARGET.conda / "package")
    assemble(TARGET, root / HOME)
    write_files_around(root)
    for path in [root, *root.rglob("*")]:
        if not path.is_symlink():
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)
    compression = ("-Zgzip", "-z1") if quick else ("-Zxz", "-z2")
    run("dpkg-deb", "--root-owner-group", *compression, "--build", root, out / PACKAGE)
    return out / PACKAGE


def write_files_around(root: Path) -> None:
    def write(name: str | Path, text: str, mode: int = 0o644) -> None:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
        (root / name).chmod(mode)

    python = TARGET.python(Path('$(dirname "$(readlink -f "$0")")'))
    write(HOME / "workbench", f'#!/bin/sh\nexec "{python}" {" ".join(START)} "$@"\n', 0o755)
    (root / "usr/bin").mkdir(parents=True)
    for name in ("workbench", DESKTOP_NAME):
        (root / "usr/bin" / name).symlink_to("/" / HOME / "workbench")
    write_entry(root / "usr/share/applications", (DESKTOP_NAME,), icon=DESKTOP_NAME)
    write(f"usr/share/icons/hicolor/scalable/apps/{DESKTOP_NAME}.svg", icons.SOURCE.read_text("utf-8"))
    (root / "usr/share/mime/packages").mkdir(parents=True)
    shutil.copyfile(HERE / "linux" / "file-types.xml", root / f"usr/share/mime/packages/{DESKTOP_NAME}.xml")
    control = {
        "Package": DESKTOP_NAME,
        "Version": VERSION,
        "Architecture": "amd64",
        "Maintainer": APPLICATION,
        "Section": "science",
        "Priority": "optional",
        "Installed-Size": size_of(root) // 1024,
        "Depends": ", ".join([f"libc6 (>= {_GLIBC})", "libstdc++6", *debian_packages()]),
        "Description": FACTS["description"],
    }
    write("DEBIAN/control", "".join(f"{key}: {value}\n" for key, value in control.items()))
