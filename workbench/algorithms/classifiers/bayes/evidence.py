"""The factors of Bayes' rule for one instance."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, View
from workbench.plugins.explaining import evidence_view, front_runners, value_text
from workbench.wording import quoted

from .priors import log_priors


def bayes_evidence(
    row: Dataset, priors: Array, log_likelihoods: Array, names: list[str] | None = None
) -> list[View]:
    """`log_likelihoods` has a row per input attribute, or for each of `names`, and a column per class."""
    logs = np.vstack([log_priors(priors), log_likelihoods])
    if np.isfinite(logs.sum(axis=0)).sum() < 2:
        return []
    first, second = front_runners(logs.sum(axis=0))
    bits = (logs[:, first] - logs[:, second]) / np.log(2)
    labels = row.schema.class_attribute.labels
    caption = tr(
        "Bars to the right speak for {label}, and bars to the left for {other_label}. A bar of 1 "
        "doubles the odds, and the bars add up to the verdict.",
        label=quoted(labels[first]),
        other_label=quoted(labels[second]),
    )
    if names is None:
        names = [value_text(row, index) for index in row.schema.inputs]
    return [
        evidence_view(
            names, bits[1:], tr("Doublings of the odds"), caption, (tr("how common each class is"), bits[0])
        )
    ]
