"""Run by an installed copy's own Python, in an empty folder: the command line, on the awkward files that people have."""

import importlib
import json
import os
import pkgutil
import re
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import workbench
from workbench.extensions import plugin_folder
from workbench.locations import came_from_installer, resource
from workbench.notices import notices

CITIES = "city,size\n北京,21\nZürich,0.4\n北京,22\nZürich,0.5\n"
# Imported only when a file or a job needs them, so that a wrong trim would otherwise go unseen.
LATE = """distributed skops.io ziamath xlrd xlsxwriter python_calamine pyreadstat PIL.Image sqlite3 ssl lzma bz2
    sklearn.datasets sklearn.ensemble sklearn.manifold sklearn.svm scipy.stats regex snowballstemmer stop_words
    babel.dates babel.messages.pofile babel.messages.mofile"""


def command(*words, status=0):
    done = subprocess.run([sys.executable, "-I", "-m", "workbench", *words], capture_output=True)
    printed = (done.stdout + done.stderr).decode("utf-8")
    assert done.returncode == status, printed
    return printed


def everything_imports():
    modules = [module.name for module in pkgutil.walk_packages(workbench.__path__, "workbench.")]
    for name in [*modules, *LATE.split()]:
        importlib.import_module(name)
    assert len(workbench.open_sample("wine")) == 178


def the_notices_are_there():
    assert came_from_installer() and "GNU LESSER GENERAL PUBLIC LICENSE" in notices()


def the_languages_are_there():
    from babel import Locale
    from PySide6.QtCore import QLibraryInfo

    of_qt = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for code in ("es", "zh_CN"):
        assert resource("languages", f"{code}.po").exists() and (of_qt / f"qtbase_{code}.qm").exists()
        assert Locale.parse(code).number_symbols


def j48_gets_96_on_iris_and_writes_a_report():
    printed = command("classify", resource("samples", "iris.arff"), "J48", "--json", "--report", "iris.pdf")
    assert json.JSONDecoder().raw_decode(printed)[0]["accuracy"] == 96
    assert Path("iris.pdf").read_bytes().startswith(b"%PDF")


def a_plugin_in_the_users_folder_runs():
    manual = (Path(__file__).parent.parent / "docs" / "plugins.md").read_text("utf-8")
    plugin_folder().mkdir(parents=True, exist_ok=True)
    (plugin_folder() / "centres.py").write_text(re.search(r"(?s)```python\n(.*?)```", manual)[1], "utf-8")
    assert json.loads(command("classify", "sample:iris", "NearestCentre", "--json"))["accuracy"] > 80


def a_long_path_and_a_pipe_keep_every_letter():
    folder = Path(*["données de l'année 北京"] * 14).absolute()
    if os.name == "nt":
        folder = Path(f"\\\\?\\{folder}")
    folder.mkdir(parents=True)
    (folder / "villes.csv").write_text(CITIES, "utf-8")
    assert "北京" in command("info", folder / "villes.csv", "--rows", "2")
    # Wine cannot resolve a path of over 260 characters, so there the save has to be refused in plain words.
    under_wine = "WINEPREFIX" in os.environ
    printed = command("convert", folder / "villes.csv", folder / "villes.arff", status=int(under_wine))
    assert "Traceback" not in printed and (under_wine or (folder / "villes.arff").exists()), printed


def a_read_only_file_is_read_and_not_replaced():
    (file := Path("只读.csv")).write_text(CITIES, "utf-8")
    file.chmod(stat.S_IREAD)
    command("convert", file, "copy.arff")
    assert "只读.csv is not replaced, because it is read-only" in command(
        "convert", "copy.arff", file, status=1
    )
    file.chmod(stat.S_IREAD | stat.S_IWRITE)


def a_file_that_excel_holds_is_read_and_not_replaced():
    import _winapi

    command("convert", "sample:iris", "held.xlsx")
    before, only_others_may_read = Path("held.xlsx").read_bytes(), 1
    rights = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
    handle = _winapi.CreateFile("held.xlsx", rights, only_others_may_read, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        assert json.loads(command("info", "held.xlsx", "--json"))["rows"] == 150
        assert "close the file in other programs" in command("convert", "sample:vote", "held.xlsx", status=1)
    finally:
        _winapi.CloseHandle(handle)
    assert Path("held.xlsx").read_bytes() == before


def nothing_temporary_is_left():
    assert not [*Path().rglob("*.saving"), *Path(tempfile.gettempdir()).glob("explorer-workbench*")]


if __name__ == "__main__":
    for check in (
        everything_imports,
        the_notices_are_there,
        the_languages_are_there,
        j48_gets_96_on_iris_and_writes_a_report,
        a_plugin_in_the_users_folder_runs,
        a_long_path_and_a_pipe_keep_every_letter,
        a_read_only_file_is_read_and_not_replaced,
        *([a_file_that_excel_holds_is_read_and_not_replaced] if os.name == "nt" else []),
        nothing_temporary_is_left,
    ):
        check()
        print("ok:", check.__name__.replace("_", " "), flush=True)
