"""Puts the application in the desktop's launcher, for this user, so that it starts without a terminal."""

import platform
import plistlib
import re
import shlex
import sys
import sysconfig
from pathlib import Path

from PySide6.QtCore import QFile, QStandardPaths
from PySide6.QtGui import QIcon

from workbench.errors import WorkbenchError
from workbench.formats.files import replacing_file
from workbench.language import tr
from workbench.language.choice import languages
from workbench.locations import APPLICATION, resource
from workbench.version import __version__

DESKTOP_NAME = "explorer-workbench"
# -P keeps a folder that happens to be called workbench from being taken for the application.
_COMMAND = (sys.executable, "-P", "-m", "workbench")


def add_to_launcher() -> Path:
    """Returns what it wrote, which the user may delete. Doing it again replaces that."""
    programs = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation))
    try:
        if sys.platform == "darwin":
            return write_bundle(Path.home() / "Applications")  # English on purpose: a folder.
        return write_shortcut(programs) if sys.platform == "win32" else write_entry(programs)
    except OSError as fault:
        raise WorkbenchError(
            tr("The launcher could not be changed: {reason}.", reason=fault.strerror or fault),
            tr("Ask whoever looks after this computer."),
        ) from fault


# English on purpose: the system reads it.
def write_entry(folder: Path, command: tuple[str, ...] = _COMMAND, icon: str = "") -> Path:
    """As the freedesktop.org Desktop Entry Specification has it."""
    words = ('"{}"'.format(re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%")) for word in command)
    entry = {
        "Type": "Application",
        "Name": APPLICATION,
        "Comment": "Machine learning by point and click",
        "Exec": " ".join([*words, "%f"]),
        "Icon": icon or str(resource("icons", "workbench.svg")),
        "Terminal": "false",
        "Categories": "Education;",
        "MimeType": "application/x-explorer-workbench;text/x-arff;",
        "Keywords": "Weka;ARFF;data;",
    }
    lines = (
        "{}={}\n".format(key, text.replace("\\", "\\\\").replace("\n", "\\n")) for key, text in entry.items()
    )
    return _write(folder / f"{DESKTOP_NAME}.desktop", "".join(["[Desktop Entry]\n", *lines]).encode())


# English on purpose: the system reads it.
def bundle_facts(icon: str, processor: str) -> dict[str, object]:
    """The Info.plist of a macOS application. Tables may be dropped on it, but keep their usual program."""
    kinds = (
        (f"{APPLICATION} project", ["workbench"], "Editor", "Owner"),
        ("ARFF data", ["arff"], "Viewer", "Default"),
        ("Table or model", ["csv", "tsv", "txt", "xlsx", "xls", "ods", "gz", "model"], "Viewer", "Alternate"),
    )
    keys = ("CFBundleTypeName", "CFBundleTypeExtensions", "CFBundleTypeRole", "LSHandlerRank")
    return {
        "CFBundleName": APPLICATION,
        "CFBundleIdentifier": f"app.{DESKTOP_NAME}",
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "CFBundleExecutable": DESKTOP_NAME,
        "CFBundleIconFile": icon,
        "CFBundlePackageType": "APPL",
        "CFBundleDocumentTypes": [dict(zip(keys, kind, strict=True)) for kind in kinds],
        # Without it, macOS takes a script for an Intel program and asks for Rosetta.
        "LSArchitecturePriority": [processor],
        # Otherwise the system's own dialogs and menu items stay English.
        "CFBundleLocalizations": [code.replace("zh_CN", "zh-Hans") for code in languages()],
        "NSHighResolutionCapable": True,
    }


# English on purpose: the system reads it.
def write_bundle(folder: Path, command: tuple[str, ...] = _COMMAND) -> Path:
    contents = folder / f"{APPLICATION}.app" / "Contents"
    _write(contents / "Info.plist", plistlib.dumps(bundle_facts("icon.png", platform.machine())))
    _write(contents / "MacOS" / DESKTOP_NAME, f"#!/bin/sh\nexec {shlex.join(command)}\n".encode()).chmod(
        0o755
    )
    (contents / "Resources").mkdir(exist_ok=True)
    QIcon(str(resource("icons", "workbench.svg"))).pixmap(512).save(str(contents / "Resources" / "icon.png"))
    return contents.parent


def write_shortcut(folder: Path) -> Path:
    """Qt's shortcuts take no arguments, so it points at the program that the installer made for the window."""
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    places = (Path(sysconfig.get_path("scripts", scheme)) for scheme in schemes)
    program = next((found for place in places for found in place.glob(f"{DESKTOP_NAME}*")), None)
    if program is None:
        raise WorkbenchError(
            tr("The program that starts the window was not found."), tr("Install the application again.")
        )
    folder.mkdir(parents=True, exist_ok=True)
    (shortcut := folder / f"{APPLICATION}.lnk").unlink(missing_ok=True)
    if not (file := QFile(str(program))).link(str(shortcut)):
        raise OSError(file.errorString())
    return shortcut


def _write(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing_file(path) as stream:
        stream.write(content)
    return path
