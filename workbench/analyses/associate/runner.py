"""Find values that occur together."""

from workbench.data import Dataset, Schema
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Associator, Objection, Scheme
from workbench.plugins.progress import SILENT, Progress
from workbench.plugins.training import suitable_columns, training_notes
from workbench.plugins.words import join_words

from .result import Association

_BINS = "unsupervised.attribute.Discretize"


def associate(
    data: Dataset | Prepared,
    scheme: Scheme | str = "Apriori",  # English on purpose: a scheme.
    progress: Progress = SILENT,
) -> Association:
    """Mine rules from all attributes of `data`. The class is like any other, unless `scheme` asks for class rules.

    >>> rule = associate(wb.open_sample("weather.nominal")).found.rules[0]
    >>> rule.count, rule.confidence
    (4, 1.0)
    """
    prepared, scheme = Prepared.of(data), Scheme.parse(scheme, "associator")
    shown = prepared.data
    if objection := association_objection(scheme, shown.schema):
        raise objection.as_error()
    if not len(shown):
        raise WorkbenchError(tr("The data has no instances to find rules in."))
    plugin: Associator = scheme.build()
    given = shown if plugin.uses_class() else shown.with_class(None)
    found = plugin.mine(suitable_columns(plugin, given), progress)
    notes = (*found.notes, *training_notes(plugin, shown.with_class(None)))
    return Association(shown, prepared.recipe, scheme, found, notes)


def association_objection(scheme: Scheme, schema: Schema) -> Objection | None:
    """Its fix for numbers takes in the class too, and makes few bins, since each must be common to make a rule."""
    plugin: Associator = scheme.build()
    classless = Schema(schema.attributes)
    handles = plugin.handles()
    if any(attribute.is_numeric and attribute.kind not in handles.attributes for attribute in schema):
        return Objection(
            tr("{title} cannot use numbers or dates, since rules are about labels.", title=scheme.title),
            tr("Discretize can cut each into three ranges: low, middle and high."),
            join_words([_BINS, "-B", "3", "-F", "-unset-class-temporarily"]),
        )
    if objection := plugin.objection(schema if plugin.uses_class() else classless):
        return objection
    if len(handles.usable_inputs(classless)) < 2:
        advice = tr("Text can be turned into labels with the filter StringToNominal.")
        return Objection(tr("A rule takes two nominal attributes, and the data has fewer."), advice)
    return None
