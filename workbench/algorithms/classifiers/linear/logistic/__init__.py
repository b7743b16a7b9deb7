"""Logistic regression."""

from dataclasses import replace
from functools import partial

import numpy as np

from workbench.algorithms.numerics import class_counts, softmax
from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import in_english, tr
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    Encoder,
    FittedClassifier,
    Integer,
    Kind,
    Number,
    Progress,
    Schema,
    Switch,
    View,
)
from workbench.plugins.encoding import encoded_width
from workbench.plugins.explaining import front_runners
from workbench.plugins.text_tables import aligned
from workbench.views.kinds import BarsView, SidedBarsView
from workbench.wording import quoted

from ..equations import Sums, encoded_bytes, figure, lasso_option, one_of
from ..evidence import label_evidence
from .likelihood import Likelihood

_BFGS_UP_TO = 1_000
"""Past this many weights, its square matrix is too slow."""


class LogisticModel(FittedClassifier, stored_as="Logistic"):
    """`classes` are those that had instances. Each but the last has a sum: its log odds against the last."""

    sums: Sums
    classes: Array
    ridge: float

    def predict(self, data: Dataset) -> Array:
        probabilities = np.zeros((len(data), len(self.schema.class_attribute.labels)))
        probabilities[:, self.classes] = softmax(np.column_stack([self.sums.of(data), np.zeros(len(data))]))
        return probabilities

    @property
    def _labels(self) -> list[str]:
        return [self.schema.class_attribute.labels[code] for code in self.classes]

    def _terms(self) -> tuple[list[str], Array, Array]:
        """Names, coefficients and odds ratios. A ratio that no float can hold is text."""
        shown = self.sums.shown(keep_zeros=True)
        coefficients = self.sums.coefficients[shown]
        names = [self.sums.encoder.names[column] for column in shown]
        ratios, extreme = np.exp(coefficients.clip(-700, 700)).astype(object), np.abs(coefficients) > 700
        ratios[extreme] = [f"exp({each:.3g})" for each in coefficients[extreme]]
        return names, coefficients, ratios

    def explain(self, row: Dataset) -> list[View]:
        if len(self.classes) < 2:
            return []
        first, second = front_runners(np.append(self.sums.of(row)[0], 0))
        places = np.arange(len(self.classes) - 1)
        mix = (1.0 * (places == first) - (places == second)) / np.log(2)
        codes = (self.classes[first], self.classes[second])
        return [label_evidence(self.sums, row, mix, codes, tr("Doublings of the odds"))]

    @in_english()
    def describe(self) -> str:
        title = f"Logistic Regression with ridge parameter of {self.ridge:g}"
        if len(self.classes) == 1:
            return f"{title}\nEvery training instance has the class {self._labels[0]}."
        names, coefficients, ratios = self._terms()
        heading = [["", "Class"], ["Variable", *self._labels[:-1]]]
        first = zip([*names, "Intercept"], [*coefficients, self.sums.intercepts], strict=True)
        tables = [
            aligned(
                heading,
                [[name, *(v if isinstance(v, str) else figure(v) for v in values)] for name, values in rows],
            )
            for rows in (first, zip(names, ratios, strict=True))
        ]
        return f"{title}\nCoefficients...\n{tables[0]}\n\n\nOdds Ratios...\n{tables[1]}"

    def views(self, data: Dataset) -> list[View]:
        *labels, last = self._labels
        if not labels:
            return []
        caption = tr(
            "Each sum gives the logarithm of the odds: at 0 the two classes are equally likely, "
            "and each 0.7 more doubles the odds."
        )
        equations = self.sums.equations_view(
            [tr("log odds of {label} against {last}", label=label, last=last) for label in labels], caption
        )
        rows = sampled(data)
        return [one_of(tr("Class"), labels, partial(self._influence, rows)), equations]

    def _influence(self, data: Dataset, index: int) -> View:
        label, last = self._labels[index], self._labels[-1]
        # Without a caption of its own, it brings only the remarks on the bars.
        bars = self.sums.bars(index, tr("Influence"), "", "", data)
        own = self._worded(bars, quoted(label), quoted(last))
        if len(self.classes) > 2:
            return own
        other = self._worded(replace(bars, values=-bars.values), quoted(last), quoted(label))
        # Where nothing says which label matters, it is most often the rarer.
        if 2 * (data.class_values == self.classes[0]).sum() > len(data):
            own, other, last = other, own, label
        return SidedBarsView(
            own.title, own.value_label, own.names, own.values, last, other, caption=own.caption
        )

    def _worded(self, bars: BarsView, label: str, last: str) -> BarsView:
        caption = tr(
            "Higher values speak for {label} where the bar points right, and for {last} where it points left.",
            label=label,
            last=last,
        )
        scaled = (self.sums.encoder.scales != 1).any()
        unit = (
            tr("Change in log odds of {label} per standard deviation", label=label)
            if scaled
            else tr("Change in log odds of {label} per unit", label=label)
        )
        return replace(bars, value_label=unit, caption=caption + bars.caption)


class Logistic(Classifier):
    name = "weka.classifiers.functions.Logistic"
    group = "Linear"
    has_regression_table = True
    summary = tr(
        "Turns a weighted sum of the attributes into a probability for each class. Easy to interpret."
    )
    paper = "le Cessie and van Houwelingen (1992). Ridge estimators in logistic regression."
    capabilities = Capabilities(classes=[Kind.NOMINAL], sparse=True)
    recommended = True
    weka_ignored = {"-C": False}

    ridge = Number(
        "-R",
        1e-8,
        tr("Ridge (L2 penalty)"),
        tr("Shrinks the weights. Try 1 or more where attributes are many."),
        low=0,
        weka="ridge",
    )
    most_steps = Integer(
        "-M",
        -1,
        tr("Most steps"),
        tr("Stops the search early. With -1 it goes on until nothing improves."),
        low=-1,
        low_means=tr("no limit"),
        weka="maxIts",
    )
    lasso = lasso_option()
    standardize = Switch(
        "-S",
        True,
        tr("Standardize"),
        tr("Lets the penalties treat all attributes alike, whatever their units."),
        advanced=True,
        weka="!doNotStandardizeAttributes",
    )

    by_bfgs = Switch(
        "-bfgs",
        False,
        tr("Search as Weka does"),
        tr(
            "It takes longer and stops a little short. That matters only where the classes separate perfectly."
        ),
        advanced=True,
        only_if=lambda learner: not learner.lasso,
    )

    def as_in_weka(self, schema: Schema) -> dict[str, bool]:
        return {"by_bfgs": True}

    def memory_needed(self, data: Dataset) -> float:
        classes = len(data.schema.class_attribute.labels)
        return 3 * encoded_bytes(data) + 8.0 * classes * (4 * len(data) + 60 * encoded_width(data.schema))

    def fit(self, data: Dataset, progress: Progress) -> LogisticModel:
        data = data.without_weightless()
        present = np.flatnonzero(class_counts(data))
        labels = len(data.schema.class_attribute.labels)
        is_small = (labels - 1) * (encoded_width(data.schema) + 1) <= _BFGS_UP_TO
        by_bfgs = self.by_bfgs and not self.lasso and is_small and len(present) > 1
        # Weka also fits the classes that have no instances.
        present = np.arange(labels) if by_bfgs else present
        encoder = Encoder.of(data, "standard" if self.standardize else "none", keep_zeros=True)
        classes = np.searchsorted(present, data.class_values)
        likelihood = Likelihood(encoder.matrix(data), classes, len(present), data.weights, self.ridge)
        if by_bfgs:
            table = likelihood.by_bfgs(self.most_steps, progress)
        else:
            table = likelihood.best(self.lasso, self.most_steps, progress)
        progress(1)
        return LogisticModel(data.schema, Sums(encoder, table[:, :-1].T, table[:, -1]), present, self.ridge)
