"""Many classes from a learner of two."""

from workbench.algorithms.numerics import class_counts
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Capabilities,
    Choice,
    Dataset,
    FittedClassifier,
    Integer,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
    train,
)

from ..recast import Recasting
from ..wrapping import MEMBERS_DONE, base_option
from . import codes
from .model import COUPLED, LOG_LOSS, OWN, SUMS, VOTES, TwoWayPanel, asking

REST, RANDOM, EXHAUSTIVE, PAIRS = "one against the rest", "random code", "exhaustive code", "one against one"
_MOST_MEMBERS = 10_000


class MultiClassClassifier(Recasting):
    name = "weka.classifiers.meta.MultiClassClassifier"
    group = "Wrappers"
    summary = tr(
        "Breaks many classes into questions with two answers, and trains a classifier for each question."
    )
    paper = "Dietterich and Bakiri (1995). Solving multiclass learning problems via error-correcting output codes."
    capabilities = Capabilities(classes=[Kind.NOMINAL])

    method = Choice(
        "-M", REST, tr("Questions"),
        tr("Which classes each member tells apart. A code sets groups of classes against each other."),
        {REST: "0", RANDOM: "1", EXHAUSTIVE: "2", PAIRS: "3"}, weka="method",
    )  # fmt: skip
    width = Number(
        "-R", 2, tr("Members per class"), tr("How long the random code is."),
        above=0, high=1000, only_if=lambda learner: learner.method == RANDOM, weka="randomWidthFactor",
    )  # fmt: skip
    coupling = Switch(
        "-P", False, tr("Couple the pairs"), tr("Combine the members' probabilities, instead of counting votes."),
        only_if=lambda learner: learner.method == PAIRS, weka="usePairwiseCoupling",
    )  # fmt: skip
    log_loss = Switch(
        "-L", False, tr("Multiply probabilities"), tr("Otherwise the members' probabilities are added."),
        advanced=True, only_if=lambda learner: learner.method in (RANDOM, EXHAUSTIVE), weka="logLossDecoding",
    )  # fmt: skip
    seed = Integer(
        "-S",
        1,
        tr("Seed"),
        tr("Picks the random code."),
        only_if=lambda learner: learner.method == RANDOM,
        weka="seed",
    )
    base = base_option("Logistic", tr("The learner that each member is trained with."))

    def target(self, schema: Schema) -> Attribute:
        return Attribute.nominal(schema.class_attribute.name, ["0", "1"])

    def _questions(self, classes: int) -> int:
        counts = {RANDOM: max(2, int(classes * self.width)), EXHAUSTIVE: 2 ** (classes - 1) - 1}
        return classes * (classes - 1) // 2 if self.method == PAIRS else int(counts.get(self.method, classes))

    def objection(self, schema: Schema) -> Objection | None:
        found = super().objection(schema)
        if found is None and self._questions(len(schema.class_attribute.labels)) > _MOST_MEMBERS:
            return Objection(
                tr("That would take more than the limit of {limit:,} members.", limit=_MOST_MEMBERS),
                tr("Choose other questions, or merge some classes."),
            )
        return found

    def fit(self, data: Dataset, progress: Progress) -> FittedClassifier:
        sizes = class_counts(data)
        if len(sizes) <= 2:
            return train(self.base, data, progress)
        code, decoding = self._code(sizes)
        members = progress.map(
            lambda row, part: train(self.base, asking(data, row), part), list(code), MEMBERS_DONE
        )
        return TwoWayPanel(data.schema, tuple(members), code, decoding, sizes)

    def _code(self, sizes: Array) -> tuple[Array, str]:
        classes, decoding = len(sizes), LOG_LOSS if self.log_loss else SUMS
        if self.method == REST:
            return codes.against_rest(classes), OWN
        if self.method == PAIRS:
            return codes.pairs(sizes > 0), COUPLED if self.coupling else VOTES
        if self.method == EXHAUSTIVE:
            return codes.exhaustive(classes), decoding
        return codes.at_random(classes, self._questions(classes), JavaRandom(self.seed)), decoding
