"""What the plot of a clustering draws."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.evaluation.distances import principal_components
from workbench.language import tr
from workbench.plugins import FittedClusterer
from workbench.views.clusters import Outline

from .result import Clustering
from .traits import Profile

_COMPONENTS = 3
_FEW_ATTRIBUTES = 6
_MOST_LABELS = 200
_MOST_OUTLINED = 40
_DEVIATIONS = 2


@dataclass(frozen=True, eq=False)
class ClusterMap:
    """`data` is the result's, with `components` principal components in front. `pair` is the best first look."""

    data: Dataset
    components: int
    pair: tuple[int, int]


def cluster_map(result: Clustering, profile: Profile) -> ClusterMap:
    data, used = result.data, result.clustered
    used = used.select(
        j for j, a in enumerate(used.schema) if a.is_numeric or 1 < len(a.labels) <= _MOST_LABELS
    )
    columns = []
    if len(used.schema) > 2:
        places, shares = principal_components(used, _COMPONENTS)
        names = (
            tr("Principal component {number} ({share:.0%})", number=number, share=share)
            for number, share in enumerate(shares, 1)
        )
        columns = [
            Column(Attribute(data.schema.unused_name(name)), values.copy())
            for name, values in zip(names, places.T, strict=True)
        ]
    telling = profile.telling_attributes()
    # Words that a filter made within the clusterer are no columns of the data.
    made = [
        a.name for a in (*telling[:2], *result.clustered.schema.attributes[:2]) if a.name not in data.schema
    ]
    data = data.appending(
        Column(result.clustered.schema[n], result.clustered.column(n)) for n in dict.fromkeys(made)
    )
    telling = [a for a in telling if a.name in data.schema]
    numbers = [a.name for a in telling if a.is_numeric]
    names_by_merit = [*numbers, *(a.name for a in telling), *made, *result.learner.schema.names]
    pair = sorted(len(columns) + data.schema.index(name) for name in list(dict.fromkeys(names_by_merit))[:2])
    # Where a label parts the clusters most, they lie on top of each other on two numbers.
    numbers_tell = len(numbers) >= 2 and telling[0].is_numeric
    if len(columns) > 1 and (not numbers_tell or len(used.schema) > _FEW_ATTRIBUTES):
        pair = [0, 1]
    return ClusterMap(data.select([*columns, *range(len(data.schema))]), len(columns), (pair[0], pair[-1]))


def outlines(data: Dataset, clusters: Array, learner: FittedClusterer, x: int, y: int) -> list[Outline]:
    """The model's own centres and spreads where it has them, and otherwise those of the members."""
    attributes, points = (data.schema[x], data.schema[y]), data.matrix([x, y])
    used = [learner.schema.index(a.name) for a in attributes if a.name in learner.schema]
    are_numbers = all(attribute.is_numeric for attribute in attributes)
    centres = learner.centres() if len(used) == 2 else None
    spreads = learner.covariances(*used) if len(used) == 2 and are_numbers else None
    usable, found = ~np.isnan(points).any(axis=1) & (data.weights > 0), []
    for cluster in range(min(learner.cluster_count, _MOST_OUTLINED)):
        if not len(rows := np.flatnonzero(usable & (clusters == cluster))):
            continue
        members, weights = points[rows], data.weights[rows]
        middle = np.array([_typical(a, v, weights) for a, v in zip(attributes, members.T, strict=True)])
        centre, ellipse = middle if centres is None else centres[cluster, used], None
        if spreads is not None:
            ellipse = centre + ellipse_of(spreads[cluster])
        elif are_numbers and len(rows) > 2:
            ellipse = middle + ellipse_of(np.cov(members.T, aweights=weights, bias=True))
        found.append(Outline(cluster, centre, ellipse))
    return found


def _typical(attribute: Attribute, values: Array, weights: Array) -> float:
    if attribute.is_nominal:
        return float(np.bincount(values.astype(np.intp), weights).argmax())
    return float(np.average(values, weights=weights))


def ellipse_of(covariance: Array) -> Array:
    turn, deviations = np.linspace(0, 2 * np.pi, 73), np.sqrt(covariance.diagonal())
    correlation = covariance[0, 1] / deviations.prod() if deviations.all() else 0
    lag = np.arccos(np.clip(correlation, -1, 1))
    return _DEVIATIONS * deviations * np.column_stack([np.cos(turn), np.cos(turn - lag)])
