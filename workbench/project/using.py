"""Jobs that put a model to work: predicting new rows, saving it and opening it again."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from workbench.data import Array, Dataset, Note
from workbench.data.alignment import matching_names
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings, Opened
from workbench.formats.expected import open_expecting
from workbench.formats.expected_header import Source
from workbench.language import tr
from workbench.models.background import typical_numbers
from workbench.models.description import model_summary, model_text
from workbench.models.model import Model, load_model
from workbench.models.new_answers import (
    against_truth,
    beside_rows,
    count_answers,
    range_columns,
    training_rows_text,
    within_ranges,
)
from workbench.models.row_reasons import MAIN_REASONS, model_reasons, reason_columns
from workbench.models.shaping import reading_schema
from workbench.models.unfamiliar import Mark, marks_note, unfamiliar_values
from workbench.plugins import Progress
from workbench.storage.archive import is_archive_of
from workbench.storage.stored import UNSAVED, Stored

MODEL_SUFFIX = ".model"
_ROWS_AT_ONCE = 20_000


class ReadRows(Stored, stored_as="ReadRows", typed=True):
    """New rows as they were read, which a project keeps since their file may change or go."""

    title: str
    data: Dataset
    notes: tuple[Note, ...]


@dataclass(frozen=True, eq=False)
class Predicted:
    """`table` has the answers as its first column, then probabilities, ranges, reasons and marks, then the rows."""

    read: ReadRows
    table: Dataset
    output: Array
    summary: str
    notes: tuple[Note, ...]
    opened: Opened | None
    marks: list[Mark]
    training_rows: int
    ends: tuple[Array, ...]
    reasons: list[list[str]] | None


@dataclass(frozen=True)
class Extras:
    """What is wanted beside each answer: the range that holds the truth in `percent` of cases, and `reasons`."""

    percent: float | None = None
    reasons: bool = False


class OpenedModel(Stored, stored_as="OpenedModel", typed=True):
    path: Path
    model: Model
    summary: str = field(default="", kw_only=True, metadata=UNSAVED)
    text: str = field(default="", kw_only=True, metadata=UNSAVED)


def predict_source(
    model: Model, source: Source, settings: ImportSettings, extras: Extras, progress: Progress
) -> Predicted:
    title = source.name if isinstance(source, Path) else tr("pasted table")
    progress(0, tr("Reading {title}", title=title))
    typical = typical_numbers(model.input_schema, model.typical)
    opened = open_expecting(
        source, reading_schema(model.shaping, model.input_schema), settings, model.habits.settings, typical
    )
    read = ReadRows(title, opened.data, tuple(opened.notes))
    return replace(predict_rows(model, read, extras, progress), opened=opened)


def predict_rows(model: Model, read: ReadRows, extras: Extras, progress: Progress) -> Predicted:
    title, rows = read.title, read.data
    if not len(rows):
        raise WorkbenchError(
            tr("{title} has no rows to predict.", title=title), tr("Add some below the names of the columns.")
        )
    alignment = model.align(rows)
    rows = alignment.rows_from(rows)
    present = matching_names(rows.schema.names, model.input_schema)
    absent = tuple(name for name in model.asked_names if name not in present)
    parts = []
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        progress(start / len(rows), tr("Predicting"))
        parts.append(model.predict_aligned(alignment.data.take(slice(start, start + _ROWS_AT_ONCE))))
    output = np.concatenate(parts)
    marks = unfamiliar_values(model, rows, alignment)
    ranges = [] if extras.percent is None else range_columns(model, output, extras.percent)
    reasons = None
    if extras.reasons and alignment.before_steps is not None:
        reasons = model_reasons(model, alignment.before_steps, progress).texts()
    table = beside_rows(rows, model, output, marks, [*ranges, *(reason_columns(reasons) if reasons else [])])
    if reasons:
        table = _named_before_reasons(table, len(table.schema) - len(rows.schema) - bool(marks), model)
    ends = tuple(column.values for column in ranges)
    answers = table.column(0)
    summary, repeated = count_answers(table.schema[0], answers), model.training_rows_among(alignment)
    if repeated:
        summary = tr("mostly training rows, {summary}", summary=summary)
    notes = (
        *([Note(training_rows_text(repeated, len(rows)), warning=True)] if repeated else []),
        *replace(alignment, missing_columns=absent).notes,
        *marks_note(marks),
        *read.notes,
        *against_truth(alignment.data, answers),
        *within_ranges(alignment.data, ends),
    )
    return Predicted(read, table, output, summary, notes, None, marks, repeated, ends, reasons)


def _named_before_reasons(table: Dataset, end: int, model: Model) -> Dataset:
    """Reasons, whose columns stop at `end`, are wide, and would push whom they are about out of sight."""
    carried = {model.input_schema.names[index] for index in model.input_schema.carried}
    naming = [index for index, name in enumerate(table.schema.names) if name in carried][:1]
    order = dict.fromkeys([*range(end - MAIN_REASONS), *naming, *range(len(table.schema))])
    return table.select(list(order))


def save_model(model: Model, path: Path, progress: Progress) -> None:
    model.save(path)


def is_model_file(path: Path) -> bool:
    return path.suffix.lower() == MODEL_SUFFIX or is_archive_of(path, "model")


def open_model(path: Path, progress: Progress) -> OpenedModel:
    return described_model(path, load_model(path))


def described_model(path: Path, model: Model) -> OpenedModel:
    with model.blaming_file():
        return OpenedModel(path, model, summary=model_summary(model), text=model_text(model))
