"""Which columns make a table into sequences, and a first guess at them."""

import re

import numpy as np

from workbench.data import Array, Dataset, Kind
from workbench.data.arrays import is_missing
from workbench.storage.stored import Stored

READINGS = ("auto", "symbols", "numbers", "letters", "words", "series")
"""A row is one step of symbols or numbers, or its text is a whole sequence of letters, words or numbers."""
TEXT_READINGS = READINGS[3:]
_FEW_NUMBERS = 12
_LONG_TEXT = 12
_ROWS_TO_GUESS_FROM = 5_000
_COLUMNS_TO_GUESS_FROM = 40
_ID = re.compile(r"seq(uence)?|(.*[_ .-]|seq(uence)?)?id|subject|patient|user|session|game|run|track", re.I)
_ORDER = re.compile(r"t|time(stamp)?|date|step|day|year|order|position|index", re.I)


class Layout(Stored, stored_as="SequenceLayout", eq=True, typed=True):
    """Which attributes hold what is `observed`, the name of each `sequence`, the steps' `order` and known `states`.

    Without `sequence` all rows are one, and without `order` the file's order holds. `reading` says whether
    values are symbols or numbers, or how text is cut up.

    >>> layout = SequenceLayout(observed=("umbrella",))
    >>> len(wb.decode_sequences(wb.open_sample("umbrella"), layout=layout).decoding.path)
    14
    """

    observed: tuple[str, ...]
    sequence: str | None = None
    order: str | None = None
    states: str | None = None
    reading: str = "auto"


def are_few_whole(numbers: Array) -> bool:
    """As the faces of a die are, which are symbols though they look like numbers."""
    known = numbers[~np.isnan(numbers)]
    return bool((known % 1 == 0).all() and len(np.unique(known)) <= min(_FEW_NUMBERS, len(known) / 2))


def text_length(data: Dataset, name: str) -> float:
    """The mean length of a column's cells where each is a whole sequence, and otherwise 0."""
    attribute, cells = data.schema[name], data.column(name)[:_ROWS_TO_GUESS_FROM]
    if attribute.kind is Kind.STRING:
        texts = [text for text in cells if text]
    else:
        texts = [attribute.labels[code] for code in cells if code >= 0] if attribute.is_nominal else []
    if not texts or len(set(texts)) * 2 <= len(texts):
        return 0.0
    length = sum(map(len, texts)) / len(texts)
    return length if attribute.kind is Kind.STRING or length >= _LONG_TEXT else 0.0


def guess_layout(data: Dataset) -> Layout:
    data, schema = data.take(slice(_ROWS_TO_GUESS_FROM)), data.schema
    if nested := [attribute.name for attribute in schema if attribute.kind is Kind.RELATIONAL]:
        return Layout((nested[0],))
    names = [*schema.names[:_COLUMNS_TO_GUESS_FROM]]
    if not (names and len(data)):
        return Layout(tuple(names[:1]))
    lengths = {name: text_length(data, name) for name in names}
    if texts := [name for name in names if lengths[name]]:
        text = max(texts, key=lambda name: (name.lower() in ("sequence", "seq"), lengths[name]))
        if lengths[text] >= _LONG_TEXT or len(names) == 1 or text.lower() in ("sequence", "seq"):
            return Layout(
                (text,), next((name for name in names if name != text and _ID.fullmatch(name)), None)
            )
    return _guess_for_steps(data, [name for name in names if name not in texts] or names)


def _guess_for_steps(data: Dataset, names: list[str]) -> Layout:
    """The class is often just the last column, so it may turn out to be the order or an output."""
    schema, target = data.schema, data.schema.class_name
    sequence = next((n for n in names[:3] if n != target and _tells_sequences_apart(data, n)), None)
    within = np.ones(len(data) - 1, bool)
    if sequence is not None:
        ids = np.unique(data.column(sequence).astype(str), return_inverse=True)[1]
        data, within = data.take(ids.argsort(kind="stable")), np.diff(np.sort(ids)) == 0
    order = next(
        (n for n in names if len(names) > 1 and n != sequence and _gives_order(data, n, within)), None
    )
    rest = [n for n in names if n not in (sequence, order) and len(schema[n].labels) < len(data)] or names[
        -1:
    ]
    states = None
    if target in rest and len(rest) > 1 and (schema[target].is_nominal or _has_few_whole(data, target)):
        rest.remove(target)
        states = target if ((np.diff(data.class_values) != 0) & within).any() else None
    numeric = [name for name in rest if schema[name].kind is Kind.NUMERIC]
    return Layout(tuple(numeric or rest[:1]), sequence, order, states)


def _has_few_whole(data: Dataset, name: str) -> bool:
    return data.schema[name].is_numeric and are_few_whole(data.column(name))


def has_class_per_sequence(data: Dataset, layout: Layout) -> bool:
    """Whether, on a guessed layout, the class looks like a label of whole sequences."""
    name = data.schema.class_name
    if name is None or name in (*layout.observed, layout.states, layout.sequence) or not layout.observed:
        return False
    first = layout.observed[0]
    is_many = bool(layout.sequence or data.schema[first].kind is Kind.RELATIONAL or text_length(data, first))
    return is_many and 1 < len(data.schema[name].labels) <= len(data) / 2


def _tells_sequences_apart(data: Dataset, name: str) -> bool:
    cells = data.column(name)
    values = len(set(cells[~is_missing(cells)].tolist()))
    runs = np.count_nonzero(cells[1:] != cells[:-1]) + 1
    return values * 2 <= len(cells) and bool(_ID.fullmatch(name) or 1 < values == runs)


def _gives_order(data: Dataset, name: str, within: Array) -> bool:
    attribute = data.schema[name]
    if not attribute.is_numeric:
        return False
    is_named = attribute.kind is Kind.DATE or bool(_ORDER.fullmatch(name))
    return is_named or bool(within.sum() > 2 and (np.diff(data.column(name))[within] == 1).all())
