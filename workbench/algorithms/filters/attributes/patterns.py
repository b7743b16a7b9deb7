"""Users' regular expressions, some of which would take for ever."""

import math
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.limits import MAX_PATTERN_SECONDS, MAX_PATTERN_SIZE


@contextmanager
def timed_pattern(text: str) -> Iterator[tuple[Any, Callable[[], float]]]:
    """The compiled pattern, and a call that gives the seconds left, for the `timeout` of each use."""
    import regex

    # The library writes out each counted repeat before any clock runs.
    repeats = (max(1.0, float(count)) for count in re.findall(r"\{\s*([0-9]+)", text))
    if len(text) * math.prod(repeats) > MAX_PATTERN_SIZE:
        raise WorkbenchError(tr("The pattern is too long, or repeats too often."), tr("Write a simpler one."))
    end = time.process_time() + MAX_PATTERN_SECONDS
    try:
        yield regex.compile(text), lambda: max(end - time.process_time(), 1e-6)
    except (TimeoutError, MemoryError, RecursionError) as fault:
        raise WorkbenchError(
            tr("The pattern takes too long to match."), tr("Write a simpler one.")
        ) from fault
    except (regex.error, IndexError, OverflowError) as fault:
        raise WorkbenchError(
            tr("The pattern does not work as a regular expression: {fault}.", fault=fault),
            tr("Put a backslash before a bracket or a $ that stands for itself."),
        ) from fault
