"""The health check: what in the data is likely to mislead a learner, and a filter that mends each."""

from workbench.data import Dataset, Role

from .columns import constant_columns, identifiers, mostly_missing
from .finding import Finding
from .leaks import giveaways
from .missing_codes import missing_codes
from .profile import profiles
from .rows import duplicate_rows, outliers
from .target import class_of_codes, rare_class
from .texts import respelled_labels, stray_words, ticked_choices

__all__ = ["Finding", "check_health"]


def check_health(data: Dataset) -> tuple[Finding, ...]:
    """The warnings, then the hints. Attributes with the same fault share one finding."""
    if len(data) < 2:
        return ()
    columns = [column for column in profiles(data) if data.schema.role(column.name) is not Role.CARRIED]
    ticked = ticked_choices([column for column in columns if data.schema.role(column.name) is Role.INPUT])
    single = [column for column in columns if not (ticked and column.name in ticked[0].attributes)]
    findings = [*class_of_codes(data), *ticked, *stray_words(single), *respelled_labels(single)]
    strays = {name for finding in findings for name in finding.attributes}
    # An honest test needs the group and the time, so nothing offers to remove them.
    inputs = [column for column in columns if data.schema.role(column.name) is Role.INPUT]
    # An attribute that is to be removed needs no second finding.
    for check in (constant_columns, identifiers, mostly_missing):
        if found := check(data, [column for column in inputs if column.name not in strays]):
            findings += found
            named = set(found[0].attributes)
            inputs = [column for column in inputs if column.name not in named]
    codes = missing_codes([*inputs, *(column for column in columns if column.name == data.schema.class_name)])
    coded = {name for finding in codes for name in finding.attributes}
    findings += [
        *codes,
        *giveaways(data, inputs),
        *duplicate_rows(data),
        *rare_class(data),
        *outliers([column for column in inputs if column.name not in coded]),
    ]
    return tuple(sorted(findings, key=lambda finding: not finding.warning))
