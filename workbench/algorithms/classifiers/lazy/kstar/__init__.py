"""K*: every training instance votes, by the chance that it turns into the new one."""

from collections.abc import Mapping
from typing import Any

from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Choice,
    Classifier,
    Dataset,
    Integer,
    Kind,
    Progress,
    Schema,
    Switch,
)

from ..remembering import check_size
from .model import AVERAGE, MISSING_WORDS, Transformations


class KStar(Classifier):
    name = "weka.classifiers.lazy.KStar"
    group = "Lazy"
    summary = tr(
        "Lets all training instances vote on a new one. The fewer small changes turn one into the other, "
        "the more its vote counts."
    )
    paper = "Cleary and Trigg (1995). K*: an instance-based learner using an entropic distance measure."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    memorises = True
    compiled = True

    blend = Integer(
        "-B", 20, tr("Blend (%)"), tr("At 0 only the nearest instances count, and at 100 all count the same."),
        low=0, high=100, weka="globalBlend",
    )  # fmt: skip
    missing = Choice(
        "-M", AVERAGE, tr("Missing values"), tr("How alike a missing training value is to a known one."),
        MISSING_WORDS, weka="missingMode",
    )  # fmt: skip
    weka_sums = Switch(
        "-weka-sums", False, tr("Sums as in Weka"),
        tr("Use Weka's fixed limits, with which the attributes' units and order change the answers."),
        advanced=True,
    )  # fmt: skip

    def as_in_weka(self, schema: Schema) -> Mapping[str, Any]:
        return {"weka_sums": True}

    def fit(self, data: Dataset, progress: Progress) -> Transformations:
        check_size(self.title(), data)
        progress(1)
        return Transformations(
            data.schema, data.without_weightless(), self.blend, self.missing, self.weka_sums
        )
