"""The temporary folder through which large arrays reach the workers. It holds the user's data, so none may stay."""

import os
import re
import secrets
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from workbench.temporary import is_private, make_private

_PREFIX = "explorer-workbench-"
# Version 0.1.0 did not name the owner, and on Windows it left a folder at every exit.
_NAME = re.compile(rf"{_PREFIX}(?:(?P<owner>\d+)-)?\w{{8}}")
_CLOCK_SLACK_SECONDS = 60
_TRIES = 5


def new_folder() -> Path:
    folder = Path(tempfile.gettempdir(), f"{_PREFIX}{os.getpid()}-{secrets.token_hex(4)}")
    # Without it, arrays go through the pipe.
    with suppress(OSError):
        make_private(folder)
    return folder


def remove(folder: Path) -> None:
    # On Windows, a virus scanner or a worker that has just been ended may hold a file for a moment longer.
    for tried in range(_TRIES):
        if not is_private(folder):
            return
        time.sleep(0.05 * tried)
        with suppress(OSError):
            for file in folder.glob("*.npy"):
                with suppress(OSError):
                    file.unlink()
            folder.rmdir()


def remove_abandoned(place: Path) -> None:
    """What a crash or a power cut left behind."""
    for folder in place.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if (name := _NAME.fullmatch(folder.name)) and _has_ended(name["owner"], folder.stat().st_mtime):
                remove(folder)


def _has_ended(owner: str | None, last_written: float) -> bool:
    import psutil

    try:
        # A process that began after the last writing has only inherited the owner's number.
        began = psutil.Process(int(owner)).create_time() if owner else psutil.boot_time()
    except psutil.NoSuchProcess:
        return True
    except psutil.AccessDenied:
        began = psutil.boot_time()
    return began > last_written + _CLOCK_SLACK_SECONDS
