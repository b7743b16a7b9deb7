"""Find groups of similar instances."""

import argparse
from dataclasses import replace
from functools import partial
from typing import Any

from workbench.analyses.cluster.count_reading import counts_report
from workbench.analyses.cluster.counts import score_counts
from workbench.analyses.cluster.runner import cluster
from workbench.analyses.cluster.search import find_groups
from workbench.analyses.cluster.sentences import group_sentences
from workbench.analyses.cluster.traits import Profile
from workbench.data import Schema
from workbench.language import tr
from workbench.models.description import saving_notes
from workbench.plugins import Scheme
from workbench.plugins.text_tables import aligned
from workbench.wording import heading

from .inputs import add_data_arguments, read_data
from .output import Output
from .paths import WRITES_MODEL
from .reporting import add_report_argument, output_of
from .testing import add_honesty_arguments, add_test_arguments, read_test

SUMMARY = tr("Find groups of similar instances.")

_TRAIT_KEYS = ("cluster", "size", "trait", "inside", "overall", "difference")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "scheme",
        nargs="?",
        metavar="SCHEME",
        help=tr('the clusterer with its flags, such as "SimpleKMeans -N 3"'),
    )
    hint = tr("in place of SCHEME, try several counts and starts, and describe the clearest groups")
    parser.add_argument("--best", action="store_true", help=hint)
    parser.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="NAME",
        help=tr("an attribute to leave out, or `last`; may be repeated"),
    )
    parser.add_argument("--include-class", action="store_true", help=tr("let the class take part"))
    add_honesty_arguments(parser, refit=False)
    parser.add_argument("--traits", action="store_true", help=tr("say what sets each cluster apart"))
    parser.add_argument(
        "--up-to", type=int, metavar="N", help=tr("also score each number of clusters from 1 to N")
    )
    parser.add_argument("--assignments", action="store_true", help=tr("list each instance's cluster"))
    parser.add_argument(
        "--save", type=WRITES_MODEL, metavar="MODEL", help=tr("save the clusterer to this file")
    )
    add_report_argument(parser)
    hints = {
        "--train": tr("Judge on the training instances (the default)."),
        "--split": tr("Cluster this share, and assign the rest."),
        "--test": tr("Assign the instances of another file."),
    }
    add_test_arguments(parser, "cluster", hints)


def run(arguments: argparse.Namespace) -> Output:
    if arguments.best == (arguments.scheme is not None):
        arguments.parser.error(tr("give either SCHEME or --best"))
    find = (
        find_groups
        if arguments.best
        else partial(cluster, scheme=Scheme.parse(arguments.scheme, "clusterer"))
    )
    prepared, notes = read_data(arguments)
    test, test_notes = read_test(arguments, prepared)
    ignored = _ignored(arguments.ignore, prepared.data.schema)
    result = find(
        prepared, ignore=ignored, test=test, as_weka=arguments.as_weka, include_class=arguments.include_class
    )
    saving = saving_notes(result.model) if arguments.save else ()
    result = replace(result, notes=notes + test_notes + result.notes + saving)
    figures, sections = dict[str, Any](), list[str]()
    if arguments.best:
        figures["groups"] = group_sentences(result, Profile(result))
        sections += ["", heading(tr("Each cluster in words")), "", *figures["groups"]]
    if arguments.traits:
        table = Profile(result).table()
        figures["traits"] = [dict(zip(_TRAIT_KEYS, row, strict=False)) for row in table.rows]
        text = aligned([table.headers], [[*map(str, row)] for row in table.rows])
        sections += ["", heading(tr("What sets each cluster apart")), "", text]
    if arguments.up_to is not None:
        found = score_counts(result, arguments.up_to)
        figures["by_count"] = {"clusters": found.counts, **found.scores}
        sections += ["", *counts_report(found)]
    if arguments.assignments:
        pairs = [*zip((result.data.row_ids + 1).tolist(), result.assignments.tolist(), strict=True)]
        figures["assignments"] = [{"row": row, "cluster": None if n < 0 else n} for row, n in pairs]
        headers = "    inst#  cluster"  # English on purpose: as Weka prints them.
        sections += ["", heading(tr("Cluster of each training instance")), "", headers]
        sections += (f"{row:9}{'?' if number < 0 else number:>9}" for row, number in pairs)
    if arguments.save:
        result.model.save(arguments.save)
    return output_of(result, arguments, prepared, figures, "".join(f"{line}\n" for line in sections))


def _ignored(names: list[str], schema: Schema) -> list[str]:
    return [schema.names[-1] if name == "last" and name not in schema else name for name in names]
