"""Attribute selection, as the contract of results asks."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from workbench.analyses.contract import Analysis, Parts
from workbench.analyses.method import Call, Flag, Method, UsedData, test_facts
from workbench.analyses.reading import Reading
from workbench.language import tr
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
        facts = {tr("Evaluator"): result.scheme.full_text, tr("Search"): result.search.full_text}
        facts |= test_facts(test[0]) if test else {tr("Test"): tr("Selected on all the data")}
        command: list[Any] = ["select", data, *schemes]
        if result.tally:
            command += [Flag("--folds", result.tally.folds), Flag("--seed", result.tally.test.seed)]
        title = tr("{evaluator} with {search}", evaluator=result.scheme, search=result.search.title)
        call = Call("select_attributes", data, *schemes, *test)
        return Method(tr("Attribute selection"), title, facts, [call], command)

    @classmethod
    def job(cls, saved: Parts) -> partial[Selection]:
        search, test = saved("search"), saved("tally", "test")
        return partial(select_attributes, evaluator=saved("scheme"), search=search, test=test)
