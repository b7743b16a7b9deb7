"""Which rows of two tables have the same key, though one holds it as numbers and the other as words."""

from collections.abc import Sequence

import numpy as np

from workbench.data import Array
from workbench.data.alignment import matching_names
from workbench.data.arrays import object_array
from workbench.data.cells import cell_text
from workbench.data.number_text import spelled_number
from workbench.data.roles.groups import group_codes
from workbench.data.roles.keys import key_codes
from workbench.plugins import Attribute, Column, Dataset, Kind, Schema


def shared_codes(
    own: Dataset, own_keys: Sequence[str], other: Dataset, other_keys: Sequence[str]
) -> tuple[Array, Array]:
    """A code for each row of either table. Equal keys share one, and a key with a gap has -1."""
    columns = []
    for number, (ours, theirs) in enumerate(zip(own_keys, other_keys, strict=True)):
        kinds = {own.schema[ours].kind, other.schema[theirs].kind}
        if kinds in ({Kind.NUMERIC}, {Kind.DATE}):
            cells, kind = np.concatenate([own.column(ours), other.column(theirs)]), Kind.NUMERIC
        else:
            cells, kind = _as_words(own, ours, other, theirs, Kind.NUMERIC in kinds), Kind.STRING
        columns.append(Column(Attribute(str(number), kind), cells))
    both = Dataset.of(columns)
    codes = key_codes(both, both.schema.names)
    return codes[: len(own)], codes[len(own) :]


def key_text(data: Dataset, keys: Sequence[str], row: int) -> str:
    return " / ".join(cell_text(data.schema[name], data.column(name)[row]) for name in keys)


def distinct_texts(data: Dataset, name: str) -> tuple[list[str], Array]:
    """The text of each value that occurs, and each row's place among them or -1."""
    attribute, values = data.schema[name], data.column(name)
    codes = group_codes(attribute, values)
    found, firsts = np.unique(codes, return_index=True)
    return [cell_text(attribute, values[row]) for row in firsts[found >= 0]], codes


def _as_words(own: Dataset, ours: str, other: Dataset, theirs: str, by_number: bool) -> Array:
    """Capitals and spaces do not count, unless they tell two keys apart."""
    (left, left_codes), (right, right_codes) = distinct_texts(own, ours), distinct_texts(other, theirs)
    if by_number:
        left, right = ([_number_text(text) for text in texts] for texts in (left, right))
    wanted = Schema(tuple(map(Attribute, dict.fromkeys(left))))
    spelled = matching_names(right, Schema(()) if by_number else wanted)
    left = [spelled.get(text, text) for text in left]
    return np.concatenate(
        [object_array([*left, None])[left_codes], object_array([*right, None])[right_codes]]
    )


def _number_text(text: str) -> str:
    return text if (number := spelled_number(text)) is None else repr(float(number))
