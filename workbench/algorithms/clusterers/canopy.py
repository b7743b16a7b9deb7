"""Rough clusters from one pass over the instances."""

import math

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import Clusterer, Dataset, Integer, Number, Progress, View
from workbench.wording import exact

from .centres import NearestCentre, Points
from .scale import RangeScale
from .tally import Tally


def _distances(scaled: Array, centre: Array, labels: Array) -> Array:
    gaps = scaled - centre
    gaps[:, labels >= 0] = gaps[:, labels >= 0] != 0
    return np.sqrt(np.einsum("ij,ij->i", gaps, gaps))


class Canopies(NearestCentre, stored_as="Canopy"):
    tight: float
    loose: float

    def predict(self, data: Dataset) -> Array:
        return Points.of(data, self.scale).nearest(self.centroids)[0]

    def keeps_rows(self) -> bool:
        """A centre may be a single instance."""
        return True

    def describe(self) -> str:
        labels = np.array([0 if attribute.is_nominal else -1 for attribute in self.schema])
        scaled = self.scale.scaled(self.centroids)
        lines = [
            "Canopy clustering", "=================", "",
            f"Number of canopies (cluster centers) found: {self.cluster_count}",
            f"T2 radius: {self.tight:.3f}", f"T1 radius: {self.loose:.3f}", "",
        ]  # fmt: skip
        for number, centre in enumerate(self.centroids):
            near = np.flatnonzero(_distances(scaled, scaled[number], labels) < self.loose)
            values, weight = ",".join(self.texts(centre, 6)), exact(self.weights[number])
            lines.append(f"Cluster {number}: {values},{{{weight}}} <{','.join(map(str, near))}>")
        return "\n".join(lines)

    def views(self, data: Dataset) -> list[View]:
        caption = tr(
            "Each centre is the average of the instances that its canopy caught. Every instance then goes "
            "to the nearest centre, so the final sizes differ."
        )
        return [self.centroid_view(data, tr("Centres"), caption)]


class Canopy(Clusterer):
    name = "weka.clusterers.Canopy"
    group = "Centres"
    summary = tr("Makes rough groups in one quick pass: an instance far from all groups starts a new one.")
    paper = "McCallum, Nigam and Ungar (2000). Efficient clustering of high-dimensional data sets."
    compiled = True
    count_option = "clusters"

    clusters = Integer(
        "-N", -1, tr("Clusters"), tr("How many groups to keep. With -1, the radius decides."),
        low=-1, low_means=tr("automatic"), high=10_000, weka="numClusters",
    )  # fmt: skip
    tight = Number(
        "-t2", -1.0, tr("Radius (T2)"),
        tr("An instance this near to a canopy joins it. Below 0, the spread of the data sets it."), weka="t2",
    )  # fmt: skip
    loose = Number(
        "-t1", -1.25, tr("Outer radius (T1)"),
        tr("Canopies this near are listed as overlapping. Below 0, it is a multiple of T2."), advanced=True,
        weka="t1",
    )  # fmt: skip
    most_candidates = Integer(
        "-max-candidates", 100, tr("Most canopies"), tr("No new canopy starts while there are this many."),
        low=1, high=10_000, advanced=True, weka="maxNumCandidateCanopiesToHoldInMemory",
    )  # fmt: skip
    pruning_period = Integer(
        "-periodic-pruning", 10_000, tr("Prune every"), tr("Small canopies are dropped after this many instances."),
        low=1, advanced=True, weka="periodicPruningRate",
    )  # fmt: skip
    least_density = Number(
        "-min-density",
        2.0,
        tr("Least size"),
        tr("A canopy with fewer instances is dropped."),
        low=0,
        advanced=True,
        weka="minimumCanopyDensity",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Decides the order in which instances are taken."), weka="seed")

    def fit(self, data: Dataset, progress: Progress) -> Canopies:
        data = data.without_weightless()
        points, random = Points.of(data, RangeScale.of(data)), JavaRandom(self.seed)
        # Passing over ten numbers gives the order that Weka's canopies show.
        random.next_doubles(5)
        order, scaled = random.shuffled(np.arange(len(data))), points.scale.scaled(points.filled)
        tight = self.tight if self.tight >= 0 else _usual_radius(scaled, points.labels)
        owners = self._cover(scaled, points.labels, order, tight, progress)
        founders = order[owners[order] == order]
        sizes = np.bincount(owners[owners >= 0], minlength=len(data))[founders]
        kept = founders[sizes >= min(self.least_density, sizes.max())]
        if 0 < self.clusters < len(kept):
            kept = founders[np.argsort(-sizes, kind="stable")[: self.clusters]]
        numbers = np.full(len(data) + 1, len(kept))
        numbers[kept] = np.arange(len(kept))
        tally = Tally(points.filled, points.labels, points.weights)
        tally.count(numbers[owners], len(kept) + 1)
        centres, weights = tally.centres()[:-1], tally.weights[:-1].copy()
        if self.clusters > len(kept):
            known = {tuple(centre) for centre in centres}
            drawn = points.random_starts(self.clusters, self.seed)
            extra = [row for row in drawn if tuple(row) not in known][: self.clusters - len(kept)]
            centres, weights = np.vstack([centres, *extra]), np.append(weights, np.zeros(len(extra)))
        loose = self.loose if self.loose >= 0 else -self.loose * tight
        return Canopies(data.schema, points.scale, centres, weights, tight, loose)

    def _cover(self, scaled: Array, labels: Array, order: Array, radius: float, progress: Progress) -> Array:
        """For each instance, the one that began the first canopy within reach, or -1."""
        owners, founders = np.full(len(order), -1), list[int]()
        sizes = np.zeros(len(order))
        for start in range(0, len(order), self.pruning_period):
            if small := [row for row in founders if sizes[row] < self.least_density]:
                owners[np.isin(owners, small)] = -1
                founders = [row for row in founders if owners[row] >= 0]
            left, place = order[start : start + self.pruning_period], 0
            while len(left) and place < self.most_candidates:
                progress(start / len(order))
                if place == len(founders):
                    founders.append(int(left[0]))
                distances = _distances(scaled[left], scaled[founders[place]], labels)
                is_caught = (distances < radius) | (distances == 0)
                owners[left[is_caught]] = founders[place]
                sizes[founders[place]] += is_caught.sum()
                left, place = left[~is_caught], place + 1
        return owners


def _usual_radius(scaled: Array, labels: Array) -> float:
    """Its square is half of each number's deviation on its range, and a quarter for each nominal attribute."""
    spread = scaled[:, labels < 0].std(axis=0, ddof=1).sum() if len(scaled) > 1 else 0.0
    return math.sqrt(spread / 2 + (labels >= 0).sum() / 4)
