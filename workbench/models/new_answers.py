"""A model's answers for new rows, as a table and in words."""

from dataclasses import replace

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, Note, Schema
from workbench.data.arrays import is_missing
from workbench.plugins import FittedClusterer
from workbench.wording import counted, quoted, readable

from .model import Model

_MOST_COUNTED = 6


def answer_attribute(model: Model) -> Attribute:
    """What the model answers with: the class, or the clusters as labels."""
    if isinstance(model.learner, FittedClusterer):
        return Attribute.nominal("cluster", map(str, range(model.learner.cluster_count)))
    return model.learner.schema.class_attribute


def beside_rows(rows: Dataset, model: Model, output: Array) -> Dataset:
    """The answers come first, where a wide table still shows them. The rows keep their own names."""
    target = answer_attribute(model)
    name = "cluster" if isinstance(model.learner, FittedClusterer) else f"predicted {target.name}"
    columns = [Column(replace(target, name=name), model.decide(output))]
    if output.ndim == 2:
        columns += [
            Column(Attribute(f"P({label})"), output[:, code].round(4))
            for code, label in enumerate(target.labels)
        ]
    named = [Column(replace(a, name=rows.schema.unused_name(a.name)), values) for a, values in columns]
    table = rows.select([*named, *range(len(rows.schema))]).with_class(0)
    return replace(table, name=f"{rows.name} predicted")


def count_answers(target: Attribute, answers: Array) -> str:
    """'3 rows: 2 'yes', 1 'no'.'"""
    rows, known = counted(len(answers), "row"), answers[~is_missing(answers)]
    if target.is_nominal:
        counts = np.bincount(known)
        codes = [code for code in np.argsort(-counts, kind="stable") if counts[code]]
        parts = [f"{counts[code]:,} × {quoted(target.labels[code], 30)}" for code in codes[:_MOST_COUNTED]]
        parts += [f"{counts[codes[_MOST_COUNTED:]].sum():,} others"] * (len(codes) > _MOST_COUNTED)
    elif len(known) and target.kind is Kind.NUMERIC:
        parts = [f"predictions from {readable(known.min())} to {readable(known.max())}"]
    else:
        parts = []
    parts += [f"{len(answers) - len(known):,} without an answer"] * (len(known) < len(answers))
    return f"{rows}: {', '.join(parts)}." if parts else f"{rows}."


def against_truth(aligned: Dataset, answers: Array) -> list[Note]:
    """How the answers compare, where the new rows bring their class."""
    schema: Schema = aligned.schema
    if schema.class_index is None or not (known := ~is_missing(aligned.class_values)).any():
        return []
    truth, given = aligned.class_values[known], answers[known]
    lead = f"{quoted(schema.class_attribute.name)} is known for {counted(len(truth), 'row')}"
    if schema.class_attribute.is_nominal:
        right = int((truth == given).sum())
        return [Note(f"{lead}, and the model gets {right:,} right ({right / len(truth):.1%}).")]
    errors = np.abs(truth - given)[~np.isnan(given)]
    if schema.class_attribute.kind is Kind.DATE or not len(errors):
        return []
    return [Note(f"{lead}, and the model is off by {readable(errors.mean())} on average.")]
