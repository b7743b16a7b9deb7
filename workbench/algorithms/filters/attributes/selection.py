"""Keep the attributes that a search picks."""

from workbench.language import tr, trc
from workbench.models.cluster_columns import carrying
from workbench.plugins import (
    Attributes,
    Capabilities,
    Dataset,
    Filter,
    Found,
    Objection,
    Plugin,
    Progress,
    Schema,
    SchemeOption,
)
from workbench.plugins.attribute_choice import choose_attributes, selection_objection
from workbench.plugins.evaluators import Transformer
from workbench.plugins.ranges import pick

from .remove import KeptColumns


class Selecting(Plugin):
    """The options of whatever selects attributes on the way to something else."""

    evaluator = SchemeOption(
        "-E",
        "CfsSubsetEval",
        tr("Evaluator"),
        tr("What judges the attributes."),
        kind="evaluator",
        weka="evaluator",
    )
    search = SchemeOption(
        "-S",
        "BestFirst",
        trc("a method", "Search"),
        tr("What looks for the best ones."),
        kind="search",
        weka="search",
    )

    def handles(self) -> Capabilities:
        return self.evaluator.build().handles()

    def objection(self, schema: Schema) -> Objection | None:
        return selection_objection(self.evaluator, self.search, schema)

    def memory_needed(self, data: Dataset) -> float:
        return float(self.evaluator.build().memory_needed(data))


def kept_columns(found: Found, schema: Schema) -> KeptColumns:
    """As in Weka, they come in the order found, and the class comes last. What is carried stays."""
    return KeptColumns((*schema.carried, *found.selected, schema.index(schema.class_attribute.name)))


class AttributeSelection(Selecting, Filter):
    name = "weka.filters.supervised.attribute.AttributeSelection"
    group = "Attributes"
    summary = tr("Keeps only the attributes that say most about the class.")
    only_selects = True

    passed = Attributes(
        "-pass",
        "",
        tr("Keep unjudged"),
        tr("Attributes that stay, and take no part in the search."),
        advanced=True,
    )

    def objection(self, schema: Schema) -> Objection | None:
        if isinstance(plugin := self.evaluator.build(), Transformer):
            return Objection(
                tr("{title} makes new attributes, and this filter only keeps some.", title=plugin.title()),
                tr("Use the filter {title} instead.", title=plugin.step().title),
            )
        return super().objection(schema)

    def fit(self, data: Dataset, progress: Progress) -> KeptColumns:
        data = carrying(data, [data.schema.names[index] for index in pick(self.passed, data.schema)])
        return kept_columns(choose_attributes(self.evaluator, self.search, data, progress), data.schema)
