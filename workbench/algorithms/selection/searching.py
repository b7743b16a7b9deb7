"""What searches share: their start set, how a ranking is cut, and the account of a set."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.language import tr, trn
from workbench.plugins import Attributes, Found, Integer, Option, Progress, Schema, SubsetMerits
from workbench.plugins.evaluators import Subset
from workbench.plugins.ranges import pick
from workbench.wording import exact

# Weka writes the most negative number that there is for no threshold.
_NO_THRESHOLD = -1e308


class Threshold(Option[float | None]):
    def __init__(self, only_if: Callable[[Any], bool] | None = None) -> None:
        help = tr("Keep only the attributes that score more than this. Empty keeps them all.")
        super().__init__(
            "-T", None, tr("Least score"), help, advanced=True, only_if=only_if, weka="threshold"
        )

    def parse(self, text: str) -> float | None:
        return self.checked(text)

    def checked(self, value: Any) -> float | None:
        if value is None or not str(value).strip():
            return None
        try:
            number = float(value)
        except (TypeError, ValueError):
            number = math.nan
        if not number < math.inf:
            raise self.refusal(value, tr("a number, or empty"))
        return number if number > _NO_THRESHOLD else None

    def text(self, value: float | None) -> str:
        return "" if value is None else exact(value)


def count_option(only_if: Callable[[Any], bool] | None = None) -> Integer:
    help = tr("How many of the best attributes to keep, or -1 for all.")
    return Integer(
        "-N", -1, tr("Number to keep"), help, low=-1, low_means=tr("all"), only_if=only_if, weka="numToSelect"
    )


def start_option() -> Attributes:
    return Attributes(
        "-P",
        "",
        tr("Start from"),
        tr("The attributes that the search starts with."),
        advanced=True,
        weka="startSet",
    )


def picked_inputs(text: str, schema: Schema) -> Subset:
    picked = set(pick(text, schema))
    return frozenset(number for number, index in enumerate(schema.inputs) if index in picked)


def start_line(text: str, backward: bool) -> str:
    # English on purpose: the text report.
    return f"Start set: {text or ('all attributes' if backward else 'no attributes')}"


def moves(subset: Subset, size: int, add: bool, remove: bool) -> Array:
    """A mask of the attributes that a step may switch."""
    allowed = np.full(size, add)
    allowed[list(subset)] = remove
    return allowed


def found_ranking(
    ranking: Sequence[int], scores: Sequence[float], count: int, threshold: float | None, lines: list[str]
) -> Found:
    """As in Weka, a count overrules the threshold."""
    if count <= 0:
        count = sum(threshold is None or score > threshold for score in scores)
    if threshold is not None:
        # English on purpose: the text report.
        lines = [*lines, f"Threshold for discarding attributes: {exact(threshold)}"]
    return Found(ranking[:count], scores, lines, ranking)


def found_subset(merits: SubsetMerits, best: Subset, merit: float, evaluated: int, lines: list[str]) -> Found:
    final = merits.completed(best)
    members = np.array(sorted(final), dtype=np.intp)
    losses = merits.merit(final) - merits.after_switching(final, members, Progress())
    return Found(members.tolist(), losses.tolist(), lines, merit=merit, evaluated=evaluated)


def step_progress(progress: Progress, steps: int, subset: Subset) -> Progress:
    """Nobody knows how many steps a search takes, so each gets a tenth of what is left."""
    part = progress.between(1 - 0.9**steps, 1 - 0.9 ** (steps + 1))
    text = trn("Trying sets of about {n} attribute", "Trying sets of about {n} attributes", len(subset))
    part(0, text)
    return Progress(lambda share, _: part(share, text))
