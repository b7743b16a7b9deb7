"""What the filters on labels share."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from workbench.data import MISSING_LABEL
from workbench.plugins import Attribute, Kind, Text

from ..picking import FixedColumnFilter
from ..rules import Recode


class LabelFilter(FixedColumnFilter):
    group = "Labels"
    kinds = (Kind.NOMINAL,)


class NewLabels(Text):
    """Names with commas between."""

    may_end_bare = True

    @staticmethod
    def split(text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))


def keeping_labels(attribute: Attribute, codes: Iterable[int]) -> Recode:
    """The other labels become missing."""
    left = Attribute.nominal(attribute.name, (attribute.labels[code] for code in codes))
    return Recode(left, tuple(left.codes.get(label, MISSING_LABEL) for label in attribute.labels))


def relabelled(
    attribute: Attribute, changes: Mapping[int, str], order: Iterable[str] | None = None
) -> Recode:
    """With new labels for some codes. Labels that come out alike are one, in the first one's place."""
    labels = [changes.get(code, label) for code, label in enumerate(attribute.labels)]
    made = replace(attribute, labels=tuple(dict.fromkeys(labels if order is None else order)))
    return Recode(made, tuple(made.codes[label] for label in labels))


def other_labels(attribute: Attribute, codes: Iterable[int]) -> list[str]:
    left_out = set(codes)
    return [label for code, label in enumerate(attribute.labels) if code not in left_out]
