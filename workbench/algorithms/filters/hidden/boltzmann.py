"""Restricted Boltzmann machines, each trained on the hidden layer of the one before.

scikit-learn's takes no instance weights and tells nothing of its epochs, so this is written out.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from workbench.algorithms.neural.hidden_layers import HiddenLayers
from workbench.algorithms.neural.layers import Layers, sigmoid
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Integer, Number, Progress

from .hidden_layer import HiddenLayerFilter

_MOMENTUM = 0.9
_WEIGHT_DECAY = 1e-4


class Machine(NamedTuple):
    """`links` has a row per visible unit. Either layer gives the chance that each unit of the other is on."""

    links: Array
    hidden_bias: Array
    visible_bias: Array

    def hidden(self, visible: Array) -> Array:
        return sigmoid(visible @ self.links + self.hidden_bias)

    def visible(self, hidden: Array) -> Array:
        return sigmoid(hidden @ self.links.T + self.visible_bias)


class RestrictedBoltzmannMachines(HiddenLayerFilter):
    name = "workbench.filters.unsupervised.attribute.RestrictedBoltzmannMachines"
    summary = tr(
        "Learns hidden units that switch on for patterns that are common in the attributes, layer upon layer, "
        "and outputs the last layer. It suits attributes that are on or off, such as pixels."
    )
    paper = "Hinton, Osindero and Teh (2006). A fast learning algorithm for deep belief nets."
    # English on purpose: the encoder's key.
    scaling = "0 to 1"

    hidden_layers = HiddenLayers(
        "-H",
        "10",
        tr("Hidden layers"),
        tr(
            "The units in each machine, such as 50,10 for a stack of two. The last become the new attributes."
        ),
    )
    epochs = Integer(
        "-N", 50, tr("Epochs"), tr("The passes through the data for each layer."), low=1, high=1_000_000
    )
    rate = Number(
        "-L", 0.1, tr("Learning rate"), tr("The size of each change of the weights."), above=0, high=1
    )
    batch = Integer(
        "-B", 20, tr("Batch size"), tr("The most instances behind each change."), low=1, advanced=True
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the starting weights, and which units fire in learning."))

    def learn(
        self, sizes: tuple[int, ...], inputs: Array, row_weights: Array, progress: Progress
    ) -> tuple[Array, dict[str, Array]]:
        layers, random = Layers(sizes, False), np.random.default_rng(self.seed % 2**32)
        weights, errors = np.zeros(layers.weight_count), {}
        matrices = layers.matrices(weights)
        for done, matrix in enumerate(matrices):
            part = progress.between(done / len(matrices), (done + 1) / len(matrices))
            course = self.course(matrix.shape[1], inputs, row_weights / row_weights.mean(), random)
            machine, _ = next(course)
            # English on purpose: it is saved.
            by_epoch = errors[f"Layer {done + 1}"] = np.zeros(self.epochs)
            for epoch, (_, error) in enumerate(course):
                by_epoch[epoch] = error
                part(
                    (epoch + 1) / self.epochs,
                    tr("Epoch {epoch} of {epochs}", epoch=epoch + 1, epochs=self.epochs),
                )
            matrix[:-1], matrix[-1] = machine.links, machine.hidden_bias
            inputs = machine.hidden(inputs)
        return weights, errors

    def course(
        self, units: int, inputs: Array, row_weights: Array, random: np.random.Generator
    ) -> Iterator[tuple[Machine, float]]:
        """One machine, changed in place, with its error: untrained at first, and then after each epoch.

        Each batch makes one step of contrastive divergence.
        """
        # Visible units start at their own frequencies, so that hidden ones need not learn those.
        often = np.average(inputs, axis=0, weights=row_weights).clip(0.01, 0.99)
        links = np.asfortranarray(random.normal(0, 0.1, (inputs.shape[1], units)))
        machine = Machine(links, np.zeros(units), np.log(often / (1 - often)))
        steps = [np.zeros(part.shape) for part in machine]
        yield machine, np.nan
        for _ in range(self.epochs):
            squares = 0.0
            for rows in np.array_split(random.permutation(len(inputs)), -(-len(inputs) // self.batch)):
                seen, share = inputs[rows], row_weights[rows] / len(rows)
                hidden = machine.hidden(seen)
                rebuilt = machine.visible(random.random(hidden.shape) < hidden)
                again = machine.hidden(rebuilt)
                together = (seen.T * share) @ hidden - (rebuilt.T * share) @ again
                slopes = (
                    together - _WEIGHT_DECAY * links,
                    share @ (hidden - again),
                    share @ (seen - rebuilt),
                )
                for part, step, slope in zip(machine, steps, slopes, strict=True):
                    step[:] = _MOMENTUM * step + self.rate * slope
                    part += step
                squares += row_weights[rows] @ np.square(seen - rebuilt).mean(axis=1)
            yield machine, float(np.sqrt(squares / len(inputs)))
