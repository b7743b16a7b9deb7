"""Finding the weights under which the training classes are most likely."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.plugins import Progress

from ..equations import dense
from .bfgs import minimum

NEWTON_UP_TO = 600
"""Past this many weights, the curvature costs more than the steps that it saves."""
_MOST_NEWTON_STEPS, _MOST_OTHER_STEPS = 200, 5_000
_CELLS_AT_ONCE = 1_000_000


@dataclass(frozen=True)
class Likelihood:
    """Minus the log-likelihood, plus `ridge` times the squared weights.

    A table of weights has a row for each class but the last, whose score is 0, and the bias in its
    last column. Scores have a row per class too, since numpy reduces short rows slowly.
    """

    inputs: Any
    classes: Array
    class_count: int
    row_weights: Array
    ridge: float

    def probabilities(self, table: Array) -> tuple[Array, float]:
        """With the loss that they give."""
        scores = np.zeros((self.class_count, len(self.classes)))
        scores[:-1] = table[:, :-1] @ self.inputs.T + table[:, -1:]
        scores -= scores.max(axis=0)
        right = scores[self.classes, np.arange(len(self.classes))]
        totals = np.exp(scores, out=scores).sum(axis=0)
        loss = self.row_weights @ (np.log(totals) - right) + self.ridge * np.square(table[:, :-1]).sum()
        return scores / totals, float(loss)

    def gradient(self, table: Array, probabilities: Array) -> Array:
        errors = (probabilities[:-1] - (self.classes == np.arange(len(table))[:, None])) * self.row_weights
        return np.column_stack([errors @ self.inputs + 2 * self.ridge * table[:, :-1], errors.sum(axis=1)])

    def curvature(self, probabilities: Array) -> Array:
        count, width = self.class_count - 1, self.inputs.shape[1] + 1
        total = np.diag(np.tile([2 * self.ridge] * (width - 1) + [0.0], count))
        step = max(1, _CELLS_AT_ONCE // len(total))
        for start in range(0, len(self.classes), step):
            part = slice(start, start + step)
            rows, chances = dense(self.inputs[part]), probabilities[:-1, part].T
            rows = np.column_stack([rows, np.ones(len(rows))]) * np.sqrt(self.row_weights[part, None])
            spread = (chances[:, :, None] * rows[:, None, :]).reshape(len(rows), -1)
            total -= spread.T @ spread
            for index, block in enumerate(np.split(spread.T @ rows, count)):
                own = slice(index * width, (index + 1) * width)
                total[own, own] += block
        return total

    def _start(self) -> Array:
        table = np.zeros((self.class_count - 1, self.inputs.shape[1] + 1))
        counts = np.log(np.bincount(self.classes, self.row_weights, self.class_count) + 1)
        table[:, -1] = counts[:-1] - counts[-1]
        return table

    def by_bfgs(self, most_steps: int, progress: Progress) -> Array:
        start = self._start()

        def objective(flat: Array) -> tuple[float, Array]:
            table = flat.reshape(start.shape)
            probabilities, loss = self.probabilities(table)
            return loss, self.gradient(table, probabilities).ravel()

        return minimum(objective, start.ravel(), most_steps, progress).reshape(start.shape)

    def best(self, lasso: float, most_steps: int, progress: Progress) -> Array:
        """The table that minimises the loss plus `lasso` times the absolute weights. No limit is -1."""
        table = self._start()
        if not table.size or not most_steps:
            return table
        if table.size <= NEWTON_UP_TO and not lasso:
            return self._newton(table, most_steps if most_steps > 0 else _MOST_NEWTON_STEPS, progress)
        return self._quasi_newton(table, lasso, most_steps if most_steps > 0 else _MOST_OTHER_STEPS, progress)

    def _newton(self, table: Array, most_steps: int, progress: Progress) -> Array:
        probabilities, loss = self.probabilities(table)
        for number in range(most_steps):
            progress(number / (number + 6))
            gradient, curvature = self.gradient(table, probabilities), self.curvature(probabilities)
            # Columns that repeat others leave directions without any curvature.
            curvature += np.eye(len(curvature)) * (1e-13 * curvature.max() + 1e-12)
            step = np.linalg.solve(curvature, gradient.ravel()).reshape(table.shape)
            promised = float(np.vdot(step, gradient))
            for share in 0.5 ** np.arange(30):
                probabilities, reached = self.probabilities(table - share * step)
                if reached <= loss - 1e-4 * share * abs(promised):
                    break
            else:
                break
            table, loss = table - share * step, reached
            if promised < 1e-11 * (1 + loss):
                break
        return table

    def _quasi_newton(self, start: Array, lasso: float, most_steps: int, progress: Progress) -> Array:
        from scipy.optimize import Bounds, minimize

        # With the lasso, a weight is a positive part less a negative part, so that the penalty is smooth.
        signs = np.array([1.0, -1.0] if lasso else [1.0])
        charges = np.full(start.shape, lasso)
        charges[:, -1] = 0
        calls = 0

        def table_of(flat: Array) -> Array:
            return (signs @ flat.reshape(len(signs), -1)).reshape(start.shape)

        def loss_and_gradient(flat: Array) -> tuple[float, Array]:
            nonlocal calls
            calls += 1
            progress(calls / (calls + 100))
            table = table_of(flat)
            probabilities, loss = self.probabilities(table)
            slopes = signs[:, None, None] * self.gradient(table, probabilities) + charges
            return loss + float((flat.reshape(slopes.shape) * charges).sum()), slopes.ravel()

        first = np.maximum([start, -start], 0) if lasso else start
        found = minimize(
            loss_and_gradient,
            first.ravel(),
            jac=True,
            method="L-BFGS-B",
            bounds=Bounds(0, np.inf) if lasso else None,
            options={"maxiter": most_steps, "ftol": 1e-10},
        )
        return table_of(found.x)
