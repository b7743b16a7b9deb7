"""A network that learns to rebuild its inputs through a narrow layer."""

import numpy as np

from workbench.algorithms.neural.hidden_layers import HiddenLayers
from workbench.algorithms.neural.layers import Examples, Layers
from workbench.algorithms.neural.optimisers import Course, whole_batch
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, translatable
from workbench.plugins import Integer, Number, Progress

from .hidden_layer import HiddenLayerFilter


class Autoencoder(HiddenLayerFilter):
    name = "workbench.filters.unsupervised.attribute.Autoencoder"
    summary = tr(
        "Squeezes the attributes into a few new ones, from which a neural network can rebuild them. "
        "It is like principal components, but can follow curves."
    )
    paper = "Hinton and Salakhutdinov (2006). Reducing the dimensionality of data with neural networks."
    scaling = "standard"

    hidden_layers = HiddenLayers(
        "-H",
        "2",
        tr("Hidden layers"),
        tr(
            "The units in each layer on the way in, such as 10,2. The last layer becomes the new attributes, "
            "and the way out mirrors the way in."
        ),
    )
    epochs = Integer(
        "-N", 200, tr("Epochs"), tr("The most steps of the optimiser, L-BFGS."), low=1, high=1_000_000
    )
    ridge = Number(
        "-ridge", 0.01, tr("Ridge"), tr("A penalty on large weights. More gives smoother attributes."), low=0
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the starting weights."))

    def learn(
        self, sizes: tuple[int, ...], inputs: Array, row_weights: Array, progress: Progress
    ) -> tuple[Array, dict[str, Array]]:
        there_and_back = Layers((*sizes, *sizes[-2::-1]), linear_output=True)
        start = there_and_back.spread_weights(JavaRandom(self.seed))
        course = Course(there_and_back, Examples(inputs, inputs, row_weights), start, self.epochs, progress)
        whole_batch(course, "L-BFGS-B", self.ridge)
        way_in = course.weights[: Layers(sizes, False).weight_count].copy()
        return way_in, {translatable("Training"): np.array(course.training_errors)}
