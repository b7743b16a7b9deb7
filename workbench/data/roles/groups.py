"""The column that says which rows belong together.

Rows of one group are far more alike, in the inputs and in the class, than rows of groups that have a
similar class. A label that only predicts the class, such as a town, says nothing of the other inputs.
"""

from typing import NamedTuple

import numpy as np

from ..arrays import Array, is_missing
from ..dataset import Dataset
from ..schema import Attribute, Kind
from .names import Name

_FEWEST_NAMED, _FEWEST_GROUPS, _MANY_GROUPS = 4, 6, 10
_MOST_ROWS, _MOST_INPUTS, _MOST_CANDIDATES = 4_000, 40, 30
_SAMPLE = 2_000
_WITHOUT_CLASS, _SMOOTH = 0.5, 0.7


class Likeness(NamedTuple):
    """How much of the difference between other rows is gone between rows of one group: 1 is all of it.

    `inputs` is for the half of them that are most alike, since some always vary, and `closest_inputs` for two.
    """

    inputs: float
    target: float
    closest_inputs: float = 0.0


def find_group(data: Dataset, candidates: list[int]) -> int | None:
    if len(data.schema.inputs) < 2:
        return None
    found, tried = [], 0
    for index in sorted(candidates, key=lambda index: not Name(data.schema.names[index]).is_id):
        attribute = data.schema[index]
        name = Name(attribute.name)
        if (
            tried == _MOST_CANDIDATES
            or (codes := _repeated_codes(attribute, data.column(index), name)) is None
        ):
            continue
        tried += 1
        alike = likeness(data, index, codes)
        if _is_surely_someone(attribute, name, codes) or _is_enough(alike, name.is_id, int(codes.max()) + 1):
            found.append((name.is_someone, round(alike.inputs + alike.target, 1), -int(codes.max()), -index))
    return -max(found)[-1] if found else None


def _is_surely_someone(attribute: Attribute, name: Name, codes: Array) -> bool:
    """A few words under `subject` or `device` are kinds of thing, and many codes are individuals."""
    are_words = attribute.is_nominal and not any(map(str.isdigit, "".join(attribute.labels)))
    return name.is_someone and int(codes.max()) + 1 >= _MANY_GROUPS * (3 if are_words else 1)


def _is_enough(alike: Likeness, is_named: bool, count: int) -> bool:
    if is_named:
        return alike.inputs >= 0.15 and alike.target >= 0.15
    if count < _MANY_GROUPS:
        return alike.inputs >= 0.5 and alike.target >= 0.9
    if count >= 2 * _MANY_GROUPS and alike.closest_inputs >= 0.6 and alike.target >= 0.9:
        return True
    return (alike.inputs >= 0.2 and alike.target >= 0.8) or (alike.inputs >= 0.4 and alike.target >= 0.4)


def group_codes(attribute: Attribute, values: Array) -> Array:
    """From 0, in the order of the values where they are numbers, and -1 for a missing one."""
    codes, known = np.full(len(values), -1), ~is_missing(values)
    if values.dtype == object:
        seen: dict[object, int] = {}
        codes[known] = [seen.setdefault(text, len(seen)) for text in values[known]]
    else:
        codes[known] = np.unique(values[known], return_inverse=True)[1]
    return codes


def _repeated_codes(attribute: Attribute, values: Array, name: Name) -> Array | None:
    """None unless there are many values, which most rows share with some other but none with most."""
    fewest = _FEWEST_NAMED if name.is_someone else _FEWEST_GROUPS
    if attribute.kind is Kind.DATE or (attribute.is_nominal and len(attribute.labels) < fewest):
        return None
    if attribute.is_numeric and (np.nan_to_num(values[:_SAMPLE]) % 1).any():
        return None
    codes = group_codes(attribute, values)
    sizes = np.bincount(codes[codes >= 0])
    if len(sizes) < fewest or sizes.max() > len(values) / 2:
        return None
    if sizes[sizes > 1].sum() < (0.2 if name.is_id else 0.7) * len(values):
        return None
    # A measurement has common and rare values, where a study gives everyone about as many rows.
    is_measured = (
        attribute.is_numeric and not name.is_id and (name.is_scale or sizes.std() > 0.8 * sizes.mean())
    )
    return None if is_measured else codes


def likeness(data: Dataset, index: int, codes: Array) -> Likeness:
    random, schema = np.random.default_rng(0), data.schema
    rows = _some_groups(codes, random)
    codes = np.unique(codes[rows], return_inverse=True)[1]
    others = [j for j in schema.inputs if j != index and (schema[j].is_numeric or schema[j].is_nominal)]
    if not others or codes.max() < 1:
        return Likeness(0, 0)
    others = others[:: 1 + len(others) // _MOST_INPUTS]
    members = _Members(codes, random)
    count = len(members.sizes)
    same, orders, target = members.pairs_within(), [random.permutation(count)], _WITHOUT_CLASS
    if schema.class_index is not None and schema.class_attribute.kind not in (Kind.STRING, Kind.RELATIONAL):
        classes = _Cells(data, schema.class_index, rows)
        target = np.nan_to_num(classes.likeness(same, members.pairs_across(orders[0])))
        means = np.bincount(codes, np.nan_to_num(classes.values)) / members.sizes
        orders = [orders[0][np.argsort(means[orders[0]], kind="stable")]]
    columns = [_Cells(data, j, rows) for j in others]
    across = [members.pairs_across(order) for order in orders]
    if schema[index].is_numeric:
        # Rows with the next value of a measurement are nearly as alike as those with the same value.
        across.append(members.pairs_across(np.arange(count)))
        strangers = members.pairs_across(random.permutation(count))
        if _typical([cells.likeness(across[-1], strangers) for cells in columns]) > _SMOOTH:
            return Likeness(0, 0)
    shares = [[cells.likeness(same, pairs) for cells in columns] for pairs in across]
    return Likeness(min(map(_typical, shares)), float(target), min(_typical(each, 2) for each in shares))


def _typical(shares: list[float], count: int | None = None) -> float:
    """The mean of the largest: `count` of them, or half."""
    known = np.sort([share for share in shares if not np.isnan(share)])
    return float(known[-count if count else len(known) // 2 :].mean()) if len(known) else 0.0


def _some_groups(codes: Array, random: np.random.Generator) -> Array:
    """A bounded number of rows, with enough of each chosen group to form pairs."""
    rows = np.flatnonzero(codes >= 0)
    if len(rows) > _MOST_ROWS:
        is_chosen = random.random(codes.max() + 1) < _MOST_ROWS / 4 / (codes.max() + 1)
        rows = rows[is_chosen[codes[rows]]]
        rows = random.choice(rows, min(len(rows), 2 * _MOST_ROWS), replace=False)
    return rows


class _Members:
    """Draws pairs of rows, a few for each row."""

    def __init__(self, codes: Array, random: np.random.Generator) -> None:
        self.sizes, self._codes, self._random = np.bincount(codes), codes, random
        self._rows, self._starts = np.argsort(codes, kind="stable"), np.cumsum(self.sizes) - self.sizes
        self._firsts = np.tile(np.arange(len(codes)), 1 + _SAMPLE // len(codes))

    def pairs_within(self) -> tuple[Array, Array]:
        seconds = self._one_of(self._codes[self._firsts])
        return self._firsts[seconds != self._firsts], seconds[seconds != self._firsts]

    def pairs_across(self, order: Array) -> tuple[Array, Array]:
        """Each row with one of a group that stands beside its own in this order."""
        places = np.argsort(order)[self._codes[self._firsts]]
        steps = self._random.choice([-1, 1], len(places))
        steps[(places + steps < 0) | (places + steps == len(order))] *= -1
        return self._firsts, self._one_of(order[places + steps])

    def _one_of(self, groups: Array) -> Array:
        return self._rows[self._starts[groups] + self._random.integers(self.sizes[groups])]


class _Cells:
    """Labels, or the ranks of numbers, so that neither a unit nor a few far values count."""

    def __init__(self, data: Dataset, index: int, rows: Array) -> None:
        self._is_nominal, values = data.schema[index].is_nominal, data.numbers(index)[rows]
        ranks = values if self._is_nominal else np.searchsorted(np.sort(values), values)
        self.values = np.where(np.isnan(values), np.nan, ranks)

    def likeness(self, same: tuple[Array, Array], others: tuple[Array, Array]) -> float:
        between = self._difference(*others)
        return 1 - self._difference(*same) / between if between else np.nan

    def _difference(self, first: Array, second: Array) -> float:
        gaps = np.abs(self.values[first] - self.values[second])
        gaps = gaps[~np.isnan(gaps)]
        return float(np.mean(gaps > 0 if self._is_nominal else gaps)) if len(gaps) else np.nan
