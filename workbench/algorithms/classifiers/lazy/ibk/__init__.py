"""Nearest neighbours."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from workbench.algorithms.neighbours.metrics import MetricChoice
from workbench.language import tr, trc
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

from .model import ABSOLUTE, EQUAL, INVERSE, SIMILARITY, SQUARED, WRONG, StoredRows


class ByDistance(Classifier):
    """How the learners that look for neighbours measure distance."""

    group = "Lazy"
    compiled = True

    metric = MetricChoice()
    ranges_last = Switch(
        "-keep-ranges", False, tr("Ranges as in Weka"),
        tr("A test value outside an attribute's range stretches it for later instances too, so their order matters."),
        advanced=True,
    )  # fmt: skip

    def as_in_weka(self, schema: Schema) -> Mapping[str, Any]:
        return {"ranges_last": True} if any(schema[index].is_numeric for index in schema.inputs) else {}


class IBk(ByDistance):
    name = "weka.classifiers.lazy.IBk"
    summary = tr("Remembers the training instances, and lets the k that are most like a new one vote.")
    paper = "Aha, Kibler and Albert (1991). Instance-based learning algorithms."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    recommended = True
    memorises = True

    k = Integer(
        "-K",
        1,
        tr("Neighbours (k)"),
        tr("More neighbours smooth out noise, and blur fine detail."),
        low=1,
        weka="KNN",
    )
    choose_k = Switch(
        "-X",
        False,
        tr("Choose the best k"),
        tr("Tries each k from 1 up to the number above, by leave-one-out. Try 20."),
        weka="crossValidate",
    )
    weighting = Choice(
        "",
        EQUAL,
        tr("Weight of a vote"),
        tr("Whether nearer neighbours count for more."),
        {EQUAL: "", INVERSE: "-I", SIMILARITY: "-F"},
        weka="distanceWeighting",
    )
    window = Integer(
        "-W", 0, tr("Window"), tr("Remember only this many of the last training instances."),
        low=0, low_means=trc("instances", "all"), advanced=True, weka="windowSize",
    )  # fmt: skip
    squared_error = Switch(
        "-E",
        False,
        tr("By squared error"),
        tr("For a numeric class, chooses k by squared and not by absolute error."),
        advanced=True,
        only_if=lambda learner: learner.choose_k,
        weka="meanSquared",
    )

    def fit(self, data: Dataset, progress: Progress) -> StoredRows:
        rows = data.take(slice(-self.window, None)) if self.window else data
        model = StoredRows(
            data.schema,
            rows,
            self.k,
            self.weighting,
            self.metric,
            window=self.window,
            ranges_last=self.ranges_last,
        )
        if self.choose_k:
            for_numbers = SQUARED if self.squared_error else ABSOLUTE
            measure = WRONG if data.schema.class_attribute.is_nominal else for_numbers
            errors = model.left_out_errors(measure, progress)
            best = (errors <= errors.min() * (1 + 1e-12)).argmax()
            model = replace(model, k=int(best) + 1, errors=errors, measure=measure)
        progress(1)
        return model
