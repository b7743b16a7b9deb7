"""On Linux, Qt needs system libraries that pip cannot bring, and aborts without naming their packages."""

import ctypes
import os
import sys

from workbench.language import tr

# Each library with its package on Debian or Ubuntu, and on Fedora.
_ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
_FOR_X11 = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def system_fault() -> str:
    """Why the window cannot open here, or nothing."""
    if not sys.platform.startswith("linux"):
        return ""
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if fault := missing_libraries(x11=platform == "xcb"):
        return fault
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return tr("There is no screen to open the window on. For the command line, see `workbench --help`.")
    return ""


def missing_libraries(x11: bool) -> str:
    needed = _ALWAYS | (_FOR_X11 if x11 else {})
    missing = [packages for library, packages in needed.items() if not _loads(library)]
    if not missing:
        return ""
    debian, fedora = (" ".join(dict.fromkeys(names)) for names in zip(*missing, strict=True))
    advice = tr("The window needs system libraries that are not installed. Install them, and start again.")
    # English on purpose: commands.
    return f"{advice}\n  Debian or Ubuntu:  sudo apt install {debian}\n  Fedora:            sudo dnf install {fedora}"


def debian_packages() -> list[str]:
    return [debian for debian, _ in (_ALWAYS | _FOR_X11).values()]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
