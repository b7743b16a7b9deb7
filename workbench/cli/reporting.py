"""The flag --report, which saves what the window's Export a report does."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from workbench.analyses.associate.reading import read_association
from workbench.analyses.associate.result import Association
from workbench.analyses.classify.reading import read_classification
from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.text import text_report
from workbench.analyses.cluster.cluster_map import cluster_map
from workbench.analyses.cluster.reading import read_clustering
from workbench.analyses.cluster.result import Clustering
from workbench.analyses.cluster.traits import Profile
from workbench.analyses.select.reading import read_selection
from workbench.analyses.select.result import Selection
from workbench.analyses.sequences.classes import Classified
from workbench.analyses.sequences.decoding import Decoded
from workbench.analyses.sequences.reading import read_classified, read_decoded
from workbench.errors import WorkbenchError
from workbench.export.outline import REPORT_SUFFIXES, Cover
from workbench.formats import Opened
from workbench.locations import window_module
from workbench.models.recipe import Prepared
from workbench.plugins.progress import SILENT
from workbench.project.cluster_runs import ClusterRun
from workbench.project.document import Origin
from workbench.project.runs import Run
from workbench.project.saved.loading import is_project_file, open_state
from workbench.project.sequence_runs import Request, SequenceRun
from workbench.project.sharing import Shareable

from .inputs import import_settings
from .paths import Writes
from .sources import generator_in, sample_in

AnyResult = Classification | Clustering | Association | Selection | Decoded | Classified


def add_report_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--report",
        type=Writes(suffixes=lambda: REPORT_SUFFIXES),
        metavar="FILE",
        help="save a report with pictures, as .html or .pdf",
    )


def report_results(
    arguments: argparse.Namespace,
    results: Sequence[AnyResult],
    prepared: Prepared | None,
    request: Request | None = None,
) -> None:
    """If --report asks for it."""
    if arguments.report:
        save_report([_run(each, arguments, prepared, request) for each in results], arguments.report)


def save_report(items: Sequence[Shareable], path: Path) -> None:
    try:
        exporting = window_module("sharing.exporting")
    except ImportError as fault:
        raise WorkbenchError(
            f"A report's pictures are drawn by Qt, which cannot start here: {fault}.",
            "Install the library that is named, or leave out --report.",
        ) from fault
    exporting.write_report(items, Cover(), path, SILENT)


def _run(
    result: AnyResult, arguments: argparse.Namespace, prepared: Prepared | None, request: Request | None
) -> Run:
    origin = prepared and origin_of(arguments, prepared)
    known: dict[str, Any] = {"report": text_report(result), "origin": origin, "prepared": prepared}
    known |= {"data_title": origin.title if origin else "", "origin_key": "", "tested_key": ""}
    if isinstance(result, Classification):
        return Run(result, read_classification(result), refit=arguments.refit, **known)
    if isinstance(result, Clustering):
        profile = Profile(result)
        reading, pictured = read_clustering(result, profile), cluster_map(result, profile)
        return ClusterRun(result=result, reading=reading, map=pictured, traits=(), **known)
    if isinstance(result, Association):
        return Run(result, read_association(result), **known)
    if isinstance(result, Selection):
        return Run(result, read_selection(result), **known)
    assert request is not None
    reading = read_decoded(result) if isinstance(result, Decoded) else read_classified(result)
    return SequenceRun(result=result, reading=reading, request=request, **known)


def origin_of(arguments: argparse.Namespace, prepared: Prepared) -> Origin:
    file, opened = arguments.file, Opened(prepared.source)
    if is_project_file(file):
        return open_state(file).origin
    if sample := sample_in(file):
        return Origin(sample, opened, sample=sample)
    if generator := generator_in(file):
        return Origin(f"{generator.title} (generated)", opened, generator=generator)
    return Origin(file.name, opened, file, settings=import_settings(arguments))
