"""A fitted regression equation."""

import numpy as np

from workbench.data import Array
from workbench.language import in_english, tr
from workbench.plugins import Dataset, Encoder, FittedClassifier, View
from workbench.wording import quoted

from ..equations import Sums, figure
from ..evidence import contributions, number_evidence
from .indicators import Indicators


class RegressionModel(FittedClassifier, stored_as="LinearRegression"):
    """`errors` has the standard error of each weight of `sums`, or NaN."""

    indicators: Indicators
    sums: Sums
    errors: Array

    def predict(self, data: Dataset) -> Array:
        return self.sums.of(self.indicators.transform(data))[:, 0]

    def explain(self, row: Dataset) -> list[View]:
        parts, start = contributions(self.sums, self.indicators.transform(row), np.ones(1))
        return [number_evidence(row, np.bincount(self._owners, parts, len(self.schema)), start)]

    @in_english()
    def describe(self) -> str:
        names, coefficients = self.sums.encoder.names, self.sums.coefficients[:, 0]
        terms = [f"{figure(coefficients[j]):>12} * {names[j]} +" for j in np.flatnonzero(coefficients)]
        terms.append(f"{figure(self.sums.intercepts[0]):>12}")
        return f"Linear Regression Model\n\n{self.schema.class_name} =\n\n" + "\n".join(terms)

    def views(self, data: Dataset) -> list[View]:
        target, sums = self.schema.class_attribute.name, self._by_label(data)
        equation = sums.equations_view(
            [target], tr("Multiply each value by its number, and add everything up.")
        )
        if not self.sums.weights.any():
            return [equation]
        caption = tr(
            "How far the predicted {target} moves when one attribute rises by a typical amount.",
            target=quoted(target),
        )
        influence = sums.bars(0, tr("Influence"), tr("Change per standard deviation"), caption, data)
        return [equation, influence]

    def _by_label(self, data: Dataset) -> Sums:
        """The same sum with a term for each label, against the commonest, in place of Weka's runs of labels."""
        encoder, own = Encoder.of(data, "standard"), self.sums.coefficients[:, 0]
        owners, constant = self._owners[self.sums.encoder.sources], float(self.sums.intercepts[0])
        coefficients = np.zeros(len(encoder.scales))
        for index, typical in zip(self.schema.inputs, encoder.typical, strict=True):
            effects = own[owners == index]
            if (order := self.indicators.orders.get(index)) is not None and len(order):
                effects = np.append(0, effects.cumsum())[np.argsort(order)]
                base = effects[0 if len(order) <= 2 else int(typical)]
                effects, constant = (effects - base)[len(order) == 2 :], constant + base
            coefficients[encoder.sources == index] = effects
        weights = coefficients * np.where(np.isfinite(encoder.scales), encoder.scales, 0)
        return Sums(encoder, weights[:, None], np.array([constant + encoder.offsets @ coefficients]))

    @property
    def _owners(self) -> Array:
        """The attribute behind each column that the indicators give."""
        widths = [max(0, len(a.labels) - 1) if a.is_nominal else 1 for a in self.schema]
        return np.repeat(np.arange(len(widths)), widths)
