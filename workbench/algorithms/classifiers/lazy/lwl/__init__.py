"""Locally weighted learning: a model of its own for each instance that is predicted."""

from workbench.language import tr
from workbench.plugins import Choice, Dataset, Integer, Progress, Scheme
from workbench.plugins.capabilities import TABULAR, Capabilities

from ...meta.wrapping import Wrapper, base_option
from ..ibk import ByDistance
from ..remembering import check_size
from .model import KERNELS, LINEAR, LocalModels


class LWL(ByDistance, Wrapper):
    name = "weka.classifiers.lazy.LWL"
    summary = tr(
        "Trains a classifier anew for each instance to predict, and gives most weight to the training "
        "instances that are most like it."
    )
    paper = "Frank, Hall and Pfahringer (2003). Locally weighted naive Bayes."
    memorises = True

    k = Integer(
        "-K", -1, tr("Neighbours (k)"), tr("How many of the nearest instances each model learns from."),
        low=-1, low_means=tr("all"), weka="KNN",
    )  # fmt: skip
    kernel = Choice(
        "-U", LINEAR, tr("Weighting"), tr("How an instance's weight falls with its distance."),
        {name: str(number) for number, name in enumerate(KERNELS)}, weka="weightingKernel",
    )  # fmt: skip
    base = base_option("DecisionStump", tr("The classifier that is trained for each instance."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def handles(self) -> Capabilities:
        inner = super().handles()
        kinds = [kind for kind in TABULAR if kind in inner.attributes]
        return Capabilities(kinds, inner.classes, inner.missing_values)

    def fit(self, data: Dataset, progress: Progress) -> LocalModels:
        check_size(self.title(), data)
        progress(1)
        rows = data.without_weightless()
        return LocalModels(data.schema, rows, self.base, self.k, self.kernel, self.metric, self.ranges_last)
