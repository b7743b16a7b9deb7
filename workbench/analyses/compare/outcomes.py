"""What comes of a run, and the file in which finished ones are kept."""

import json
import math
from pathlib import Path

import numpy as np

from workbench.data import Array, Note
from workbench.errors import FileError, fault_at
from workbench.language import tr
from workbench.storage.stored import Stored

from .design import CellKey
from .measures import SIZES

_FIRST_LINE = b'{"format": "explorer-workbench", "holds": "runs", "version": 1}\n'


class FinishedRun(Stored, stored_as="FinishedRun"):
    """`cell` is a `CellKey`. `figures` has a row for each of `names`, and a column for each fold."""

    cell: tuple[str, ...]
    seed: int
    names: tuple[str, ...]
    figures: Array
    notes: tuple[Note, ...] = ()

    def values(self, name: str) -> Array:
        if name in self.names:
            return self.figures[self.names.index(name)]
        return np.full(self.figures.shape[1], np.nan)

    def check(self) -> None:
        texts = (*self.cell, *self.names, *(note.text for note in self.notes))
        if not (
            len(self.cell) == len(CellKey._fields)
            and all(isinstance(text, str) for text in texts)
            and isinstance(self.seed, int)
            and set(SIZES) <= set(self.names)
            and self.figures.dtype.kind == "f"
            and self.figures.ndim == 2
            and self.figures.size
            and len(self.figures) == len(self.names)
            and all((self.values(name) >= 1).all() for name in SIZES)
        ):
            raise ValueError("not a finished run")


class FailedCell(Stored, stored_as="FailedCell"):
    """`details` is the traceback of a fault that was not the input's."""

    cell: tuple[str, ...]
    reason: str
    details: str = ""

    def check(self) -> None:
        if not all(isinstance(text, str) for text in (*self.cell, self.reason, self.details)):
            raise ValueError("not a failed cell")


Outcome = FinishedRun | FailedCell


class RunFile:
    """A line of JSON is added as each run ends, so a kill loses at most the line being written."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.runs: list[FinishedRun] = []
        try:
            with path.open("a+b") as stream:
                stream.seek(0)
                if not _FIRST_LINE.startswith(first := stream.readline(len(_FIRST_LINE))):
                    raise FileError(
                        tr("It is not a file of finished runs."), tr("Give a name that is not in use.")
                    )
                lines = [line for line in (first, *stream) if line.endswith(b"\n")]
                self.runs = [_read(line, number) for number, line in enumerate(lines[1:], 2)]
                stream.truncate(sum(map(len, lines)))
                stream.write(b"" if lines else _FIRST_LINE)
        except FileError as fault:
            raise FileError(f"{path.name}: {fault.message}", fault.advice) from fault
        except OSError as fault:
            raise FileError(f"{path.name}: {fault.strerror}.") from fault

    def add(self, run: FinishedRun) -> None:
        figures = [[v if math.isfinite(v) else str(v) for v in row] for row in run.figures.tolist()]
        line = {
            **dict(zip(CellKey._fields, run.cell, strict=True)),
            "seed": run.seed,
            "figures": dict(zip(run.names, figures, strict=True)),
            "notes": [[note.text, note.warning] for note in run.notes],
        }
        try:
            with self._path.open("ab") as stream:
                stream.write(json.dumps(line).encode() + b"\n")
        except OSError as fault:
            raise FileError(
                tr("{name} could not be saved: {strerror}.", name=self._path.name, strerror=fault.strerror)
            ) from fault


def _read(line: bytes, number: int) -> FinishedRun:
    try:
        saved = json.loads(line)
        run = FinishedRun(
            tuple(saved[name] for name in CellKey._fields),
            saved["seed"],
            tuple(saved["figures"]),
            np.array(list(saved["figures"].values()), float),
            tuple(Note(text, warning=bool(warning)) for text, warning in saved["notes"]),
        )
        run.check()
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError) as fault:
        raise fault_at(
            number, tr("it is damaged."), advice=tr("Delete that line, and its run is repeated.")
        ) from fault
    return run
