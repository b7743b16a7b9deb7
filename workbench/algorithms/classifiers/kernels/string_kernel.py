"""A kernel that compares texts letter by letter."""

from collections.abc import Sequence

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    Integer,
    Kind,
    Number,
    Objection,
    Schema,
    Switch,
    WorkbenchError,
)
from workbench.plugins.progress import SILENT
from workbench.wording import exact

from .kernel import PACKAGE, Kernel

MAX_LETTERS = 500_000


class StringKernel(Kernel):
    """Several text attributes add up, and a missing text is an empty one."""

    name = f"{PACKAGE}.StringKernel"
    summary = tr(
        "Counts texts as alike when they share runs of letters, even with gaps. For short texts or DNA."
    )
    paper = "Lodhi, Saunders, Shawe-Taylor, Cristianini and Watkins (2002). Text classification using string kernels."
    capabilities = Capabilities([Kind.STRING])
    compiled = True
    weka_defaults = {"-P": "0"}
    weka_ignored = {**Kernel.weka_ignored, "-IC": True, "-ssl-max": True}

    decay = Number(
        "-L",
        0.5,
        tr("Decay (lambda)"),
        tr("Lower values make gaps in a run cost more."),
        above=0,
        high=1,
        weka="lambda",
    )
    length = Integer(
        "-ssl",
        3,
        tr("Subsequence length"),
        tr("How many letters the shared runs have."),
        low=1,
        high=20,
        weka="subsequenceLength",
    )
    normalize = Switch(
        "-N",
        False,
        tr("Normalize"),
        tr("Keeps long texts from counting for more than short ones."),
        weka="useNormalization",
    )

    def objection(self, schema: Schema) -> Objection | None:
        if any(schema[index].kind is Kind.STRING for index in schema.inputs):
            return super().objection(schema)
        return Objection(
            tr("StringKernel compares texts, and the data has no text attribute."),
            tr("Make one with NominalToString, or choose another kernel."),
        )

    def check_size(self, data: Dataset) -> None:
        letters = sum(len(text or "") for index in data.schema.inputs for text in data.column(index))
        if letters > MAX_LETTERS:
            raise WorkbenchError(
                tr(
                    "The texts have {letters:,} characters, and the limit of StringKernel is {limit:,}.",
                    letters=letters,
                    limit=MAX_LETTERS,
                ),
                tr("Use fewer instances, or StringToWordVector with the linear kernel."),
            )

    def formula(self) -> str:
        # English on purpose: the text report.
        return f"String Kernel: subsequences of length {self.length}, lambda = {exact(self.decay)}"

    def matrix(self, first: Array, second: Array) -> Array:
        total = np.zeros((len(first), len(second)))
        for ours, theirs in zip(zip(*first, strict=True), zip(*second, strict=True), strict=False):
            total += self._compare(ours, theirs)
        return total

    def _compare(self, first: Sequence[str], second: Sequence[str]) -> Array:
        from ._subsequences import against_all

        letters, starts = _code_points("".join(second)), np.cumsum([0, *map(len, second)], dtype=np.int64)
        rows = SILENT.map(
            lambda text, _: against_all(_code_points(text), letters, starts, self.length, self.decay), first
        )
        values = np.array(rows)
        return values / np.outer(self._norms(first), self._norms(second)) if self.normalize else values

    def _norms(self, texts: Sequence[str]) -> Array:
        from ._subsequences import shared_subsequences

        own = [shared_subsequences(text, text, self.length, self.decay) for text in map(_code_points, texts)]
        return np.sqrt([value or 1.0 for value in own])


def _code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).copy()
