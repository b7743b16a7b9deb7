"""One figure for how wrong a model is, by which wrappers compare models."""

import numpy as np

from workbench.data import Array, Dataset, Schema
from workbench.data.sampling import USUAL_SAMPLE
from workbench.language import tr


def losses(output: Array, actual: Array) -> Array:
    """By row: 1 for a wrong label or none, or the squared error of a number (NaN for none)."""
    if output.ndim == 1:
        return np.square(output - actual)
    return ((output.argmax(axis=1) != actual) | (output.max(axis=1) <= 0)).astype(np.float64)


def loss_sums(output: Array, data: Dataset, counted: Array | bool = True) -> tuple[float, float]:
    """The weighted loss of the `counted` rows, and their weight."""
    by_row = losses(output, data.class_values)
    scored = counted & ~np.isnan(by_row)
    return float(by_row[scored] @ data.weights[scored]), float(data.weights[scored].sum())


def error_from(loss: float, weight: float, schema: Schema) -> float:
    """The percentage wrong, or the root mean squared error. NaN where nothing was scored."""
    if not weight > 0:
        return np.nan
    return 100 * loss / weight if schema.class_attribute.is_nominal else (loss / weight) ** 0.5


def error_of(output: Array, data: Dataset, counted: Array | bool = True) -> float:
    return error_from(*loss_sums(output, data, counted), data.schema)


def error_name(schema: Schema) -> str:
    return tr("Error (%)") if schema.class_attribute.is_nominal else tr("Error (RMSE)")


def sample_note(data: Dataset) -> str:
    return (
        " " + tr("It is measured on {count:,} random instances.", count=USUAL_SAMPLE)
        if len(data) > USUAL_SAMPLE
        else ""
    )
