"""Describe a file's attributes, and show its first rows."""

import argparse
from pathlib import Path
from typing import Any

from workbench.data import Attribute, Dataset, Note
from workbench.data.cells import cell_text, plain_rows
from workbench.data.notes import note_lines
from workbench.data.statistics import summarise
from workbench.errors import WorkbenchError
from workbench.language import tr, translated
from workbench.plugins.text_tables import aligned
from workbench.project.saved.loading import is_project_file, open_project
from workbench.wording import listed

from .inputs import add_data_arguments, read_data
from .output import Output
from .project_results import results_in, results_report

SUMMARY = tr("Describe a file's attributes, and show its first rows.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "--rows", type=int, default=5, metavar="N", help=tr("how many rows to show (default: 5)")
    )


def run(arguments: argparse.Namespace) -> Output:
    if arguments.rows < 0:
        raise WorkbenchError("--rows cannot be negative.")
    if not is_project_file(Path(arguments.file)):
        return _about_data(arguments)
    project = open_project(arguments.file)
    results = results_in(project)
    if project.state is None and project.unread_state is None:
        return Output({"results": results}, lambda: results_report(results))
    data = _about_data(arguments)
    return Output(data.figures | {"results": results}, lambda: f"{data.text()}\n\n{results_report(results)}")


def _about_data(arguments: argparse.Namespace) -> Output:
    prepared, notes = read_data(arguments)
    data = prepared.data
    guessed = prepared.guessed_names
    first = data.take(slice(arguments.rows))
    figures = {
        "relation": data.name,
        "rows": len(data),
        "class": data.schema.class_name,
        "attributes": [
            _attribute(each) | {"role": str(data.schema.role(each.name)), "guessed": each.name in guessed}
            for each in data.schema
        ],
        "data": plain_rows(first),
        "weights": first.weights,
        "warnings": [note.text for note in notes],
    }
    return Output(figures, lambda: _report(data, first, notes, guessed))


def _attribute(attribute: Attribute) -> dict[str, Any]:
    described: dict[str, Any] = {"name": attribute.name, "type": str(attribute.kind)}
    if attribute.is_nominal:
        described["labels"] = attribute.labels
    if attribute.unit:
        described["unit"] = attribute.unit
    if attribute.description:
        described["description"] = attribute.description
    if attribute.inner is not None:
        described["attributes"] = [_attribute(inner) for inner in attribute.inner]
    return described


def _report(data: Dataset, first: Dataset, notes: tuple[Note, ...], guessed: list[str]) -> str:
    facts = [
        (tr("Relation:"), data.name),
        (tr("Instances:"), len(data)),
        (tr("Attributes:"), len(data.schema)),
        (tr("Class:"), data.schema.class_name or tr("(none)")),
    ]
    lines = [*(f"{title:11} {fact}" for title, fact in facts), *note_lines(notes), ""]
    rows = []
    for index, attribute in enumerate(data.schema):
        summary = summarise(data, index)
        values = listed(attribute.labels, 3)
        if attribute.is_numeric:
            values = tr(
                "{low} to {high}",
                low=cell_text(attribute, summary.minimum),
                high=cell_text(attribute, summary.maximum),
            )
            values = f"{values} {attribute.unit}".rstrip()
        role = translated(data.schema.role(attribute.name))
        rows.append(
            [
                f"{index + 1} {attribute.name}",
                translated(attribute.kind),
                tr("{role} (guessed)", role=role) if attribute.name in guessed else role,
                str(summary.missing),
                str(summary.distinct),
                values,
            ]
        )
    lines.append(
        aligned(
            [[tr("Attribute"), tr("Type"), tr("Role"), tr("Missing"), tr("Distinct"), tr("Values")]], rows
        )
    )
    if described := [f"{each.name}: {each.description}" for each in data.schema if each.description]:
        lines += ["", *described]
    if len(first):
        columns = [[cell_text(a, value)[:40] for value in first.column(j)] for j, a in enumerate(data.schema)]
        lines += ["", aligned([data.schema.names], list(zip(*columns, strict=True)))]
    return "\n".join(lines)
