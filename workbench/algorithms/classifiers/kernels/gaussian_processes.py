"""Regression by a Gaussian process."""

from typing import Any

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    Kind,
    Number,
    Progress,
    ScatterView,
    View,
    WorkbenchError,
)
from workbench.plugins.encoding import encoded_width

from ..linear.equations import dense, encoded_bytes, figure
from .learner import SCALED_AS, OnKernel
from .machines import Machines, kernel_inputs
from .smoreg import RegressionMachine
from .solver import Machine, gram_matrix
from .views import sample
from .whole_matrix import check_matrix_size


class Process(RegressionMachine, stored_as="GaussianProcesses"):
    """Every training instance has a dual, and `mean` is that of the scaled class."""

    mean: float

    def describe(self) -> str:
        machines, duals = self.machines, self.machines.support_of(0)[1]
        blocks = [
            "Gaussian Processes",
            f"Kernel used:\n  {machines.kernel.build().formula()}",
            f"All values shown based on: {self.scaled_as or 'unscaled'} training data",
            f"Average Target Value : {figure(self.mean)}",
            "Inverted Covariance Matrix * Target-value Vector:\n"
            f"    Lowest Value = {figure(duals.min())}\n    Highest Value = {figure(duals.max())}",
        ]
        if machines.sums is not None:
            blocks.append(f"Attribute weights:\n\n{machines.sums.equation(0, self.scaled_as)}")
        return "\n\n".join(blocks)

    def views(self, data: Dataset) -> list[View]:
        target, rows = self.schema.class_attribute.name, sample(data, self.machines)
        fit = ScatterView(
            tr("Fit"),
            tr("Actual {target}", target=target),
            tr("Predicted {target}", target=target),
            rows.class_values,
            self.predict(rows),
            rows.row_ids,
            caption=tr("Training instances. The more noise it assumes, the nearer to the mean it predicts."),
        )
        return [*self.weight_views(data), fit]


class GaussianProcesses(OnKernel):
    name = "weka.classifiers.functions.GaussianProcesses"
    summary = tr("Predicts a number by a smooth curve that passes near the training instances.")
    paper = "MacKay (1998). Introduction to Gaussian processes."
    capabilities = Capabilities(classes=[Kind.NUMERIC, Kind.DATE])
    weka_ignored = {"-S": True}

    noise = Number(
        "-L",
        1.0,
        tr("Noise"),
        tr("How far the scaled class strays from the curve. Lower values follow the data more closely."),
        low=1e-6,
        high=1e100,
        weka="noise",
    )

    def _goes_by_columns(self, data: Dataset) -> bool:
        """A linear kernel needs only a matrix of the columns, where those are fewer than the rows."""
        return self.kernel.build().is_linear and encoded_width(data.schema) < len(data)

    def memory_needed(self, data: Dataset) -> float:
        side = encoded_width(data.schema) if self._goes_by_columns(data) else len(data)
        return 4 * encoded_bytes(data) + 20.0 * side**2

    def fit(self, data: Dataset, progress: Progress) -> Process:
        data = data.without_weightless()
        by_columns, kernel = self._goes_by_columns(data), self.kernel.build()
        if not by_columns:
            check_matrix_size(self.title(), data, tr("Take a sample with Resample, or choose SMOreg."))
        encoder, (targets, offset, scale) = self.encoder_for(data), self.scaled_class(data)
        inputs, mean = kernel_inputs(encoder, data), float(np.average(targets, weights=data.weights))
        # A heavy instance is one that was measured with less noise.
        noises = self.noise**2 / data.weights
        solve = _by_columns if by_columns else _by_rows
        duals, weights, constant = solve(kernel, inputs, targets - mean, noises, progress.between(0, 0.6))
        machine = Machine(np.arange(len(data)), duals, mean + constant, weights)
        progress(1)
        machines = Machines.of(self.kernel, encoder, data, inputs, [machine])
        return Process(data.schema, machines, offset, scale, SCALED_AS[self.scaling], mean)


def _by_rows(
    kernel: Any, inputs: Any, targets: Array, noises: Array, progress: Progress
) -> tuple[Array, Array | None, float]:
    """The duals, and of a linear kernel the weights and the constant."""
    duals = _solved(gram_matrix(kernel, inputs, progress), noises, targets)
    if not kernel.is_linear:
        return duals, None, 0.0
    return duals, duals @ inputs, kernel.lower_order * float(duals.sum())


def _by_columns(
    kernel: Any, inputs: Any, targets: Array, noises: Array, progress: Progress
) -> tuple[Array, Array | None, float]:
    """The same answer as a ridge regression. Lower-order terms are one more column, of ones."""
    weighted, extra = inputs.T / noises, float(kernel.lower_order)
    edge = extra * weighted.sum(axis=1)[:, None]
    products = np.block([[dense(weighted @ inputs), edge], [edge.T, extra * (1 / noises).sum()]])
    with_class = np.append(weighted @ targets, extra * (targets / noises).sum())
    solution = _solved(products, np.ones(len(products)), with_class)
    weights, constant = solution[:-1], float(solution[-1])
    return (targets - inputs @ weights - constant) / noises, weights, constant


def _solved(matrix: Array, diagonal: Array, targets: Array) -> Array:
    """`matrix` is symmetric, and is used up."""
    from scipy.linalg import cho_factor, cho_solve

    matrix[np.diag_indices(len(matrix))] += diagonal
    try:
        return cho_solve(cho_factor(matrix.T, overwrite_a=True), targets)
    except ValueError as fault:
        raise WorkbenchError(
            tr("The Gaussian process has no answer with this kernel."),
            tr("Normalize the attributes, or raise the noise."),
        ) from fault
