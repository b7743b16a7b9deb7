"""Compare classifiers on data sets, by repeated tests on the same folds."""

import argparse
import sys
from pathlib import Path
from typing import Any

from workbench.analyses.compare.design import told_apart
from workbench.analyses.compare.json_figures import figures_of
from workbench.analyses.compare.measures import MEASURES
from workbench.analyses.compare.tables import differences, every_fold
from workbench.analyses.compare.text import comparison_report
from workbench.analyses.compare.usual import usual_learners
from workbench.data import Note
from workbench.data.notes import note_lines
from workbench.errors import WorkbenchError
from workbench.formats import save_rows
from workbench.jobs.experiments.running import compare
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Progress, Scheme
from workbench.project.document import Origin
from workbench.project.experiments import shared_experiment

from .inputs import add_preparing_arguments, read_data
from .output import Output
from .paths import WRITES_ROWS, Writes
from .reporting import add_report_argument, origin_of, save_report
from .testing import add_honesty_arguments, add_test_arguments, read_test

SUMMARY = tr("Compare classifiers on data sets, by repeated tests on the same folds.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    several: dict[str, Any] = {"nargs": "+", "action": "extend", "default": []}
    add(
        "--data",
        type=Path,
        required=True,
        metavar="FILE",
        help=tr("files, or such as sample:iris"),
        **several,
    )
    add(
        "--scheme",
        metavar="SCHEME",
        help=tr('classifiers, each in quotes with its flags: "J48 -C 0.1"'),
        **several,
    )
    add("--usual", action="store_true", help=tr("add the usual learners for the first data set"))
    add("--classes", metavar="NAME", help=tr("a class for each data set, in place of one --class"), **several)
    add_preparing_arguments(parser)
    add("--runs", type=int, metavar="N", help=tr("how often to repeat the test (default: 10)"))
    add_honesty_arguments(parser)
    add(
        "--metric",
        metavar="NAME",
        help=tr("{measures} (default: accuracy, or mae for numbers)", measures=", ".join(MEASURES)),
    )
    add(
        "--label",
        action="append",
        metavar="LABEL",
        help=tr(
            "the outcome that matters (default: the 'yes' or the rarer of two); once, or once for each data set"
        ),
    )
    add("--baseline", metavar="SCHEME", help=tr("the scheme to test the others against (default: the first)"))
    add("--significance", type=float, default=0.05, metavar="LEVEL", help=tr("of the test (default: 0.05)"))
    add(
        "--resume",
        type=Writes(),
        metavar="FILE",
        help=tr("keep finished runs in this file, and skip those that it has"),
    )
    place = parser.add_mutually_exclusive_group()
    place.add_argument(
        "--cores", type=int, metavar="N", help=tr("how many of this machine's to use (default: all)")
    )
    place.add_argument(
        "--scheduler", metavar="ADDRESS", help=tr("run on the Dask cluster at tcp://HOST:PORT")
    )
    add("--out", type=WRITES_ROWS, metavar="FILE", help=tr("save the table, as .csv or .xlsx"))
    add(
        "--folds-out",
        type=WRITES_ROWS,
        metavar="FILE",
        help=tr("save every fold's figures, as .csv or .xlsx"),
    )
    add_report_argument(parser)
    hints = {"--seed": tr("The first run's seed (default: 1).")}
    add_test_arguments(parser, "compare", hints, without=["--in-order"])


def run(arguments: argparse.Namespace) -> Output:
    schemes = [Scheme.parse(text, "classifier") for text in arguments.scheme]
    if not (schemes or arguments.usual):
        raise WorkbenchError(tr("There is nothing to compare."), tr("Give --scheme or --usual."))
    origins, tables, notes = _read(arguments)
    if arguments.usual:
        schemes += [each for each in usual_learners(tables[0].data.schema) if each not in schemes]
    test, _ = read_test(arguments, tables[0])
    named = (
        "metric",
        "label",
        "baseline",
        "significance",
        "refit",
        "as_weka",
        "resume",
        "scheduler",
        "cores",
    )
    try:
        comparison = compare(
            dict(zip(told_apart(origin.title for origin in origins), tables, strict=True)),
            schemes,
            test,
            arguments.runs,
            progress=Progress(_show_progress),
            **{name: getattr(arguments, name) for name in named},
        )
    except KeyboardInterrupt:
        kept = (
            tr("Run the same command to go on.")
            if arguments.resume
            else tr("With --resume FILE, finished runs are kept.")
        )
        raise WorkbenchError(tr("The experiment was stopped."), kept) from None
    finally:
        _show_progress(1, "")
    if all(cell.failure for cell in comparison.cells) and (failure := comparison.cells[0].failure):
        raise WorkbenchError(tr("Every cell failed."), failure.reason)
    for path, table in ((arguments.out, differences), (arguments.folds_out, every_fold)):
        if path:
            view = table(comparison)
            save_rows(view.headers, view.rows, path)
    if arguments.report:
        save_report([shared_experiment(comparison, origins)], arguments)
    return Output(
        figures_of(comparison, notes), lambda: "\n".join([*note_lines(notes), comparison_report(comparison)])
    )


def _read(arguments: argparse.Namespace) -> tuple[list[Origin], list[Prepared], list[Note]]:
    classes = arguments.classes or [arguments.class_name] * len(arguments.data)
    if len(classes) != len(arguments.data) or (arguments.classes and arguments.class_name):
        raise WorkbenchError("--classes takes one name for each data set, and does not go with --class.")
    origins, tables, notes = [], [], []
    for file, name in zip(arguments.data, classes, strict=True):
        own = argparse.Namespace(**vars(arguments) | {"file": file, "class_name": name})
        try:
            prepared, remarks = read_data(own)
        except WorkbenchError as fault:
            raise WorkbenchError(
                f"{file.name}: {fault.message.removeprefix(f'{file.name}: ')}", fault.advice
            ) from fault
        tables.append(prepared)
        origins.append(origin_of(own, prepared))
        notes += [Note(f"{origins[-1].title}: {note.text}", warning=note.warning) for note in remarks]
    return origins, tables, notes


def _show_progress(_: float, text: str) -> None:
    if sys.stderr.isatty():
        print(f"{text:<60}", end="\r", file=sys.stderr, flush=True)
