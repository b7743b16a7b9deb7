"""Folders among the system's temporary files, where other users may write too."""

import errno
import os
import stat
from pathlib import Path


def is_private(folder: Path) -> bool:
    """Whether it is a real folder that only this user can enter. On Windows, each user has a place apart."""
    try:
        facts = folder.lstat()
    except OSError:
        return False
    own = os.name == "nt" or (facts.st_uid == os.getuid() and not facts.st_mode & 0o077)
    return own and stat.S_ISDIR(facts.st_mode)


def make_private(folder: Path) -> None:
    """Make it unless it is there. Raises OSError if somebody else has taken the name."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if not is_private(folder):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(folder))
