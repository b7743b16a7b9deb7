"""The flags of `classify` that ask for a regression table."""

import argparse
from typing import Any

from workbench.analyses.classify.regression.table import regression_table, with_references
from workbench.analyses.classify.result import Classification
from workbench.data.notes import note_lines
from workbench.errors import WorkbenchError
from workbench.formats.saving import save_rows
from workbench.language import tr
from workbench.plugins.text_tables import aligned
from workbench.wording import heading, quoted

from .paths import WRITES_ROWS


def add_regression_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(tr("for Logistic and LinearRegression"))
    group.add_argument(
        "--regression-table", action="store_true", help=tr("add coefficients, intervals and p-values")
    )
    group.add_argument(
        "--regression-out", type=WRITES_ROWS, metavar="FILE", help=tr("save that table as CSV or for Excel")
    )
    group.add_argument(
        "--reference",
        action="append",
        default=[],
        metavar="NAME=LABEL",
        help=tr("the label that an attribute's others are compared with (default: the commonest)"),
    )


def referenced(result: Classification, arguments: argparse.Namespace) -> Classification:
    """Names and labels may hold an equals sign too."""
    references = {}
    for text in arguments.reference:
        name = max((n for n in result.data.schema.names if text.startswith(f"{n}=")), key=len, default=None)
        if name is None:
            raise WorkbenchError(
                tr("{text} does not start with an attribute's name.", text=quoted(text)),
                tr("Write --reference NAME=LABEL."),
            )
        references[name] = text[len(name) + 1 :]
    return with_references(result, references)


def regression_output(result: Classification, arguments: argparse.Namespace) -> tuple[dict[str, Any], str]:
    """What the JSON and the text gain."""
    if not (arguments.regression_table or arguments.regression_out or arguments.reference):
        return {}, ""
    found = regression_table(result)
    view = found.view()
    if arguments.regression_out:
        save_rows(view.headers, view.rows, arguments.regression_out)
    body = aligned([list(view.headers)], [[str(cell) for cell in row] for row in view.rows])
    text = "\n".join(["", heading(view.title), "", found.summary, *note_lines(found.notes), "", body, ""])
    return {"regression": found.figures() | {"warnings": [note.text for note in found.notes]}}, text
