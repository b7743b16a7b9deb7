"""The voted perceptron: every perceptron on the way keeps a vote."""

import numpy as np

from workbench.algorithms.numerics import class_counts, softmax
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Classifier,
    CurvesView,
    Dataset,
    Encoder,
    FittedClassifier,
    Integer,
    Kind,
    Number,
    Progress,
    Series,
    View,
    WorkbenchError,
)
from workbench.storage.stored import Stored

from ..linear.equations import encoded_bytes

_BLOCK, _CELLS_AT_ONCE = 128, 200_000


def _likeness(first: Array, second: Array, exponent: float) -> Array:
    values = first @ second.T
    values += 1
    with np.errstate(over="ignore", invalid="ignore"):
        return values if exponent == 1 else np.power(values, exponent, out=values)


class Perceptrons(Stored, stored_as="VotedPerceptron.Perceptrons"):
    """Each mistake adds a row of `vectors` with its sign, and starts a perceptron.

    `votes` has the weight that each got right, beginning with the empty one. `seen` counts the instances
    up to each mistake.
    """

    vectors: Array
    signs: Array
    votes: Array
    seen: Array

    def check(self) -> None:
        if not len(self.vectors) == len(self.signs) == len(self.seen) == len(self.votes) - 1:
            raise ValueError("the votes do not match the perceptrons")

    def keeps_rows(self) -> bool:
        return True

    def lead(self, inputs: Array, exponent: float) -> Array:
        """The votes for the class, less those against it."""
        leads, step = np.empty(len(inputs)), max(1, _CELLS_AT_ONCE // len(self.votes))
        for at in range(0, len(inputs), step):
            sums = _likeness(inputs[at : at + step], self.vectors, exponent)
            sums *= self.signs
            leads[at : at + step] = (np.cumsum(sums, axis=1, out=sums) >= 0) @ (2 * self.votes[1:])
        return leads + self.votes[0] - self.votes[1:].sum()


class VotedModel(FittedClassifier, stored_as="VotedPerceptron"):
    """`classes` are those that had instances. Two share the second one's perceptrons."""

    encoder: Encoder
    classes: Array
    exponent: float
    sets: tuple[Perceptrons, ...]

    def predict(self, data: Dataset) -> Array:
        inputs = self.encoder.encode(data)
        leads = [each.lead(inputs, self.exponent) for each in self.sets]
        probabilities = np.zeros((len(data), len(self.schema.class_attribute.labels)))
        probabilities[:, self.classes] = softmax(
            np.column_stack([np.zeros(len(data))] * (len(self.classes) - len(leads)) + leads)
        )
        return probabilities

    def describe(self) -> str:
        return f"VotedPerceptron: Number of perceptrons={sum(len(each.signs) for each in self.sets)}"

    def views(self, data: Dataset) -> list[View]:
        labels, owners = self.schema.class_attribute.labels, self.classes[-len(self.sets) :].tolist()
        curves = [
            Series(labels[code], np.append(0, each.seen), np.arange(len(each.votes)), code)
            for code, each in zip(owners, self.sets, strict=True)
        ]
        caption = tr(
            "Each mistake makes a new perceptron, whose vote grows while it is right. A curve that "
            "flattens shows that it is learning."
        )
        return [
            CurvesView(tr("Mistakes so far"), tr("Instances seen"), tr("Mistakes"), curves, caption=caption)
        ]


class VotedPerceptron(Classifier):
    name = "weka.classifiers.functions.VotedPerceptron"
    group = "Kernels"
    summary = tr("Keeps every version of a perceptron, and lets them vote by how long each stayed right.")
    paper = "Freund and Schapire (1999). Large margin classification using the perceptron algorithm."
    capabilities = Capabilities(classes=[Kind.NOMINAL])

    epochs = Integer(
        "-I",
        1,
        tr("Epochs"),
        tr("The most passes over the training data."),
        low=1,
        high=100_000,
        weka="numIterations",
    )
    exponent = Number(
        "-E",
        1.0,
        tr("Exponent"),
        tr("1 is a linear kernel, and 2 a quadratic one."),
        above=0,
        high=100,
        weka="exponent",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Decides the order in which the instances are seen."), weka="seed")
    most_mistakes = Integer(
        "-M",
        10_000,
        tr("Most perceptrons"),
        tr("Learning stops after this many mistakes."),
        low=1,
        weka="maxK",
    )

    def memory_needed(self, data: Dataset) -> float:
        return (3 + len(data.schema.class_attribute.labels)) * encoded_bytes(data)

    def fit(self, data: Dataset, progress: Progress) -> VotedModel:
        data = data.take(JavaRandom(self.seed).shuffled(np.flatnonzero(data.weights)))
        encoder, classes = Encoder.of(data), np.flatnonzero(class_counts(data))
        inputs, weights = encoder.encode(data), data.weights / data.weights.mean()
        sets = progress.map(
            lambda code, part: self._learn(inputs, data.class_values == code, weights, part),
            classes[len(classes) == 2 :].tolist(),
        )
        return VotedModel(data.schema, encoder, classes, self.exponent, tuple(sets))

    def _learn(self, inputs: Array, wanted: Array, weights: Array, progress: Progress) -> Perceptrons:
        count, signs = len(inputs), np.where(wanted, 1.0, -1.0)
        # Every row's sum under the latest perceptron is brought up to date when its block is reached.
        sums, counted = np.zeros(count), dict.fromkeys(range(0, count, _BLOCK), 0)
        rows: list[int] = []
        seen: list[int] = []
        for epoch in range(self.epochs):
            for start in counted:
                block = slice(start, start + _BLOCK)
                newer = np.array(rows[counted[start] :], dtype=np.intp)
                sums[block] += self._sums(inputs[block], inputs[newer], signs[newer])
                among = _likeness(inputs[block], inputs[block], self.exponent) * signs[block, None]
                for place in _mistakes(sums[block], wanted[block], among)[: self.most_mistakes - len(rows)]:
                    rows.append(start + place)
                    seen.append(epoch * count + start + place + 1)
                counted[start] = len(rows)
                if len(rows) == self.most_mistakes:
                    break
                progress((epoch + start / count) / self.epochs)
            if len(rows) == self.most_mistakes or not seen or seen[-1] <= epoch * count:
                break
        if not np.isfinite(sums).all():
            raise WorkbenchError(
                tr("The kernel's values are too large, or undefined."),
                tr("Normalize the attributes, or use a small whole number as the exponent."),
            )
        end = seen[-1] if len(rows) == self.most_mistakes else self.epochs * count
        # A perceptron's vote runs from the mistake that made it up to the next one.
        epochs, places = np.divmod([0, *(each - 1 for each in seen), end], count)
        votes = np.diff(epochs * weights.sum() + np.append(0, weights.cumsum())[places])
        return Perceptrons(inputs[rows], signs[rows], votes, np.array(seen, dtype=np.int64))

    def _sums(self, inputs: Array, vectors: Array, signs: Array) -> Array:
        if self.exponent == 1:
            return inputs @ (signs @ vectors) + signs.sum()
        return _likeness(inputs, vectors, self.exponent) @ signs


def _mistakes(sums: Array, wanted: Array, among: Array) -> list[int]:
    """The places in a block that it gets wrong in turn. Each adds its row of `among` to `sums`."""
    places = []
    for place, is_wanted in enumerate(wanted.tolist()):
        if (sums[place] >= 0) != is_wanted:
            places.append(place)
            with np.errstate(invalid="ignore", over="ignore"):
                sums += among[place]
    return places
