"""Association rules, as the contract of results asks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from workbench.analyses.contract import Analysis, Offer, Parts
from workbench.analyses.method import Call, Method, UsedData
from workbench.analyses.reading import Reading
from workbench.evaluation.honesty import as_before
from workbench.language import tr
from workbench.plugins import View

from .json_figures import figures_of
from .pictures import pictures_of
from .reading import read_association
from .result import Association
from .runner import associate
from .text import association_report


class AssociateAnalysis(Analysis[Association], of=Association):
    offer = Offer(
        "associate",
        tr("Association rules"),
        tr("Find rules about values that occur together."),
        "associator",
        "Apriori",  # English on purpose: a scheme.
        associate,
        takes_as_weka=True,
    )

    def read(self) -> Reading:
        return read_association(self.result)

    def text_report(self, predictions: bool = False) -> str:
        return association_report(self.result)

    def figures(self) -> dict[str, Any]:
        return figures_of(self.result)

    def pictures(self) -> Iterable[View]:
        return pictures_of(self.result)

    def method(self, inputs: Sequence[UsedData]) -> Method:
        scheme = self.result.scheme
        facts = {tr("Associator"): scheme.full_text}
        method = replace(super().method(inputs), facts=facts, calls=[Call("associate", *inputs, scheme)])
        return method.as_in_weka(self.result.as_weka)

    @classmethod
    def job(cls, saved: Parts) -> partial[Association]:
        return partial(as_before, associate, as_weka=saved("as_weka"), scheme=saved("scheme"))
