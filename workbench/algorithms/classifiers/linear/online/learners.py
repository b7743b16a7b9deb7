"""The perceptron and stochastic gradient descent, which differ only in what an error costs."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, repeat

import numpy as np

from workbench.algorithms.numerics import class_counts, for_kernel
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Choice,
    Classifier,
    Dataset,
    Encoder,
    Integer,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
    WorkbenchError,
)

from ..equations import Sums, encoded_bytes, lasso_option
from .losses import EPSILON_INSENSITIVE, FOR_NUMBERS, HINGE, HUBER, NAMES, PERCEPTRON
from .model import OnlineModel

MAX_EPOCHS = 1_000_000


def _epochs(default: int) -> Integer:
    return Integer(
        "-E",
        default,
        tr("Epochs"),
        tr("The most passes over the training data."),
        low=1,
        high=MAX_EPOCHS,
        weka="epochs",
    )


def _rate(default: float) -> Number:
    return Number(
        "-L",
        default,
        tr("Learning rate"),
        tr("How far each correction moves the weights."),
        above=0,
        weka="learningRate",
    )


class OnlineLearner(Classifier):
    group = "Linear"
    capabilities = Capabilities(classes=[Kind.NOMINAL], sparse=True)
    compiled = True

    normalize = Switch(
        "-N",
        True,
        tr("Normalize"),
        tr("Scales each attribute to run from 0 to 1 first."),
        weka="!dontNormalize",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Decides the order in which the instances are seen."), weka="seed")
    lasso = lasso_option()

    def memory_needed(self, data: Dataset) -> float:
        return 5 * encoded_bytes(data)

    def descend(
        self,
        data: Dataset,
        progress: Progress,
        orders: Iterator[Array],
        *,
        loss: int,
        rate: float,
        epochs: int,
        ridge: float = 0.0,
        epsilon: float = 0.0,
    ) -> OnlineModel:
        from scipy import sparse

        from ._epoch import epoch

        # English on purpose: the encoder's keys.
        encoder = Encoder.of(data, "0 to 1" if self.normalize else "none", keep_zeros=True)
        inputs = sparse.csr_array(encoder.matrix(data))
        classes = np.empty(0, np.int64) if loss in FOR_NUMBERS else np.flatnonzero(class_counts(data))
        owners = for_kernel(classes[len(classes) == 2 :] if len(classes) else np.array([-1]), np.int64)
        parts = (
            for_kernel(inputs.indptr, np.uint64),
            for_kernel(inputs.indices, np.uint32),
            for_kernel(inputs.data),
        )
        rows = *parts, for_kernel(data.class_values), data.weights / data.weights.mean()
        table, errors = np.zeros((len(owners), inputs.shape[1] + 1)), []
        weights, decay = table[:, :-1], math.exp(-min(rate * ridge, 100) / len(data))
        for number in range(epochs):
            error, steps = epoch(*rows, next(orders), owners, table, loss, rate, epsilon, decay)
            if not (np.isfinite(error) and np.abs(table).max() < 1e100):
                advice = (
                    tr("Lower the learning rate.")
                    if self.normalize
                    else tr("Lower the learning rate, or turn on Normalize.")
                )
                raise WorkbenchError(
                    tr("The weights of {title} grew without bound.", title=self.title()), advice
                )
            errors.append(100 * error / len(data) if len(classes) else np.sqrt(error / len(data)))
            progress((number + 1) / epochs)
            if not steps and (loss == PERCEPTRON or not (ridge or self.lasso)):
                break
            # The lasso acts once an epoch, so that a step only touches an instance's own words.
            if self.lasso:
                weights -= np.clip(weights, -rate * self.lasso, rate * self.lasso)
        progress(1)
        sums = Sums(encoder, weights.T.copy(), table[:, -1].copy())
        return OnlineModel(data.schema, sums, classes, loss, np.array(errors), self.normalize)


class Perceptron(OnlineLearner):
    name = "workbench.classifiers.functions.Perceptron"
    summary = tr(
        "Nudges a straight boundary after each mistake, and stops if it ever gets every instance right."
    )
    paper = (
        "Rosenblatt (1958). The perceptron: a probabilistic model for information storage and organization."
    )

    epochs = _epochs(100)
    rate = _rate(1.0)
    shuffle = Switch(
        "-O", True, tr("Shuffle each epoch"), tr("Turn it off to take the instances in the file's order.")
    )

    def fit(self, data: Dataset, progress: Progress) -> OnlineModel:
        random, rows = np.random.default_rng(self.seed % 2**32), np.arange(len(data), dtype=np.int64)
        orders = (random.permutation(rows) for _ in count()) if self.shuffle else repeat(rows)
        return self.descend(data, progress, orders, loss=PERCEPTRON, rate=self.rate, epochs=self.epochs)


class SGD(OnlineLearner):
    name = "weka.classifiers.functions.SGD"
    summary = tr(
        "Learns a weighted sum in many small corrections. Suits very many instances, or word counts."
    )
    paper = "Bottou (2010). Large-scale machine learning with stochastic gradient descent."

    loss = Choice(
        "-F",
        NAMES[HINGE],
        tr("Loss"),
        tr(
            "What an error costs. Hinge and log predict a label, and the others a number. Log gives probabilities."
        ),
        {name: str(code) for code, name in NAMES.items() if code != PERCEPTRON},
        weka="lossFunction",
    )
    rate = _rate(0.01)
    ridge = Number(
        "-R",
        1e-4,
        tr("Lambda (L2 penalty)"),
        tr("Shrinks the weights, which steadies them."),
        low=0,
        weka="lambda",
    )
    epochs = _epochs(500)
    epsilon = Number(
        "-C",
        1e-3,
        tr("Epsilon"),
        tr("Errors up to this size are free, or with Huber's loss are squared. It is in the class's units."),
        low=0,
        only_if=lambda learner: learner.loss_code in (EPSILON_INSENSITIVE, HUBER),
        weka="epsilon",
    )

    @property
    def loss_code(self) -> int:
        return int(SGD.loss.choices[self.loss])

    def handles(self) -> Capabilities:
        if self.loss_code in FOR_NUMBERS:
            return replace(self.capabilities, classes=[Kind.NUMERIC, Kind.DATE])
        return self.capabilities

    def objection(self, schema: Schema) -> Objection | None:
        found = super().objection(schema)
        if (
            found is None
            or schema.class_index is None
            or schema.class_attribute.kind in self.handles().classes
        ):
            return found
        if schema.class_attribute.is_numeric:
            return Objection(found.reason, tr("To predict a number, choose the squared loss (-F 2)."))
        if schema.class_attribute.is_nominal:
            return Objection(
                found.reason, tr("To predict a label, choose the hinge or the log loss (-F 0 or -F 1).")
            )
        return found

    def fit(self, data: Dataset, progress: Progress) -> OnlineModel:
        rows = np.arange(len(data), dtype=np.int64)
        # Shuffling the rows themselves lets every epoch read memory in order.
        return self.descend(
            data.take(JavaRandom(self.seed).shuffled(rows)),
            progress,
            repeat(rows),
            loss=self.loss_code,
            rate=self.rate,
            epochs=self.epochs,
            ridge=self.ridge,
            epsilon=self.epsilon,
        )
