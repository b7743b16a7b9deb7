"""The reasons of a model as sentences, charts and a table."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Attribute
from workbench.language import tr, trn
from workbench.models.outcome import outcome_of
from workbench.plugins import BarsView, Progress
from workbench.plugins.progress import SILENT
from workbench.wording import joined, listed, quoted

from ..diagnosis import Diagnosis
from ..losses import actual_of
from ..study import Study
from .sentences import amount_text, outcome_name, segment_text, way_text
from .trial import Factor, Trial, trial_of
from .ways import Outcome, Way, way_of
from .whom import segment_of

_MOST_TOLD, _MOST_DRAWN, _MOST_BARS, _MOST_LABELS = 3, 6, 15, 30
_LEAST_SHARE = 1.0


@dataclass(frozen=True, eq=False)
class _Reason:
    """`share` is in percent. `names` and `ways` start with the attribute that tells most."""

    factor: Factor
    share: float
    names: list[str]
    ways: list[Way]

    @property
    def title(self) -> str:
        if len(self.names) <= 2:
            return " + ".join(self.names)
        return trn("{name} + {n} more", "{name} + {n} more", len(self.names) - 1, name=self.names[0])

    @property
    def in_sentence(self) -> str:
        first, *others = (quoted(name, 90) for name in self.names)
        if len(others) <= 1:
            return tr("{name} (with {other})", name=first, other=others[0]) if others else first
        return trn(
            "{name} (with {n} related attribute)",
            "{name} (with {n} related attributes)",
            len(others),
            name=first,
        )

    @property
    def told(self) -> list[Way]:
        """Labels that tell most may hide a number, such as a price, which the reader will ask about."""
        numbers = [way for way in self.ways if way.high.attribute.is_numeric]
        return list(dict.fromkeys([*self.ways[:1], *numbers[:1]]))


def say_why(study: Study, progress: Progress = SILENT) -> Diagnosis:
    """What matters most to the model on rows that it has not seen, which way, and for whom."""
    trial = trial_of(study, progress)
    target = trial.rows.schema.class_attribute
    outcomes = [Outcome.of(trial, code) for code in _codes(trial, outcome_of(study.prepared))]
    total = sum(max(0, factor.rise) for factor in trial.factors) or 1
    reasons = [_reason(trial, each, 100 * max(0, each.rise) / total, outcomes) for each in trial.factors]
    clear = [each for each in reasons if each.factor.is_clear and each.share >= _LEAST_SHARE]
    views = [_ways_view(target, clear, len(outcomes) > 1)] if any(each.ways for each in clear) else []
    views.append(_shares_view(reasons))
    parts = [*_whom(trial, outcomes), *_what(target, clear)] if clear else [_nothing()]
    columns = {
        "attributes": [", ".join(each.names) for each in reasons],
        "share": [each.share for each in reasons],
        "beyond_chance": [each.factor.is_clear for each in reasons],
        "highest": [each.ways[0].high.text if each.ways else "" for each in reasons],
        "lowest": [each.ways[0].low.text if each.ways else "" for each in reasons],
    }
    figures = {"together": [each.names for each in reasons if len(each.names) > 1]}
    reading = "\n".join(part for part in parts if part)
    return Diagnosis(views[0], reading, trial.notes, columns, figures, tuple(views[1:]))


def _codes(trial: Trial, label: str | None) -> list[int | None]:
    """The outcome that matters, or else the commonest labels."""
    target = trial.rows.schema.class_attribute
    if not target.is_nominal or label in target.labels:
        return [target.codes.get(label or "")]
    counts = np.bincount(actual_of(trial.rows).astype(np.intp))
    return [int(code) for code in np.argsort(-counts, kind="stable")[:_MOST_LABELS] if counts[code]]


def _reason(trial: Trial, factor: Factor, share: float, outcomes: list[Outcome]) -> _Reason:
    found = (way_of(trial, factor, index, outcomes) for index in factor.indices if factor.is_clear)
    ways = sorted((way for way in found if way), key=lambda way: -way.strength)
    told = _Reason(factor, share, [], ways).told
    names = [way.high.attribute.name for way in (*told, *ways)]
    names += [trial.rows.schema.names[index] for index in factor.indices]
    return _Reason(factor, share, list(dict.fromkeys(names)), ways)


def _nothing() -> str:
    return tr(
        "On rows that the model has not seen, no single attribute matters beyond chance. "
        "It may have learned little, lean on many attributes a little, or have too few rows to tell."
    )


def _whom(trial: Trial, outcomes: list[Outcome]) -> list[str]:
    asked = [(outcomes[0], 1), (outcomes[0], -1)] if len(outcomes) == 1 else [(o, 1) for o in outcomes]
    found = ((segment_of(trial, outcome, sign), outcome, sign) for outcome, sign in asked[:_MOST_TOLD])
    target = trial.rows.schema.class_attribute
    return [" ".join(segment_text(target, each, outcome, sign) for each, outcome, sign in found if each)]


def _what(target: Attribute, clear: list[_Reason]) -> list[str]:
    """A paragraph for the order, one for each of the first reasons, and one for what moves together."""
    first, *others = (each.in_sentence for each in clear[:_MOST_DRAWN])
    order = (
        tr("The model relies most on {first}, and then on {others}.", first=first, others=joined(others))
        if others
        else tr("The model relies on {first}, and on little else.", first=first)
    )
    ways = [
        " ".join(way_text(target, way) for way in each.told)
        or tr("{name} matters, but shows no one direction by itself.", name=each.in_sentence)
        for each in clear[:_MOST_TOLD]
    ]
    sets = [listed(each.names, 4) for each in clear[:_MOST_DRAWN] if len(each.names) > 1]
    collinear = tr(
        "Attributes that move together (collinear ones) are judged as one, since no model can tell their "
        "effects apart: {sets}.",
        sets="; ".join(sets),
    )
    return [order, *ways, collinear if sets else ""]


def _ways_view(target: Attribute, clear: list[_Reason], names_label: bool) -> BarsView:
    names, values = [], []
    ways = [way for each in clear for way in each.told][:_MOST_DRAWN]
    for way in ways:
        for condition, mean in ((way.high, way.most), (way.low, way.least)):
            label = f" → {target.labels[way.outcome.code or 0]}" if names_label else ""
            names.append(
                f"{condition.attribute.name}: {condition.values}{label} ({amount_text(target, mean)})"
            )
            values.append((mean - way.outcome.mean) * (100 if target.is_nominal else 1))
    said = {
        "outcome": outcome_name(target, ways[0].outcome),
        "mean": amount_text(target, ways[0].outcome.mean),
    }
    if names_label:
        unit = tr("Percentage points above or below that label's share of all rows")
    elif target.is_nominal:
        unit = tr("{outcome}: percentage points above or below the overall {mean}", **said)
    else:
        unit = tr("{outcome}: above or below the overall mean of {mean}", **said)
    caption = tr(
        "What really happened in the test rows, for the attributes that the model relies on most. "
        "It shows what goes together, not what causes what."
    )
    return BarsView(tr("Which way"), unit, names, np.array(values), caption=caption)


def _shares_view(reasons: list[_Reason]) -> BarsView:
    shown = reasons[:_MOST_BARS]
    names = [each.title if each.factor.is_clear else f"({each.title})" for each in shown]
    caption = tr(
        "How much worse the model does on unseen rows when these are shuffled. Attributes that move together "
        "are shuffled together. Those in brackets could be chance."
    )
    unit = tr("Share of what the model relies on (%)")
    return BarsView(
        tr("What matters"), unit, names, np.array([each.share for each in shown]), caption=caption
    )
