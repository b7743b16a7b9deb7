"""A point on the ROC curve in plain words."""

import math
from collections.abc import Sequence

from workbench.analyses.reading import decimal, percent
from workbench.data import Array
from workbench.evaluation.metrics import against_rest
from workbench.wording import counted, exact, quoted, readable

from .thresholds import OperatingPoint


def point_in_words(point: OperatingPoint, confusion: Array, code: int, labels: Sequence[str]) -> str:
    (hits, misses), (alarms, _) = against_rest(confusion, code).tolist()
    return (
        f"Here the model finds {readable(hits)} of the {readable(hits + misses)} {quoted(labels[code], 30)} with "
        f"{counted(alarms, 'false alarm')}, gets {percent(100 * confusion.trace() / confusion.sum())} right, "
        f"and costs {decimal(point.cost)} an instance."
    )


def best_in_words(best: OperatingPoint, chosen: OperatingPoint) -> str:
    if math.isclose(best.cost, chosen.cost, abs_tol=1e-12):
        return "No threshold is cheaper."
    way = "Never answering it" if best.threshold > 1 else f"The threshold {exact(best.threshold)}"
    return f"{way} is cheapest, at {decimal(best.cost)}."
