"""Comparing clusters with labels that they were found without."""

from collections.abc import Mapping
from typing import Any, Self

from workbench.data import Attribute, Dataset
from workbench.errors import WorkbenchError
from workbench.language import tr, translated
from workbench.plugins.options import Option
from workbench.wording import quoted

from .training import TrainingSet
from .ways import Setting, Way

MOST_CLASSES = 2_000

_AGAINST: Option[str | None] = Option(
    "--against",
    None,
    tr("Attribute to compare with"),
    tr("The same for another attribute than the class."),
)


class ClassesToClusters(TrainingSet, stored_as="ClassesToClusters"):
    """Cluster without the nominal attribute `name` (default: the class), and compare the clusters with it.

    >>> result = wb.cluster(wb.open_sample("iris"), "SimpleKMeans -N 3", test=ClassesToClusters())
    >>> result.sizes.tolist()
    [61, 50, 39]
    """

    name: str | None = None

    public_name = "ClassesToClusters"
    ways = (
        Way(
            "classes",
            tr("Classes to clusters"),
            tr("Leave a nominal attribute out, and compare the clusters with it."),
            "--classes-to-clusters",
            (Setting("compared_with", _AGAINST, metavar="NAME", parse=str),),
            ("cluster",),
            place=60,
            other_flags=("--against",),
        ),
    )

    def compared_with(self, data: Dataset) -> Attribute:
        target = data.schema.class_attribute if self.name is None else data.schema[self.name]
        name = quoted(target.name)
        if not target.is_nominal:
            kind = translated(target.kind)
            raise WorkbenchError(
                tr("Clusters can only be compared with labels, and {name} is {kind}.", name=name, kind=kind),
                tr(
                    "Choose a nominal attribute, or make this one nominal with NumericToNominal or Discretize."
                ),
            )
        if (count := len(target.labels)) > MOST_CLASSES:
            raise WorkbenchError(
                tr(
                    "{name} has {count:,} labels, and the limit is {limit:,}.",
                    name=name,
                    count=count,
                    limit=MOST_CLASSES,
                ),
                tr("It may be an identifier. Choose another attribute."),
            )
        if not (data.column(target.name) >= 0).any():
            raise WorkbenchError(tr("No instance has a value of {name} to compare with.", name=name))
        return target

    def description(self) -> str:
        return tr("Classes to clusters evaluation on training data")

    def for_class(self, class_name: str | None) -> Self:
        return type(self)() if self.name == class_name else self

    @classmethod
    def of(cls, way: Way, values: Mapping[str, Any]) -> Self:
        return cls(values["compared_with"])

    def asked(self) -> tuple[Way, dict[str, Any]]:
        return self.ways[0], {"compared_with": self.name}

    def flags(self) -> dict[str, Any]:
        return {"--classes-to-clusters": None} if self.name is None else {"--against": self.name}
