"""Find values that occur together."""

from dataclasses import replace

from workbench.data import Attribute, Dataset, Note, Role, Schema
from workbench.errors import WorkbenchError
from workbench.evaluation.honesty import with_usual_roles
from workbench.language import tr
from workbench.models.cluster_columns import carrying, cluster_columns, left_out_notes
from workbench.models.recipe import Prepared
from workbench.plugins import Associator, Objection, Scheme
from workbench.plugins.progress import SILENT, Progress
from workbench.plugins.training import suitable_columns, training_notes
from workbench.plugins.words import join_words

from .baskets.contents import BOUGHT, contents_of
from .baskets.guessing import find_baskets
from .baskets.settings import Baskets
from .baskets.ticks import has_chosen_order, with_absent_first
from .result import Association

_BINS = "unsupervised.attribute.Discretize"


def associate(
    data: Dataset | Prepared,
    scheme: Scheme | str = "Apriori",  # English on purpose: a scheme.
    progress: Progress = SILENT,
    as_weka: bool = False,
    baskets: Baskets | bool = False,
) -> Association:
    """Mine rules from all attributes of `data`. The class is like any other, unless `scheme` asks for class rules.

    Carried attributes and added clusters stay out, unless `as_weka`. With `baskets`, rules are about what
    was bought: True guesses where the data has them, and `Baskets` says so.

    >>> rule = associate(wb.open_sample("weather.nominal")).found.rules[0]
    >>> rule.count, rule.confidence
    (4, 1.0)
    """
    prepared, scheme = with_usual_roles(data, as_weka), Scheme.parse(scheme, "associator")
    if not len(prepared.data):
        raise WorkbenchError(tr("The data has no instances to find rules in."))
    if baskets:
        return _in_baskets(prepared, scheme, Baskets() if baskets is True else baskets, progress, as_weka)
    clusters = [] if as_weka else cluster_columns(prepared)
    plugin: Associator = scheme.build()
    shown = plugin.prepare(carrying(prepared.data, clusters), progress.between(0, 0))
    if plugin.skips_first_labels():
        shown = with_absent_first(shown, by_meaning=not (as_weka or has_chosen_order(prepared.source)))
    if objection := association_objection(scheme, shown.schema):
        raise objection.as_error()
    given = shown if plugin.uses_class() else shown.with_class(None)
    found = plugin.mine(suitable_columns(plugin, given), progress)
    notes = (*found.notes, *training_notes(plugin, prepared.data.with_class(None)), *left_out_notes(clusters))
    return Association(shown, prepared.recipe, scheme, found, (*prepared.sample_notes(), *notes), as_weka)


def _in_baskets(
    prepared: Prepared, scheme: Scheme, given: Baskets, progress: Progress, as_weka: bool
) -> Association:
    if objection := basket_objection(scheme):
        raise objection.as_error()
    # Order numbers and items are often guessed to be carried, so only the user's own choice keeps one out.
    data, plugin = prepared.data, scheme.build()
    carried = [name for name, role in prepared.recipe.roles if role == Role.CARRIED and name in data.schema]
    baskets = find_baskets(data, given)
    if not given.items and len(baskets.items) > 1:
        baskets = replace(baskets, items=tuple(name for name in baskets.items if name not in carried))
    contents = contents_of(data, baskets)
    items, most_left_out = contents.commonest()
    table = plugin.prepare(contents.table(items), progress.between(0, 0))
    found = plugin.mine(data_for(scheme, table, by_meaning=True), progress)
    notes = (*prepared.sample_notes(), *found.notes, *contents.notes)
    if most_left_out and most_left_out >= round(found.least_support * contents.count):
        text = tr(
            "Only the {count:,} commonest items were searched, so rules that rest on {most:,} baskets or fewer "
            "may be missing.",
            count=len(items),
            most=most_left_out,
        )
        notes += (Note(text, warning=True),)
    return Association(data, prepared.recipe, scheme, found, notes, as_weka, baskets, contents.count)


def data_for(scheme: Scheme, data: Dataset, by_meaning: bool = False) -> Dataset:
    """The data as the algorithm gets it."""
    return with_absent_first(data, by_meaning) if scheme.build().skips_first_labels() else data


def basket_objection(scheme: Scheme) -> Objection | None:
    plugin: Associator = scheme.build()
    if plugin.uses_class():
        return Objection(
            tr("Baskets have no class for rules to end in."), tr("Ask for rules about any item.")
        )
    return plugin.objection(Schema((Attribute.nominal("a", [BOUGHT]), Attribute.nominal("b", [BOUGHT]))))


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
