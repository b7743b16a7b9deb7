"""Attribute selection, as the contract of results asks."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from workbench.analyses.contract import Analysis, Parts
from workbench.analyses.method import Call, Method, UsedData, test_flags, why_no_flags
from workbench.analyses.reading import Reading
from workbench.evaluation.honesty import as_before
from workbench.language import tr, trc
from workbench.plugins import View

from .json_figures import figures_of
from .pictures import pictures_of
from .reading import read_selection
from .result import Selection
from .runner import select_attributes
from .text import selection_report


class SelectAnalysis(Analysis[Selection], of=Selection):
    def read(self) -> Reading:
        return read_selection(self.result)

    def text_report(self, predictions: bool = False) -> str:
        return selection_report(self.result)

    def figures(self) -> dict[str, Any]:
        return figures_of(self.result)

    def pictures(self) -> Iterable[View]:
        return pictures_of(self.result)

    def method(self, inputs: Sequence[UsedData]) -> Method:
        result, [data] = self.result, inputs
        schemes, test = (result.scheme, result.search), [result.tally.test] if result.tally else []
        facts = {tr("Evaluator"): result.scheme.full_text, trc("a method", "Search"): result.search.full_text}
        facts |= test[0].facts() if test else {tr("Test"): tr("Selected on all the data")}
        command: list[Any] = ["select", data, *schemes]
        no_command = ""
        if result.tally:
            # The command asks for leaving one out by the number of folds.
            own = result.tally.test
            counted = own if own.is_offered_for("select") else own.at_most(result.tally.folds)
            command += test_flags(counted, "select")
            no_command = why_no_flags(counted, "select")
        title = tr("{evaluator} with {search}", evaluator=result.scheme, search=result.search.title)
        call = Call("select_attributes", data, *schemes, *test)
        return Method(tr("Attribute selection"), title, facts, [call], command, no_command).as_in_weka(
            result.as_weka
        )

    @classmethod
    def job(cls, saved: Parts) -> partial[Selection]:
        search, test = saved("search"), saved("tally", "test")
        return partial(
            as_before,
            select_attributes,
            as_weka=saved("as_weka"),
            evaluator=saved("scheme"),
            search=search,
            test=test,
        )
