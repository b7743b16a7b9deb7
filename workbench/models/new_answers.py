"""A model's answers for new rows, as a table and in words."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, Note, Schema
from workbench.data.arrays import is_missing
from workbench.language import localised, tr, trn
from workbench.plugins import FittedClusterer
from workbench.wording import quoted, roughly

from .error_ranges import USUAL_PERCENT
from .model import Model
from .unfamiliar import Mark, mark_texts

_MOST_COUNTED = 6


def answer_attribute(model: Model) -> Attribute:
    """What the model answers with: the class, or the clusters as labels."""
    if isinstance(model.learner, FittedClusterer):
        return Attribute.nominal("cluster", map(str, range(model.learner.cluster_count)))
    return model.learner.schema.class_attribute


def range_columns(model: Model, output: Array, percent: float) -> list[Column]:
    lower, upper = model.interval(output, percent)
    # English on purpose, as the names of attributes are.
    ends = {f"lower {percent:g}%": lower, f"upper {percent:g}%": upper}
    return [Column(replace(answer_attribute(model), name=name), end) for name, end in ends.items()]


def has_range(model: Model, percent: float = USUAL_PERCENT) -> bool:
    return model.ranges is not None and model.ranges.allows(percent)


def beside_rows(
    rows: Dataset, model: Model, output: Array, marks: list[Mark], more: Sequence[Column] = ()
) -> Dataset:
    """The answers come first, where a wide table still shows them. The rows keep their own names."""
    target = answer_attribute(model)
    # English on purpose, as the names of attributes are.
    name = "cluster" if isinstance(model.learner, FittedClusterer) else f"predicted {target.name}"
    columns = [Column(replace(target, name=name), model.decide(output))]
    if output.ndim == 2:
        columns += [
            Column(Attribute(f"P({label})"), output[:, code].round(4))
            for code, label in enumerate(target.labels)
        ]
    columns += more
    if marks:
        columns.append(Column(Attribute("unfamiliar", Kind.STRING), mark_texts(marks, len(rows))))
    named = [Column(replace(a, name=rows.schema.unused_name(a.name)), values) for a, values in columns]
    table = rows.select([*named, *range(len(rows.schema))]).with_class(0)
    return replace(table, name=f"{rows.name} predicted")  # English on purpose: it is saved.


def count_answers(target: Attribute, answers: Array) -> str:
    """'3 rows: 2 'yes', 1 'no'.'"""
    rows, known = trn("{n} row", "{n} rows", len(answers)), answers[~is_missing(answers)]
    if target.is_nominal:
        counts = np.bincount(known)
        codes = [code for code in np.argsort(-counts, kind="stable") if counts[code]]
        parts = [
            f"{localised(counts[code], ',')} × {quoted(target.labels[code], 30)}"
            for code in codes[:_MOST_COUNTED]
        ]
        if len(codes) > _MOST_COUNTED:
            parts.append(trn("{n} other", "{n} others", counts[codes[_MOST_COUNTED:]].sum()))
    elif len(known) and target.kind is Kind.NUMERIC:
        parts = [
            tr(
                "predictions from {low} to {high}",
                low=roughly(known.min(), np.ptp(known)),
                high=roughly(known.max(), np.ptp(known)),
            )
        ]
    else:
        parts = []
    if len(known) < len(answers):
        parts.append(trn("{n} without an answer", "{n} without an answer", len(answers) - len(known)))
    return f"{rows}: {', '.join(parts)}." if parts else f"{rows}."


def training_rows_text(repeated: int, total: int) -> str:
    if repeated >= total:
        return tr("These are rows that the model learned from, so this is a test on the training set.")
    return tr(
        "The model learned from about {share:.0%} of these rows, so this is a test on the training set.",
        share=repeated / total,
    )


def against_truth(aligned: Dataset, answers: Array) -> list[Note]:
    """How the answers compare, where the new rows bring their class."""
    schema: Schema = aligned.schema
    if schema.class_index is None or not (known := ~is_missing(aligned.class_values)).any():
        return []
    truth, given = aligned.class_values[known], answers[known]
    name = quoted(schema.class_attribute.name)
    if schema.class_attribute.is_nominal:
        right = int((truth == given).sum())
        return [
            Note(
                trn(
                    "{name} is known for {n} row, and the model gets {right:,} right ({share:.1%}).",
                    "{name} is known for {n} rows, and the model gets {right:,} right ({share:.1%}).",
                    len(truth),
                    name=name,
                    right=right,
                    share=right / len(truth),
                )
            )
        ]
    errors = np.abs(truth - given)[~np.isnan(given)]
    if schema.class_attribute.kind is Kind.DATE or not len(errors):
        return []
    return [
        Note(
            trn(
                "{name} is known for {n} row, and the model is off by {error} on average.",
                "{name} is known for {n} rows, and the model is off by {error} on average.",
                len(truth),
                name=name,
                error=roughly(errors.mean()),
            )
        )
    ]


def within_ranges(aligned: Dataset, ends: tuple[Array, ...]) -> list[Note]:
    """How the ranges did, where the new rows bring their class."""
    if not ends or not (known := ~is_missing(aligned.class_values)).any():
        return []
    inside = ((ends[0] <= aligned.class_values) & (aligned.class_values <= ends[1]))[known]
    return [Note(tr("The range holds the true value in {share:.0%} of them.", share=inside.mean()))]
