"""While settings from a stranger's file are run, nothing that they name is read."""

from collections.abc import Iterator
from contextlib import contextmanager

from workbench.errors import FileError
from workbench.language import tr

# For the whole process, since folds run on threads of their own.
_seals: list[object] = []


@contextmanager
def sealed() -> Iterator[None]:
    _seals.append(None)
    try:
        yield
    finally:
        _seals.pop()


def refuse_if_sealed() -> None:
    """Call it before a path is so much as looked at: on Windows, that alone may reach another machine."""
    if _seals:
        raise FileError(tr("It names a file or an address, which is not read."))
