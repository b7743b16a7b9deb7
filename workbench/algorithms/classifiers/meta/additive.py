"""Boosting for numbers: each member learns what the ones before it left over."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import in_english, tr, trn
from workbench.plugins import (
    Attribute,
    Capabilities,
    Dataset,
    FittedClassifier,
    Kind,
    Number,
    Progress,
    Schema,
    Scheme,
    Switch,
    View,
    WorkbenchError,
    train,
)
from workbench.plugins.explaining import evidence_view
from workbench.wording import exact

from .ensemble import described, growth_view
from .recast import Recast, Recasting, with_numbers, with_target
from .scoring import error_of
from .wrapping import base_option, members_option

_NO_GAIN = 1e-12
"""Of the first error. A round that lowers the error by less is the last."""


def left_over(data: Dataset, answers: Array | float) -> Dataset:
    return with_numbers(data, data.class_values - answers)


class Corrections(Recast, stored_as="AdditiveRegression"):
    """The answer is `start`, plus `shrinkage` times each member's."""

    base: Scheme
    start: float
    shrinkage: float

    def names(self) -> Sequence[str]:
        return [str(number) for number in range(1, len(self.members) + 1)]

    def stages(self, data: Dataset) -> Iterator[Array]:
        """The answers with no member, with one, and so on."""
        answers, asked = (
            np.full(len(data), self.start),
            with_target(data, self.members[0].schema.class_attribute),
        )
        yield answers
        for member in self.members:
            yield (answers := answers + self.shrinkage * member.predict(asked))

    def task(self, data: Dataset, index: int) -> Dataset:
        return left_over(data, next(islice(self.stages(data), index, None)))

    def predict(self, data: Dataset) -> Array:
        return next(islice(self.stages(data), len(self.members), None))

    def explain(self, row: Dataset) -> list[View]:
        names = [tr("Member {number}", number=name) for name in self.names()]
        unit = tr("Part of {class_name}", class_name=self.schema.class_name)
        caption = tr("Each member corrects the sum so far. They add up to the prediction.")
        parts = self.shrinkage * np.concatenate(self.outputs(row))
        return [
            evidence_view(names, parts, unit, caption, (tr("the constant"), self.start)),
            *super().explain(row),
        ]

    @in_english()
    def describe(self) -> str:
        count = trn("{n} model generated.", "{n} models generated.", len(self.members))
        members = described(self.members, titles=[f"Model number {n}" for n in range(len(self.members))])
        start = f"Initial prediction: {exact(self.start)}"
        return "\n\n".join(["Additive Regression", start, f"Base classifier {self.base}", count, members])

    def views(self, data: Dataset) -> list[View]:
        shown = sampled(data)
        errors = np.array([error_of(answers, shown) for answers in self.stages(shown)])
        return [growth_view(data, errors[1:], None), self.member_choice(data)]


class AdditiveRegression(Recasting):
    name = "weka.classifiers.meta.AdditiveRegression"
    group = "Ensembles"
    summary = tr(
        "Predicts a number as a sum of small models, each trained on what the earlier ones got wrong."
    )
    paper = "Friedman (2002). Stochastic gradient boosting."
    memorises = True
    capabilities = Capabilities(classes=[Kind.NUMERIC, Kind.DATE])
    weka_ignored = {"-resume": False}

    shrinkage = Number(
        "-S",
        1,
        tr("Shrinkage"),
        tr("The share of each member's answer that is used. Less is steadier, and needs more members."),
        above=0,
        weka="shrinkage",
    )
    absolute = Switch(
        "-A",
        False,
        tr("Absolute error"),
        tr("Start from the median, and stop when the absolute error no longer falls."),
        advanced=True,
        weka="minimizeAbsoluteError",
    )
    members = members_option(tr("The most rounds of boosting. Each adds one member."))
    base = base_option("DecisionStump", tr("The learner that each member is trained with."))

    def target(self, schema: Schema) -> Attribute:
        return Attribute(schema.class_attribute.name)

    def model_count(self) -> int:
        return self.members

    def fit(self, data: Dataset, progress: Progress) -> Corrections:
        start = self._start(data)
        left, members = left_over(data, start), list[FittedClassifier]()
        first = error = self._error(left)
        for done in range(self.members):
            part = progress.between(done / self.members, (done + 1) / self.members)
            members.append(train(self.base, left, part))
            answers = members[-1].predict(left.with_class_hidden())
            if not np.isfinite(answers).all():
                raise WorkbenchError(
                    tr("{title} gave no answer for some instances.", title=self.base.title),
                    tr("Choose another classifier."),
                )
            left, before = left_over(left, self.shrinkage * answers), error
            error = self._error(left)
            part(1, tr("Round {done} of {members}", done=done + 1, members=self.members))
            if before - error <= _NO_GAIN * first:
                break
        return Corrections(data.schema, tuple(members), self.base, start, self.shrinkage)

    def _start(self, data: Dataset) -> float:
        if not self.absolute:
            return float(np.average(data.class_values, weights=data.weights))
        # Of an odd count, Weka takes the value below the middle one.
        values = np.sort(data.class_values[data.weights > 0])
        return float(values[max(len(values) // 2 - 1, 0)])

    def _error(self, left: Dataset) -> float:
        return float((np.abs if self.absolute else np.square)(left.class_values) @ left.weights)
