"""Weights that cannot read backwards where attributes move together."""

from itertools import pairwise

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.sampling import USUAL_SAMPLE, sampled
from workbench.models.together import moving_together
from workbench.plugins import Encoder

_MOST_ATTRIBUTES, _MOST_CELLS, _LABELS_OF_A_SET = 100, 2_000_000, 3


def joint_weights(encoder: Encoder, weights: Array, data: Dataset) -> tuple[Array, Array]:
    """The weights, and which of them are of collinear terms.

    Such terms share their effect in any way at all, even with opposite signs. So each gets the slope
    of their whole sum along it. They all tell one story, so only the first few labels of a set keep a weight.
    """
    rows = sampled(data, max(50, min(USUAL_SAMPLE, _MOST_CELLS // max(1, len(weights)))))
    strongest = dict.fromkeys(encoder.sources[np.argsort(-np.abs(weights), kind="stable")].tolist())
    sets = [each for each in moving_together(rows, [*strongest][:_MOST_ATTRIBUTES]) if len(each) > 1]
    joint, is_joint = weights.copy(), np.zeros(len(weights), bool)
    encoded = encoder.encode(rows) if sets else np.empty(0)
    for each in sets:
        columns = np.flatnonzero(np.isin(encoder.sources, each))
        values = encoded[:, columns] - encoded[:, columns].mean(axis=0)
        spreads = (values**2).sum(axis=0)
        slopes = values.T @ (values @ weights[columns]) / np.where(spreads > 1e-12, spreads, np.inf)
        is_label = np.array([encoder.schema[int(j)].is_nominal for j in encoder.sources[columns]])
        order = [j for j in np.argsort(-np.abs(slopes).round(9), kind="stable") if is_label[j]]
        twins = [b for a, b in pairwise(order) if np.isclose(slopes[a], slopes[b])]
        slopes[[*twins, *[j for j in order if j not in twins][_LABELS_OF_A_SET:]]] = 0
        joint[columns], is_joint[columns] = slopes, True
    return joint, is_joint
