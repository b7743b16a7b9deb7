"""Scores in bits: Kononenko and Bratko's (1991) information score, and the cost of coding the class."""

from dataclasses import dataclass

import numpy as np

from .curves import ratio
from .predictions import Predictions

_LEAST_CHANCE = 5e-324
"""As in Weka, a class that was called impossible costs 1,074 bits."""


@dataclass(frozen=True)
class EntropyMeasures:
    """Sums of bits over the scored instances, whose weight is `weight`.

    The classes cost `prior_complexity` to code by their shares in training, and `scheme_complexity` by the model.
    """

    information_score: float
    prior_complexity: float
    scheme_complexity: float
    weight: float

    @property
    def relative_information_score(self) -> float:
        """In percent."""
        return float(ratio(100 * self.information_score, self.prior_complexity))

    @property
    def complexity_improvement(self) -> float:
        return self.prior_complexity - self.scheme_complexity

    def per_instance(self, bits: float) -> float:
        return float(ratio(bits, self.weight))


def entropy_measures(predictions: Predictions) -> EntropyMeasures:
    """For a class with labels."""
    rows = np.flatnonzero(predictions.scored)
    actual, weights = predictions.actual[rows].astype(np.intp), predictions.weights[rows]
    prior, given = predictions.priors[predictions.folds[rows], actual], predictions.output[rows, actual]
    bits = [-np.log2(np.maximum(p, _LEAST_CHANCE)) for p in (prior, given, 1 - prior, 1 - given)]
    scores = np.where(given >= prior, bits[0] - bits[1], bits[3] - bits[2])
    score, prior_bits, scheme_bits = (float(each @ weights) for each in (scores, bits[0], bits[1]))
    return EntropyMeasures(score, prior_bits, scheme_bits, float(weights.sum()))
