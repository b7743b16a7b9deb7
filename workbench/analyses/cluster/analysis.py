"""Clustering, as the contract of results asks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from workbench.analyses.contract import Analysis, Parts
from workbench.analyses.method import Call, Flag, Method, UsedData, test_flags
from workbench.analyses.reading import Reading
from workbench.data import Dataset
from workbench.evaluation.honesty import as_before
from workbench.language import tr
from workbench.plugins import View
from workbench.plugins.training import suitable_columns
from workbench.wording import listed

from .cluster_map import ClusterMap, cluster_map
from .json_figures import figures_of
from .pictures import pictures_of
from .reading import read_clustering
from .result import Clustering
from .runner import cluster
from .text import clustering_report
from .traits import Profile


class ClusterAnalysis(Analysis[Clustering], of=Clustering):
    in_short = ("plot", "classes", "traits")

    @cached_property
    def profile(self) -> Profile:
        return Profile(self.result)

    @cached_property
    def map(self) -> ClusterMap:
        return cluster_map(self.result, self.profile)

    @cached_property
    def traits(self) -> tuple[View, ...]:
        """What sets each cluster apart."""
        return (self.profile.table(), self.profile.heat_map()) if self.profile.traits else ()

    def work_out(self) -> None:
        super().work_out()
        _ = self.map, self.traits

    def read(self) -> Reading:
        return read_clustering(self.result, self.profile)

    def text_report(self, predictions: bool = False) -> str:
        return "\n".join(clustering_report(self.result)) + "\n"

    def figures(self) -> dict[str, Any]:
        return figures_of(self.result)

    def pictures(self) -> Iterable[View]:
        return pictures_of(self.result, self.map, self.traits)

    def pictures_with(self, opened: Dataset) -> Iterable[View]:
        return pictures_of(self.result, self.map, self.traits, opened)

    def method(self, inputs: Sequence[UsedData]) -> Method:
        result, [data] = self.result, inputs
        scheme, test, ignored = result.scheme, result.test, result.ignored
        facts = {tr("Clusterer"): scheme.full_text, **test.facts()}
        if result.class_match:
            facts[tr("Compared with")] = result.class_match.target.name
            test = test.for_class(result.data.schema.class_name)
        facts |= {tr("Attributes left out"): listed(ignored, 30)} if ignored else {}
        keywords: dict[str, Any] = {"ignore": ignored} if ignored else {}
        command: list[Any] = ["cluster", data, scheme, *(Flag("--ignore", name) for name in ignored)]
        if result.as_weka is False and result.data.schema.class_name not in (None, *ignored):
            keywords["include_class"] = True
            command.append("--include-class")
        call = Call("cluster", data, scheme, **keywords, test=test)
        command += test_flags(test, "cluster")
        return Method(tr("Clustering"), str(scheme), facts, [call], command).as_in_weka(result.as_weka)

    @classmethod
    def job(cls, saved: Parts) -> partial[Clustering]:
        settings = {"scheme": saved("model", "scheme"), "ignore": saved("ignored"), "test": saved("test")}
        return partial(as_before, cluster, as_weka=saved("as_weka"), include_class=True, **settings)

    def restored(self, file_name: str) -> Clustering:
        result = self.result
        views = tuple(result.learner.views(suitable_columns(result.scheme.build(), result.clustered)))
        return replace(result, model=replace(result.model, file_name=file_name), views=views)
