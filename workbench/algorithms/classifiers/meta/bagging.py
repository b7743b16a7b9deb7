"""Bagging: the same learner on many random samples of the rows."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.algorithms.weighted_draws import WeightedDraws
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import in_english, tr, trn
from workbench.plugins import (
    Capabilities,
    Dataset,
    FittedClassifier,
    Integer,
    Objection,
    Progress,
    Schema,
    Scheme,
    Series,
    Switch,
    train,
)
from workbench.storage.stored import Stored
from workbench.wording import with_digits

from .ensemble import Average, Ensemble, described
from .scoring import error_of
from .wrapping import MEMBERS_DONE, Wrapper, base_option, members_option, reseeded, sample_of


class Bags(Stored, stored_as="Bags"):
    """How the bags were drawn, so that they can be drawn again instead of being kept."""

    seed: int
    size: int
    checksum: int
    by_alias: bool = False
    """Without it, a saved model's rows were drawn along the running sum of the weights."""

    @staticmethod
    def checksum_of(data: Dataset) -> int:
        return zlib.crc32(data.row_ids.tobytes() + data.weights.tobytes())

    def rows(self, data: Dataset, index: int) -> Array:
        random = JavaRandom(self.seed + index)
        if self.by_alias:
            return WeightedDraws.of(data.weights).rows(self.size, random)
        edges = np.cumsum(data.weights / data.weights.max())
        return np.searchsorted(edges, random.next_doubles(self.size) * edges[-1], side="right")

    def out_of_bag(
        self, members: Sequence[FittedClassifier], data: Dataset, rows: Array
    ) -> tuple[Array, int]:
        """The error on `rows` after each member, and how many of them some bag has left out."""
        asked = data.take(rows)
        average, errors = Average(asked), []
        for index, member in enumerate(members):
            unseen = np.bincount(self.rows(data, index), minlength=len(data))[rows] == 0
            average.add(member.predict(asked.take(unseen).with_class_hidden()), unseen)
            errors.append(error_of(average.answer(), asked, average.counts > 0))
        return np.array(errors), int((average.counts > 0).sum())


class Bagged(Ensemble, stored_as="Bagging"):
    bags: Bags
    prints_members: bool

    def honest_curve(self, data: Dataset, rows: Array) -> Series | None:
        # Inside another wrapper it may have learned from other rows than these.
        if Bags.checksum_of(data) != self.bags.checksum:
            return None
        errors = self.bags.out_of_bag(self.members, data, rows)[0]
        known = np.flatnonzero(~np.isnan(errors))
        return Series(tr("Out of bag"), known + 1, errors[known]) if len(known) else None

    def describe(self) -> str:
        return f"{self.heading}\n\n{described(self.members)}" if self.prints_members else self.heading


class Bagging(Wrapper):
    name = "weka.classifiers.meta.Bagging"
    group = "Ensembles"
    summary = tr(
        "Trains the same learner on many random samples of the instances and averages the answers. "
        "It steadies learners such as trees, which change a lot with their data."
    )
    paper = "Breiman (1996). Bagging predictors."
    memorises = True
    weka_ignored = {"-store-out-of-bag-predictions": False, "-output-out-of-bag-complexity-statistics": False}

    bag_size = Integer(
        "-P",
        100,
        tr("Bag size (%)"),
        tr(
            "The size of each member's sample, as a share of the training data. An instance can be drawn twice."
        ),
        low=1,
        high=1000,
        weka="bagSizePercent",
    )
    out_of_bag = Switch(
        "-O",
        False,
        tr("Report out-of-bag error"),
        tr(
            "Test each instance on the members that did not learn from it, and put the error in the text report."
        ),
        weka="calcOutOfBag",
    )
    seed = Integer(
        "-S",
        1,
        tr("Seed"),
        tr("Picks the samples. Another seed gives slightly different members."),
        weka="seed",
    )
    members = members_option(tr("How many models are trained. More are steadier, and slower."))
    copies_as_weights = Switch(
        "-represent-copies-using-weights",
        False,
        tr("Copies as weights"),
        tr("Give a member one heavier instance instead of several copies, which saves time and memory."),
        advanced=True,
        weka="representCopiesUsingWeights",
    )
    print_members = Switch(
        "-print",
        False,
        tr("Print members"),
        tr("Put the members in the text report."),
        advanced=True,
        weka="printClassifiers",
    )
    base = base_option("REPTree", tr("The learner that each member is trained with."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def model_count(self) -> int:
        return self.members

    def fits_at_once(self) -> int:
        return self.members

    def handles(self) -> Capabilities:
        return replace(super().handles(), weights=True)

    def memory_needed(self, data: Dataset) -> float:
        return super().memory_needed(data) * max(1, self.bag_size / 100)

    def objection(self, schema: Schema) -> Objection | None:
        if self.copies_as_weights and not self.base.build().handles().weights:
            return Objection(
                tr("{title} ignores weights.", title=self.base.title), tr("Switch off 'Copies as weights'.")
            )
        return super().objection(schema)

    def fit(self, data: Dataset, progress: Progress) -> Bagged:
        bags = Bags(self.seed, max(1, len(data) * self.bag_size // 100), Bags.checksum_of(data), True)
        seeds = JavaRandom(self.seed)
        schemes = [reseeded(self.base, seeds) for _ in range(self.members)]

        def fit_member(index: int, part: Progress) -> FittedClassifier:
            return train(schemes[index], self._bag(data, bags.rows(data, index)), part)

        members = tuple(progress.map(fit_member, range(self.members), MEMBERS_DONE))
        with in_english():
            iterations = trn("{n} iteration", "{n} iterations", self.members)
            heading = f"Bagging with {iterations} and base learner\n\n{self.base}"
        if self.out_of_bag:
            errors, tested = bags.out_of_bag(members, data, np.arange(len(data)))
            with in_english():
                unit = " %" if data.schema.class_attribute.is_nominal else " (root mean squared)"
                instances = trn("{n} instance", "{n} instances", tested)
                heading += f"\n\nOut-of-bag error: {with_digits(errors[-1])}{unit} on {instances}"
        return Bagged(data.schema, heading, members, bags, self.print_members)

    def _bag(self, data: Dataset, rows: Array) -> Dataset:
        if not self.copies_as_weights:
            return sample_of(data, rows)
        distinct, copies = np.unique(rows, return_counts=True)
        return data.take(distinct).with_weights(copies)
