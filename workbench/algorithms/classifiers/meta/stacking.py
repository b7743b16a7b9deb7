"""Different learners whose answers are combined by one more learner."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.evaluation.folds import MAX_FOLDS, Fold
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Capabilities,
    Column,
    Dataset,
    FittedClassifier,
    Integer,
    Objection,
    Progress,
    Schema,
    Scheme,
    SchemeList,
    SchemeOption,
    View,
    train,
)
from workbench.plugins.explaining import with_remark

from ..member_reasons import member_reasons
from .ensemble import Ensemble, described, member_choice, members_table
from .scoring import error_name, error_of
from .wrapping import INNER_FOLDS_DONE, MEMBERS_DONE, Wrapper, folds_within, told_apart


def answer_attributes(schema: Schema, bases: Sequence[Scheme]) -> list[Attribute]:
    """A column for each member's number, or for its probability of each class."""
    endings = [f":{label}" for label in schema.class_attribute.labels] or [""]
    names = (f"{base.title}-{number}{ending}" for number, base in enumerate(bases, 1) for ending in endings)
    return [Attribute(f"{name}_" if name == schema.class_name else name) for name in names]


def answers_as_data(data: Dataset, bases: Sequence[Scheme], outputs: Sequence[Array]) -> Dataset:
    columns = zip(answer_attributes(data.schema, bases), np.column_stack(outputs).T.copy(), strict=True)
    return data.select(
        [*(Column(*column) for column in columns), data.schema.index(data.schema.class_attribute.name)]
    )


class Stack(Ensemble, stored_as="Stacking"):
    """`errors` has each member's error in the cross-validation that the combiner learned from."""

    bases: tuple[Scheme, ...]
    combiner: FittedClassifier
    errors: Array

    def _answers(self, data: Dataset) -> Dataset:
        return answers_as_data(data, self.bases, [member.predict(data) for member in self.members])

    def predict(self, data: Dataset) -> Array:
        return self.combiner.predict(self._answers(data))

    def explain(self, row: Dataset) -> list[View]:
        remark = tr("This is the combiner, whose attributes are the members' answers.")
        combined = with_remark(self.combiner.explain(self._answers(row)), remark)
        return told_apart(*member_reasons(self.members, row), *combined)

    def describe(self) -> str:
        parts = [
            self.heading,
            "Base classifiers",
            described(self.members),
            "Meta classifier",
            self.combiner.describe(),
        ]
        return "\n\n".join(parts)

    def views(self, data: Dataset) -> list[View]:
        names = list(map(str, self.bases))
        facts: dict[str, tuple[str, Sequence[str | float]]] = {
            tr("Classifier"): (tr("The learner, with its options."), names),
            error_name(self.schema): (
                tr("Cross-validated within the training data. Lower is better."),
                self.errors.tolist(),
            ),
        }
        caption = tr(
            "The combiner learned how far to trust each member, from answers for instances that it had not seen."
        )
        own = [members_table(facts, caption), member_choice(self.members, data, names)]
        combiner = self.combiner.views(self._answers(sampled(data)))
        return [*own, *(replace(view, title=tr("Combiner: {title}", title=view.title)) for view in combiner)]


class Stacking(Wrapper):
    name = "weka.classifiers.meta.Stacking"
    group = "Ensembles"
    summary = tr(
        "Trains several different learners, and then one more that learns how to combine their answers."
    )
    paper = "Wolpert (1992). Stacked generalization."

    folds = Integer(
        "-X",
        10,
        tr("Inner folds"),
        tr("The combiner learns from the members' answers in a cross-validation with this many folds."),
        low=2,
        high=MAX_FOLDS,
        weka="numFolds",
    )
    combiner = SchemeOption(
        "-M",
        "ZeroR",
        tr("Combiner"),
        tr(
            "Learns from the members' answers. ZeroR ignores them, so choose one such as Logistic or "
            "LinearRegression."
        ),
        weka="metaClassifier",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the inner folds."), weka="seed")
    bases = SchemeList(
        "-B",
        ["ZeroR"],
        tr("Classifiers"),
        tr("The members. Good ones that differ do best."),
        weka="classifiers",
    )

    def wrapped(self) -> tuple[Scheme, ...]:
        return self.bases

    def fits_at_once(self) -> int:
        return self.folds

    def handles(self) -> Capabilities:
        members, combiner = super().handles(), self.combiner.build().handles()
        classes = [kind for kind in members.classes if kind in combiner.classes]
        return replace(members, classes=classes, weights=members.weights or combiner.weights)

    def memory_needed(self, data: Dataset) -> float:
        return super().memory_needed(data) + 5 * 8.0 * len(data) * len(
            answer_attributes(data.schema, self.bases)
        )

    def objection(self, schema: Schema) -> Objection | None:
        if objection := super().objection(schema):
            return objection
        answers = answer_attributes(schema, self.bases)
        if objection := self.combiner.build().objection(
            Schema((*answers, schema.class_attribute), len(answers))
        ):
            return Objection(objection.reason, tr("Choose another combiner."))
        return None

    def fit(self, data: Dataset, progress: Progress) -> Stack:
        folds = folds_within(self, data, self.folds, self.seed)

        def answer(fold: Fold, part: Progress) -> list[Array]:
            unseen = data.take(fold.test).with_class_hidden()
            return [member.predict(unseen) for member in self._members(data.take(fold.train()), part)]

        middle = len(folds) / (len(folds) + 2)
        by_fold = progress.between(0, middle).map(answer, folds, INNER_FOLDS_DONE)
        outputs = [np.concatenate(parts) for parts in zip(*by_fold, strict=True)]
        ordered = data.take(np.concatenate([fold.test for fold in folds]))
        rest = progress.between(middle, 1)
        combiner = train(self.combiner, answers_as_data(ordered, self.bases, outputs), rest.between(0, 0.5))
        # Folds by time leave the earliest rows untested.
        members = self._members(ordered if len(ordered) == len(data) else data, rest.between(0.5, 1))
        errors = np.array([error_of(output, ordered) for output in outputs])
        # English on purpose: the heading of the text report.
        return Stack(data.schema, "Stacking", members, self.bases, combiner, errors)

    def _members(self, data: Dataset, progress: Progress) -> tuple[FittedClassifier, ...]:
        return tuple(progress.map(lambda base, part: train(base, data, part), self.bases, MEMBERS_DONE))
