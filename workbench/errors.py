"""Faults that are the input's and not the program's, worded for the person at the window."""

from workbench.language import tr


class WorkbenchError(Exception):
    """Says what happened and, where something can be done, what to try."""

    def __init__(self, message: str, advice: str = "") -> None:
        super().__init__(message, advice)
        self.message = message
        self.advice = advice

    def __str__(self) -> str:
        return f"{self.message} {self.advice}".strip()


class FileError(WorkbenchError):
    """A file that cannot be read or written."""


def fault_at(line: int, cause: str, column: str = "", advice: str = "") -> FileError:
    """The error for a fault at one place in a file. Lines count from 1."""
    if column:
        return FileError(
            tr("line {line}, column {column}: {cause}", line=line, column=column, cause=cause), advice
        )
    return FileError(tr("line {line}: {cause}", line=line, cause=cause), advice)
