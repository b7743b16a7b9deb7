"""Made-up answers of a model, for tests of what is measured from them."""

import numpy as np

from workbench import Attribute
from workbench.evaluation.predictions import Predictions


def predictions_of(actual, output, weights=None):
    output, rows = np.array(output, dtype=float), len(actual)
    target = Attribute.nominal("y", "abcde"[: output.shape[1]]) if output.ndim == 2 else Attribute("y")
    weights = np.ones(rows) if weights is None else weights.astype(float)
    priors = output.mean(axis=0, keepdims=True)
    return Predictions(
        target, np.arange(rows), np.zeros(rows, int), weights, np.array(actual, float), output, priors
    )


def random_labels(seed, rows=150, ties=True):
    """Two to five classes. Odd seeds have weights."""
    random, size = np.random.default_rng(seed), 2 + seed % 4
    actual = random.integers(size, size=rows)
    votes = random.integers(1, 6, (rows, size)) if ties else random.uniform(1, 6, (rows, size))
    votes[np.arange(rows), actual] += random.integers(0, 4, rows)
    weights = random.integers(1, 5, rows) if seed % 2 else None
    return predictions_of(actual, votes / votes.sum(axis=1, keepdims=True), weights)


def random_numbers(seed, weighted=False):
    """Errors are standard normal."""
    random = np.random.default_rng(seed)
    actual = random.normal(10, 3, 80)
    return predictions_of(
        actual, actual + random.normal(size=80), random.uniform(0.1, 3, 80) if weighted else None
    )
