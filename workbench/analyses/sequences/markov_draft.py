"""A hidden Markov model while it is being typed in: tables of text, which need not make sense yet."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins.markov_tables import MarkovTables
from workbench.wording import exact, quoted

TABLES = ("start", "transitions", "outputs", "means", "deviations")


@dataclass
class Draft:
    """`outputs` names the symbols, or else the columns. Cells go by table, row name and column name,
    so that they survive when other names come and go."""

    states: list[str]
    outputs: list[str]
    is_discrete: bool
    observed: str = "observed"
    cells: dict[tuple[str, str, str], str] = field(default_factory=dict)

    @classmethod
    def of(cls, tables: MarkovTables) -> "Draft":
        draft = cls(
            [*tables.states], [*(tables.symbols or tables.columns)], tables.is_discrete, tables.columns[0]
        )
        parts = tables.plain() | {"start": tables.start[:, None]}
        for table in filter(parts.__contains__, TABLES):
            for state, row in zip(draft.states, parts[table], strict=True):
                for name, number in zip(draft.columns_of(table), row, strict=True):
                    draft.cells[table, state, name] = exact(number)
        return draft

    def plain(self) -> dict[str, Any]:
        """As a project holds it."""
        return vars(self) | {
            "states": tuple(self.states),
            "outputs": tuple(self.outputs),
            "cells": dict(self.cells),
        }

    @classmethod
    def from_plain(cls, kept: dict[str, Any]) -> "Draft":
        return cls(
            [*kept["states"]], [*kept["outputs"]], kept["is_discrete"], kept["observed"], dict(kept["cells"])
        )

    def columns_of(self, table: str) -> list[str]:
        return [""] if table == "start" else self.states if table == "transitions" else self.outputs

    def text(self, table: str, state: str, name: str) -> str:
        return self.cells.get((table, state, name), "1" if table == "deviations" else "0")

    def set_names(self, states: list[str], outputs: list[str]) -> None:
        """A new name in an old one's place takes over its numbers."""
        rows, columns = _renamed(self.states, states), _renamed(self.outputs, outputs)
        self.cells |= {
            (
                table,
                rows.get(state, state),
                (rows if table == "transitions" else columns).get(name, name),
            ): text
            for (table, state, name), text in self.cells.items()
            if state in self.states and name in self.columns_of(table)
        }
        self.states, self.outputs = states, outputs

    def numbers(self, table: str, state: str) -> list[float]:
        return [_number(self.text(table, state, name), state) for name in self.columns_of(table)]

    def scale(self) -> None:
        """Make the chances add up to 1, so that counts can be typed. Zeros alone become equal chances."""
        groups = [[("start", state, "") for state in self.states]]
        for table in ("transitions", "outputs") if self.is_discrete else ("transitions",):
            groups += ([(table, state, name) for name in self.columns_of(table)] for state in self.states)
        for keys in groups:
            numbers = [_number(self.text(*key), key[1]) for key in keys]
            if abs((total := sum(numbers)) - 1) > 1e-9:
                shares = (number / total if total else 1 / len(keys) for number in numbers)
                self.cells |= {key: f"{share:.6g}" for key, share in zip(keys, shares, strict=True)}

    def tables(self) -> MarkovTables:
        used = ("transitions", "outputs") if self.is_discrete else ("transitions", "means", "deviations")
        parts: dict[str, Any] = {
            table: [self.numbers(table, state) for state in self.states] for table in used
        }
        parts |= {"states": self.states, "start": [self.numbers("start", state)[0] for state in self.states]}
        names = (
            {"symbols": self.outputs, "columns": [self.observed]}
            if self.is_discrete
            else {"columns": self.outputs}
        )
        return MarkovTables.of(parts | names)


def _renamed(old: list[str], new: list[str]) -> dict[str, str]:
    pairs = zip(old, new, strict=True) if len(old) == len(new) else ()
    return {before: after for before, after in pairs if before not in new and after not in old}


def _number(text: str, state: str) -> float:
    """0.25, 0,25, 25% or 1/4. An empty cell is 0."""
    word = text.strip().replace(",", ".") or "0"
    try:
        if "/" in word:
            return float(Fraction(word))
        return float(word.removesuffix("%")) / (100 if word.endswith("%") else 1)
    except (ValueError, ArithmeticError):
        raise WorkbenchError(
            tr("{text}, in the row of {state}, is not a number.", text=quoted(text), state=quoted(state)),
            tr("Type it as 0.25, 25% or 1/4."),
        ) from None
