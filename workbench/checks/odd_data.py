"""Odd data, and who may refuse it. English on purpose: programmers read it."""

import warnings
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from workbench.plugins import Attribute, Column, Dataset, Scheme, WorkbenchError

from .made_up_data import data_for
from .promises import FINDERS, FITTED, expect
from .running import answers, model_of, outcome


class OddCase(NamedTuple):
    """`excuses` says whether a plugin's kind or declarations let it refuse this data."""

    made_from: Callable[[Dataset], Dataset]
    excuses: Callable[[Scheme, Dataset], bool] = lambda scheme, data: False
    kinds: tuple[str, ...] = (*FITTED, *FINDERS)


def _one_class(data: Dataset) -> Dataset:
    return data.take(np.repeat(np.flatnonzero(data.class_values == data.class_values[0]), 2))


def _constant(data: Dataset) -> Dataset:
    return data.replacing({0: [Column(data.schema[0], data.column(0)[np.zeros(len(data), int)])]})


def _blank(data: Dataset) -> Dataset:
    return data.replacing({0: [Column(data.schema[0], data.schema[0].missing_column(len(data)))]})


def _without_labels(data: Dataset) -> Dataset:
    return data.replacing({0: [Column(Attribute.nominal("blank", []), np.full(len(data), -1))]})


def _takes_no_gaps(scheme: Scheme, data: Dataset) -> bool:
    return not scheme.build().handles().missing_values


def _takes_no_empty_labels(scheme: Scheme, data: Dataset) -> bool:
    return _takes_no_gaps(scheme, data) or data.schema[0].kind not in scheme.build().handles().attributes


def _needs_a_class(scheme: Scheme, data: Dataset) -> bool:
    return bool(scheme.build().handles().classes)


def _needs_inputs(scheme: Scheme, data: Dataset) -> bool:
    """A classifier can still guess and a filter can do nothing, unless its options name an attribute."""
    try:
        scheme.bound(data.schema)
    except WorkbenchError:
        return True
    return scheme.plugin.kind not in ("classifier", "filter")


ODD_CASES = {
    "no rows": OddCase(lambda data: data.take([]), lambda scheme, data: True),
    "one row": OddCase(lambda data: data.take([0])),
    "one class": OddCase(_one_class),
    "a constant attribute": OddCase(_constant),
    "an empty attribute": OddCase(_blank, _takes_no_gaps),
    "only the class": OddCase(lambda data: data.select([data.schema.index("answer")]), _needs_inputs),
    "zero weights": OddCase(lambda data: data.with_weights(np.arange(len(data)) % 2)),
    "an attribute without labels": OddCase(_without_labels, _takes_no_empty_labels, FINDERS),
    "an empty class": OddCase(Dataset.with_class_hidden, _needs_a_class, FINDERS),
    "no class": OddCase(lambda data: data.with_class(None), _needs_a_class, FINDERS),
}


def runs_or_refuses(scheme: Scheme, case: str, reason: str) -> None:
    """With a `reason` it must refuse, so that an exception which is no longer needed does not linger."""
    usual = data_for(scheme)
    odd, fits = ODD_CASES[case].made_from(usual), scheme.plugin.kind in FITTED
    try:
        if fits:
            model = model_of(scheme, odd)
        else:
            with warnings.catch_warnings(action="error", category=RuntimeWarning):
                outcome(scheme, odd)
    except WorkbenchError as refusal:
        advice = f"Handle it, or give the reason as may_refuse={{{case!r}: ...}}."
        expect(reason or ODD_CASES[case].excuses(scheme, odd), f"It refused: {refusal.message} {advice}")
        expect(refusal.message.endswith("."), f"Its refusal is not a sentence: {refusal.message}")
        return
    expect(not reason, f"It ran, so take {case!r} out of may_refuse.")
    if fits:
        answers(scheme, model, usual)
        expect(isinstance(model.learner.describe(), str), "`describe` must give text.")
