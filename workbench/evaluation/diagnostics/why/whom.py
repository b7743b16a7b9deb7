"""For whom the model expects the outcome most, or least: a few conditions that pick such rows out."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Dataset

from ..losses import weighted_mean
from .conditions import Condition, bands_of, cuts_of, mean_where, plainest
from .trial import Trial
from .ways import Outcome

_MOST_CONDITIONS, _LEAST_SHARE, _LEAST_ROWS, _MOST_TRIED = 3, 0.1, 10, 30
_WORTH_A_CONDITION = 1.15


@dataclass(frozen=True)
class Segment:
    """`mean` is what the outcome really comes to in its `count` rows."""

    conditions: tuple[Condition, ...]
    count: int
    mean: float


def segment_of(trial: Trial, outcome: Outcome, sign: int) -> Segment | None:
    """It is chosen by the model's answers, so the true classes that it is measured on do not flatter it."""
    asked, weights = trial.asked, trial.asked.weights
    indices = [index for factor in trial.factors if factor.is_clear for index in factor.indices]
    options = [(each, each.holds(asked)) for j in indices[:_MOST_TRIED] for each in _options(trial.rows, j)]
    lead = sign * (outcome.predicted - weighted_mean(outcome.predicted, weights))
    share = _LEAST_SHARE if outcome.code is None or sign < 0 else min(_LEAST_SHARE, outcome.mean / 2)
    least = max(_LEAST_ROWS, share * len(asked))
    chosen: list[Condition] = []
    inside, reached = np.ones(len(asked), bool), 0.0
    while len(chosen) < _MOST_CONDITIONS:
        used = {each.attribute.name for each in chosen}
        parts = ((each, inside & holds) for each, holds in options if each.attribute.name not in used)
        scored = [
            (mean, each, part)
            for each, part in parts
            if part.sum() >= least
            and (mean := mean_where(lead, weights, part)) > _WORTH_A_CONDITION * reached
        ]
        if not scored:
            break
        # Of two that stand out alike, the one with more rows says more.
        reached, best, inside = max(scored, key=lambda option: option[0] * np.sqrt(option[2].sum()))
        chosen.append(best)
    if not chosen:
        return None
    members = np.logical_and.reduce([each.holds(trial.rows) for each in chosen])
    mean = mean_where(outcome.actual, trial.rows.weights, members)
    doubt = np.std(outcome.actual) / np.sqrt(members.sum())
    return (
        Segment(tuple(chosen), int(members.sum()), mean) if sign * (mean - outcome.mean) > 2 * doubt else None
    )


def _options(rows: Dataset, index: int) -> list[Condition]:
    attribute, bands = rows.schema[index], bands_of(rows, index)
    if all(band.equal is not None for band in bands):
        return bands
    cuts = cuts_of(rows, index, 12)
    ends = [each for cut in cuts for each in (Condition(attribute, high=cut), Condition(attribute, low=cut))]
    middles = [Condition(attribute, *pair) for pair in zip(cuts[::2], cuts[4::2], strict=False)]
    return plainest([*ends, *middles], rows)
