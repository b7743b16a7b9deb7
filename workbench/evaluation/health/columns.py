"""Attributes that have nothing to teach."""

from workbench.data import Dataset, Kind
from workbench.data.roles.identifiers import is_identifier
from workbench.language import tr, trn
from workbench.wording import listed

from .finding import Finding, removal
from .profile import Profile


def constant_columns(data: Dataset, inputs: list[Profile]) -> list[Finding]:
    ticks = _ticks(inputs)
    names = _removable(data, [c for c in inputs if c.name not in ticks and _is_constant(c)])
    text = trn(
        "{names} is empty or the same in every row, and so cannot tell instances apart.",
        "{names} are empty or the same in every row, and so cannot tell instances apart.",
        len(names),
        names=listed(names, 3),
    )
    return removal("constant", tr("Never varies"), text, False, names)


def mostly_missing(data: Dataset, inputs: list[Profile]) -> list[Finding]:
    ticks = _ticks(inputs)
    columns = [column for column in inputs if column.name not in ticks and column.missing > column.count]
    names = _removable(data, columns)
    if len(names) == 1:
        text = tr(
            "{name} is missing in {share}% of the rows.",
            name=listed(names),
            share=100 * columns[0].missing // len(data),
        )
    else:
        text = tr("{names} are missing in more than half of the rows.", names=listed(names, 3))
    text += " " + tr("Little can be learned from the rest, unless being missing means something.")
    return removal("missing", tr("Mostly missing"), text, False, names)


def identifiers(data: Dataset, inputs: list[Profile]) -> list[Finding]:
    columns = [column for column in inputs if is_identifier(column.attribute, column.values)]
    names = _removable(data, columns)
    misleads = any(column.attribute.kind is not Kind.STRING for column in columns)
    text = trn(
        "{names} has a different value in nearly every row, as a name or a row number does.",
        "{names} have a different value in nearly every row, as a name or a row number does.",
        len(names),
        names=listed(names, 3),
    )
    text += " " + (
        tr("A learner can memorise such values, which says nothing about new instances.")
        if misleads
        else tr("Most learners leave text out, so it is harmless, and it shows beside predictions.")
    )
    return removal("identifier", tr("Looks like an identifier"), text, misleads, names)


def _removable(data: Dataset, columns: list[Profile]) -> list[str]:
    """None, if nothing would be left to learn from."""
    return [column.name for column in columns] if len(columns) < len(data.schema.inputs) else []


def _ticks(inputs: list[Profile]) -> set[str]:
    """The items of shopping baskets, which have one label, and are missing where not bought."""
    names = {
        column.name
        for column in inputs
        if len(column.attribute.labels) == 1 and column.missing and column.count
    }
    return names if len(names) >= 3 else set()


def _is_constant(column: Profile) -> bool:
    """One label with gaps is a ticked box, which does vary."""
    return not column.count or (
        not (column.attribute.is_nominal and column.missing)
        and len(column.sample_counts) == 1
        and bool((column.known == column.sample[0]).all())
    )
