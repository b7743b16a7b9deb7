"""Each instance's cluster as a new attribute."""

from collections.abc import Mapping

from workbench.evaluation.testing import rows_to_cluster
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Attributes,
    Column,
    Dataset,
    Filter,
    FittedClusterer,
    FittedFilter,
    Progress,
    Schema,
    SchemeOption,
    Switch,
)
from workbench.plugins.ranges import pick
from workbench.wording import quoted


class ClusterColumn(FittedFilter, stored_as="AddCluster"):
    """With `reads_class`, new rows count as having no class."""

    clusterer: FittedClusterer
    name: str
    reads_class: bool
    as_shown: bool = False

    def transform(self, data: Dataset) -> Dataset:
        return data.appending([self.column(data.with_class_hidden() if self.reads_class else data)])

    def wider_inputs(self, later: Mapping[str, Attribute]) -> Mapping[str, Attribute]:
        return {name: wider for name, wider in later.items() if name not in self.clusterer.schema}

    def column(self, data: Dataset) -> Column:
        rows = data.with_class(None).select(map(data.schema.index, self.clusterer.schema.names))
        numbers = range(self.clusterer.cluster_count)
        # English on purpose: labels of the data.
        labels = (f"Cluster {number}" if self.as_shown else f"cluster{number + 1}" for number in numbers)
        return Column(Attribute.nominal(self.name, labels), self.clusterer.predict(rows))


class AddCluster(Filter):
    name = "weka.filters.unsupervised.attribute.AddCluster"
    group = "New features"
    adds_clusters = True
    summary = tr("Groups similar instances with a clusterer, and adds each one's group as an attribute.")

    clusterer = SchemeOption(
        "-W",
        "SimpleKMeans",
        tr("Clusterer"),
        tr("What finds the groups."),
        kind="clusterer",
        weka="clusterer",
    )
    ignored = Attributes(
        "-I",
        "",
        tr("Ignore"),
        tr("Attributes that take no part in finding the groups."),
        weka="ignoredAttributeIndices",
    )
    include_class = Switch(
        "-unset-class-temporarily",
        False,
        tr("Include the class"),
        tr("Let the class take part like any other attribute, unless it is ignored."),
        advanced=True,
    )
    as_shown = Switch(
        "-as-shown",
        False,
        tr("Name them as Cluster does"),
        tr("Label the groups Cluster 0, Cluster 1 and so on. Otherwise Cluster 0 is cluster1, as in Weka."),
    )

    def uses_class(self, schema: Schema) -> bool:
        return self.include_class and schema.class_index not in (None, *pick(self.ignored, schema))

    def caution(self, schema: Schema, final: Schema) -> str:
        name = schema.unused_name("cluster")
        if final.class_name == name:
            return tr(
                "The class {name} was made from these attributes, so this score only says how well the "
                "learner retraces the clusters, and not that they are real.",
                name=quoted(name),
            )
        if self.uses_class(schema) and name in final:
            return tr(
                "The class helped to form {name}, which so gives the answer away in training.",
                name=quoted(name),
            )
        return ""

    def fit(self, data: Dataset, progress: Progress) -> ClusterColumn:
        schema, plugin = data.schema, self.clusterer.build()
        chosen = (
            data.without(schema.carried) if self.include_class else data.select(schema.inputs)
        ).with_class(None)
        ignored = {schema.names[index] for index in pick(self.ignored, schema)}
        chosen = chosen.select(j for j, name in enumerate(chosen.schema.names) if name not in ignored)
        fitted = plugin.fit(rows_to_cluster(plugin, chosen), progress)
        return ClusterColumn(fitted, schema.unused_name("cluster"), self.uses_class(schema), self.as_shown)

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        fitted = self.fit(data, progress)
        return fitted, data.appending([fitted.column(data)])
