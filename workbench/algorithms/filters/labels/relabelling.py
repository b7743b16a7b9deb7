"""What the filters on labels share."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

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
