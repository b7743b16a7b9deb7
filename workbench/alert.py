"""Telling of a failed start without Qt or any other library, since those may be what failed.

`main.py` runs this file before anything is installed. English on purpose: translation needs the libraries.
"""

import os
import shutil
import stat
import subprocess
import sys
from contextlib import suppress

_TITLE = "Explorer Workbench"
_MOST_LETTERS = 1500
_ERROR_IN_FRONT = 0x10 | 0x10000


def asks_for_window(arguments: "list[str]") -> bool:
    """As far as can be told without loading the commands, none of which has a dot or a slash in its name."""
    return len(arguments) < 2 and all(set(word) & set("./\\") and word[0] != "-" for word in arguments)


def errors_are_read() -> bool:
    """Whether a terminal or another program gets what is printed. A Windows console may close at once."""
    try:
        piped = stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
        return piped or (sys.stderr.isatty() and sys.platform != "win32")
    except (AttributeError, OSError, ValueError):
        return False


def alert(text: str) -> None:
    """Print it, and show it in a box of the system's own where nobody would read that."""
    if sys.stderr is not None:
        print(text, file=sys.stderr, flush=True)
    if not errors_are_read():
        with suppress(OSError, ValueError):
            _show_box(text[-_MOST_LETTERS:])


def _show_box(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_IN_FRONT)
        return
    script = "on run given\ndisplay alert (item 1 of given) message (item 2 of given) as critical\nend run"
    boxes = (
        ["osascript", "-e", script, _TITLE, text],
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["xmessage", "-center", f"{_TITLE}\n\n{text}"],
    )
    if box := next((box for box in boxes if shutil.which(box[0])), None):
        subprocess.call(box)
