"""Install the setup program under Wine, work in it, upgrade it and remove it. Screenshots go beside it.

python .ci/with_uv.py python packaging/try_windows.py [SETUP]
"""

import argparse
import shutil
import time
from pathlib import Path

from tools import HERE, PROJECT
from windows_setup import SETUP
from wine import Wine, fresh_windows, windows_path

from workbench.locations import APPLICATION, resource

PLACE = f"AppData/Local/Programs/{APPLICATION}"
OWN = f"AppData/Local/{APPLICATION}"
MENU = f"Microsoft/Windows/Start Menu/Programs/{APPLICATION}.lnk"
ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\ExplorerWorkbench"
ARFF = r"HKCU\Software\Classes\.arff"
_PROGRAM_IS_OPEN = 32


def for_one_user(wine: Wine, setup: Path) -> None:
    place, shortcut = wine.home / PLACE, wine.home / "AppData/Roaming" / MENU
    wine.run("reg", "add", ARFF, "/ve", "/d", "Another.Program")
    wine.run(setup, "/S")
    assert shortcut.exists() and is_registered(wine, rf"HKCU\{ENTRY}")
    assert not is_registered(wine, rf"HKLM\{ENTRY}")
    assert "ExplorerWorkbench.arff" in wine.run("reg", "query", ARFF).stdout
    with wine.started("start", "/unix", shortcut):
        wait_for(wine.home / OWN / "log.txt", b" started: ")
        assert wine.run(setup, "/S", check=False).returncode == _PROGRAM_IS_OPEN
    print("ok: the Start menu opens it, and the setup leaves it alone while it is open")

    own = wine.home / OWN
    for name in ("settings.ini", "plugins/mine.py"):
        (own / name).parent.mkdir(exist_ok=True)
        (own / name).touch()
    before = contents(own)
    (old := place / "workbench-files/Lib/site-packages/workbench/algorithms/retired.py").touch()
    wine.run(setup, "/S")
    assert (
        not old.exists()
        and "Explorer Workbench" in wine.run("cmd", "/c", "workbench", "--version", cwd=place).stdout
    )
    uninstall(wine, place)
    assert not shortcut.exists() and not is_registered(wine, rf"HKCU\{ENTRY}")
    assert before.items() <= contents(own).items()
    assert "Another.Program" in wine.run("reg", "query", ARFF).stdout
    assert not is_registered(wine, r"HKCU\Software\Classes\.workbench")
    print("ok: upgrading leaves no old code, removing leaves nothing, and both keep the user's files")


def window(wine: Wine, setup: Path) -> None:
    wine.run(setup, "/S")
    run_installed(wine, "installed_window.py", windows_path(setup.with_name("windows-100")), "--large")
    uninstall(wine, wine.home / PLACE)


def scaling(wine: Wine, setup: Path) -> None:
    wine.run(setup, "/S")
    for percent in (200, 150):
        wine.set_scale(percent)
        run_installed(wine, "installed_window.py", windows_path(setup.with_name(f"windows-{percent}")))


def commands(wine: Wine, setup: Path) -> None:
    wine.run(setup, "/S")
    run_installed(wine, "installed_commands.py")


def run_installed(wine: Wine, script: str, *arguments: str) -> None:
    python = wine.home / PLACE / "workbench-files" / "python.exe"
    done = wine.run(python, "-I", windows_path(HERE / script), *arguments, cwd=wine.home / "Documents")
    print(done.stdout, end="", flush=True)


def for_all_users(wine: Wine, setup: Path) -> None:
    place, shortcut = wine.drive / "Program Files" / APPLICATION, wine.drive / "ProgramData" / MENU
    wine.run(setup, "/S", "/AllUsers")
    assert shortcut.exists() and is_registered(wine, r"HKLM\Software\Classes\.workbench")
    before = set(place.rglob("*"))
    # Here, since Wine heeds only the file types of all users.
    shutil.copy(resource("samples", "vote.arff"), data := wine.home / "Documents" / "élection 北京.arff")
    with wine.started("start", "/unix", data):
        wait_for(wine.home / OWN / "settings.ini", b"lection")  # Among the recent files, once it is read.
    assert set(place.rglob("*")) == before, "It wrote into its own folder, which a student may not."
    uninstall(wine, place)
    assert not shortcut.exists() and not is_registered(wine, rf"HKLM\{ENTRY}")
    print("ok: a silent install for all users opens a file on a double click, and is removed")


def uninstall(wine: Wine, place: Path) -> None:
    wine.run(place / "uninstall.exe", "/S")
    # It goes on from a copy of itself.
    wine.restart(wait=True)
    assert not place.exists(), list(place.rglob("*"))[:5]


def wait_for(file: Path, text: bytes) -> None:
    deadline = time.monotonic() + 400
    while not (file.exists() and text in file.read_bytes()):
        assert time.monotonic() < deadline, f"{file} never held {text!r}."
        time.sleep(1)


def is_registered(wine: Wine, key: str) -> bool:
    return wine.run("reg", "query", key, check=False).returncode == 0


def contents(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


if __name__ == "__main__":
    parts = {part.__name__: part for part in (window, commands, scaling, for_one_user, for_all_users)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setup", nargs="?", type=Path, default=PROJECT / "dist" / SETUP)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    chosen = parser.parse_args()
    for part in chosen.only:
        with fresh_windows() as windows:
            parts[part](windows, chosen.setup.resolve())
