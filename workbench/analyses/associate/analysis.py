"""Association rules, as the contract of results asks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from workbench.analyses.contract import Analysis, Offer, Parts
from workbench.analyses.method import Call, Flag, Method, UsedData
from workbench.analyses.reading import Reading
from workbench.data import Dataset
from workbench.evaluation.honesty import as_before
from workbench.language import tr
from workbench.plugins import View

from .baskets.guessing import guessed_baskets
from .baskets.settings import LAYOUTS, Baskets
from .json_figures import figures_of
from .pictures import pictures_of
from .reading import read_association
from .result import Association
from .runner import associate
from .text import association_report


class AssociateAnalysis(Analysis[Association], of=Association):
    in_short = ("rules",)

    offer: ClassVar[Offer] = Offer(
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
        if (baskets := self.result.baskets) is not None:
            method = _with_baskets(method, baskets, self.result.data)
        return method.as_in_weka(self.result.as_weka)

    @classmethod
    def job(cls, saved: Parts) -> partial[Association]:
        return partial(
            as_before,
            associate,
            as_weka=saved("as_weka"),
            scheme=saved("scheme"),
            baskets=saved("baskets") or False,
        )


def _with_baskets(method: Method, baskets: Baskets, data: Dataset) -> Method:
    """What the data gives by itself is not spelled out, since there may be hundreds of ticked columns."""
    (call,), flags = method.calls, list[str | Flag](["--baskets"])
    if not (is_guess := guessed_baskets(data, Baskets()) == baskets):
        flags += [Flag("--layout", baskets.layout), *(Flag("--item", name) for name in baskets.items)]
        flags += [Flag("--basket", name) for name in baskets.key]
        flags += [Flag("--quantity", baskets.quantity)] if baskets.quantity else []
    return replace(
        method,
        facts={**method.facts, tr("Baskets"): LAYOUTS[baskets.layout]},
        calls=[Call(call.name, *call.arguments, baskets=is_guess or baskets)],
        command=[*method.command, *flags],
    )
