"""Install the setup program under Wine, work in it, upgrade it and remove it. Screenshots go beside it.

python .ci/with_uv.py python packaging/try_windows.py [SETUP]
"""

import shutil
import sys
from pathlib import Path

from tools import HERE, PROJECT, run
from windows_setup import SETUP
from wine import Wine, fresh_windows, windows_path

from workbench.locations import APPLICATION, resource

MENU = f"Microsoft/Windows/Start Menu/Programs/{APPLICATION}.lnk"
ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\ExplorerWorkbench"
ARFF = r"HKCU\Software\Classes\.arff"
_PROGRAM_IS_OPEN = 32


def for_one_user(wine: Wine, setup: Path) -> None:
    place, shortcut = wine.home / "AppData/Local/Programs" / APPLICATION, wine.home / "AppData/Roaming" / MENU
    wine.run("reg", "add", ARFF, "/ve", "/d", "Another.Program")
    wine.run(setup, "/S")
    assert (
        shortcut.exists()
        and is_registered(wine, rf"HKCU\{ENTRY}")
        and not is_registered(wine, rf"HKLM\{ENTRY}")
    )
    work_in(wine, place, setup.parent)

    shutil.copy(resource("samples", "vote.arff"), data := wine.home / "Documents" / "élection 北京.arff")
    with wine.started("start", "/unix", data):
        wait_for_window(wine, "vote|lection")
        assert wine.run(setup, "/S", check=False).returncode == _PROGRAM_IS_OPEN
    with wine.started("start", "/unix", shortcut):
        wait_for_window(wine, APPLICATION)
    print("ok: a double click and the Start menu open it, and the setup leaves it alone while it is open")

    own = wine.home / "AppData/Local" / APPLICATION
    before = contents(own)
    assert {"settings.ini", "centres.py"} <= {file.name for file in before}
    (old := place / "workbench-files/Lib/site-packages/workbench/algorithms/retired.py").touch()
    wine.run(setup, "/S")
    assert (
        not old.exists()
        and "Explorer Workbench" in wine.run("cmd", "/c", "workbench", "--version", cwd=place).stdout
    )
    uninstall(wine, place)
    assert not shortcut.exists() and not is_registered(wine, rf"HKCU\{ENTRY}") and contents(own) == before
    assert "Another.Program" in wine.run("reg", "query", ARFF).stdout
    assert not is_registered(wine, r"HKCU\Software\Classes\.workbench")
    print("ok: upgrading leaves no old code, removing leaves nothing, and both keep the user's files")


def work_in(wine: Wine, place: Path, pictures: Path) -> None:
    def python(script: str, *arguments: str) -> None:
        program = place / "workbench-files" / "python.exe"
        done = wine.run(program, "-I", windows_path(HERE / script), *arguments, cwd=wine.home / "Documents")
        print(done.stdout, end="", flush=True)

    python("installed_window.py", windows_path(pictures / "windows-100"), "--large")
    python("installed_commands.py")
    for percent in (150, 200):
        wine.set_scale(percent)
        python("installed_window.py", windows_path(pictures / f"windows-{percent}"))


def for_all_users(wine: Wine, setup: Path) -> None:
    place, shortcut = wine.drive / "Program Files" / APPLICATION, wine.drive / "ProgramData" / MENU
    wine.run(setup, "/S", "/AllUsers")
    assert shortcut.exists() and is_registered(wine, r"HKLM\Software\Classes\.workbench")
    before = set(place.rglob("*"))
    assert (
        '"accuracy": 96'
        in wine.run("cmd", "/c", "workbench", "classify", "sample:iris", "J48", "--json", cwd=place).stdout
    )
    assert set(place.rglob("*")) == before, "It wrote into its own folder, which a student may not."
    uninstall(wine, place)
    assert not shortcut.exists() and not is_registered(wine, rf"HKLM\{ENTRY}")
    print("ok: a silent install for all users runs and is removed")


def uninstall(wine: Wine, place: Path) -> None:
    wine.run(place / "uninstall.exe", "/S")
    # It goes on from a copy of itself.
    wine.restart(wait=True)
    assert not place.exists(), list(place.rglob("*"))[:5]


def wait_for_window(wine: Wine, title: str) -> None:
    search = ("search", "--sync", "--onlyvisible", "--name", title)
    run("xdotool", *search, env=wine.variables, timeout=300, capture_output=True)


def is_registered(wine: Wine, key: str) -> bool:
    return wine.run("reg", "query", key, check=False).returncode == 0


def contents(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


if __name__ == "__main__":
    built = Path(sys.argv[1] if sys.argv[1:] else PROJECT / "dist" / SETUP).resolve()
    with fresh_windows() as windows:
        for_one_user(windows, built)
        for_all_users(windows, built)
