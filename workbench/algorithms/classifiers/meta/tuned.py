"""A model whose options were chosen by trying them, with the score of each setting."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.language import in_english, tr, translated, untranslated
from workbench.plugins import (
    CurvesView,
    Dataset,
    Integer,
    Number,
    Option,
    Scheme,
    Series,
    TableView,
    View,
)
from workbench.storage.stored import Stored
from workbench.wording import with_digits

from .scoring import error_name
from .wrapping import Delegating, told_apart

FLATTERS = tr("The best of many scores flatters, so judge the model by the result's own figures.")


class Axis(Stored, stored_as="SearchAxis"):
    """One option's values. `numbers` is None for choices."""

    name: str
    texts: tuple[str, ...]
    numbers: Array | None

    @classmethod
    def of(cls, option: Option[Any], values: Sequence[Any]) -> Axis:
        numbers = np.array(values, dtype=np.float64) if isinstance(option, Number | Integer) else None
        return cls(untranslated(option.label), tuple(map(option.text, values)), numbers)

    @property
    def cells(self) -> Sequence[str | float]:
        return [*map(translated, self.texts)] if self.numbers is None else self.numbers.tolist()

    def places(self) -> tuple[Array, Sequence[str]]:
        """Where each value goes on a plot, and the ticks if those are just counted off."""
        if self.numbers is None:
            return np.arange(len(self.texts)), self.texts
        # Values such as 0.01, 1 and 100 would crowd at one end of a plain scale.
        if len(self.numbers) > 2 and np.median(self.numbers - self.numbers.min()) < 0.1 * np.ptp(
            self.numbers
        ):
            order = self.numbers.argsort()
            return order.argsort(), [self.texts[index] for index in order]
        return self.numbers, ()


class Choosing(Delegating):
    """It answers by the model of the `chosen` scheme."""

    chosen: Scheme


class Tuned(Choosing, stored_as="CVParameterSelection"):
    """`errors` has an entry per combination of the axes' values, the last axis changing fastest."""

    axes: tuple[Axis, ...]
    errors: Array
    best: int

    @in_english()
    def describe(self) -> str:
        lines = ["Cross-validated Parameter selection."]
        lines += [f"Tried for {axis.name}: {', '.join(axis.texts)}" for axis in self.axes] or [
            "No option was varied."
        ]
        lines.append(f"Chosen: {self.chosen}")
        if self.axes:
            lines.append(
                f"{error_name(self.schema)} in the inner folds: {with_digits(self.errors[self.best])}"
            )
        return "\n".join([*lines, "", self.inner.describe()])

    def views(self, data: Dataset) -> list[View]:
        own = [*map(self._curve, range(len(self.axes))), self._table()] if self.axes else []
        return told_apart(*own, *self.inner.views(data))

    def _curve(self, number: int) -> CurvesView:
        axis, grid = self.axes[number], self.errors.reshape([len(axis.texts) for axis in self.axes])
        best: list[Any] = list(np.unravel_index(self.best, grid.shape))
        errors = grid[(*best[:number], slice(None), *best[number + 1 :])]
        places, ticks = axis.places()
        order = places.argsort()
        remarks = [tr("The value with the lowest error is chosen."), FLATTERS]
        if len(self.axes) > 1:
            remarks.insert(1, tr("The other options are at their chosen values."))
        return CurvesView(
            tr("Error by {option}", option=translated(axis.name).lower()),
            translated(axis.name),
            error_name(self.schema),
            [Series(tr("Inner cross-validation"), places[order], errors[order])],
            {tr("Chosen"): float(places[best[number]])},
            tuple(map(translated, ticks)),
            caption=" ".join(remarks),
        )

    def _table(self) -> TableView:
        settings = zip(product(*(axis.cells for axis in self.axes)), self.errors.tolist(), strict=True)
        rows = [
            [*cells, error, tr("yes") if index == self.best else ""]
            for index, (cells, error) in enumerate(settings)
        ]
        headers = [*(translated(axis.name) for axis in self.axes), error_name(self.schema), tr("Chosen")]
        caption = (
            tr("Every setting that was tried, cross-validated within the training data.") + " " + FLATTERS
        )
        return TableView(tr("Settings tried"), headers, rows, caption=caption)
