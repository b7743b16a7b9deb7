"""What the filters share that output the last hidden layer of a network."""

from collections.abc import Sequence
from typing import ClassVar

from workbench.algorithms.neural.hidden_layers import HiddenLayers, hidden_sizes
from workbench.algorithms.neural.layers import Layers
from workbench.algorithms.neural.pictures import activation_views, epoch_series, network_view
from workbench.data import Array
from workbench.data.arrays import check_cells
from workbench.data.sampling import sampled
from workbench.language import tr, translated
from workbench.plugins import (
    Attribute,
    Capabilities,
    Column,
    CurvesView,
    Dataset,
    Encoder,
    Filter,
    FittedFilter,
    Objection,
    Progress,
    Schema,
    View,
    WorkbenchError,
)
from workbench.plugins.encoding import Scaling, encoded_width


def _curve_name(saved: str) -> str:
    number = saved.rpartition(" ")[2]
    return tr("Layer {number}", number=number) if number.isdigit() else translated(saved)


class HiddenValues(FittedFilter, stored_as="HiddenLayer"):
    """`weights` lead from the encoded inputs to the layer that is output. `errors` has curves by name."""

    encoder: Encoder
    sizes: tuple[int, ...]
    weights: Array
    errors: dict[str, Array]

    @property
    def layers(self) -> Layers:
        return Layers(self.sizes, linear_output=False)

    def check(self) -> None:
        if self.weights.shape != (self.layers.weight_count,) or self.sizes[0] != len(self.encoder.scales):
            raise ValueError("the weights do not fit the layers")

    def _names(self) -> list[list[str]]:
        *inner, last = self.sizes[1:]
        names = [
            [tr("layer {number} unit {unit}", number=n, unit=unit + 1) for unit in range(size)]
            for n, size in enumerate(inner, 1)
        ]
        return [*names, [self.encoder.schema.unused_name(f"hidden_{unit + 1}") for unit in range(last)]]

    def _inputs(self, data: Dataset) -> Array:
        return self.encoder.encode(data.select(map(data.schema.index, self.encoder.schema.names)))

    def transform(self, data: Dataset) -> Dataset:
        check_cells(len(data), self.sizes[-1])
        values = self.layers.outputs(self.weights, self._inputs(data)).T.copy()
        columns = [
            Column(Attribute(name), column) for name, column in zip(self._names()[-1], values, strict=True)
        ]
        used = {data.schema.index(self.encoder.schema.names[j]) for j in self.encoder.schema.inputs}
        return data.select([*columns, *(j for j in range(len(data.schema)) if j not in used)])

    def views(self, data: Dataset) -> Sequence[View]:
        shown, names = sampled(data), self._names()
        hidden = self.layers.activations(self.weights, self._inputs(shown))[1:]
        curves = CurvesView(
            tr("Error by epoch"),
            tr("Epoch"),
            tr("Error of rebuilding (RMSE)"),
            [epoch_series(_curve_name(name), errors) for name, errors in self.errors.items()],
            caption=tr(
                "How far the scaled inputs are from what the hidden units rebuild of them. "
                "If it is still falling at the end, more epochs would keep more of the data."
            ),
        )
        network = network_view([self.encoder.names, *names], self.layers.matrices(self.weights))
        return [*activation_views(shown, names, hidden), network, curves]


class HiddenLayerFilter(Filter):
    """It learns without the class, which it keeps, as it does text."""

    group = "Hidden layers"
    capabilities = Capabilities()
    hidden_layers: HiddenLayers
    scaling: ClassVar[Scaling]

    def sizes(self, schema: Schema) -> tuple[int, ...]:
        inputs = encoded_width(schema)
        outputs = 1 if schema.class_index is None else len(schema.class_attribute.labels) or 1
        return (inputs, *hidden_sizes(self.hidden_layers, inputs, outputs))

    def objection(self, schema: Schema) -> Objection | None:
        if self.hidden_layers == "0":
            return Objection(
                tr("{title} needs a hidden layer to output.", title=self.title()),
                tr("Give it one, such as 5."),
            )
        if not self.handles().usable_inputs(schema):
            return Objection(
                tr("{title} needs a numeric or nominal attribute besides the class.", title=self.title())
            )
        return super().objection(schema)

    def memory_needed(self, data: Dataset) -> float:
        sizes = self.sizes(data.schema)
        weights = 70 * Layers(sizes, False).weight_count
        return super().memory_needed(data) + 8.0 * (3 * len(data) * max(sizes) + weights)

    def fit(self, data: Dataset, progress: Progress) -> FittedFilter:
        if not data.weights.sum() > 0:
            raise WorkbenchError(tr("{title} has no instances to learn from.", title=self.title()))
        others = sorted(set(data.schema.inputs) - set(self.handles().usable_inputs(data.schema)))
        usable = data.without(others)
        sizes = self.sizes(usable.schema)
        Layers(sizes, False).refuse_if_huge()
        check_cells(len(data), max(sizes))
        encoder = Encoder.of(usable, self.scaling)
        return HiddenValues(
            encoder, sizes, *self.learn(sizes, encoder.encode(usable), data.weights, progress)
        )

    def learn(
        self, sizes: tuple[int, ...], inputs: Array, row_weights: Array, progress: Progress
    ) -> tuple[Array, dict[str, Array]]:
        """The weights as `Layers` lays them out, and named curves of the error by epoch."""
        raise NotImplementedError
