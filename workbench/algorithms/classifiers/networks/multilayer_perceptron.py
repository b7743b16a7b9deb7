"""A network of sigmoid units, trained by back-propagation."""

from collections.abc import Callable
from functools import partial

import numpy as np

from workbench.algorithms.neural.hidden_layers import HiddenLayers, hidden_sizes
from workbench.algorithms.neural.layers import Examples, Layers
from workbench.algorithms.neural.optimisers import Course, adam, online, whole_batch
from workbench.algorithms.numerics import midpoint
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, trn
from workbench.plugins import (
    Capabilities,
    Choice,
    Classifier,
    Dataset,
    Encoder,
    Integer,
    Kind,
    Number,
    Progress,
    Schema,
    Switch,
    WorkbenchError,
)
from workbench.plugins.encoding import encoded_width

from .network import NeuralNetwork, network_inputs

ONLINE, ADAM = "back-propagation", "Adam"
# English on purpose: a Choice's values.
_SCIPY_METHODS = {"conjugate gradients": "CG", "L-BFGS": "L-BFGS-B"}
_MOST_RESTARTS = 30


def _uses(*optimisers: str) -> Callable[["MultilayerPerceptron"], bool]:
    return lambda plugin: plugin.optimiser in optimisers


class MultilayerPerceptron(Classifier):
    name = "weka.classifiers.functions.MultilayerPerceptron"
    group = "Networks"
    summary = tr(
        "A neural network: layers of simple units whose weights are nudged, again and again, to lower the error. "
        "It can learn curved boundaries, but is slow and hard to read."
    )
    paper = "Rumelhart, Hinton and Williams (1986). Learning representations by back-propagating errors."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    compiled = True

    hidden_layers = HiddenLayers(
        "-H",
        "a",
        tr("Hidden layers"),
        tr(
            "The units in each hidden layer, such as 10,5, or 0 for no layer. The letter i stands for the number "
            "of inputs, o for that of outputs, t for their total and a for their average."
        ),
        weka="hiddenLayers",
    )
    optimiser = Choice(
        "",
        ONLINE,
        tr("Optimiser"),
        tr(
            "How the weights are found. Back-propagation changes them after each instance, and Adam after each "
            "batch. The other two use all instances at once, and need no learning rate."
        ),
        {ONLINE: "", ADAM: "-adam", "conjugate gradients": "-cg", "L-BFGS": "-lbfgs"},
    )
    rate = Number(
        "-L", 0.3, tr("Learning rate"), tr("The size of each change. Too high overshoots, and too low is slow."),
        above=0, high=1, only_if=_uses(ONLINE), weka="learningRate",
    )  # fmt: skip
    momentum = Number(
        "-M", 0.2, tr("Momentum"), tr("The share of a weight's last change that is added to its next."),
        low=0, high=1, only_if=_uses(ONLINE), weka="momentum",
    )  # fmt: skip
    decay = Switch(
        "-D", False, tr("Decay"), tr("Divide the learning rate by the epoch's number, so that the weights settle."),
        only_if=_uses(ONLINE), weka="decay",
    )  # fmt: skip
    adam_rate = Number(
        "-adam-rate", 0.01, tr("Step size"), tr("About the most that a weight changes for one batch."),
        above=0, high=1, only_if=_uses(ADAM),
    )  # fmt: skip
    adam_batch = Integer(
        "-adam-batch",
        64,
        tr("Batch size"),
        tr("The most instances behind each change."),
        low=1,
        only_if=_uses(ADAM),
    )
    ridge = Number(
        "-ridge", 0.01, tr("Ridge"), tr("A penalty on large weights. More gives a smoother model that overfits less."),
        low=0, only_if=_uses(ADAM, *_SCIPY_METHODS),
    )  # fmt: skip
    epochs = Integer(
        "-N",
        500,
        tr("Epochs"),
        tr("The most passes through the training data."),
        low=1,
        high=10_000_000,
        weka="trainingTime",
    )
    validation = Integer(
        "-V", 0, tr("Validation set (%)"),
        tr("Hold back this share of the instances, and stop early when the error on them no longer falls."),
        low=0, high=99, weka="validationSetSize",
    )  # fmt: skip
    seed = Integer(
        "-S", 0, tr("Seed"), tr("Picks the starting weights and the order of the instances."), weka="seed"
    )
    patience = Integer(
        "-E",
        20,
        tr("Patience"),
        tr(
            "With a validation set, for how many epochs in a row its error may rise. "
            "The optimisers other than back-propagation count the epochs since its lowest error."
        ),
        low=1,
        weka="validationThreshold",
    )
    scale_inputs = Switch(
        "-I",
        True,
        tr("Scale attributes"),
        tr("Put all inputs between -1 and 1, where sigmoids learn best."),
        advanced=True,
        weka="normalizeAttributes",
    )
    scale_class = Switch(
        "-C", True, tr("Scale numeric class"), tr("Learn a numeric class between -1 and 1, and scale the answers back."),
        advanced=True, weka="normalizeNumericClass",
    )  # fmt: skip
    restart = Switch(
        "-R", True, tr("Restart if diverging"),
        tr("If the weights grow without bound, start again at half the learning rate."),
        advanced=True, only_if=_uses(ONLINE), weka="reset",
    )  # fmt: skip

    def layers(self, schema: Schema) -> Layers:
        inputs, labels = encoded_width(schema), len(schema.class_attribute.labels)
        return Layers(
            (inputs, *hidden_sizes(self.hidden_layers, inputs, labels or 1), labels or 1), not labels
        )

    def memory_needed(self, data: Dataset) -> float:
        layers = self.layers(data.schema)
        # L-BFGS remembers ten pairs of steps, and has its working space besides.
        copies = 35 if self.optimiser == "L-BFGS" else 10
        encoded = 3 * len(data) * (layers.sizes[0] + layers.sizes[-1])
        return super().memory_needed(data) + 8.0 * (encoded + copies * layers.weight_count)

    def fit(self, data: Dataset, progress: Progress) -> NeuralNetwork:
        layers, random = self.layers(data.schema), JavaRandom(self.seed)
        layers.refuse_if_huge()
        # English on purpose: the encoder's keys.
        encoder = Encoder.of(data, "-1 to 1" if self.scale_inputs else "none")
        data = data.take(random.shuffled(np.arange(len(data))))
        targets, offset, scale = self._targets(data)
        training, validation = self._parted(Examples(network_inputs(encoder, data), targets, data.weights))
        start = layers.small_weights(random) if self.optimiser == ONLINE else layers.spread_weights(random)
        stopping = (validation, self.patience, self.optimiser == ONLINE)
        with np.errstate(over="ignore", invalid="ignore"):
            course, rate = self._train(
                partial(Course, layers, training, start, self.epochs, progress, *stopping)
            )
        return NeuralNetwork(
            data.schema,
            encoder,
            layers.sizes,
            course.weights,
            offset,
            scale,
            np.array(course.training_errors),
            np.array(course.validation_errors),
            course.kept_epoch,
            None if rate == self.rate else rate,
        )

    def _targets(self, data: Dataset) -> tuple[Array, float, float]:
        """What the outputs should be, and the offset and scale that make a numeric class of them."""
        values, labels = data.class_values, data.schema.class_attribute.labels
        if labels:
            return 1.0 * (values[:, None] == np.arange(len(labels))), 0.0, 1.0
        if not self.scale_class:
            return values[:, None], 0.0, 1.0
        offset, scale = midpoint(values.min(), values.max()), values.max() / 2 - values.min() / 2
        return (values[:, None] - offset) / (scale or 1), float(offset), float(scale)

    def _parted(self, examples: Examples) -> tuple[Examples, Examples | None]:
        if not self.validation:
            return examples, None
        size = max(1, len(examples) * self.validation // 100)
        parts = examples.take(slice(size, None)), examples.take(slice(size))
        if not all(part.weights.sum() > 0 for part in parts):
            raise WorkbenchError(
                trn(
                    "{n} instance cannot fill both a training and a validation set.",
                    "{n} instances cannot fill both a training and a validation set.",
                    len(examples),
                ),
                tr("Set the validation set to 0%."),
            )
        return parts

    def _train(self, new_course: Callable[[], Course]) -> tuple[Course, float]:
        """The course that did not diverge, and its learning rate."""
        for restarts in range(_MOST_RESTARTS if self.restart and self.optimiser == ONLINE else 1):
            course, rate = new_course(), self.rate / 2**restarts
            if self.optimiser == ONLINE:
                online(course, rate, self.momentum, self.decay)
            elif self.optimiser == ADAM:
                adam(course, self.adam_rate, self.adam_batch, self.ridge, self.seed)
            else:
                whole_batch(course, _SCIPY_METHODS[self.optimiser], self.ridge)
            if not course.diverged:
                return course, rate
        raise WorkbenchError(
            tr("The network's weights grew without bound."),
            tr("Lower the learning rate or the momentum, and leave the scaling of attributes and class on."),
        )
