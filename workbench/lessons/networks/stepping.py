"""An online learner, stopped in the middle of an epoch."""

from collections.abc import Sequence

import numpy as np

from workbench.algorithms.classifiers.linear.online.learners import Perceptron
from workbench.algorithms.classifiers.linear.online.model import OnlineModel
from workbench.data import Dataset
from workbench.plugins.progress import SILENT


def after_seeing(data: Dataset, rows: Sequence[int], loss: int, rate: float) -> OnlineModel:
    """The unit that starts with zero weights, and learns from these rows in this order."""
    order = iter([np.array(rows, np.int64)])
    return Perceptron(normalize=False).descend(data, SILENT, order, loss=loss, rate=rate, epochs=1)
