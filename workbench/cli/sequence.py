"""Find the hidden states of sequences, classify them, or generate some."""

import argparse
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from workbench.analyses.sequences.decoding import Decoded, score_state_counts
from workbench.analyses.sequences.request import Request
from workbench.analyses.sequences.runner import FIRST_SCHEME, scheme_from_file, study
from workbench.analyses.sequences.text import counts_report
from workbench.analyses.sequences.views import steps_table
from workbench.data import Dataset
from workbench.data.notes import note_lines
from workbench.errors import WorkbenchError
from workbench.formats import save_table
from workbench.formats.destinations import Holds
from workbench.language import tr
from workbench.models.sequences.fitting import state_column
from workbench.models.sequences.layout import READINGS, Layout, guess_layout
from workbench.models.sequences.using import generate_table, save_sequence_model
from workbench.plugins import Scheme
from workbench.plugins.progress import SILENT
from workbench.plugins.sequences import SEQUENCE_MODEL

from .inputs import add_data_arguments, read_data
from .output import Output
from .paths import WRITES_DATA, WRITES_MODEL, WRITES_TABLE, Reads
from .reporting import add_report_argument, output_of
from .testing import add_honesty_arguments

SUMMARY = tr("Find the hidden states of sequences, classify them, or generate some.")

_DECODING_FLAGS = ("up_to", "steps", "out", "save", "generate")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser, optional=True)
    add = parser.add_argument
    add(
        "scheme",
        nargs="?",
        metavar="SCHEME",
        help=tr('such as "BaumWelch -N 3" (default: {first_scheme})', first_scheme=FIRST_SCHEME),
    )
    add("--model", type=Reads(Holds.MODEL), metavar="MODEL", help=tr("use a saved model in place of SCHEME"))
    add("--typed", action="append", metavar="TEXT", help=tr("a sequence, in place of FILE; may be repeated"))
    add = parser.add_argument_group(
        tr("how the table holds sequences (each is guessed; `none` for no column)")
    ).add_argument
    add("--observed", action="append", metavar="NAME", help=tr("what is seen at each step; may be repeated"))
    add("--id", dest="sequence", metavar="NAME", help=tr("the column that tells sequences apart"))
    add("--order", metavar="NAME", help=tr("the column that puts the steps in order"))
    add("--states", metavar="NAME", help=tr("the column of true states"))
    add("--as", dest="reading", choices=READINGS, default="auto", help=tr("what the observed values are"))
    add = parser.add_argument
    add("--classify", action="store_true", help=tr("classify whole sequences, with a model per class"))
    add("--folds", type=int, metavar="N", help=tr("with --classify (default: 10)"))
    add("--seed", type=int, default=1, metavar="N", help=tr("for the folds and --generate (default: 1)"))
    add("--up-to", type=int, metavar="N", help=tr("also give BIC for each number of states from 1 to N"))
    add("--steps", type=WRITES_TABLE, metavar="FILE", help=tr("save each step's probabilities as a table"))
    add(
        "--out", type=WRITES_DATA, metavar="FILE", help=tr("save the data with the decoded state as a column")
    )
    add("--save", type=WRITES_MODEL, metavar="MODEL", help=tr("save the model to this file"))
    add(
        "--generate",
        type=WRITES_TABLE,
        metavar="FILE",
        help=tr("save new sequences from the model as a table"),
    )
    add("--count", type=int, default=1, metavar="N", help=tr("sequences to generate (default: 1)"))
    add("--length", type=int, default=100, metavar="N", help=tr("steps in each generated one (default: 100)"))
    add_honesty_arguments(parser, refit=False)
    add_report_argument(parser)


def run(arguments: argparse.Namespace) -> Output:
    scheme, has_file = _scheme(arguments)
    if arguments.folds is not None and not arguments.classify:
        raise WorkbenchError("--folds goes with --classify.")
    if arguments.classify and (flags := [f for f in _DECODING_FLAGS if getattr(arguments, f) is not None]):
        raise WorkbenchError(tr("--{flag} does not go with --classify.", flag=flags[0].replace("_", "-")))
    prepared, notes = read_data(arguments) if has_file else (None, ())
    request = Request(
        _layout(arguments, prepared.data) if prepared else Layout((), reading=arguments.reading),
        None if prepared else "\n".join(arguments.typed or ()),
        (10 if arguments.folds is None else arguments.folds) if arguments.classify else None,
        arguments.seed,
    )
    result = study(prepared, scheme, request, SILENT, arguments.as_weka)
    result = replace(result, notes=notes + result.notes)
    figures, more = _further(result, arguments) if isinstance(result, Decoded) else ({}, "")
    return output_of(result, arguments, prepared, figures, more)


def _scheme(arguments: argparse.Namespace) -> tuple[Scheme, bool]:
    """And whether there is a file. Without one, the first word of the command line is the scheme."""
    text, has_file = arguments.scheme, arguments.file is not None
    if arguments.typed and text:
        raise WorkbenchError(tr("Give either a FILE or --typed."))
    if arguments.typed and has_file:
        text, has_file = arguments.file, False
    if arguments.model and text:
        raise WorkbenchError(tr("Give either a SCHEME or --model."))
    if not (has_file or arguments.typed or arguments.model):
        raise WorkbenchError(tr("There are no sequences."), tr("Give a FILE, or --typed."))
    arguments.file = Path(arguments.file or "")
    if arguments.model:
        return scheme_from_file(arguments.model), has_file
    return Scheme.parse(text or FIRST_SCHEME, SEQUENCE_MODEL), has_file


def _layout(arguments: argparse.Namespace, data: Dataset) -> Layout:
    """A column that is given one role is not guessed for another."""
    guess, roles = guess_layout(data), ("sequence", "order", "states")
    taken = {*(arguments.observed or ()), *(getattr(arguments, role) for role in roles)}
    chosen = {}
    for role in roles:
        given, guessed = getattr(arguments, role), getattr(guess, role)
        name = given or (None if guessed in taken else guessed)
        chosen[role] = None if name == "none" and name not in data.schema else name
    observed = arguments.observed or [name for name in guess.observed if name not in taken]
    return Layout(tuple(observed), **chosen, reading=arguments.reading)


def _further(result: Decoded, arguments: argparse.Namespace) -> tuple[dict[str, Any], str]:
    figures: dict[str, Any] = {}
    data, more = result.source.data, ""
    if arguments.up_to is not None:
        counts = score_state_counts(result, arguments.up_to)
        figures["by_count"], more = asdict(counts) | {"best": counts.best}, counts_report(counts)
    if arguments.save:
        save_sequence_model(result.model, arguments.save)
    name = data.schema.unused_name("decoded state")  # English on purpose: an attribute's name.
    for path, make in (
        (arguments.steps, lambda: steps_table(result)),
        (arguments.out, lambda: data.appending([state_column(result.model, result.source, name)])),
        (
            arguments.generate,
            lambda: generate_table(result.model, arguments.count, arguments.length, arguments.seed),
        ),
    ):
        if path:
            more += "\n".join(["", tr("Saved {path}.", path=path), *note_lines(save_table(make(), path))])
    return figures, more
