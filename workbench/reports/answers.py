"""A classifier's answers as a table."""

from dataclasses import replace

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Column, Dataset, Schema
from workbench.evaluation.result import Classification


def answers_table(result: Classification) -> Dataset:
    """A row per test instance, with its id: the truth, the answer, and the text that tells who it is."""
    predictions, target = result.predictions, result.predictions.target

    def answer(name: str, values: Array) -> Column:
        return Column(
            replace(target, name=name),
            np.nan_to_num(values, nan=MISSING_LABEL) if target.is_nominal else values,
        )

    columns = [answer("actual", predictions.actual), answer("predicted", predictions.predicted)]
    if target.is_nominal:
        columns += [
            Column(Attribute(f"P({label})"), predictions.output[:, code].round(4))
            for code, label in enumerate(target.labels)
        ]
    else:
        columns.append(Column(Attribute("error"), predictions.predicted - predictions.actual))
    for index, (attribute, values) in enumerate(result.texts):
        name = Schema(tuple(column.attribute for column in columns)).unused_name(attribute.name)
        columns.insert(2 + index, Column(replace(attribute, name=name), values))
    return replace(Dataset.of(columns, "predictions", predictions.weights), row_ids=predictions.row_ids)
