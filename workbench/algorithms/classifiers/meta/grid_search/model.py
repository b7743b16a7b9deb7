"""The model that a grid search chose, with the scores on the way."""

import numpy as np

from workbench.data import Array
from workbench.language import in_english, tr, translated
from workbench.plugins import Dataset, TableView, View
from workbench.views.kinds import Cell

from ..tuned import FLATTERS, Axis, Choosing
from ..wrapping import told_apart


class GridChoice(Choosing, stored_as="GridSearch"):
    """`rough` and `fine` have the scores by 2 and by 10 folds: a row per x, and NaN where not tried."""

    axes: tuple[Axis, ...]
    measure: str
    rough: Array
    fine: Array
    best: tuple[int, ...]

    def check(self) -> None:
        if not self.rough.shape == self.fine.shape == tuple(len(axis.texts) for axis in self.axes):
            raise ValueError("the scores do not match the grid")

    def _choices(self) -> list[str]:
        return [
            f"{translated(axis.name)} = {axis.texts[at]}"
            for axis, at in zip(self.axes, self.best, strict=True)
        ]

    @in_english()
    def describe(self) -> str:
        score = f"Evaluation: {self.measure} {self.fine[self.best]:.4g}"
        lines = [
            "GridSearch:",
            f"Classifier: {self.chosen}",
            "",
            score,
            f"Values: {', '.join(self._choices())}",
        ]
        return "\n".join([*lines, "", self.inner.describe()])

    def views(self, data: Dataset) -> list[View]:
        first = tr(
            "The {measure} of each pair of values, in a quick test with 2 inner folds.",
            measure=translated(self.measure),
        )
        then = tr(
            "The {measure} around the best pair, with 10 inner folds. Chosen: {values}.",
            measure=translated(self.measure), values=", ".join(self._choices()),
        )  # fmt: skip
        tables = (
            self._table(tr("Best settings"), self.fine, f"{then} {FLATTERS}"),
            self._table(tr("Whole grid"), self.rough, first),
        )
        return told_apart(*tables, *self.inner.views(data))

    def _table(self, title: str, scores: Array, caption: str) -> TableView:
        (down, across), known = self.axes, ~np.isnan(scores)
        columns = np.flatnonzero(known.any(axis=0))
        headers = [translated(down.name), *(f"{translated(across.name)} {across.texts[y]}" for y in columns)]
        rows: list[list[Cell]] = [
            [down.texts[x], *(float(scores[x, y]) if known[x, y] else None for y in columns)]
            for x in np.flatnonzero(known.any(axis=1))
        ]
        return TableView(title, headers, rows, caption=caption)
