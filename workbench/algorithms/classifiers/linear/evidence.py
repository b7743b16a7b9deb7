"""What each attribute adds to a weighted sum for one instance."""

import numpy as np

from workbench.data import Array, Column
from workbench.language import tr
from workbench.plugins import BarsView, Dataset
from workbench.plugins.explaining import evidence_view, value_text
from workbench.wording import quoted, roughly

from .equations import Sums


def contributions(sums: Sums, row: Dataset, mix: Array) -> tuple[Array, float]:
    """For a mix of the sums: what each attribute adds beyond an average instance, and that one's total."""
    encoder, weights = sums.encoder, sums.weights @ mix
    # The encoder fills what is missing with the training mean or mode.
    blank = row.select(Column(attribute, attribute.missing_column(1)) for attribute in row.schema)
    average = encoder.encode(blank)[0]
    parts = np.bincount(encoder.sources, (encoder.encode(row)[0] - average) * weights, len(row.schema))
    return parts, float(average @ weights + sums.biases @ mix)


def label_evidence(sums: Sums, row: Dataset, mix: Array, codes: tuple[int, int], unit: str) -> BarsView:
    """The `mix` of the sums is above 0 where it favours the first of two labels."""
    parts, start = contributions(sums, row, mix)
    first, second = (quoted(row.schema.class_attribute.labels[code]) for code in codes)
    caption = tr(
        "Bars to the right speak for {first}, and bars to the left for {second}. Each value is "
        "compared with an average one, and the bars add up to the verdict.",
        first=first,
        second=second,
    )
    return _bars(row, parts, unit, caption, (tr("an average instance"), start))


def number_evidence(row: Dataset, parts: Array, start: float) -> BarsView:
    caption = tr(
        "An average instance gets {start}. Each bar is what one value adds to that, or takes away.",
        start=roughly(start),
    )
    return _bars(row, parts, tr("Change in {class_name}", class_name=row.schema.class_name), caption)


def _bars(
    row: Dataset, parts: Array, unit: str, caption: str, start: tuple[str, float] | None = None
) -> BarsView:
    inputs = list(row.schema.inputs)
    return evidence_view([value_text(row, index) for index in inputs], parts[inputs], unit, caption, start)
