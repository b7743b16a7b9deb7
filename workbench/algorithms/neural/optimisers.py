"""Ways to lower a network's error. Each tells a `Course` of every epoch, and stops when that says so."""

from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Progress

from .layers import Examples, Layers

_ADAM_MEMORY = (0.9, 0.999)
_ABSURD = 1e3
"""Errors this many times that at the start mean that the weights are running away."""


class Course:
    """The errors by epoch, as root mean squares of the outputs, and the weights to keep.

    Those are the last ones, or with a validation set the ones that did best on it. It ends after more
    than `patience` epochs without a new best, or with `only_rises`, that many in a row without a fall.
    """

    def __init__(
        self,
        layers: Layers,
        training: Examples,
        start: Array,
        epochs: int,
        progress: Progress,
        validation: Examples | None = None,
        patience: int = 0,
        only_rises: bool = False,
    ) -> None:
        self.layers, self.training, self.epochs = layers, training, epochs
        self._validation, self._patience, self._progress = validation, patience, progress
        self._only_rises, self._last_gain = only_rises, 0
        self._training_weight = float(training.weights.sum())
        self._absurd_error = _ABSURD * (1 + self._error(layers.loss(start, training), self._training_weight))
        self.weights, self.kept_epoch, self.diverged = start, 0, False
        self.training_errors: list[float] = []
        self.validation_errors: list[float] = []

    def goes_on(self, weights: Array, loss: float) -> bool:
        error = self._error(loss, self._training_weight)
        if not (error < self._absurd_error and np.isfinite(weights.sum())):
            self.diverged = True
            return False
        self.training_errors.append(error)
        epoch, errors = len(self.training_errors), self.validation_errors
        self._progress(epoch / self.epochs, tr("Epoch {epoch} of {epochs}", epoch=epoch, epochs=self.epochs))
        if self._validation is not None:
            errors.append(
                self._error(self.layers.loss(weights, self._validation), self._validation.weights.sum())
            )
        if epoch == 1 or not errors or errors[-1] < errors[self.kept_epoch - 1]:
            self.weights, self.kept_epoch = weights.copy(), epoch
        if self.kept_epoch == epoch or (self._only_rises and errors[-1] < errors[-2]):
            self._last_gain = epoch
        return epoch < self.epochs and epoch - self._last_gain <= self._patience

    def _error(self, loss: float, weight: float) -> float:
        return float(np.sqrt(2 * loss / (weight * self.layers.sizes[-1])))


def online(course: Course, rate: float, momentum: float, decay: bool) -> None:
    """Rumelhart, Hinton and Williams's rule. With `decay`, the rate is divided by the epoch's number."""
    from ._online import epoch

    rows, layers = course.training, course.layers
    arrays = (*map(for_kernel, (rows.inputs, rows.targets, rows.weights)), np.array(layers.sizes, np.uint64))
    weights, steps = course.weights.copy(), np.zeros(len(course.weights))
    for number in range(1, course.epochs + 1):
        loss = epoch(
            *arrays, layers.linear_output, weights, steps, rate / number if decay else rate, momentum
        )
        if not course.goes_on(weights, loss):
            return


def adam(course: Course, rate: float, batch: int, ridge: float, seed: int) -> None:
    """Kingma and Ba (2015), on batches that are shuffled anew in each epoch."""
    rows, layers, random = course.training, course.layers, np.random.default_rng(seed % 2**32)
    weights, (mean, square) = course.weights.copy(), np.zeros((2, len(course.weights)))
    penalties, mean_weight = layers.ridge_of(ridge / rows.weights.sum()), rows.weights.mean()
    first, second = _ADAM_MEMORY
    steps, going = 0, True
    while going:
        total = 0.0
        for chosen in np.array_split(random.permutation(len(rows)), -(-len(rows) // batch)):
            loss, gradient = layers.gradient(weights, rows.take(chosen))
            gradient = gradient / (len(chosen) * mean_weight) + penalties * weights
            total, steps = total + loss, steps + 1
            mean += (1 - first) * (gradient - mean)
            square += (1 - second) * (gradient * gradient - square)
            weights -= rate / (1 - first**steps) * mean / (np.sqrt(square / (1 - second**steps)) + 1e-8)
        going = course.goes_on(weights, total)


def penalised(weights: Array, layers: Layers, rows: Examples, penalties: Array) -> tuple[float, Array]:
    """The loss with its ridge, and their gradient."""
    loss, gradient = layers.gradient(weights, rows)
    return loss + float(penalties @ np.square(weights)) / 2, gradient + penalties * weights


def whole_batch(course: Course, method: str, ridge: float) -> None:
    """scipy's "CG" or "L-BFGS-B". An epoch is one of its iterations, and it may converge early."""
    from scipy.optimize import minimize

    penalties = course.layers.ridge_of(ridge)

    def report(intermediate_result: Any) -> None:
        weights = intermediate_result.x
        if not course.goes_on(weights, max(intermediate_result.fun - penalties @ np.square(weights) / 2, 0)):
            raise StopIteration

    problem = (course.layers, course.training, penalties)
    limits = {"maxiter": course.epochs} | ({"maxfun": 50 * course.epochs} if method == "L-BFGS-B" else {})
    # The matrices are small, and numpy's and scipy's pools of threads would only wait for each other.
    with threadpool_limits(1):
        minimize(penalised, course.weights, problem, method, jac=True, callback=report, options=limits)
    if not course.training_errors:
        course.goes_on(course.weights, course.layers.loss(course.weights, course.training))
