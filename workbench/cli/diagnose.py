"""Find out why a classifier errs, and what it relies on."""

import argparse
from typing import Any

from workbench.analyses.classify.surface_map import surface_map
from workbench.data import Note
from workbench.data.notes import note_lines
from workbench.errors import WorkbenchError
from workbench.evaluation.diagnostics import Diagnosis, Study
from workbench.evaluation.diagnostics.study import MOST_ROWS
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.progress import SILENT
from workbench.plugins.text_tables import aligned
from workbench.project.diagnosing import DIAGNOSTICS, diagnose
from workbench.views.kinds import SurfaceView
from workbench.wording import readable

from .inputs import add_data_arguments, read_data
from .output import Output, plain
from .testing import add_honesty_arguments, add_test_arguments, read_test

SUMMARY = tr("Find out why a classifier errs, and what it relies on.")

_COUNT: dict[str, Any] = {"type": int, "metavar": "N"}
_SWITCH: dict[str, Any] = {"action": "store_true", "default": None}
# Each diagnostic's flags, with the argument that they set.
_FLAGS: dict[str, list[tuple[str, str, str, dict[str, Any]]]] = {
    "option": [
        (
            "--option",
            "key",
            tr("the flag to vary, without its dash: M, or W.M inside -W"),
            {"metavar": "KEY"},
        ),
        (
            "--values",
            "values",
            tr('such as 1,2,5, or "1 10 4" for 4 values from 1 to 10'),
            {"metavar": "LIST"},
        ),
    ],
    "learning": [("--sizes", "points", tr("how many amounts of data to try (default: 8)"), _COUNT)],
    "bias-variance": [("--resamples", "rounds", tr("how often to halve the data (default: 20)"), _COUNT)],
    "surface": [
        ("--axes", "attributes", tr("the two attributes to draw over"), {"nargs": 2, "metavar": ("X", "Y")}),
        ("--components", "components", tr("draw over two principal components instead"), _SWITCH),
        (
            "--retrain",
            "retrain",
            tr("train on the two axes alone, instead of holding the rest fixed"),
            _SWITCH,
        ),
    ],
    "importance": [("--shuffles", "repeats", tr("how often to shuffle each attribute (default: 5)"), _COUNT)],
    "dependence": [("--attribute", "attribute", tr("the attribute to vary"), {"metavar": "NAME"})],
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "scheme", metavar="SCHEME", help=tr('the classifier with its flags, such as "J48 -C 0.1"')
    )
    parser.add_argument("diagnostic", choices=DIAGNOSTICS, metavar="WHAT", help=", ".join(DIAGNOSTICS))
    add_honesty_arguments(parser)
    hint = tr("of more instances than this, use a random part (default: {most_rows:,})", most_rows=MOST_ROWS)
    parser.add_argument("--most-instances", default=MOST_ROWS, help=hint, **_COUNT)
    for name, flags in _FLAGS.items():
        group = parser.add_argument_group(f"for {name}")
        for flag, setting, hint, manner in flags:
            group.add_argument(flag, dest=setting, help=hint, **manner)
    hints = {
        "--folds": tr("Cross-validate with N folds (default and most: 10)."),
        "--seed": tr("For all that is random (default: 1)."),
    }
    add_test_arguments(parser, "diagnose", hints)


def run(arguments: argparse.Namespace) -> Output:
    scheme, settings = Scheme.parse(arguments.scheme, "classifier"), _settings(arguments)
    prepared, notes = read_data(arguments)
    test, _ = read_test(arguments, prepared)
    study = Study(
        prepared, scheme, test, arguments.refit, most_rows=arguments.most_instances, as_weka=arguments.as_weka
    )
    found = diagnose(study, arguments.diagnostic, settings, SILENT)
    notes += found.notes
    figures = {"scheme": str(scheme), "reading": found.reading, **found.figures, **found.columns}
    return Output(
        figures | {"warnings": [note.text for note in notes]}, lambda: _report(scheme, found, notes)
    )


def _settings(arguments: argparse.Namespace) -> dict[str, Any]:
    settings = {}
    for name, flags in _FLAGS.items():
        for flag, setting, *_ in flags:
            if (value := getattr(arguments, setting)) is not None:
                if name != arguments.diagnostic:
                    raise WorkbenchError(
                        tr(
                            "{flag} goes with {name}, not with {diagnostic}.",
                            flag=flag,
                            name=name,
                            diagnostic=arguments.diagnostic,
                        )
                    )
                settings[setting] = value
    if arguments.attributes and arguments.components:
        raise WorkbenchError(tr("Give either --axes or --components."))
    return settings


def _report(scheme: Scheme, found: Diagnosis, notes: tuple[Note, ...]) -> str:
    if isinstance(found.view, SurfaceView):
        body = surface_map(found.view)
    else:
        cells = [[_cell(value) for value in plain(column)] for column in found.columns.values()]
        body = aligned([list(found.columns)], list(zip(*cells, strict=True)))
    return "\n".join([f"{found.view.title}: {scheme}", "", found.reading, *note_lines(notes), "", body])


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "?" if value is None else value if isinstance(value, str) else readable(value)
