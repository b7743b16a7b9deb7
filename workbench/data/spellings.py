"""Labels that are one word, typed in several ways."""

from collections.abc import Sequence


def same_but_for_spelling(labels: Sequence[str]) -> list[list[int]]:
    """The groups of positions whose labels differ only in capitals and spaces."""
    groups: dict[str, list[int]] = {}
    for code, label in enumerate(labels):
        groups.setdefault("".join(label.casefold().split()), []).append(code)
    return [group for group in groups.values() if len(group) > 1]
