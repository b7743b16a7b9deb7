"""A point on the ROC curve in plain words."""

import math
from collections.abc import Sequence

from workbench.analyses.reading import decimal, percent
from workbench.data import Array
from workbench.evaluation.metrics import against_rest
from workbench.language import tr, trn
from workbench.wording import exact, quoted, roughly

from .thresholds import OperatingPoint


def point_in_words(point: OperatingPoint, confusion: Array, code: int, labels: Sequence[str]) -> str:
    (hits, misses), (alarms, _) = against_rest(confusion, code).tolist()
    return trn(
        "Here the model finds {hits} of the {members} {label} with {n} false alarm, gets {accuracy} "
        "right, and costs {cost} an instance.",
        "Here the model finds {hits} of the {members} {label} with {n} false alarms, gets {accuracy} "
        "right, and costs {cost} an instance.",
        alarms,
        hits=roughly(hits),
        members=roughly(hits + misses),
        label=quoted(labels[code], 30),
        accuracy=percent(100 * confusion.trace() / confusion.sum()),
        cost=decimal(point.cost),
    )


def best_in_words(best: OperatingPoint, chosen: OperatingPoint, unseen_cost: float) -> str:
    unseen = tr("On instances that did not choose it, that costs {cost}.", cost=decimal(unseen_cost))
    return f"{_cheapest(best, chosen)} {unseen}"


def _cheapest(best: OperatingPoint, chosen: OperatingPoint) -> str:
    if math.isclose(best.cost, chosen.cost, abs_tol=1e-12):
        return tr("No threshold is cheaper.")
    if best.threshold > 1:
        return tr("Never answering it is cheapest, at {cost}.", cost=decimal(best.cost))
    return tr(
        "The threshold {threshold} is cheapest, at {cost}.",
        threshold=exact(best.threshold),
        cost=decimal(best.cost),
    )
