"""Linear regression."""

from typing import Any

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Choice,
    Classifier,
    Dataset,
    Encoder,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
)

from ..equations import Sums, lasso_option
from .indicators import Indicators, indicator_count
from .least_squares import Products, simplified, without_collinear
from .model import RegressionModel

M5, NONE, GREEDY = "M5 method", "none", "greedy"
MAX_TERMS = 3_000


class LinearRegression(Classifier):
    name = "weka.classifiers.functions.LinearRegression"
    group = "Linear"
    has_regression_table = True
    summary = tr(
        "Predicts a number as a weighted sum of the attributes, and leaves out those that do not help."
    )
    paper = "Akaike (1974). A new look at the statistical model identification."
    capabilities = Capabilities(classes=[Kind.NUMERIC, Kind.DATE], sparse=True)
    recommended = True
    weka_ignored = {"-minimal": False, "-additional-stats": False, "-use-qr": False}

    selection = Choice(
        "-S",
        M5,
        tr("Attribute selection"),
        tr(
            "M5 drops the smallest weights while that costs little. Greedy drops those that are missed least."
        ),
        {M5: "0", NONE: "1", GREEDY: "2"},
        only_if=lambda learner: not learner.lasso,
        weka="attributeSelectionMethod",
    )
    drop_collinear = Switch(
        "-C",
        True,
        tr("Drop collinear"),
        tr("Leaves out attributes that nearly repeat others, whose huge weights would cancel out."),
        only_if=lambda learner: not learner.lasso,
        weka="eliminateColinearAttributes",
    )
    ridge = Number(
        "-R",
        1e-8,
        tr("Ridge (L2 penalty)"),
        tr("Shrinks the weights, which steadies them."),
        low=0,
        weka="ridge",
    )
    lasso = lasso_option()

    def objection(self, schema: Schema) -> Objection | None:
        found, terms = super().objection(schema), indicator_count(schema)
        if found is None and terms > MAX_TERMS and not self.lasso:
            return Objection(
                tr(
                    "The equation would have {terms:,} terms, and the limit is {limit:,}.",
                    terms=terms,
                    limit=MAX_TERMS,
                ),
                tr("Remove attributes with very many labels, or set an L1 penalty, which has no such limit."),
            )
        return found

    def memory_needed(self, data: Dataset) -> float:
        terms = indicator_count(data.schema)
        rows = 3.0 * data.size_in_bytes() if data.is_sparse else 8.0 * len(data) * terms
        return 4 * rows + (0 if self.lasso else 40.0 * terms**2)

    def fit(self, data: Dataset, progress: Progress) -> RegressionModel:
        indicators = Indicators.of(data)
        numbers = indicators.transform(data)
        encoder = Encoder.of(numbers, "standard", keep_zeros=True)
        inputs, mean = encoder.matrix(numbers), np.average(data.class_values, weights=data.weights)
        progress(0.3)
        fit = self._lasso if self.lasso and inputs.shape[1] else self._least_squares
        weights, errors = fit(inputs, data.class_values - mean, data.weights, progress.between(0.3, 1))
        bias = mean - (data.weights @ inputs / data.weights.sum()) @ weights
        progress(1)
        return RegressionModel(
            data.schema, indicators, Sums(encoder, weights[:, None], np.array([bias])), errors
        )

    def _least_squares(
        self, inputs: Any, targets: Array, row_weights: Array, progress: Progress
    ) -> tuple[Array, Array]:
        total = row_weights.sum()
        means = row_weights @ inputs / total
        products = judge = Products.of(inputs, means, targets, row_weights, self.ridge)
        solution = products.solve(np.flatnonzero(products.inputs.diagonal() > 1e-9 * total))
        if self.drop_collinear:
            deviation = np.sqrt(products.of_class / (total - 1 if total > 1 else total))
            solution = without_collinear(solution, deviation, progress.between(0.2, 0.5))
        if self.selection != NONE:
            if (row_weights != 1).any():
                # As in Weka, the weights steer each fit but not the choice between fits.
                judge = Products.of(inputs, means, targets, np.sign(row_weights), self.ridge)
            solution = simplified(solution, judge, self.selection == GREEDY, progress.between(0.5, 1))
        solution = products.solve(solution.columns)
        weights, errors = np.zeros(inputs.shape[1]), np.full(inputs.shape[1], np.nan)
        weights[solution.columns], errors[solution.columns] = solution.weights, solution.standard_errors()
        return weights, errors

    def _lasso(
        self, inputs: Any, targets: Array, row_weights: Array, progress: Progress
    ) -> tuple[Array, Array]:
        from sklearn.linear_model import ElasticNet

        # scikit-learn's penalties go with half the mean squared error, and ours with the summed one.
        absolute, squared = self.lasso / 2 / row_weights.sum(), self.ridge / row_weights.sum()
        net = ElasticNet(
            absolute + squared, l1_ratio=absolute / (absolute + squared), max_iter=10_000, tol=1e-5
        )
        weights = net.fit(inputs, targets, sample_weight=row_weights).coef_
        return np.atleast_1d(weights), np.full(inputs.shape[1], np.nan)
