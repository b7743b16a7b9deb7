"""The data that the checks run on."""

from collections.abc import Collection

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, SparseBlock
from workbench.data.arrays import object_array
from workbench.plugins import Scheme

WORDS = [["sun", "warm", "dry", "the"], ["rain", "cold", "wet", "the"], ["fog", "grey", "wet", "a"]]


def column_of(kind: Kind, name: str, groups: Array, random: np.random.Generator) -> Column:
    """A column that tells something about the groups. Numbers are positive, as counts are."""
    rows = len(groups)
    if kind is Kind.NOMINAL:
        codes = np.where(random.random(rows) < 0.8, groups, random.integers(0, 3, rows))
        return Column(Attribute.nominal(name, ["red", "green", "blue"]), codes)
    if kind is Kind.STRING:
        texts = [" ".join(random.choice(WORDS[group], 4)) for group in groups]
        return Column(Attribute(name, kind), object_array(texts))
    if kind is Kind.RELATIONAL:
        series = [Dataset.of([Column(Attribute("level"), random.normal(group, 1, 8))]) for group in groups]
        return Column(Attribute(name, kind, inner=series[0].schema), object_array(series))
    values = (np.abs(groups * 3.0 + random.normal(0, 1, rows)) + 0.1).round(2)
    return Column(Attribute(name, kind), np.rint(values * 100) * 86_400_000 if kind is Kind.DATE else values)


def data_for(
    scheme: Scheme,
    target: Kind | None = None,
    kinds: Collection[Kind] | None = None,
    rows: int = 60,
    missing: bool = False,
    seed: int = 0,
) -> Dataset:
    """Two columns of each kind that the scheme says it handles, and a class that it handles."""
    handles, random = scheme.build().handles(), np.random.default_rng(seed)
    groups = random.permutation(np.arange(rows) % 3)
    kinds = [kind for kind in Kind if kind in (handles.attributes if kinds is None else kinds)]
    columns = [column_of(kind, f"{kind} {number}", groups, random) for kind in kinds for number in (1, 2)]
    if getattr(scheme.plugin, "combines_rows", False):
        # To look back along dates, no two may be the same.
        days = (np.arange(rows) + seed * rows) * 86_400_000.0
        columns = [Column(a, days if a.kind is Kind.DATE else values) for a, values in columns]
    if missing:
        columns = [
            Column(attribute, np.where(random.random(rows) < 0.15, attribute.missing_column(rows), values))
            for attribute, values in columns
        ]
    target = target or next(kind for kind in (Kind.NOMINAL, *Kind) if kind in (handles.classes or Kind))
    if target is Kind.NOMINAL:
        columns.append(Column(Attribute.nominal("answer", "abc"), groups))
    else:
        columns.append(column_of(target, "answer", groups, random))
    return Dataset.of(columns).with_class(-1)


def unevenly_weighted(data: Dataset) -> Dataset:
    return data.with_weights(np.random.default_rng(2).choice([0.2, 1, 8], len(data)))


def partly_sparse(data: Dataset) -> Dataset:
    """The same cells, with the first two columns in a sparse block."""
    from scipy import sparse

    block = SparseBlock(data.schema.attributes[:2], sparse.csc_array(data.matrix([0, 1])))
    return data.replacing({0: [block], 1: []})
