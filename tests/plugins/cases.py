"""The schemes and the data that the suite over all plugins runs on."""

import tomllib
from pathlib import Path

import numpy as np
import pytest

from workbench import Attribute, Column, Dataset, Kind, Scheme
from workbench.data.arrays import object_array
from workbench.plugins.registry import registry

# Every plugin runs with its defaults. Under `also`, these files list schemes that reach what the
# defaults leave out, and under `instead` ones for plugins whose defaults are slow or do nothing.
LISTS = [tomllib.loads(path.read_text()) for path in sorted(Path(__file__).parent.glob("schemes/*.toml"))]

WORDS = [["sun", "warm", "dry", "the"], ["rain", "cold", "wet", "the"], ["fog", "grey", "wet", "a"]]


def schemes(*kinds):
    also, instead = (
        [Scheme.parse(t) for found in LISTS for t in found.get(key, [])] for key in ("also", "instead")
    )
    replaced = {scheme.name for scheme in instead}
    parsed = [*(Scheme(p.name) for p in registry().plugins() if p.name not in replaced), *instead, *also]
    return [
        pytest.param(scheme, id=str(scheme)) for scheme in parsed if not kinds or scheme.plugin.kind in kinds
    ]


def column_of(kind, name, groups, random):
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


def data_for(scheme, target=None, kinds=None, rows=60, missing=False, seed=0):
    """Two columns of each kind that the scheme says it handles, and a class that it handles."""
    handles, random = scheme.build().handles(), np.random.default_rng(seed)
    groups = random.permutation(np.arange(rows) % 3)
    kinds = [kind for kind in Kind if kind in (handles.attributes if kinds is None else kinds)]
    columns = [column_of(kind, f"{kind} {number}", groups, random) for kind in kinds for number in (1, 2)]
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
