"""The flags that every command which reads data shares."""

import argparse
from dataclasses import replace
from pathlib import Path

from workbench.data import Note, Role
from workbench.errors import WorkbenchError
from workbench.formats import COLUMN_TYPES, SEPARATORS, ImportSettings, Opened
from workbench.formats.destinations import Holds
from workbench.language import tr
from workbench.models.recipe import Prepared, Recipe, check_roles, class_and_roles, prepare
from workbench.models.shaping import shaping_notes
from workbench.project.document import State
from workbench.project.saved.loading import is_project_file, open_state
from workbench.project.saved.recipes import following_project, settings_as_in
from workbench.wording import quoted

from .paths import Reads
from .sources import open_source


def add_data_arguments(parser: argparse.ArgumentParser, optional: bool = False) -> None:
    """An `optional` file stays text, since the word in its place may be something else."""
    kind, count = Reads(Holds.DATA, as_text=optional), "?" if optional else None
    parser.add_argument(
        "file",
        type=kind,
        nargs=count,
        metavar="FILE",
        help=tr("the data or its URL, a project, or such as sample:iris"),
    )
    add_preparing_arguments(parser)


def add_preparing_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--class", dest="class_name", metavar="NAME", help=tr("the attribute to predict (default: the last)")
    )
    parser.add_argument("--no-class", action="store_true", help=tr("have no class, unless --class names one"))
    parser.add_argument(
        "--role",
        action="append",
        metavar="NAME=ROLE",
        help=tr("overrule a guess: {roles}; may be repeated", roles=", ".join(Role)),
    )
    parser.add_argument(
        "--filter",
        action="append",
        default=[],
        metavar="SCHEME",
        help=tr("a filter to apply first; may be repeated"),
    )
    parser.add_argument(
        "--recipe",
        type=Path,
        metavar="PROJECT",
        help=tr("apply this project's class, roles and steps, before any filter"),
    )
    add_import_arguments(parser)


def add_import_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("how to read the file (each is guessed unless given)")
    either = argparse.BooleanOptionalAction
    group.add_argument("--encoding", metavar="NAME", help=tr("such as utf-8 or cp1250"))
    group.add_argument(
        "--separator",
        metavar="MARK",
        help=tr("one character, or {values}", values=", ".join(SEPARATORS.values())),
    )
    group.add_argument("--decimal", choices=[".", ","], metavar="MARK", help=tr("the decimal mark: . or ,"))
    group.add_argument("--header", action=either, help=tr("whether the first row names the columns"))
    group.add_argument(
        "--header-rows", type=int, metavar="N", help=tr("how many rows name and describe the columns")
    )
    group.add_argument(
        "--row-names", action=either, help=tr("whether the header has no cell for the first column")
    )
    group.add_argument("--single-quotes", action=either, help=tr("whether apostrophes enclose values"))
    group.add_argument("--units-row", action=either, help=tr("whether a row of units follows the header"))
    group.add_argument("--totals-row", action=either, help=tr("whether the last row sums up the others"))
    group.add_argument("--lists", action=either, help=tr("whether each line is a list of items"))
    group.add_argument("--skip-rows", type=int, metavar="N", help=tr("how many lines stand above the table"))
    group.add_argument(
        "--sheet", metavar="NAME", help=tr("the sheet of a workbook, or the table of a database or zip file")
    )
    group.add_argument("--query", metavar="SQL", help=tr("a SELECT that gives the rows of a database"))
    group.add_argument(
        "--picture-size", type=int, metavar="N", help=tr("the pixels along each side of a picture")
    )
    group.add_argument("--colour", action=either, help=tr("whether pictures keep their colours"))
    group.add_argument("--day-first", action=either, help=tr("whether 01/02/2024 is the first of February"))
    group.add_argument(
        "--missing",
        action="append",
        metavar="WORD",
        help=tr("a spelling of a missing value, in place of the usual ones; may be repeated"),
    )
    group.add_argument(
        "--column-missing",
        action="append",
        metavar="NAME=WORD,…",
        help=tr("the same for one column; `NAME=` means none"),
    )
    group.add_argument(
        "--type",
        action="append",
        metavar="NAME=TYPE",
        help=tr("a column's type: {column_types}; may be repeated", column_types=", ".join(COLUMN_TYPES)),
    )


def import_settings(arguments: argparse.Namespace) -> ImportSettings:
    plain = (
        "encoding",
        "separator",
        "decimal",
        "header",
        "header_rows",
        "row_names",
        "single_quotes",
        "units_row",
        "totals_row",
        "lists",
        "skip_rows",
        "sheet",
        "query",
        "picture_size",
        "colour",
        "day_first",
        "missing",
    )
    spellings = tuple(
        (name, tuple(filter(None, words.split(","))))
        for name, words in _pairs("--column-missing", arguments.column_missing)
    )
    return ImportSettings(
        **{name: getattr(arguments, name) for name in plain},
        column_missing=spellings or None,
        types=_pairs("--type", arguments.type) or None,
    )


def _pairs(flag: str, texts: list[str] | None) -> tuple[tuple[str, str], ...]:
    if bare := [text for text in texts or () if "=" not in text]:
        raise WorkbenchError(
            tr("{flag} takes a column's name, = and a value, not {bare}.", flag=flag, bare=quoted(bare[0]))
        )
    return tuple(text.rpartition("=")[::2] for text in texts or ())


def read_source(arguments: argparse.Namespace) -> tuple[Opened, State | None]:
    """The data as it is read, and the project's state whose recipe it is to follow."""
    file, settings = Path(arguments.file), import_settings(arguments)
    saved = None if arguments.recipe is None else open_state(arguments.recipe)
    if is_project_file(file):
        if settings != ImportSettings():
            raise WorkbenchError(
                tr("{file} is a project, so the flags for reading a file do not apply.", file=file.name)
            )
        own = open_state(file)
        opened, saved = own.origin.opened, saved or own
    else:
        opened = open_source(
            file, settings if saved is None else settings_as_in(saved.origin, file, settings)
        )
    return opened, saved


def read_data(arguments: argparse.Namespace) -> tuple[Prepared, tuple[Note, ...]]:
    opened, saved = read_source(arguments)
    data = opened.data.with_class(None) if arguments.no_class else opened.data
    roles = dict(_pairs("--role", arguments.role))
    if saved is None:
        prepared = prepare(data, arguments.filter, arguments.class_name, roles=roles)
        return prepared.read_with(opened.settings), (*opened.notes, *shaping_notes(prepared.stages))
    class_name, chosen = class_and_roles(arguments.class_name, roles)
    followed = replace(saved.prepared, recipe=saved.prepared.recipe.choosing(chosen))
    prepared, notes = following_project(data, followed, class_name, arguments.no_class)
    for scheme in arguments.filter:
        prepared = prepared.adding(scheme)
    check_roles(replace(prepared, recipe=Recipe(roles=chosen)))
    return prepared.read_with(opened.settings), (*opened.notes, *notes, *shaping_notes(prepared.stages))
