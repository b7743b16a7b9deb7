"""What the fuzzer feeds, and what counts as a fault."""

import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple

from workbench import WorkbenchError


class Target(NamedTuple):
    """`read` takes some bytes and a scratch folder, and asserts whatever must hold for what it read.

    `words` are pieces of the format that a mutation may insert, and `setting` surrounds a whole run.
    """

    read: Callable[[bytes, Path], None]
    seeds: Callable[[], list[bytes]]
    words: tuple[str, ...] = ()
    setting: Callable[[], AbstractContextManager] = nullcontext

    def accepts(self, content, folder):
        """Whether it was read. Anything but that or a short message raises."""
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                self.read(content, folder)
                refusal = None
            except WorkbenchError as fault:
                refusal = fault
        if caught:
            raise AssertionError(f"a warning at {caught[0].filename}:{caught[0].lineno}") from caught[
                0
            ].message
        assert refusal is None or 0 < len(refusal.message) < 1000, "the message is empty or endless"
        for cause in causes(refusal):
            if isinstance(cause, MemoryError):
                raise cause
        return refusal is None


def causes(fault):
    while fault is not None:
        yield fault
        fault = fault.__cause__


def surely(action, *arguments):
    """For a step that must not be refused, such as reading what was just written."""
    try:
        return action(*arguments)
    except WorkbenchError as fault:
        raise AssertionError(f"refused: {fault}") from fault


def as_text(content):
    return content.decode(errors="replace")
