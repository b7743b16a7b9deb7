"""A hidden Markov model's numbers, and the option that holds them as text."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.language import tr, translatable, translated
from workbench.storage.stored import Stored
from workbench.wording import quoted, readable

from .options import Text

MAX_STATES = 200
MAX_SYMBOLS = 20_000
# Thirds typed as 0.33 are near enough.
_SLACK = 0.0101


class MarkovTables(Stored, stored_as="MarkovTables"):
    """Each table has a row per state, and `columns` names what is observed.

    With `symbols`, `outputs` has each one's probability. Without, it has the mean of each column's
    bell curve, and `deviations` its standard deviation.
    """

    states: tuple[str, ...]
    start: Array
    transitions: Array
    columns: tuple[str, ...]
    outputs: Array
    symbols: tuple[str, ...] = ()
    deviations: Array | None = None

    @property
    def is_discrete(self) -> bool:
        return self.deviations is None

    @property
    def parameter_count(self) -> int:
        """The numbers that are free to vary, as BIC counts them."""
        states = len(self.states)
        each = len(self.symbols) - 1 if self.is_discrete else 2 * len(self.columns)
        return states * states - 1 + states * each

    def log_outputs(self, values: Array) -> Array:
        """A row per step and a column per state. A missing value speaks for no state."""
        with np.errstate(divide="ignore", over="ignore"):
            if self.deviations is None:
                return np.log(np.vstack([self.outputs.T, np.ones(len(self.states))]))[values]
            total = np.zeros((len(values), len(self.states)))
            for column, means, deviations in zip(values.T, self.outputs.T, self.deviations.T, strict=True):
                logs = -0.5 * ((column[:, None] - means) / deviations) ** 2 - np.log(
                    deviations * np.sqrt(2 * np.pi)
                )
                logs[np.isnan(column)] = 0
                total += logs
            return total

    @classmethod
    def of(cls, parts: dict[str, Any]) -> MarkovTables:
        """From what `plain` gives, or an error that says which table is wrong."""
        states, discrete = _names(parts["states"], translatable("states"), MAX_STATES), "symbols" in parts
        columns = _names(
            parts.get("columns", ["observed"]), translatable("columns"), 1 if discrete else MAX_SYMBOLS
        )
        rows = [quoted(state) for state in states]
        start = _shares([parts["start"]], len(states), [tr("The chances of starting in each state")])[0]
        moves = _shares(
            parts["transitions"],
            len(states),
            [tr("The chances of moving from {row}", row=row) for row in rows],
        )
        if discrete:
            symbols = _names(parts["symbols"], translatable("symbols"), MAX_SYMBOLS)
            outputs = _shares(
                parts["outputs"],
                len(symbols),
                [tr("The chances of the symbols in {row}", row=row) for row in rows],
            )
            return cls(states, start, moves, columns, outputs, symbols)
        means, deviations = (_grid(parts[key], len(states), len(columns)) for key in ("means", "deviations"))
        if (flat := (deviations <= 0).any(axis=1)).any():
            raise WorkbenchError(
                tr("The standard deviation in {row} must be above 0.", row=rows[flat.argmax()])
            )
        return cls(states, start, moves, columns, means, (), deviations)

    def plain(self) -> dict[str, Any]:
        parts = {
            "states": self.states,
            "start": self.start,
            "transitions": self.transitions,
            "columns": self.columns,
        }
        outputs: dict[str, Any] = (
            {"symbols": self.symbols, "outputs": self.outputs}
            if self.is_discrete
            else {"means": self.outputs, "deviations": self.deviations}
        )
        return {
            key: v.tolist() if isinstance(v, np.ndarray) else [*v] for key, v in (parts | outputs).items()
        }

    @property
    def text(self) -> str:
        return json.dumps(self.plain(), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def parse(cls, text: str) -> MarkovTables:
        try:
            return cls.of(json.loads(text))
        except (ValueError, TypeError, LookupError, RecursionError, OverflowError) as fault:
            raise WorkbenchError(
                tr("The model's tables cannot be read."),
                tr(
                    "They are a JSON object with states, start and transitions, and either symbols and outputs "
                    "or means and deviations."
                ),
            ) from fault

    def check(self) -> None:
        MarkovTables.of(self.plain())


class Tables(Text):
    """A whole model, as `MarkovTables.text` writes it."""

    def parse(self, text: str) -> str:
        return MarkovTables.parse(text).text

    def write(self, value: str, full: bool) -> list[str]:
        return [] if value == self.default else [self.flag, value]


def _names(given: Sequence[Any], plural: str, most: int) -> tuple[str, ...]:
    names = tuple(map(str, given))
    if not 0 < len(names) <= most:
        raise WorkbenchError(
            tr(
                "A model has from 1 to {most:,} {parts}, not {count:,}.",
                most=most,
                parts=translated(plural),
                count=len(names),
            )
        )
    name, count = Counter(names).most_common(1)[0]
    if count > 1:
        raise WorkbenchError(
            tr("Two {parts} are called {name}.", parts=translated(plural), name=quoted(name)),
            tr("Give each its own name."),
        )
    return names


def _grid(given: Any, rows: int, columns: int) -> Array:
    grid = np.array(given, dtype=float)
    if grid.shape != (rows, columns) or not np.isfinite(grid).all():
        raise WorkbenchError(
            tr(
                "One of the model's tables should have {rows} by {columns} numbers, and does not.",
                rows=rows,
                columns=columns,
            )
        )
    return grid


def _shares(given: Any, columns: int, subjects: Sequence[str]) -> Array:
    grid = _grid(given, len(subjects), columns)
    for row, subject in zip(grid, subjects, strict=True):
        if (row < 0).any():
            raise WorkbenchError(tr("{chances} cannot be below 0.", chances=subject))
        if abs(row.sum() - 1) > _SLACK:
            raise WorkbenchError(
                tr(
                    "{chances} add up to {total}, and must add up to 1.",
                    chances=subject,
                    total=readable(row.sum()),
                )
            )
        if abs(row.sum() - 1) > 1e-9:
            row /= row.sum()
    return grid
