"""A fault in a form that can cross between processes and be shown."""

from __future__ import annotations

import traceback
from dataclasses import dataclass

from workbench import log
from workbench.errors import WorkbenchError
from workbench.language import tr

LESS_DATA = tr("Try fewer instances or attributes, or a simpler algorithm.")


@dataclass(frozen=True)
class Failure:
    """What happened and what to try. `details` is the traceback of a fault that was not the input's."""

    message: str
    advice: str = ""
    details: str = ""

    @classmethod
    def of(cls, fault: BaseException) -> Failure:
        """A fault that was not the input's is logged as well."""
        if isinstance(fault, WorkbenchError):
            return cls(fault.message, fault.advice)
        log.write_fault(fault)
        details = "".join(traceback.format_exception(fault))
        if isinstance(fault, MemoryError):
            return cls(tr("This machine ran out of memory."), LESS_DATA, details)
        advice = tr("Your data is unchanged. Try other settings, and please report it with the details.")
        return cls(
            tr("Something went wrong in the program ({name}).", name=type(fault).__name__), advice, details
        )
