"""Errors row by row, and their mean as the summary of a result gives it."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Dataset
from workbench.language import localised, tr
from workbench.models.threshold import decide

from .diagnosis import brief


def actual_of(rows: Dataset) -> Array:
    return rows.numbers(rows.schema.class_attribute.name)


def answers_in(output: Array) -> Array:
    """The likeliest label's code, or the number; NaN where there is no answer."""
    return output if output.ndim == 1 else np.where((codes := decide(output, None)) < 0, np.nan, codes)


def losses_of(rows: Dataset, output: Array) -> Array:
    """1 for a wrong or missing label, or the squared error. NaN where a row cannot be scored."""
    actual = actual_of(rows)
    if output.ndim == 1:
        return (output - actual) ** 2
    return np.where(np.isnan(actual), np.nan, answers_in(output) != actual)


def weighted_mean(values: Array, weights: Array) -> float:
    known = ~np.isnan(values)
    return float(values[known] @ weights[known] / total) if (total := weights[known].sum()) > 0 else np.nan


def standard_error(values: Array, weights: Array) -> float:
    """Of `weighted_mean`, with each row as one draw."""
    known = ~np.isnan(values)
    deviations = (values[known] - weighted_mean(values, weights)) * weights[known]
    return float(np.linalg.norm(deviations) / total) if (total := weights[known].sum()) > 0 else np.nan


@dataclass(frozen=True)
class ErrorScale:
    """A mean loss is shown as the percentage wrong, or as the root mean squared error."""

    is_nominal: bool

    @property
    def label(self) -> str:
        return tr("Wrong answers (%)") if self.is_nominal else tr("Root mean squared error")

    def of(self, mean_loss: float) -> float:
        return 100 * mean_loss if self.is_nominal else float(np.sqrt(mean_loss))

    def text(self, error: float) -> str:
        return localised(f"{error:.1f}%") if self.is_nominal else brief(error)
