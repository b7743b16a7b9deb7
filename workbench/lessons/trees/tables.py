"""The samples that the lessons on trees use, and what they measure on them."""

from functools import cache

import numpy as np

from workbench.data import Array, Dataset
from workbench.formats.samples import open_sample
from workbench.plugins import Scheme
from workbench.plugins.progress import SILENT

sample = cache(open_sample)


def class_counts(data: Dataset) -> Array:
    return np.bincount(data.class_values, minlength=len(data.schema.class_attribute.labels))


def gains(data: Dataset, evaluator: str = "InfoGainAttributeEval") -> dict[str, float]:
    """By the attribute's name."""
    scores = Scheme.parse(evaluator, "evaluator").build().scores(data, SILENT)
    names = (data.schema.names[index] for index in data.schema.inputs)
    return dict(zip(names, np.maximum(scores, 0).tolist(), strict=True))
