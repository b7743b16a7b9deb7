"""What clustering leaves behind."""

from dataclasses import field

from workbench.analyses.model_result import ModelResult
from workbench.data import Array, Column, Dataset
from workbench.evaluation.test_options import TestOption
from workbench.plugins import FittedClusterer
from workbench.storage.soundness import has_columns, require

from .assessment import Assigned, ClassMatch, HeldOut


class Clustering(ModelResult, stored_as="ClusteringResult"):
    """`assigned` has the rows of `data`. `held_out` and `class_match` are there where `test` asks for them."""

    ignored: tuple[str, ...]
    test: TestOption
    assigned: Assigned
    held_out: HeldOut | None = None
    class_match: ClassMatch | None = None
    as_weka: bool | None = None
    """None for a result from before that switch, which was Weka's way."""
    texts: tuple[Column, ...] = field(default=(), kw_only=True)
    """The sentences that the rows of `data` had before any step."""
    outcome: str | None = field(default=None, kw_only=True)
    """The label of the class that matters, whose rate is given for each cluster."""

    @property
    def learner(self) -> FittedClusterer:
        assert isinstance(self.model.learner, FittedClusterer)
        return self.model.learner

    @property
    def clustered(self) -> Dataset:
        """The columns of `data` that took part."""
        rows = self.data.with_class(None).select(map(self.data.schema.index, self.learner.schema.names))
        # Text has no means and no place in a plot, but the words that a filter made of it do.
        is_plain = all(attribute.is_numeric or attribute.is_nominal for attribute in rows.schema)
        return rows if is_plain else self.learner.as_measured(rows)

    @property
    def assignments(self) -> Array:
        """The cluster of each row of `data`, or -1 for none."""
        return self.assigned.clusters

    @property
    def cluster_count(self) -> int:
        return self.assigned.cluster_count

    @property
    def sizes(self) -> Array:
        return self.assigned.sizes

    @property
    def figures(self) -> dict[str, float]:
        return self.learner.figures()

    def check(self) -> None:
        require(
            has_columns(self.data, self.learner.schema),
            len(self.assigned.clusters) == len(self.data),
            all(len(text.values) == len(self.data) for text in self.texts),
            self.assigned.cluster_count == self.learner.cluster_count,
        )
