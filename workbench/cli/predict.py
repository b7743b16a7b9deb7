"""Predict new rows with a saved model."""

import argparse
from pathlib import Path

from workbench.data import Dataset
from workbench.data.cells import cell_text, plain_values
from workbench.data.notes import note_lines
from workbench.formats import save_table
from workbench.language import tr
from workbench.models.model import load_model
from workbench.models.row_reasons import MAIN_REASONS
from workbench.models.unfamiliar import Mark, marks_by_row
from workbench.plugins import FittedClusterer
from workbench.plugins.progress import SILENT
from workbench.plugins.text_tables import aligned
from workbench.project.using import Extras, Predicted, predict_source

from .inputs import add_import_arguments, import_settings
from .output import Output
from .paths import WRITES_TABLE

SUMMARY = tr("Predict new rows with a saved model.")

_MOST_COLUMNS = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL", help=tr("a model that was saved with --save"))
    parser.add_argument("file", type=Path, metavar="FILE", help=tr("the new rows, with or without the class"))
    parser.add_argument(
        "--out",
        type=WRITES_TABLE,
        metavar="FILE",
        help=tr("save the rows with their predictions, in place of listing them"),
    )
    parser.add_argument(
        "--interval",
        type=float,
        metavar="PERCENT",
        help=tr("give each predicted number the range that holds the truth this often, such as 90"),
    )
    parser.add_argument("--reasons", action="store_true", help=tr("give each row its three main reasons"))
    add_import_arguments(parser)


def run(arguments: argparse.Namespace) -> Output:
    model = load_model(arguments.model)
    extras = Extras(arguments.interval, arguments.reasons)
    predicted = predict_source(model, arguments.file, import_settings(arguments), extras, SILENT)
    table, notes = predicted.table, predicted.notes
    if arguments.out:
        notes += save_table(table, arguments.out)
    answers = plain_values(table.schema[0], table.column(0))
    if isinstance(model.learner, FittedClusterer):
        answers = [None if answer is None else int(answer) for answer in answers]
    figures: dict[str, object] = {"predictions": answers, "warnings": [note.text for note in notes]}
    figures["on_training_set"] = predicted.training_rows > 0
    schema = model.input_schema
    carried = [name for name in (schema.names[j] for j in schema.carried) if name in table.schema]
    figures["carried"] = {name: plain_values(table.schema[name], table.column(name)) for name in carried}
    marked = marks_by_row(predicted.marks, len(table))
    figures["unfamiliar"] = [[{"column": m.name, "reason": m.reason} for m in marks] for marks in marked]
    if predicted.output.ndim == 2:
        figures |= {"labels": list(table.schema[0].labels), "probabilities": predicted.output.tolist()}
    for name, end in zip(("lower", "upper"), predicted.ends, strict=False):
        figures[name] = plain_values(table.schema[0], end)
    if predicted.reasons is not None:
        figures["reasons"] = predicted.reasons

    def text() -> str:
        body = (
            tr("Saved {out}.", out=arguments.out.name)
            if arguments.out
            else _listing(_first(carried, _without_remarks(predicted)), marked, predicted.reasons)
        )
        return "\n".join(
            [
                tr("{title} on {summary}", title=model.scheme.title, summary=predicted.summary),
                *note_lines(notes),
                "",
                body,
            ]
        )

    return Output(figures, text)


def _first(names: list[str], table: Dataset) -> Dataset:
    """With these columns beside the answer, where the listing of a wide table still has them."""
    return table.select(dict.fromkeys([0, *map(table.schema.index, names), *range(len(table.schema))]))


def _without_remarks(predicted: Predicted) -> Dataset:
    table, output = predicted.table, predicted.output
    first = 1 + (output.shape[1] if output.ndim == 2 else len(predicted.ends))
    return table.without(range(first, first + MAIN_REASONS * bool(predicted.reasons) + bool(predicted.marks)))


def _listing(table: Dataset, marked: list[list[Mark]], reasons: list[list[str]] | None) -> str:
    """Marks and reasons are too long for a cell, so they follow the table."""
    remarks = [[mark.text for mark in marks] for marks in marked]
    for row, texts in zip(remarks, reasons or (), strict=False):
        row += ["; ".join(texts)] if texts else []
    lines = [
        tr("Row {number}, {mark}", number=number, mark=text)
        for number, texts in enumerate(remarks, 1)
        for text in texts
    ]
    return "\n".join([_table(table), "", *lines]) if lines else _table(table)


def _table(table: Dataset) -> str:
    shown = table.schema.attributes[:_MOST_COLUMNS]
    columns = [[" ".join(cell_text(a, cell).split())[:40] for cell in table.column(a.name)] for a in shown]
    rows = [[str(number), *cells] for number, cells in enumerate(zip(*columns, strict=True), 1)]
    listing = aligned([["row", *(attribute.name for attribute in shown)]], rows)
    more = len(table.schema) - len(shown)
    return (
        tr("{listing}\n\nUse --out to see the other {more:,} columns.", listing=listing, more=more)
        if more
        else listing
    )
