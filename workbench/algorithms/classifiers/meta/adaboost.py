"""Boosting: each member attends to what the ones before it got wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from workbench.algorithms.numerics import TOLERANCE, softmax
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    FittedClassifier,
    Integer,
    Kind,
    Progress,
    Scheme,
    Switch,
    train,
)
from workbench.wording import rounded

from .ensemble import Average, Ensemble, described
from .scoring import losses
from .wrapping import Wrapper, base_option, drawn_by_weight, members_option, reseeded


class WeightedVotes(Average):
    """One member answers with its own probabilities, and several with the softmax of their votes."""

    _only: Array | None = None

    def add(self, output: Array, rows: Array | slice = slice(None), weight: float = 1.0) -> None:
        self._only = None if self.counts.any() else output
        super().add(votes_of(output), rows, weight)

    def answer(self) -> Array:
        return softmax(self._sums) if self._only is None else self._only


def votes_of(output: Array) -> Array:
    """1 for each row's likeliest class, and no vote where there is no answer."""
    return (np.arange(output.shape[1]) == output.argmax(axis=1)[:, None]) & (output > 0)


def reweighted(weights: Array, wrong: Array, error: float, total: float) -> Array:
    """For the next round, in which the instances that were wrong hold half of the total."""
    weights = np.where(wrong, weights * ((1 - error) / error), weights)
    return weights * total / weights.sum()


class Boosted(Ensemble, stored_as="AdaBoostM1"):
    """`errors` has each member's share of wrong answers, by the instance weights of its round."""

    errors: Array
    stopped_because: str

    def weights(self) -> Array:
        return np.log((1 - self.errors) / self.errors) if len(self.members) > 1 else np.ones(1)

    def tally(self, data: Dataset) -> Average:
        return WeightedVotes(data)

    def stages(self, data: Dataset) -> Iterator[Array]:
        """The answers after 0, 1, 2... rounds."""
        tally = self.tally(data)
        yield tally.answer()
        for member, weight in zip(self.members, self.weights(), strict=True):
            tally.add(member.predict(data), weight=weight)
            yield tally.answer()

    def member_facts(self) -> dict[str, tuple[str, Sequence[str | float]]]:
        hint = tr(
            "Its error when hard instances count more, as in its round. The lower, the higher its weight."
        )
        return {tr("Weighted error (%)"): (hint, (100 * self.errors).tolist())}

    def describe(self) -> str:
        members = described(self.members, [f"Weight: {rounded(weight, 2)}" for weight in self.weights()])
        count = f"Number of performed Iterations: {len(self.members)}"
        return "\n\n".join(filter(None, [self.heading, members, count, self.stopped_because]))


class AdaBoostM1(Wrapper):
    name = "weka.classifiers.meta.AdaBoostM1"
    group = "Ensembles"
    summary = tr(
        "Trains weak models one after another, each paying more attention to the instances that the "
        "earlier ones got wrong, and lets them vote."
    )
    paper = "Freund and Schapire (1996). Experiments with a new boosting algorithm."
    memorises = True
    capabilities = Capabilities(classes=[Kind.NOMINAL])
    weka_ignored = {"-resume": False}

    members = members_option(tr("The most rounds of boosting. Each adds one member."))
    resample = Switch(
        "-Q",
        False,
        tr("Resample"),
        tr(
            "Draw hard instances more often, instead of giving them more weight. "
            "This is always done for a classifier that ignores weights."
        ),
        weka="useResampling",
    )
    weight_share = Integer(
        "-P",
        100,
        tr("Weight used (%)"),
        tr(
            "Train each member on only the heaviest instances, which hold this share of the weight. 90 is faster."
        ),
        low=1,
        high=100,
        advanced=True,
        weka="weightThreshold",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the samples, and the seeds of the members."), weka="seed")
    base = base_option(
        "DecisionStump", tr("The weak learner. It must get more than half of the instances right.")
    )

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def model_count(self) -> int:
        return self.members

    def handles(self) -> Capabilities:
        return replace(super().handles(), weights=True)

    def fit(self, data: Dataset, progress: Progress) -> Boosted:
        random = JavaRandom(self.seed)
        members: list[FittedClassifier] = []
        errors, stopped_because = [], ""
        weights, total = data.weights, data.weights.sum()
        resamples = self.resample or not self.base.build().handles().weights
        for done in range(self.members):
            part = progress.between(done / self.members, (done + 1) / self.members)
            rows = heaviest(data.with_weights(weights), self.weight_share)
            # A member without mistakes would end the boosting, so its sample is drawn again.
            for _ in range(10 if resamples else 1):
                sample = drawn_by_weight(rows, random) if resamples else rows
                member = train(reseeded(self.base, random), sample, part)
                wrong = losses(member.predict(data), data.class_values) > 0
                if (error := weights[wrong].sum() / total) > TOLERANCE:
                    break
            part(1, tr("Round {done} of {members}", done=done + 1, members=self.members))
            is_useful = TOLERANCE < error < 0.5 - TOLERANCE
            if is_useful or not members:
                members.append(member)
                errors.append(error)
            if not is_useful:
                # English on purpose: the text report.
                fault = (
                    "made no mistakes" if error <= TOLERANCE else "was wrong on half of the weight or more"
                )
                # English on purpose: the text report.
                stopped_because = f"Boosting stopped because the model of round {done + 1} {fault}."
                break
            weights = reweighted(weights, wrong, error, total)
        # English on purpose: the text report.
        heading = "AdaBoostM1: Base classifiers and their weights:"
        return Boosted(data.schema, heading, tuple(members), np.array(errors), stopped_because)


def heaviest(data: Dataset, percent: int) -> Dataset:
    """The heaviest rows, which hold this share of the weight."""
    if percent == 100:
        return data
    descending = np.sort(data.weights)[::-1]
    enough = np.cumsum(descending) > descending.sum() * percent / 100
    return data.take(data.weights >= descending[enough.argmax()])
