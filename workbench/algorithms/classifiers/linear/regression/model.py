"""A fitted regression equation."""

import numpy as np

from workbench.data import Array
from workbench.language import in_english, tr, trn
from workbench.plugins import Dataset, FittedClassifier, TableView, View
from workbench.views.kinds import Cell
from workbench.wording import quoted

from ..equations import Sums, figure
from ..evidence import contributions, number_evidence
from .indicators import Indicators

_HINTS = {
    tr("Coefficient"): tr(
        "What one unit more adds to the prediction, if the other attributes stay the same."
    ),
    tr("Standard error"): tr("How much the coefficient would vary from one sample to another."),
    "t": tr("The coefficient over its standard error. Between -2 and 2, it could well be chance."),
}


class RegressionModel(FittedClassifier, stored_as="LinearRegression"):
    """`errors` has the standard error of each weight of `sums`, or NaN."""

    indicators: Indicators
    sums: Sums
    errors: Array

    def predict(self, data: Dataset) -> Array:
        return self.sums.of(self.indicators.transform(data))[:, 0]

    def explain(self, row: Dataset) -> list[View]:
        parts, start = contributions(self.sums, self.indicators.transform(row), np.ones(1))
        widths = [max(0, len(a.labels) - 1) if a.is_nominal else 1 for a in self.schema]
        owners = np.repeat(np.arange(len(widths)), widths)
        return [number_evidence(row, np.bincount(owners, parts, len(widths)), start)]

    @in_english()
    def describe(self) -> str:
        names, coefficients = self.sums.encoder.names, self.sums.coefficients[:, 0]
        terms = [f"{figure(coefficients[j]):>12} * {names[j]} +" for j in np.flatnonzero(coefficients)]
        terms.append(f"{figure(self.sums.intercepts[0]):>12}")
        return f"Linear Regression Model\n\n{self.schema.class_name} =\n\n" + "\n".join(terms)

    def views(self, data: Dataset) -> list[View]:
        target = self.schema.class_attribute.name
        equation = self.sums.equations_view(
            [target], tr("Multiply each value by its number, and add everything up.")
        )
        if not self.sums.weights.any():
            return [equation]
        caption = tr(
            "How far the predicted {target} moves when one attribute rises by a typical amount.",
            target=quoted(target),
        )
        influence = self.sums.bars(0, tr("Influence"), tr("Change per standard deviation"), caption)
        return [equation, influence, self._table()]

    def _table(self) -> View:
        sums = self.sums
        coefficients, errors = sums.coefficients[:, 0], self.errors / sums.encoder.scales
        rows: list[list[Cell]] = []
        for column in sums.shown():
            value, error = float(coefficients[column]), float(errors[column])
            doubt = [error, value / error] if error > 0 else [None, None]
            rows.append([sums.encoder.names[column], value, *doubt])
        rows.append([tr("(intercept)"), float(sums.intercepts[0]), None, None])
        caption = tr(
            "Each coefficient is in its attribute's own units, so a large one need not be an important one."
        )
        if dropped := int((coefficients == 0).sum()):
            caption += " " + trn(
                "The model leaves out {n} term that added too little. Choosing terms on the same data "
                "makes the rest look surer than they are.",
                "The model leaves out {n} terms that added too little. Choosing terms on the same data "
                "makes the rest look surer than they are.",
                dropped,
            )
        return TableView(tr("Coefficients"), [tr("Attribute"), *_HINTS], rows, _HINTS, caption=caption)
