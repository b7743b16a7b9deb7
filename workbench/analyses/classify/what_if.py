"""One typed-in row, a model's answer for it, and the reasons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from workbench.data import Attribute, Column, Dataset, Kind, Note, align
from workbench.data.cells import cell_text
from workbench.data.number_text import with_point
from workbench.errors import WorkbenchError
from workbench.formats.expected_numbers import likelier_mark
from workbench.formats.inference.dates import likelier_day_first, read_dates
from workbench.formats.inference.numbers import read_number, split_unit
from workbench.formats.inference.spelling import is_missing_number
from workbench.language import localised, tr
from workbench.models.background import row_of, typical_numbers
from workbench.models.error_ranges import USUAL_PERCENT
from workbench.models.influence import beside_centre, influence, main_reasons, unusual_names
from workbench.models.model import Model
from workbench.models.new_answers import answer_attribute, has_range
from workbench.models.same_units import in_units_of
from workbench.models.unfamiliar import unfamiliar_values
from workbench.plugins import BarsView, FittedClusterer, Progress, View
from workbench.plugins.explaining import with_remark
from workbench.wording import quoted, roughly, shown_number

_MOST_CHANCES = 4
_MOST_WARNINGS = 3
_LONGEST_NAME = 28
_QUICK_CELLS = 500_000


@dataclass(frozen=True, eq=False)
class Answer:
    """`telling` names the attributes that move the answer, the strongest first.

    `untried` counts the values that were not compared with typical ones, because that takes a while.
    `marks` says, by attribute, which values are unlike those of the training rows.
    """

    headline: str
    chances: str
    reasons: tuple[View, ...]
    telling: tuple[str, ...]
    notes: tuple[Note, ...]
    untried: int = 0
    marks: dict[str, str] = field(default_factory=dict)


def typical_row(model: Model) -> Dataset:
    """All missing, for a model that remembers no typical values."""
    schema = model.input_schema
    return row_of(schema, np.full(len(schema), np.nan) if model.typical is None else model.typical)


def instance_row(model: Model, data: Dataset, position: int) -> Dataset:
    return align(data.take([position]), model.input_schema).data


def typed_cell(model: Model, attribute: Attribute, text: str) -> Column:
    """A number, a date or free text as someone types it. Nothing, or ?, is a missing value.

    A number keeps the unit that it was typed with, and `answer` converts it.
    """
    column, text = attribute.missing_column(1), text.strip()
    if text in ("", "?") or (attribute.is_numeric and is_missing_number(text)):
        return Column(attribute, column)
    if attribute.kind is Kind.STRING:
        column[0] = text
    elif attribute.kind is Kind.DATE:
        habit = model.habits.day_first
        first = likelier_day_first([text]) if habit is None else habit
        readings = (read_dates([text], order) for order in (first, not first))
        if (moments := next((each for each in readings if each is not None), None)) is None:
            raise WorkbenchError(
                tr("{attribute} needs a date, such as 2024-01-31.", attribute=quoted(attribute.name))
            )
        column[0] = moments[0]
    else:
        text = with_point(text)
        digits, unit = (split_unit(text) if attribute.unit else None) or (text, "")
        cells = {
            mark: Column(
                replace(attribute, unit=unit or number.unit or attribute.unit), np.array([number.value])
            )
            for mark in (",." if model.habits.decimal == "," and "," in text else ".,")
            if (number := read_number(digits, mark)) and np.isfinite(number.value)
        }
        if not cells:
            raise WorkbenchError(
                tr(
                    "{attribute} needs a number, and {text} is not one.",
                    attribute=quoted(attribute.name),
                    text=quoted(text),
                )
            )
        if len(cells) > 1 and "," in text:
            tables = {mark: Dataset.of([cell]) for mark, cell in cells.items()}
            typical = typical_numbers(model.input_schema, model.typical)
            if likelier := likelier_mark(tables, {attribute.name: attribute}, typical):
                return cells[likelier]
        return next(iter(cells.values()))
    return Column(attribute, column)


def answer(
    model: Model, start: Dataset, changes: Mapping[str, Column], patient: bool, progress: Progress
) -> Answer:
    row = start.replacing({start.schema.index(name): [cell] for name, cell in changes.items()})
    with model.blaming_file():
        row, converted = in_units_of(row, model.input_schema, model.span_of)
        marks = {mark.name: mark.text for mark in unfamiliar_values(model, row)}
        found = _answer(model, row, patient, progress)
    warnings = [Note(f"{text}.", warning=True) for text in marks.values()][:_MOST_WARNINGS]
    return replace(found, notes=(*converted, *warnings, *found.notes), marks=marks)


def _answer(model: Model, row: Dataset, patient: bool, progress: Progress) -> Answer:
    seen = model.align(row).data.with_class_hidden()
    output = model.predict_aligned(seen)
    target, decided = answer_attribute(model), model.decide(output)[0]
    typical = typical_row(model)
    names = unusual_names(model, row, typical)
    untried = 0 if patient or len(names) * len(row.schema) <= _QUICK_CELLS else len(names)
    general, telling = influence(model, row, typical, [] if untried else names, progress)
    own = model.learner.explain(seen) or beside_centre(model.learner, seen, decided)
    notes = []
    if own and not seen.with_class(None).equals(_same_columns(row.with_class_hidden(), seen)):
        notes.append(Note(tr("The learner's own reasons speak of the values after the preparation steps.")))
    if isinstance(model.learner, FittedClusterer) and decided < 0:
        headline = tr("In no cluster: it counts as noise")
    elif decided != decided or (target.is_nominal and decided < 0):
        headline = tr("The model has no answer for these values")
    elif isinstance(model.learner, FittedClusterer):
        headline = tr("Cluster {number}", number=decided)
    else:
        value = shown_number(decided) if target.kind is Kind.NUMERIC else cell_text(target, decided)
        # A long name would push the answer itself off the line.
        headline = f"{target.name}: {value}" if len(target.name) <= _LONGEST_NAME else value
    chances = ""
    if output.ndim == 2:
        codes = [
            code for code in np.argsort(-output[0], kind="stable")[:_MOST_CHANCES] if output[0, code] > 0
        ]
        chances = "   ·   ".join(
            f"{target.labels[code]} {localised(output[0, code], '.1%')}" for code in codes
        )
        if codes and output[0, decided] < output[0].max():
            notes.append(
                Note(tr("The answer is not the likeliest label, because the model keeps a threshold."))
            )
    elif target.is_numeric and decided == decided and has_range(model):
        lower, upper = (end[0] for end in model.interval(output))
        is_plain, reach = target.kind is Kind.NUMERIC, upper - lower
        low, high = (
            roughly(end, reach) if is_plain else cell_text(target, round(end, -3)) for end in (lower, upper)
        )
        chances = tr("{percent}% range: {low} to {high}", percent=USUAL_PERCENT, low=low, high=high)
    reasons = _in_order(model, own, main_reasons(model, row, progress), general)
    return Answer(headline, chances, reasons, tuple(telling), tuple(notes), untried)


def _in_order(model: Model, own: Sequence[View], main: list[View], general: list[View]) -> tuple[View, ...]:
    """Where attributes move together, a bar for one of them alone can point the wrong way."""
    if model.stand_ins is None or all(len(names) == 1 for names in model.stand_ins.sets):
        return (*own, *main, *general)
    remark = tr("Some attributes move together, so one bar alone can mislead: see Main reasons.")
    others = [view for view in own if not isinstance(view, BarsView)]
    bars = [view for view in (*own, *general) if isinstance(view, BarsView)]
    return (*others, *main, *with_remark(bars, remark))


def _same_columns(row: Dataset, like: Dataset) -> Dataset:
    return row.select(row.schema.index(name) for name in like.schema.names if name in row.schema)
