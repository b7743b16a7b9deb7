"""Clusterers that are built round another."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.evaluation.testing import rows_to_cluster
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Clusterer,
    Dataset,
    FittedClusterer,
    FittedFilter,
    Number,
    Objection,
    Progress,
    Schema,
    Scheme,
    SchemeOption,
    View,
    WorkbenchError,
    apply_filter,
)
from workbench.plugins.reshaping import wrapping_objection

from .em import EM
from .em.model import FittedMixture


class Wrapping(Clusterer):
    group = "Wrappers"

    clusterer = SchemeOption(
        "-W",
        "SimpleKMeans",
        tr("Clusterer"),
        tr("What finds the groups."),
        kind="clusterer",
        trailing=True,
        weka="clusterer",
    )

    def memory_needed(self, data: Dataset) -> float:
        return float(super().memory_needed(data) + self.clusterer.build().memory_needed(data))

    def fit_inner(self, data: Dataset, progress: Progress) -> FittedClusterer:
        plugin: Clusterer = self.clusterer.build()
        return plugin.fit(rows_to_cluster(plugin, data), progress)


def _columns_for(fitted: FittedClusterer, data: Dataset) -> Dataset:
    return data.select(map(data.schema.index, fitted.schema.names))


class FilteredClusters(FittedClusterer, stored_as="FilteredClusterer"):
    filter_scheme: Scheme
    filter: FittedFilter
    inner_scheme: Scheme
    inner: FittedClusterer

    @property
    def cluster_count(self) -> int:
        return self.inner.cluster_count

    def as_measured(self, data: Dataset) -> Dataset:
        return self.inner.as_measured(self._filtered(data))

    def _filtered(self, data: Dataset) -> Dataset:
        return _columns_for(self.inner, self.filter.transform(data))

    def predict(self, data: Dataset) -> Array:
        return self.inner.predict(self._filtered(data))

    def log_densities(self, data: Dataset) -> Array | None:
        return self.inner.log_densities(self._filtered(data))

    def figures(self) -> dict[str, float]:
        return self.inner.figures()

    def describe(self) -> str:
        heading = f"FilteredClusterer using {self.inner_scheme} on data filtered through {self.filter_scheme}"
        return f"{heading}\n\nClusterer Model\n{self.inner.describe()}"

    def views(self, data: Dataset) -> Sequence[View]:
        return self.inner.views(self._filtered(data))


class FilteredClusterer(Wrapping):
    name = "weka.clusterers.FilteredClusterer"
    summary = tr("Runs a filter first, and then a clusterer on what comes out.")

    filter = SchemeOption(
        "-F", "AllFilter", tr("Filter"), tr("What prepares the instances."), kind="filter", weka="filter"
    )

    def handles(self) -> Capabilities:
        inner = self.clusterer.build().handles()
        if self.filter.title == "AllFilter":
            return inner
        return replace(self.filter.build().handles(), classes=(), weights=inner.weights)

    def objection(self, schema: Schema) -> Objection | None:
        return (
            wrapping_objection(self.filter)
            or super().objection(schema)
            or self.filter.build().objection(schema)
        )

    def fit(self, data: Dataset, progress: Progress) -> FilteredClusters:
        fitted, filtered = apply_filter(self.filter, data, progress.between(0, 0.3))
        inner = self.fit_inner(filtered.with_class(None), progress.between(0.3, 1))
        return FilteredClusters(data.schema, self.filter, fitted, self.clusterer, inner)


class Densities(FittedMixture, stored_as="MakeDensityBasedClusterer"):
    inner: FittedClusterer | None = None

    def means(self) -> None:
        """Its means are those of the wrapped clusters, whose members are not quite its own."""

    def describe(self) -> str:
        return "\n".join([
            "MakeDensityBasedClusterer:", "", "Wrapped clusterer:", self.inner.describe() if self.inner else "", "",
            "Fitted estimators (with ML estimates of variance):", "", self.estimate_table(),
        ])  # fmt: skip

    def views(self, data: Dataset) -> list[View]:
        caption = tr(
            "Each cluster is a bell curve for each number, and a count for each label that starts at 1."
        )
        return [replace(super().views(data)[0], caption=caption)]


class MakeDensityBasedClusterer(Wrapping):
    name = "weka.clusterers.MakeDensityBasedClusterer"
    summary = tr("Fits bell curves to another clusterer's groups, so that they get a likelihood as EM's do.")
    compiled = True

    least_deviation = Number(
        "-M", EM.least_deviation.default, tr("Least deviation"), EM.least_deviation.help,
        low=1e-100, high=1e100, advanced=True, weka="minStdDev",
    )  # fmt: skip

    def objection(self, schema: Schema) -> Objection | None:
        return super().objection(schema) or self.clusterer.build().objection(schema)

    def fit(self, data: Dataset, progress: Progress) -> Densities:
        data = data.without_weightless()
        inner = self.fit_inner(data, progress.between(0, 0.9))
        members = np.arange(inner.cluster_count)[:, None] == inner.predict(_columns_for(inner, data))
        if not members.any():
            raise WorkbenchError(tr("{title} found no clusters.", title=self.clusterer.title))
        problem = EM(least_deviation=self.least_deviation).problem(data)
        sizes = members @ data.weights + 1
        mixture = replace(problem.maximised(members, None, is_start=False), priors=sizes / sizes.sum())
        measures = {"log_likelihood": problem.mean_of(mixture.memberships(problem.cells)[1])}
        scale = problem.scale
        return Densities(data.schema, mixture, scale.typical, measures, "", np.zeros(0), scale.empty, inner)
