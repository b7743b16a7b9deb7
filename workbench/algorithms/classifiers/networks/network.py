"""A trained network: what it predicts, and its text."""

from __future__ import annotations

import numpy as np

from workbench.algorithms.neural.layers import Layers
from workbench.algorithms.neural.pictures import activation_views, curves_view, network_view
from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import in_english, tr, trn
from workbench.plugins import Dataset, Encoder, FittedClassifier, View
from workbench.wording import exact, readable

_MOST_WEIGHTS_PRINTED = 20_000


def network_inputs(encoder: Encoder, data: Dataset) -> Array:
    """As in Weka, a missing value sends no signal, which after scaling is the middle of its range."""
    inputs, sources = encoder.encode(data), encoder.sources
    for index in data.schema.inputs:
        inputs[np.isnan(data.numbers(index)), slice(*np.searchsorted(sources, [index, index + 1]))] = 0
    return inputs


class NeuralNetwork(FittedClassifier, stored_as="MultilayerPerceptron"):
    """`weights` is laid out as in `Layers`. A numeric class is the output times `scale`, plus `offset`.

    `rate` is the learning rate that was used, where the one that was asked for diverged.
    """

    encoder: Encoder
    sizes: tuple[int, ...]
    weights: Array
    offset: float
    scale: float
    training_errors: Array
    validation_errors: Array
    kept_epoch: int
    rate: float | None

    @property
    def layers(self) -> Layers:
        return Layers(self.sizes, not self.schema.class_attribute.is_nominal)

    def check(self) -> None:
        ends = (len(self.encoder.scales), len(self.schema.class_attribute.labels) or 1)
        if self.weights.shape != (self.layers.weight_count,) or (self.sizes[0], self.sizes[-1]) != ends:
            raise ValueError("the weights do not fit the layers")

    def predict(self, data: Dataset) -> Array:
        outputs = self.layers.outputs(self.weights, network_inputs(self.encoder, data))
        return outputs[:, 0] * self.scale + self.offset if self.layers.linear_output else shares(outputs)

    def _unit_names(self) -> list[list[str]]:
        """Weka's numbers, which count the outputs first."""
        hidden, number = [], self.sizes[-1]
        for size in self.sizes[1:-1]:
            hidden.append([tr("Node {number}", number=number + unit) for unit in range(size)])
            number += size
        target = self.schema.class_attribute
        return [self.encoder.names, *hidden, list(target.labels or [target.name])]

    def _remarks(self) -> list[str]:
        remarks = [trn("It trained for {n} epoch.", "It trained for {n} epochs.", len(self.training_errors))]
        if len(self.validation_errors):
            remarks.append(
                tr(
                    "The weights are those of epoch {kept_epoch}, which did best on the validation set.",
                    kept_epoch=self.kept_epoch,
                )
            )
        if self.rate is not None:
            remarks.append(
                tr("The learning rate was too high, and was lowered to {rate}.", rate=readable(self.rate))
            )
        return remarks

    @in_english()
    def describe(self) -> str:
        count = trn("{n} weight", "{n} weights", len(self.weights))
        shape = f"Units by layer: {', '.join(map(str, self.sizes))}, with {count}."
        lines = [" ".join([shape, *self._remarks()]), ""]
        if len(self.weights) > _MOST_WEIGHTS_PRINTED:
            return "\n".join([*lines, "The weights are too many to print."])
        inputs, *hidden, classes = self._unit_names()
        names = [
            [f"Attrib {name}" for name in inputs],
            *hidden,
            [f"Node {unit}" for unit in range(len(classes))],
        ]
        matrices = self.layers.matrices(self.weights)
        for layer in (len(hidden), *range(len(hidden))):
            kind = "Linear" if self.layers.linear_output and layer == len(hidden) else "Sigmoid"
            for name, (*weights, bias) in zip(names[layer + 1], matrices[layer].T, strict=True):
                lines += [f"{kind} {name}", "    Inputs    Weights", f"    Threshold    {exact(bias)}"]
                lines += [
                    f"    {source}    {exact(w)}" for source, w in zip(names[layer], weights, strict=True)
                ]
        for unit, name in enumerate(classes):
            lines += [f"Class {name}", "    Input", f"    Node {unit}"]
        return "\n".join(lines)

    def views(self, data: Dataset) -> list[View]:
        names = self._unit_names()
        errors = (self.training_errors * self.scale, self.validation_errors * self.scale)
        views: list[View] = [
            network_view(names, self.layers.matrices(self.weights)),
            curves_view(*errors, self.kept_epoch, " ".join(self._remarks())),
        ]
        if len(self.sizes) > 2:
            shown = sampled(data)
            inputs = network_inputs(self.encoder, shown)
            hidden = self.layers.activations(self.weights, inputs)[1:-1]
            views += activation_views(shown, names[1:-1], hidden)
        return views
