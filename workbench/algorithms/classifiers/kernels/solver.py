"""One support vector machine, solved by scikit-learn or, on many rows, by our own solvers."""

from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Progress, WorkbenchError

from .kernel import Kernel
from .linear_shortcuts import liblinear
from .working_sets import solve_in_sets

MATRIX_UP_TO = 4_000
"""Up to this many rows, the kernel's whole matrix at once is quicker than the solver's own cache."""
EXACT_LINEAR_UP_TO = 10_000
"""Past this, a linear machine goes to LIBLINEAR, whose time grows with the rows and not their square."""
CACHE_MEGABYTES = 200
_MOST_STEPS = 20_000_000
_STEPS_PER_ROW = 2_000
_TILE = 320
"""So many rows against so many stay in the processor's cache."""
_FEW_COLUMNS = 32
"""With no more than these, the solver's own dot products are quicker than a matrix."""


class Machine(NamedTuple):
    """`support` are row positions, and `duals` their signed weights. A linear machine has `weights`."""

    support: Array
    duals: Array
    bias: float
    weights: Array | None = None


class Problem(NamedTuple):
    """`targets` are 1 and -1, or numbers where there is an `epsilon`. `costs` bound each row's dual."""

    kernel: Kernel
    inputs: Any
    targets: Array
    costs: Array
    tolerance: float
    epsilon: float | None = None
    gram: Array | None = None

    def take(self, rows: Array) -> "Problem":
        gram = None if self.gram is None else self.gram[np.ix_(rows, rows)]
        return self._replace(
            inputs=self.inputs[rows], targets=self.targets[rows], costs=self.costs[rows], gram=gram
        )

    def solve(self) -> Machine:
        rows, linear = len(self.targets), self.kernel.is_linear
        if linear and self.inputs.shape[1] == 0:
            # scikit-learn refuses a table without columns, and takes its kernel's matrix.
            return self._libsvm(None)
        narrow = linear and isinstance(self.inputs, np.ndarray) and self.inputs.shape[1] <= _FEW_COLUMNS
        if linear and rows > (EXACT_LINEAR_UP_TO if narrow else MATRIX_UP_TO):
            return self._solve_roughly()
        if narrow:
            worth_it = self.epsilon is None and rows > 20 * _FEW_COLUMNS
            return (self._solve_narrow() if worth_it else None) or self._libsvm({"kernel": "linear"})
        if rows <= MATRIX_UP_TO or self.gram is not None:
            return self._libsvm(None)
        return self._solve_in_sets() or self._libsvm(self.kernel.libsvm_options())

    def _solve_in_sets(self) -> Machine | None:
        kernel, inputs = self.kernel, self.inputs
        found = solve_in_sets(
            lambda rows: _usable(kernel.matrix(inputs[rows], inputs[rows])),
            lambda rows, duals: expansion(kernel, inputs, inputs[rows], duals),
            self.targets,
            self.costs,
            self.epsilon,
            self.tolerance,
        )
        if found is None or not np.isfinite(found[1]):
            return None
        support = np.flatnonzero(found[0])
        return Machine(support, found[0][support], found[1])

    def _solve_narrow(self) -> Machine | None:
        """None where it does not settle, as on attributes of wildly different sizes."""
        from ._linear import solve

        bounds, middle = self.targets * self.costs, self.inputs[0]
        # The signed duals sum to 0, so moving the origin only moves the bias, and saves digits.
        duals, weights, bias = solve(
            for_kernel((self.inputs - middle).T),
            for_kernel(self.targets),
            np.minimum(bounds, 0),
            np.maximum(bounds, 0),
            float(self.tolerance),
            _STEPS_PER_ROW * len(bounds),
        )
        support, bias = np.flatnonzero(duals), float(bias - middle @ weights)
        return Machine(support, duals[support], bias, weights) if np.isfinite(bias) else None

    def _solve_roughly(self) -> Machine:
        weights, bias = liblinear(self.inputs, self.targets, self.costs, self.epsilon)
        errors = self.targets - (self.inputs @ weights + bias)
        past = errors * self.targets if self.epsilon is None else np.abs(errors) - self.epsilon
        support = np.flatnonzero(past >= -self.tolerance)
        return Machine(support, np.sign(errors[support]) * self.costs[support], bias, weights)

    def _libsvm(self, options: dict[str, Any] | None) -> Machine:
        """Without options, it is given the kernel's matrix."""
        from sklearn import config_context
        from sklearn.svm import SVC, SVR

        given = self.inputs if options else self.gram
        if given is None:
            # With a copy numpy takes the general product, which is quicker than its symmetric one.
            given = self.kernel.matrix(self.inputs, self.inputs.copy())
            _usable(given.diagonal())
        settings = {"tol": self.tolerance, "cache_size": CACHE_MEGABYTES, "max_iter": _MOST_STEPS}
        settings |= options or {"kernel": "precomputed"}
        solver = SVC(**settings) if self.epsilon is None else SVR(epsilon=self.epsilon, **settings)
        unsettled = WorkbenchError(
            tr("The support vector machine did not settle on an answer."),
            tr("Normalize the attributes, or lower the complexity C."),
        )
        try:
            with config_context(assume_finite=True, skip_parameter_validation=True):
                solver.fit(given, self.targets, sample_weight=self.costs)
        except ValueError as overflow:
            raise unsettled from overflow
        if solver.fit_status_:
            raise unsettled
        duals = (
            solver.dual_coef_ if isinstance(solver.dual_coef_, np.ndarray) else solver.dual_coef_.toarray()
        )
        weights = duals[0] @ self.inputs[solver.support_] if self.kernel.is_linear else None
        return Machine(solver.support_, duals[0], float(solver.intercept_[0]), weights)

    def outputs(self, machine: Machine, rows: Array) -> Array:
        """What a machine of this problem says of some of its rows."""
        if machine.weights is not None:
            return self.inputs[rows] @ machine.weights + machine.bias
        if self.gram is not None:
            return self.gram[np.ix_(rows, machine.support)] @ machine.duals + machine.bias
        return (
            expansion(self.kernel, self.inputs[rows], self.inputs[machine.support], machine.duals)
            + machine.bias
        )


def gram_matrix(kernel: Kernel, inputs: Any, progress: Progress) -> Array:
    """Each row against each, working out only half since the matrix is symmetric."""
    rows = inputs.shape[0]
    gram, step = np.empty((rows, rows)), max(8, rows // 40)
    for start in range(0, rows, step):
        block = _usable(kernel.matrix(inputs[start : start + step], inputs[: start + step]))
        gram[start : start + step, : start + step], gram[: start + step, start : start + step] = (
            block,
            block.T,
        )
        progress(((start + step) / rows) ** 2)
    return gram


def expansion(kernel: Kernel, inputs: Any, vectors: Any, duals: Any) -> Array:
    """The kernel between inputs and vectors times `duals`, without holding all of it at once."""
    count, is_dense = vectors.shape[0], isinstance(vectors, np.ndarray)
    if is_dense and count > _TILE and len(inputs) > _TILE:
        parts = (slice(at, at + _TILE) for at in range(0, count, _TILE))
        return reduce(np.add, (expansion(kernel, inputs, vectors[part], duals[part]) for part in parts))
    step = max(_TILE, _TILE * _TILE // max(1, count)) if is_dense else max(1, 1_000_000 // max(1, count))
    starts = range(0, max(1, inputs.shape[0]), step)
    return np.concatenate([(duals.T @ kernel.matrix(vectors, inputs[at : at + step])).T for at in starts])


def _usable(values: Array) -> Array:
    # The solver keeps them as 32-bit floats.
    if not max(values.max(), -values.min()) < 1e37:
        raise WorkbenchError(
            tr("The kernel's values are too large, or undefined."),
            tr("Normalize the attributes, or use a small whole number as the exponent."),
        )
    return values
