"""Decoded and classified sequences, as the contract of results asks."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any, TypeVar

from workbench.analyses.contract import Analysis, Parts
from workbench.analyses.method import Call, Flag, Method, UsedData
from workbench.analyses.reading import Reading
from workbench.evaluation.honesty import as_before
from workbench.language import tr, translated
from workbench.models.sequences.layout import Layout
from workbench.plugins import View
from workbench.wording import listed

from .classes import Classified
from .decoding import Decoded
from .json_figures import classified_figures, decoded_figures
from .pictures import pictures_of
from .reading import read_classified, read_decoded
from .runner import study
from .text import sequence_report

R = TypeVar("R", Decoded, Classified)
_COLUMNS = {
    "sequence": ("--id", tr("Sequence id")),
    "order": ("--order", tr("Order")),
    "states": ("--states", tr("True states")),
}


class _SequenceAnalysis(Analysis[R]):
    def text_report(self, predictions: bool = False) -> str:
        return sequence_report(self.result, self.read().as_switched(self.result.notes))

    def figures(self) -> dict[str, Any]:
        source = self.result.source
        return {
            "scheme": str(self.result.scheme),
            "layout": asdict(source.layout),
            "lengths": source.sequences.lengths,
            "warnings": [note.text for note in self.reading.notes],
        }

    def pictures(self) -> Iterable[View]:
        return pictures_of(self.result)

    @classmethod
    def job(cls, saved: Parts) -> partial[Any]:
        return partial(
            as_before, study, as_weka=saved("as_weka"), scheme=saved("scheme"), request=saved("request")
        )

    @property
    def uses_data(self) -> bool:
        return self.result.request.typed is None

    def _method(self, task: str, function: str, inputs: Sequence[UsedData], **keywords: Any) -> Method:
        scheme, used, request = self.result.scheme, self.result.source.layout, self.result.request
        observed = tr(
            "{names}, as {reading}", names=listed(used.observed, 30), reading=translated(used.reading)
        )
        facts = {tr("Model"): scheme.full_text, tr("Observed"): observed}
        facts |= {title: getattr(used, role) for role, (_, title) in _COLUMNS.items() if getattr(used, role)}
        layout: Layout = request.layout
        no_command = ""
        command: list[Any]
        if request.typed is not None:
            layout, command = Layout((), reading=layout.reading), ["sequence", scheme]
            command += (Flag("--typed", line) for line in request.typed.splitlines() or [""])
        else:
            command = ["sequence", *inputs, scheme, *(Flag("--observed", name) for name in layout.observed)]
            command += (Flag(flag, getattr(layout, role) or "none") for role, (flag, _) in _COLUMNS.items())
            if "none" in inputs[0].prepared.data.schema and not all(
                getattr(layout, role) for role in _COLUMNS
            ):
                no_command = tr(
                    "A command says `none` for no column, and this data has a column of that name."
                )
        command += [Flag("--as", layout.reading)] if layout.reading != "auto" else []
        data = inputs[0] if request.typed is None else request.typed
        call = Call(function, data, scheme, *([layout] if layout != Layout(()) else []), **keywords)
        return Method(task, str(scheme), facts, [call], command, no_command).as_in_weka(self.result.as_weka)


class DecodingAnalysis(_SequenceAnalysis[Decoded], of=Decoded):
    def read(self) -> Reading:
        return read_decoded(self.result)

    def figures(self) -> dict[str, Any]:
        return super().figures() | decoded_figures(self.result)

    def method(self, inputs: Sequence[UsedData]) -> Method:
        return self._method(tr("Sequence decoding"), "decode_sequences", inputs)


class SequenceClassesAnalysis(_SequenceAnalysis[Classified], of=Classified):
    def read(self) -> Reading:
        return read_classified(self.result)

    def figures(self) -> dict[str, Any]:
        return super().figures() | classified_figures(self.result)

    def method(self, inputs: Sequence[UsedData]) -> Method:
        test = self.result.test
        folds, seed = test.asked()[1]["folds"] or self.result.tested + 1, test.random_seed
        method = self._method(
            tr("Sequence classification"), "classify_sequences", inputs, folds=folds, seed=seed
        )
        command = [*method.command, "--classify", Flag("--folds", folds), Flag("--seed", seed)]
        return replace(method, facts={**method.facts, **test.facts()}, command=command)
