"""Each row's main reasons: how far the answer is from that with other rows' values in their place."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind
from workbench.data.cells import DAY
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins import Progress
from workbench.plugins.explaining import value_text
from workbench.wording import roughly

from .model import Model
from .stand_ins import StandIns

MAIN_REASONS = 3
_CELLS_AT_ONCE, _MOST_NAMED = 4_000_000, 2
_LEAST_POINTS, _LEAST_SHARE = 0.5, 0.01


@dataclass(frozen=True, eq=False)
class RowReasons:
    """`changes` has a column for each of `sets`: percentage points for the row's label in `codes`, or an amount."""

    rows: Dataset
    target: Attribute
    sets: tuple[tuple[str, ...], ...]
    codes: Array | None
    changes: Array
    leans: dict[str, Array]

    def main(self, position: int, most: int = MAIN_REASONS) -> list[int]:
        """The sets that move this row's answer, the strongest first."""
        sizes = np.abs(self.changes[position])
        least = _LEAST_POINTS if self.codes is not None else _LEAST_SHARE * sizes.max(initial=0)
        return [int(j) for j in np.argsort(-sizes, kind="stable")[:most] if sizes[j] > least]

    def values_text(self, position: int, number: int) -> str:
        """'tenure = 2, TotalCharges = 108'. A set is named by the values that go with the way it moves the answer."""
        sign = np.sign(self.changes[position, number])
        names = sorted(self.sets[number], key=lambda name: -sign * self.leans[name][position])
        values = ", ".join(value_text(self.rows, name, position) for name in names[:_MOST_NAMED])
        if (more := len(names) - _MOST_NAMED) > 0:
            return trn("{values} and {n} related", "{values} and {n} related", more, values=values)
        return values

    def text(self, position: int, number: int) -> str:
        values, change = self.values_text(position, number), float(self.changes[position, number])
        sign = "+" if change > 0 else "−"
        if self.target.kind is Kind.DATE:
            days = float(f"{abs(change) / DAY:.3g}")
            return trn("{sign}{n} day: {values}", "{sign}{n} days: {values}", days, values=values, sign=sign)
        if self.codes is None:
            return f"{sign}{roughly(abs(change))}: {values}"
        label = self.target.labels[self.codes[position]]
        return trn(
            "{sign}{n} point for {label}: {values}",
            "{sign}{n} points for {label}: {values}",
            round(abs(change)),
            values=values,
            sign=sign,
            label=label,
        )

    def texts(self) -> list[list[str]]:
        return [[self.text(row, each) for each in self.main(row)] for row in range(len(self.rows))]


def reason_columns(texts: list[list[str]]) -> list[Column]:
    # English on purpose, as the names of attributes are.
    cells = np.array([[*row, *[None] * (MAIN_REASONS - len(row))] for row in texts], dtype=object)
    return [Column(Attribute(f"reason {j + 1}", Kind.STRING), cells[:, j]) for j in range(MAIN_REASONS)]


def model_reasons(model: Model, rows: Dataset, progress: Progress) -> RowReasons:
    """`rows` have the model's input schema."""
    if model.stand_ins is None:
        raise WorkbenchError(
            tr("This model keeps nothing to find a row's reasons with."),
            tr("Classifiers from earlier versions do not. Train it again, and save it again."),
        )
    target = model.learner.schema.class_attribute
    return row_reasons(
        replace(model, shaping=None).predict, rows, model.stand_ins, target, model.outcome, progress
    )


def row_reasons(
    predict: Callable[[Dataset], Array],
    rows: Dataset,
    stand_ins: StandIns,
    target: Attribute,
    outcome: str | None,
    progress: Progress,
) -> RowReasons:
    """They are about the `outcome` that matters, or without one about each row's likeliest label."""
    count, sets = len(stand_ins.values), stand_ins.sets
    values = dict(zip(stand_ins.names, stand_ins.values.T, strict=True))
    width = rows.size_in_bytes() // (8 * max(1, len(rows))) + len(target.labels) + 1
    step, usual = max(1, _CELLS_AT_ONCE // (count * width)), predict(rows)
    codes = None
    if target.is_nominal:
        codes = np.full(len(rows), target.codes[outcome]) if outcome in target.codes else usual.argmax(axis=1)
    changes = np.zeros((len(rows), len(sets)))
    for start in range(0, len(rows), step):
        places = np.arange(start, min(start + step, len(rows)))
        copies = rows.take(np.tile(places, count))
        for number, names in enumerate(sets):
            progress((start + len(places) * number / len(sets)) / len(rows), tr("Finding reasons"))
            given = {rows.schema.index(n): [_column(rows.schema[n], values[n], len(places))] for n in names}
            others = predict(copies.replacing(given)).reshape(count, len(places), -1)
            moved = (usual[places].reshape(len(places), -1) - others).mean(axis=0)
            changes[places, number] = (
                moved[:, 0] if codes is None else 100 * moved[places - start, codes[places]]
            )
    if codes is None:
        changes[np.abs(changes) < 1e-12 * np.abs(usual)[:, None]] = 0
    leans = {name: stand_ins.lean(rows, name, codes) for name in stand_ins.names}
    return RowReasons(rows, target, sets, codes, np.nan_to_num(changes), leans)


def _column(attribute: Attribute, values: Array, each: int) -> Column:
    """Text has no typical value, so it is compared with none."""
    cells = attribute.missing_column(len(values))
    cells[~np.isnan(values)] = values[~np.isnan(values)]
    return Column(attribute, np.repeat(cells, each))
