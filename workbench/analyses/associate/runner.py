"""Find values that occur together."""

from workbench.data import Dataset, Schema
from workbench.errors import WorkbenchError
from workbench.evaluation.honesty import with_usual_roles
from workbench.language import tr
from workbench.models.cluster_columns import carrying, cluster_columns, left_out_notes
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
    as_weka: bool = False,
) -> Association:
    """Mine rules from all attributes of `data`. The class is like any other, unless `scheme` asks for class rules.

    Carried attributes and added clusters stay out, unless `as_weka`.

    >>> rule = associate(wb.open_sample("weather.nominal")).found.rules[0]
    >>> rule.count, rule.confidence
    (4, 1.0)
    """
    prepared, scheme = with_usual_roles(data, as_weka), Scheme.parse(scheme, "associator")
    clusters = [] if as_weka else cluster_columns(prepared)
    shown = carrying(prepared.data, clusters)
    if objection := association_objection(scheme, shown.schema):
        raise objection.as_error()
    if not len(shown):
        raise WorkbenchError(tr("The data has no instances to find rules in."))
    plugin: Associator = scheme.build()
    given = shown if plugin.uses_class() else shown.with_class(None)
    found = plugin.mine(suitable_columns(plugin, given), progress)
    notes = (*found.notes, *training_notes(plugin, prepared.data.with_class(None)), *left_out_notes(clusters))
    return Association(shown, prepared.recipe, scheme, found, notes, as_weka)


def association_objection(scheme: Scheme, schema: Schema) -> Objection | None:
    """Its fix for numbers takes in the class too, and makes few bins, since each must be common to make a rule."""
    plugin: Associator = scheme.build()
    classless = Schema(schema.attributes, roles=schema.roles)
    handles = plugin.handles()
    if any(schema[j].is_numeric and schema[j].kind not in handles.attributes for j in classless.inputs):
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
