"""Faults that are the input's and not the program's, worded for the person at the window."""

from workbench.language import tr


class WorkbenchError(Exception):
    """A fault in the input. `message` says what happened, and `advice` what to try, where something can be done.

    >>> try:
    ...     Scheme.parse("J84")
    ... except WorkbenchError as fault:
    ...     print(fault.message)
    There is no algorithm called 'J84'.
    """

    def __init__(self, message: str, advice: str = "") -> None:
        super().__init__(message, advice)
        self.message = message
        self.advice = advice

    def __str__(self) -> str:
        return f"{self.message} {self.advice}".strip()


class FileError(WorkbenchError):
    """A file that cannot be read or written."""


class LineError(FileError):
    """A fault at one place in a file, with the parts that its message is made of."""

    line: int
    column: str
    cause: str


def fault_at(line: int, cause: str, column: str = "", advice: str = "") -> LineError:
    """The error for a fault at one place in a file. Lines count from 1."""
    if column:
        message = tr("line {line}, column {column}: {cause}", line=line, column=column, cause=cause)
    else:
        message = tr("line {line}: {cause}", line=line, cause=cause)
    fault = LineError(message, advice)
    fault.line, fault.column, fault.cause = line, column, cause
    return fault
