"""A straight line on one attribute."""

import numpy as np

from workbench.data import Array
from workbench.language import in_english, tr
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    FittedClassifier,
    Kind,
    Progress,
    Schema,
    Switch,
    TextView,
    View,
)
from workbench.views import sketch

from ..equations import figure
from ..evidence import number_evidence

_TIE, _MOST_POINTS = 1e-10, 2_000


class Line(FittedClassifier, stored_as="SimpleLinearRegression"):
    """The line goes through (`centre`, `mean`). `attribute` is None where none varies."""

    attribute: int | None
    slope: float
    centre: float
    mean: float
    if_missing: float

    def check(self) -> None:
        if self.attribute is not None and self.attribute not in self.schema.inputs:
            raise ValueError("the line has no attribute")

    def _at(self, values: Array) -> Array:
        return np.where(np.isnan(values), self.if_missing, self.mean + self.slope * (values - self.centre))

    def predict(self, data: Dataset) -> Array:
        return self._at(np.zeros(len(data)) if self.attribute is None else data.numbers(self.attribute))

    def explain(self, row: Dataset) -> list[View]:
        parts = (np.arange(len(self.schema)) == self.attribute) * (self.predict(row)[0] - self.mean)
        return [number_evidence(row, parts, self.mean)]

    def _formula(self) -> str:
        if self.attribute is None:
            return figure(self.mean)
        constant = self.mean - self.slope * self.centre
        name, sign = self.schema.names[self.attribute], "-" if constant < 0 else "+"
        return f"{figure(self.slope)} * {name} {sign} {figure(abs(constant))}"

    @in_english()
    def describe(self) -> str:
        if self.attribute is None:
            return f"Predicting constant {self._formula()}"
        return (
            f"Linear regression on {self.schema.names[self.attribute]}\n\n{self._formula()}\n\n"
            f"Predicting {figure(self.if_missing)} if attribute value is missing."
        )

    def views(self, data: Dataset) -> list[View]:
        target = self.schema.class_attribute.name
        equation = TextView(tr("Equation"), f"{target} = {self._formula()}")
        if self.attribute is None:
            return [equation]
        known = data.take(~np.isnan(data.numbers(self.attribute)))
        shown = known.take(slice(None, None, -(-len(known) // _MOST_POINTS)))
        values, classes = shown.numbers(self.attribute), shown.class_values
        ends = np.array([values.min(), values.max()])
        layers = [
            sketch.Points(values, classes, 6, name=tr("Training instances"), colour="muted"),
            sketch.Line(ends, self._at(ends), name=self._formula(), colour="accent"),
        ]
        ranges = _padded(values), _padded(np.append(classes, self._at(ends)))
        caption = tr("Of all attributes, this one's line comes nearest to the instances.")
        name = self.schema.names[self.attribute]
        return [sketch.SketchView(tr("Line"), name, target, layers, *ranges, caption=caption), equation]


def _padded(values: Array) -> tuple[float, float]:
    margin = 0.05 * float(np.ptp(values)) or 1.0
    return float(values.min()) - margin, float(values.max()) + margin


class SimpleLinearRegression(Classifier):
    name = "weka.classifiers.functions.SimpleLinearRegression"
    group = "Linear"
    summary = tr("Predicts a number by a straight line on the one attribute that does it best.")
    capabilities = Capabilities([Kind.NUMERIC, Kind.DATE], [Kind.NUMERIC, Kind.DATE])
    weka_ignored = {"-additional-stats": False}

    zero_if_missing = Switch(
        "-zero-if-missing",
        False,
        tr("Predict 0 for a new gap"),
        tr("As Weka does where no training instance lacked the attribute. Otherwise it predicts the mean."),
        advanced=True,
    )

    def as_in_weka(self, schema: Schema) -> dict[str, bool]:
        return {"zero_if_missing": True}

    def fit(self, data: Dataset, progress: Progress) -> Line:
        data = data.without_weightless()
        mean = float(np.average(data.class_values, weights=data.weights))
        best, most_saved = Line(data.schema, None, 0.0, 0.0, mean, mean), -1.0
        for done, index in enumerate(data.schema.inputs):
            progress(done / len(data.schema))
            line, saved = self._line(data, index, mean)
            if line is not None and saved > most_saved * (1 + _TIE):
                best, most_saved = line, saved
        return best

    def _line(self, data: Dataset, index: int, overall: float) -> tuple[Line | None, float]:
        """With the squared error that it saves. Rows without a value get their own mean."""
        values = data.numbers(index)
        known = ~np.isnan(values)
        values, classes, weights = values[known], data.class_values[known], data.weights[known]
        if not len(values) or not np.ptp(values):
            return None, 0.0
        centre, mean = (float(weights @ each / weights.sum()) for each in (values, classes))
        weighted = weights * (values - centre)
        product = float(weighted @ (classes - mean))
        slope = product / float(weighted @ (values - centre))
        saved, if_missing = slope * product, 0.0 if self.zero_if_missing else overall
        if not known.all():
            gaps = data.weights[~known]
            if_missing = float(gaps @ data.class_values[~known] / gaps.sum())
            saved += weights.sum() * (mean - overall) ** 2 + gaps.sum() * (if_missing - overall) ** 2
        return Line(data.schema, index, slope, centre, mean, if_missing), saved
