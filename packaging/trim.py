"""Taking out what is never loaded. The scientific libraries keep all their modules, since plugins may use any."""

from collections.abc import Iterable
from pathlib import Path

from tools import remove

_FOR_DEVELOPERS = "*.pdb *.lib *.a *.h *.hpp *.c *.cpp *.pyi *.pyx *.pxd *.pxi *.tp *.pyx.in *.pxi.in"
_BESIDE_PYTHON = "conda-meta etc include share ssl man"
_OF_PYTHON = """test idlelib tkinter turtledemo turtle.py ensurepip venv pydoc_data curses config-*
    lib-dynload/_test* lib-dynload/_ctypes_test* lib-dynload/xx* lib-dynload/_tkinter* lib-dynload/_curses*
    lib-dynload/readline*"""
# The Universal C Runtime is a part of Windows 10, which does not load a program's own copy.
_ON_WINDOWS = """bin libs Scripts Tools **/api-ms-*.dll **/ucrtbase.dll vcamp*.dll vccorlib*.dll
    DLLs/_test* DLLs/_ctypes_test* DLLs/xx* DLLs/_tkinter* DLLs/*.ico"""
_ON_UNIX = """*-conda-* lib/*tcl* lib/tk* lib/libtk* lib/tdbc* lib/thread* lib/sqlite3* lib/terminfo* lib/cmake
    lib/pkgconfig lib/python3.1 lib/lib*curses* lib/libtinfo* lib/libform* lib/libmenu* lib/libpanel*
    lib/libreadline* lib/libhistory* lib/libpython*.so* lib/Tk.* lib/libgomp* lib/libitm* lib/libatomic*
    lib/libquadmath*"""
_OF_PACKAGES = """**/tests pyqtgraph/examples pyqtgraph/opengl *.dist-info/sboms sklearn/datasets/images
    shiboken6/include shiboken6/lib"""

# pyqtgraph imports the last three.
QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg", "QtOpenGL", "QtOpenGLWidgets", "QtTest")
_QT_PLUGINS = """platforms/*windows* platforms/*cocoa* platforms/*xcb* platforms/*wayland* platforms/*offscreen*
    imageformats/*svg* imageformats/*ico.* imageformats/*jpeg* iconengines/* styles/* platformthemes/*
    platforminputcontexts/*compose* platforminputcontexts/*ibus* wayland-shell-integration/*xdg-shell*
    wayland-decoration-client/*"""


def trim_python(folder: Path, library: Path, platform: str) -> None:
    _remove_all(folder, _BESIDE_PYTHON)
    _remove_all(library, _OF_PYTHON)
    _remove_all(folder, " ".join(f"**/{pattern}" for pattern in _FOR_DEVELOPERS.split()))
    if platform.startswith("win"):
        _remove_all(folder, _ON_WINDOWS)
        extra = [file for file in folder.glob("Library/bin/*.dll") if not (folder / file.name).exists()]
        _keep_only(folder / "Library", _named_by(folder.glob("DLLs/*.pyd"), extra))
    else:
        _remove_all(folder, _ON_UNIX)
        _keep_only(folder / "bin", [folder / "bin" / library.name])


def trim_packages(packages: Path) -> None:
    _remove_all(packages, _OF_PACKAGES)
    pyside = packages / "PySide6"
    qt = pyside / "Qt" if (pyside / "Qt").is_dir() else pyside
    loaded = [file for module in QT_MODULES for file in pyside.glob(f"{module}.*")]
    loaded += _matches(qt / "plugins", _QT_PLUGINS)
    libraries = _matches(pyside, "*.dll lib*.so* lib*.dylib Qt/lib/*.so* Qt/lib/*.framework/Versions/A/Qt*")
    kept = [*loaded, *_named_by(loaded, libraries), *_matches(pyside, "*.py support/*.py")]
    # A framework is signed as a whole, with its Info.plist.
    frameworks = [parent for file in kept for parent in file.parents if parent.suffix == ".framework"]
    kept += [file for framework in frameworks for file in framework.rglob("*")]
    _keep_only(pyside, [*kept, *qt.glob("translations/qtbase_*.qm")])


def _named_by(binaries: Iterable[Path], libraries: list[Path]) -> set[Path]:
    """The libraries that they need, however indirectly. Every system's binaries hold those files' names."""
    needed: set[Path] = set()
    for binary in (waiting := list(binaries)):
        content = binary.read_bytes().lower()
        found = {each for each in libraries if each.name.lower().encode() + b"\0" in content} - needed
        needed |= found
        waiting.extend(found)
    return needed


def _matches(folder: Path, patterns: str) -> list[Path]:
    return [path for pattern in patterns.split() for path in folder.glob(pattern)]


def _remove_all(folder: Path, patterns: str) -> None:
    for path in _matches(folder, patterns):
        remove(path)


def _keep_only(folder: Path, files: Iterable[Path]) -> None:
    kept = {path for file in files for path in (file, *file.parents)}
    for path in list(folder.rglob("*")):
        if path not in kept:
            remove(path)
