"""The pictures of a clustering. Clusters count from 0, and -1 is none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from workbench.data import Array, Dataset

from .kinds import HeatMapView, View


@dataclass(frozen=True, eq=False)
class Outline:
    """A cluster's centre on two attributes, and the points of its ellipse where both are numbers."""

    cluster: int
    centre: Array
    ellipse: Array | None


@dataclass(frozen=True, eq=False)
class ClusterMapView(View):
    """Instances on two attributes of `data`, at first `pair`. `outlines` takes the positions of any two."""

    data: Dataset
    pair: tuple[int, int]
    clusters: Array
    names: Sequence[str]
    outlines: Callable[[int, int], list[Outline]]


@dataclass(frozen=True, eq=False)
class DendrogramView(View):
    """Nodes count the instances, and then the joins. Join i unites the nodes `pairs[i]` at `heights[i]`.

    The cut starts where it leaves `cluster_count` clusters.
    """

    pairs: Array
    heights: Array
    row_ids: Array
    cluster_count: int


@dataclass(frozen=True, eq=False)
class SilhouetteView(View):
    """A bar for each of `values`, in this order, in which each cluster's bars lie together."""

    values: Array
    clusters: Array
    row_ids: Array
    mean: float


@dataclass(frozen=True, eq=False)
class ClassMatchView(HeatMapView):
    """Counts by class and cluster. `paired` has the class that each column stands for, or -1.

    The instance `row_ids[i]` lies in the row `classes[i]` and the column `columns[i]`.
    """

    paired: Array
    row_ids: Array
    classes: Array
    columns: Array
