"""What a filter that treats each attribute on its own has learned: a rule per attribute."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.data.growth import Pieces, within_limit
from workbench.plugins import Attribute, Column, Dataset, FittedFilter, Kind, SparseBlock
from workbench.storage.stored import Stored


class ColumnRule(Stored, stored_as="ColumnRule"):
    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        """The columns that take this one's place."""
        raise NotImplementedError

    def wider_input(self, name: str, later: Mapping[str, Attribute]) -> Attribute | None:
        """See `FittedFilter.wider_inputs`."""
        return None


class ColumnRules(FittedFilter, stored_as="ColumnRules"):
    """Rules by attribute name. A class or a role that gives way to one column is followed to it."""

    rules: dict[str, ColumnRule]

    def transform(self, data: Dataset) -> Dataset:
        in_block, schema, class_name = data.sparse_columns, data.schema, data.schema.class_name
        changes: dict[int, Pieces] = {}
        roles = dict(schema.roles)

        def make(index: int) -> Pieces | None:
            return made_by(self.rules[schema.names[index]], data, index, in_block[index])

        for index, pieces in within_limit(data, [*map(schema.index, self.rules)], make, replacing=True):
            match pieces:
                case [Column(made, _) | SparseBlock([made], _)] if index == schema.class_index:
                    class_name = made.name
                case [Column(made, _)] if schema.names[index] in roles:
                    roles[made.name] = roles.pop(schema.names[index])
            changes[index] = pieces
        if not changes:
            return data
        changed = data.replacing(_joined(changes)).with_roles(roles)
        return changed.with_class(class_name) if class_name in changed.schema else changed

    def wider_inputs(self, later: Mapping[str, Attribute]) -> Mapping[str, Attribute]:
        wider = {**later, **{name: rule.wider_input(name, later) for name, rule in self.rules.items()}}
        return {name: attribute for name, attribute in wider.items() if attribute is not None}


class Recode(ColumnRule, stored_as="Recode"):
    """`codes` has each old label's position in `attribute`, or -1 where it becomes missing."""

    attribute: Attribute
    codes: tuple[int, ...]

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        return [Column(self.attribute, np.array([*self.codes, MISSING_LABEL], dtype=np.int32)[values])]


def keeping_labels(attribute: Attribute, codes: Iterable[int]) -> Recode:
    """The other labels become missing."""
    left = Attribute.nominal(attribute.name, (attribute.labels[code] for code in codes))
    return Recode(left, tuple(left.codes.get(label, MISSING_LABEL) for label in attribute.labels))


def made_by(rule: ColumnRule | None, data: Dataset, index: int, in_block: bool) -> Pieces | None:
    """What takes the attribute's place, or None if it stays. One that was `in_block` stays sparse if it can."""
    if rule is None:
        return None
    attribute, values = data.schema[index], data.column(index)
    match pieces := _described(rule.apply(attribute, values), attribute):
        case [Column(made, cells)] if made == attribute and cells is values:
            return None
        case [Column(made, _) as column] if in_block and made.kind is Kind.NUMERIC:
            return [_packed(column)]
    return pieces


def _described(pieces: Pieces, attribute: Attribute) -> Pieces:
    """An answer in bins, or of another type, still answers the same question."""
    if not attribute.description:
        return pieces
    return [
        Column(replace(piece.attribute, description=attribute.description), piece.values)
        if isinstance(piece, Column)
        else piece
        for piece in pieces
    ]


def _packed(column: Column) -> Column | SparseBlock:
    """Sparse again, unless the rule has filled in the zeros."""
    from scipy import sparse

    rows = np.flatnonzero(column.values != 0)
    if 2 * len(rows) > len(column.values):
        return column
    stored = (column.values[rows], rows, [0, len(rows)])
    return SparseBlock((column.attribute,), sparse.csc_array(stored, shape=(len(column.values), 1)))


def _joined(changes: dict[int, Pieces]) -> dict[int, Pieces]:
    """Neighbouring sparse blocks as one, since each block costs time in every later step."""
    blocks = {
        j: new[0] for j, new in sorted(changes.items()) if len(new) == 1 and isinstance(new[0], SparseBlock)
    }
    for _, numbered in groupby(enumerate(blocks), lambda pair: pair[1] - pair[0]):
        from scipy import sparse

        run = [index for _, index in numbered]
        attributes = tuple(attribute for j in run for attribute in blocks[j].attributes)
        matrix = sparse.hstack([blocks[j].matrix for j in run], format="csc")
        changes |= dict.fromkeys(run, ()) | {run[0]: [SparseBlock(attributes, matrix)]}
    return changes
