"""What the filters that ask a classifier share."""

import numpy as np

from workbench.data import MISSING_LABEL, Array


def answers_of(predicted: Array) -> Array:
    """As the cells of a class column."""
    if predicted.ndim == 1:
        return predicted
    return np.where(predicted.any(axis=1), predicted.argmax(axis=1), MISSING_LABEL)
