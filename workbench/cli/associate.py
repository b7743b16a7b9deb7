"""Find association rules."""

import argparse
from dataclasses import replace
from pathlib import Path

from workbench.analyses.associate.analysis import AssociateAnalysis
from workbench.analyses.associate.baskets.settings import LAYOUTS, LISTS, Baskets
from workbench.analyses.associate.runner import associate
from workbench.formats.delimited.format import holds_lists
from workbench.language import tr
from workbench.plugins import Scheme

from .inputs import import_settings, read_data
from .offered import OfferedCommand
from .output import Output
from .reporting import output_of

_OFFERED = OfferedCommand(AssociateAnalysis.offer)
SUMMARY = _OFFERED.SUMMARY


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _OFFERED.add_arguments(parser)
    group = parser.add_argument_group(tr("shopping baskets (each is guessed unless given)"))
    group.add_argument("--baskets", action="store_true", help=tr("find rules about what was bought"))
    group.add_argument("--layout", choices=list(LAYOUTS), help=tr("how the data holds its baskets"))
    for flag, hint in (
        ("--item", tr("a column with items; may be repeated")),
        ("--basket", tr("a column that tells the basket, such as the order number; may be repeated")),
    ):
        group.add_argument(flag, action="append", default=[], metavar="NAME", help=hint)
    group.add_argument("--quantity", metavar="NAME", help=tr("the column that says how many were bought"))


def run(arguments: argparse.Namespace) -> Output:
    scheme = Scheme.parse(arguments.scheme, "associator")
    given = Baskets(arguments.layout or "", arguments.item, arguments.basket, arguments.quantity or "")
    baskets = given if arguments.baskets or given != Baskets() else False
    if baskets and arguments.lists is None and not given.columns and given.layout in ("", LISTS):
        arguments.lists = holds_lists(Path(arguments.file), import_settings(arguments)) or None
    prepared, notes = read_data(arguments)
    result = associate(prepared, scheme, as_weka=arguments.as_weka, baskets=baskets)
    return output_of(replace(result, notes=notes + result.notes), arguments, prepared)
