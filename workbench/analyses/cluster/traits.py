"""What sets each cluster apart from the data as a whole."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Attribute, Kind
from workbench.data.cells import cell_text
from workbench.language import tr
from workbench.plugins import HeatMapView, TableView
from workbench.views.kinds import Cell
from workbench.wording import roughly, without_remains

from .result import Clustering

MOST_CLUSTERS = 30
_MOST_MAPPED = 16
_PER_CLUSTER = 4
_NOTABLE = 0.2


@dataclass(frozen=True, eq=False)
class Trait:
    """A number, or with `label` the share that has that label. `inside` is its mean in each cluster.

    `gaps` are the differences from `overall`, in standard deviations of all data.
    """

    attribute: Attribute
    label: str | None
    overall: float
    inside: Array
    gaps: Array

    @property
    def name(self) -> str:
        return self.attribute.name if self.label is None else f"{self.attribute.name} = {self.label}"

    def words(self, place: int) -> str:
        is_more = self.gaps[place] > 0
        if self.label is not None:
            return (
                tr("more often {name}", name=self.name)
                if is_more
                else tr("less often {name}", name=self.name)
            )
        if self.attribute.kind is Kind.DATE:
            return tr("later {name}", name=self.name) if is_more else tr("earlier {name}", name=self.name)
        return tr("high {name}", name=self.name) if is_more else tr("low {name}", name=self.name)

    def text(self, value: float) -> str:
        if self.label is not None:
            return f"{value:.0%}"
        if self.attribute.kind is Kind.DATE:
            return cell_text(self.attribute, value)[:10]
        return roughly(value, 10 * float(np.fmax.reduce(np.abs(self.inside - self.overall))))


class Profile:
    """The traits of the largest `clusters`, on the attributes that they were found on."""

    def __init__(self, result: Clustering) -> None:
        sizes = result.sizes
        largest = np.argsort(-sizes, kind="stable")[:MOST_CLUSTERS]
        self.clusters = np.sort(largest[sizes[largest] > 0])
        self.sizes, self._all_count = sizes[self.clusters], int((sizes > 0).sum())
        places = np.full(result.cluster_count + 1, len(self.clusters))
        places[self.clusters] = np.arange(len(self.clusters))
        self.traits = list(_traits(result, places[result.assignments], self.clusters))
        self._gaps = np.array([trait.gaps for trait in self.traits]).reshape(
            len(self.traits), len(self.clusters)
        )

    def strongest(self, place: int, most: int) -> list[Trait]:
        """At most one for each attribute. Having a label says more than lacking another."""
        gaps, found = self._gaps[:, place], dict[str, Trait]()
        for number in np.argsort(-np.abs(gaps) - 1e-9 * np.sign(gaps), kind="stable"):
            if len(found) == most or abs(gaps[number]) < _NOTABLE:
                break
            found.setdefault(self.traits[number].attribute.name, self.traits[number])
        return list(found.values())

    def telling_attributes(self) -> list[Attribute]:
        """By the share of their spread that lies between the clusters."""
        order = np.argsort(-(self._gaps**2 @ self.sizes), kind="stable")
        return list({self.traits[n].attribute.name: self.traits[n].attribute for n in order}.values())

    def table(self) -> TableView:
        rows: list[list[Cell]] = []
        for place, (cluster, size) in enumerate(
            zip(self.clusters.tolist(), self.sizes.tolist(), strict=True)
        ):
            rows += [
                [
                    cluster,
                    size,
                    t.words(place),
                    t.text(t.inside[place]),
                    t.text(t.overall),
                    round(t.gaps[place], 2),
                ]
                for t in self.strongest(place, _PER_CLUSTER)
            ] or [[cluster, size, tr("much like the data as a whole")]]
        headers = [
            tr("Cluster"),
            tr("Instances"),
            tr("Stands out by"),
            tr("In the cluster"),
            tr("In all data"),
            tr("Difference"),
        ]
        hints = {
            tr("Difference"): tr("In standard deviations of all data. Beyond 1 or -1 is a large difference.")
        }
        caption = tr("Where each cluster's mean, or its share of a label, differs most from all data.")
        return TableView(tr("In words"), headers, rows, hints, caption=caption + self._limit())

    def heat_map(self) -> HeatMapView:
        strength = np.abs(self._gaps)
        # Each cluster's own strongest traits come before the weaker ones of any other.
        ranks = (-strength).argsort(axis=0, kind="stable").argsort(axis=0).min(axis=1)
        kept = np.sort(np.lexsort((-strength.max(axis=1), ranks))[:_MOST_MAPPED])
        caption = tr(
            "Each cluster's difference from all data, in standard deviations: blue above, orange below."
        )
        if len(kept) < len(self.traits):
            caption += " " + tr(
                "These are the {count} strongest of {total:,} traits.",
                count=len(kept),
                total=len(self.traits),
            )
        names, clusters = [self.traits[number].name for number in kept], [*map(str, self.clusters)]
        values = self._gaps[kept].round(2) + 0.0
        return HeatMapView(
            tr("Heat map"),
            tr("Trait"),
            tr("Cluster"),
            names,
            clusters,
            values,
            caption=caption + self._limit(),
        )

    def _limit(self) -> str:
        is_cut = self._all_count > MOST_CLUSTERS
        return (
            " "
            + tr(
                "The {most_clusters} largest of {all_count:,} clusters are shown.",
                most_clusters=MOST_CLUSTERS,
                all_count=self._all_count,
            )
            if is_cut
            else ""
        )


def _traits(result: Clustering, places: Array, clusters: Array) -> Iterator[Trait]:
    """`places` is past the last of `clusters` for the instances that are in none of them."""
    data, count, means = result.clustered, len(clusters), result.learner.means()
    for index, attribute in enumerate(data.schema if count else ()):
        if attribute.is_nominal:
            yield from _label_traits(attribute, data.column(index), data.weights, places, count)
        elif attribute.is_numeric:
            known = ~np.isnan(values := data.column(index)) & (data.weights > 0)
            values, weights, groups = values[known], data.weights[known], places[known]
            if len(values) and values.min() < values.max():
                mean = values @ weights / weights.sum()
                deviation = np.sqrt((values - mean) ** 2 @ weights / weights.sum())
                sums, totals = (np.bincount(groups, w, count)[:count] for w in (values * weights, weights))
                inside = np.divide(sums, totals, out=np.full(count, mean), where=totals > 0)
                if means is not None:
                    # The model's own count filled gaps, and in a mixture the instances that partly belong.
                    inside = means[clusters, index]
                mean = without_remains(mean, deviation)
                yield Trait(attribute, None, mean, inside, (inside - mean) / deviation)


def _label_traits(
    attribute: Attribute, codes: Array, weights: Array, places: Array, count: int
) -> Iterator[Trait]:
    labels = (*attribute.labels, tr("(missing)"))
    cells = codes.astype(np.int64) % len(labels) * (count + 1) + places
    table = np.bincount(cells, weights, len(labels) * (count + 1)).reshape(len(labels), -1)
    overall, totals = table.sum(axis=1) / table.sum(), table.sum(axis=0)[:count]
    seen = np.flatnonzero(overall > 0)
    # Rare labels of an attribute such as a name say nothing about a whole cluster.
    for code in np.sort(seen[np.argsort(-overall[seen], kind="stable")[:50]]) if len(seen) > 1 else ():
        share = overall[code]
        inside = np.divide(table[code, :count], totals, out=np.full(count, share), where=totals > 0)
        yield Trait(attribute, labels[code], share, inside, (inside - share) / np.sqrt(share * (1 - share)))
