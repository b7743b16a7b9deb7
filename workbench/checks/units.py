"""No result depends on the unit of a column. English on purpose: programmers read it."""

from collections.abc import Mapping

import numpy as np

from workbench import cluster, select_attributes
from workbench.data import Array, Attribute, Column, Dataset, Kind
from workbench.data.arrays import object_array
from workbench.plugins import Scheme, apply_filter, train

from .made_up_data import data_for
from .promises import FITTED, expect

KINDS = (*FITTED, "evaluator")
_FACTORS = (
    {"numeric 1": 1e-9, "numeric 2": 1e9, "steady": 1e9, "level": 1e-9, "answer": 1e-9},
    {"numeric 1": 2.54e8, "numeric 2": 1e-7 / 3, "steady": 1e-9, "level": 1e9, "answer": 1e9},
)
# A solver that stops near its goal can take another path there once the last digits differ.
_NEAR = 0.005


def units_change_nothing(scheme: Scheme, reason: str) -> None:
    """With a `reason` they must change something, so that an exception that is not needed does not linger."""
    classes = scheme.build().handles().classes or [Kind.NOMINAL]
    changes = [_change(scheme, target) for target in (Kind.NOMINAL, Kind.NUMERIC) if target in classes]
    if reason:
        expect(any(changes), "Units change nothing, so take `needs_units` out.")
    else:
        advice = "Make its tolerances relative, or give the reason as `needs_units`."
        expect(not any(changes), f"{max(changes, default='')} {advice}")


def in_other_units(data: Dataset, factors: Mapping[str, float]) -> Dataset:
    """With each numeric column that `factors` names multiplied, also inside relational cells."""
    changed = {}
    for index, attribute in enumerate(data.schema):
        if attribute.kind is Kind.RELATIONAL:
            bags = [None if bag is None else in_other_units(bag, factors) for bag in data.column(index)]
            changed[index] = [Column(attribute, object_array(bags))]
        elif attribute.kind is Kind.NUMERIC:
            changed[index] = [Column(attribute, data.column(index) * factors.get(attribute.name, 1))]
    return data.replacing(changed)


def _change(scheme: Scheme, target: Kind) -> str:
    rows = data_for(scheme, target, missing=scheme.build().handles().missing_values)
    new = data_for(scheme, target, seed=3)
    rows, new = _with_short_dates(rows), _with_short_dates(new)
    if "numeric 1" in rows.schema:
        # A column that varies only in the new rows has no range to measure them by.
        steady = (rows.column(0) * 0 + 3.3, new.column(0))
        rows, new = (
            data.select([*data.schema.inputs, Column(Attribute("steady"), values), len(data.schema) - 1])
            for data, values in zip((rows, new), steady, strict=True)
        )
    usual = _results(scheme, rows, new)
    # What is 0 but for rounding has no size to be measured by.
    counts = np.fmax.reduce(np.abs(usual), axis=1, initial=0) > 1e-12
    for factors in _FACTORS:
        found = _results(scheme, in_other_units(rows, factors), in_other_units(new, factors))
        if found.shape != usual.shape or not _alike(found[counts], usual[counts]):
            return f"With a {target} class, its results change when columns are multiplied by {factors}."
    return ""


def _with_short_dates(data: Dataset) -> Dataset:
    """As milliseconds, dates would drown every number in a learner that does not scale."""
    dates = [(index, attribute) for index, attribute in enumerate(data.schema) if attribute.kind is Kind.DATE]
    return data.replacing({j: [Column(date, data.column(j) / 86_400_000)] for j, date in dates})


def _results(scheme: Scheme, rows: Dataset, new: Dataset) -> Array:
    """With a row for each set of figures that share a unit."""
    match scheme.plugin.kind:
        case "classifier":
            output = train(scheme, rows).predict(new)
            return (output if output.ndim == 2 else np.r_[output, rows.class_values]).reshape(1, -1)
        case "clusterer":
            return cluster(rows, scheme, ignore=["answer"]).model.predict(new)[None]
        case "evaluator":
            found = select_attributes(rows, scheme).found
            return np.array([np.resize(each, len(rows.schema)) for each in (found.selected, found.scores)])
    fitted, filtered = apply_filter(scheme, rows)
    tables = (filtered, fitted.transform(new))
    shown = (j for j, attribute in enumerate(filtered.schema) if attribute.is_numeric or attribute.is_nominal)
    return np.array([np.concatenate([table.numbers(j) for table in tables]) for j in shown])


def _alike(*results: Array) -> bool:
    first, second = (each / np.fmax.reduce(np.abs(each), axis=1, initial=1e-300)[:, None] for each in results)
    return np.allclose(first, second, 0, _NEAR, equal_nan=True)
