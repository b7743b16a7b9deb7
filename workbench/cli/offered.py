"""The command of an analysis that takes only data and a scheme."""

import argparse
from dataclasses import replace

from workbench.analyses.contract import Offer
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.progress import SILENT

from .inputs import add_data_arguments, read_data
from .output import Output
from .reporting import add_report_argument, output_of
from .testing import add_honesty_arguments


class OfferedCommand:
    """It does what a command's module does."""

    def __init__(self, offer: Offer) -> None:
        self._offer, self.SUMMARY = offer, offer.summary

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add_data_arguments(parser)
        hint = tr("the algorithm with its flags, such as {scheme}", scheme=self._offer.first)
        parser.add_argument("scheme", metavar="SCHEME", help=hint)
        if self._offer.takes_as_weka:
            add_honesty_arguments(parser, refit=False)
        add_report_argument(parser)

    def run(self, arguments: argparse.Namespace) -> Output:
        scheme = Scheme.parse(arguments.scheme, self._offer.kind)
        prepared, notes = read_data(arguments)
        switch = {"as_weka": arguments.as_weka} if self._offer.takes_as_weka else {}
        result = self._offer.run(prepared, scheme, progress=SILENT, **switch)
        return output_of(replace(result, notes=notes + result.notes), arguments, prepared)
