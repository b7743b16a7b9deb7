"""A quicker way to a linear machine on many rows."""

import threading
import warnings
from typing import Any

import numpy as np

from workbench.data import Array

# LIBLINEAR draws from one generator for the whole process.
_liblinear_lock = threading.Lock()


def liblinear(inputs: Any, targets: Array, costs: Array, epsilon: float | None) -> tuple[Array, float]:
    """Weights and bias by dual coordinate descent (Hsieh et al., 2008)."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import LinearSVC, LinearSVR

    # It penalises the bias too, which matters least where that is near 0.
    centre = np.zeros(inputs.shape[1])
    if isinstance(inputs, np.ndarray):
        centre = inputs.mean(axis=0)
        inputs = inputs - centre
    settings = {"dual": True, "tol": 0.01, "max_iter": 2_000, "random_state": 1}
    solver = (
        LinearSVC(loss="hinge", **settings) if epsilon is None else LinearSVR(epsilon=epsilon, **settings)
    )
    with _liblinear_lock, warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        solver.fit(inputs, targets, sample_weight=costs)
    weights = solver.coef_.ravel()
    return weights, float(solver.intercept_[0] - centre @ weights)
