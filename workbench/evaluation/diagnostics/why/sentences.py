"""One sentence for a direction, or for a kind of row."""

from workbench.data import Attribute, Kind
from workbench.data.ranges import ranges_in_words
from workbench.language import tr, trn
from workbench.wording import all_of, percent, quoted

from ..attributes import value_text
from .ways import Outcome, Way
from .whom import Segment


def outcome_name(target: Attribute, outcome: Outcome) -> str:
    """A label such as Yes says little without its column."""
    if outcome.code is None:
        return quoted(target.name, 90)
    return quoted(f"{target.name} = {ranges_in_words(target.labels[outcome.code])}", 90)


def amount_text(target: Attribute, mean: float) -> str:
    if not target.is_nominal:
        return value_text(target, mean)
    return f"{mean:.0%}" if 0.02 <= mean <= 0.98 else percent(mean)


def way_text(target: Attribute, way: Way) -> str:
    said = {
        "outcome": outcome_name(target, way.outcome),
        "name": quoted(way.high.attribute.name),
        "most": amount_text(target, way.most),
        "least": amount_text(target, way.least),
        "high": way.high.quoted_values,
        "low": way.low.quoted_values,
    }
    if not way.trend or way.high.attribute.kind is not Kind.NUMERIC:
        text = tr("{outcome} comes to {most} where {name} is {high}, and {least} where it is {low}.", **said)
    elif way.trend > 0:
        text = tr(
            "{outcome} rises with {name}: {least} where that is {low}, and {most} where it is {high}.", **said
        )
    else:
        text = tr(
            "{outcome} falls as {name} rises: {most} where that is {high}, and {least} where it is {low}.",
            **said,
        )
    if way.is_reversed:
        return f"{text} " + tr("Among rows that are otherwise alike, the model finds the opposite.")
    return text


def segment_text(target: Attribute, segment: Segment, outcome: Outcome, sign: int) -> str:
    said = {
        "outcome": outcome_name(target, outcome),
        "conditions": all_of([each.text for each in segment.conditions]),
        "mean": amount_text(target, segment.mean),
    }
    count, overall = segment.count, amount_text(target, outcome.mean)
    if target.is_nominal and sign > 0:
        return trn(
            "{outcome} is most likely where {conditions}: {mean} of that {n} test row, against {overall} "
            "overall.",
            "{outcome} is most likely where {conditions}: {mean} of those {n} test rows, against {overall} "
            "overall.",
            count,
            overall=overall,
            **said,
        )
    if target.is_nominal:
        return tr("{outcome} is least likely where {conditions}: {mean}.", **said)
    if sign > 0:
        return tr(
            "{outcome} is highest where {conditions}: {mean} on average, against {overall} in all test rows.",
            overall=overall,
            **said,
        )
    return tr("{outcome} is lowest where {conditions}: {mean} on average.", **said)
