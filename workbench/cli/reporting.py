"""The flag --report, which saves what the window's Export a report does."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from workbench.analyses.registry import analysis_of
from workbench.errors import WorkbenchError
from workbench.export.outline import REPORT_SUFFIXES
from workbench.export.plan import Plan
from workbench.export.shared_result import Finding, SharedResult
from workbench.formats import Opened
from workbench.language import tr
from workbench.locations import window_module
from workbench.models.recipe import Prepared
from workbench.plugins.progress import SILENT
from workbench.project.document import Origin
from workbench.project.runs import make_run
from workbench.project.saved.loading import is_project_file, open_state

from .inputs import import_settings
from .output import Output
from .paths import Writes
from .sources import generator_in, sample_in


def add_report_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--report",
        type=Writes(suffixes=lambda: REPORT_SUFFIXES),
        metavar="FILE",
        help=tr("save a report with pictures, as .html or .pdf"),
    )
    parser.add_argument(
        "--report-short", action="store_true", help=tr("keep that report to the answer and its main figures")
    )


def output_of(
    result: object,
    arguments: argparse.Namespace,
    prepared: Prepared | None,
    more_figures: Mapping[str, Any] = {},
    more_text: str = "",
) -> Output:
    """What a command prints for any result. It saves the report too, if that is asked for."""
    report_results(arguments, [result], prepared)
    analysis = analysis_of(result)
    return Output({**analysis.figures(), **more_figures}, lambda: analysis.report + more_text)


def report_results(
    arguments: argparse.Namespace,
    results: Sequence[object],
    prepared: Prepared | None,
    findings: Callable[[Any], tuple[Finding, ...]] = lambda result: (),
) -> None:
    """If --report asks for it."""
    if arguments.report:
        origin = origin_of(arguments, prepared) if prepared else None
        save_report(
            [replace(make_run(each, origin, prepared), findings=findings(each)) for each in results],
            arguments,
        )


def save_report(items: Sequence[SharedResult], arguments: argparse.Namespace) -> None:
    try:
        exporting = window_module("sharing.exporting")
    except ImportError as fault:
        raise WorkbenchError(
            tr("A report's pictures are drawn by Qt, which cannot start here: {fault}.", fault=fault),
            tr("Install the library that is named, or leave out --report."),
        ) from fault
    exporting.write_report(items, Plan(is_short=arguments.report_short), arguments.report, SILENT)


def origin_of(arguments: argparse.Namespace, prepared: Prepared) -> Origin:
    file, opened = arguments.file, Opened(prepared.source)
    if is_project_file(file):
        return open_state(file).origin
    if sample := sample_in(file):
        return Origin(sample, opened, sample=sample)
    if generator := generator_in(file):
        return Origin(
            tr("{title} (generated)", title=generator.title), opened, generator=generator
        )  # English on purpose: a name.
    return Origin(file.name, opened, file, settings=import_settings(arguments))
