"""A support vector machine on a plane, and the picture of its margin."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from workbench.data import Array, Dataset
from workbench.language import tr, translatable
from workbench.plugins import train
from workbench.views.sketch import Layer, Line, Points, Shade, SketchView

from ..plane import class_points, grid_over
from .contours import contour

LINEAR, QUADRATIC = translatable("Linear"), translatable("Quadratic")
KERNELS = {
    LINEAR: "PolyKernel -E 1",
    QUADRATIC: "PolyKernel -E 2",
    translatable("RBF, wide"): "RBFKernel -G 0.3",
    translatable("RBF, narrow"): "RBFKernel -G 3",
}
RADIUS, PLANE = 3.0, tr("Drag the points")
_GRID, _WIDE, _HIGH = 100, 5.6, 3.8


@dataclass(frozen=True, eq=False)
class Fit:
    """`pulls` has each point's weight, which is negative for the first class and 0 unless it is a support vector."""

    data: Dataset
    scheme: str
    machines: Any
    pulls: Array

    @classmethod
    def of(cls, data: Dataset, kernel: str, cost: float) -> Self:
        scheme = f'SMO -C {cost:g} -N 2 -L 1e-5 -K "{KERNELS[kernel]}"'
        model: Any = train(scheme, data)
        rows, duals = model.machines.support_of(0)
        return cls(data, scheme, model.machines, np.bincount(rows, duals, len(data)))

    @property
    def support(self) -> Array:
        return np.flatnonzero(self.pulls)

    def gram(self) -> Array:
        return self.machines.kernel.build().matrix(self.data.matrix(), self.data.matrix())

    def outputs(self, rows: Dataset | None = None) -> Array:
        return self.machines.outputs(self.data if rows is None else rows)[:, 0]

    def wrong(self) -> int:
        return int(((self.outputs() > 0) != self.data.class_values).sum())

    def facts(self) -> dict[str, Any]:
        return {
            "data": self.data,
            "pulls": self.pulls,
            "outputs": self.outputs(),
            "gram": self.gram(),
            "wrong": self.wrong(),
        }

    def marks(self) -> list[Layer]:
        x, y = self.data.matrix([0, 1])[self.support].T
        return [*class_points(self.data, 11), Points(x, y, 22, rings=True, name=tr("support vector"))]

    def picture(self, title: str = PLANE, *more: Layer) -> SketchView:
        """The margin is what is left blank."""
        x, y = np.linspace(-_WIDE, _WIDE, _GRID), np.linspace(-_HIGH, _HIGH, _GRID)
        outputs = self.outputs(grid_over(self.data, (-_WIDE, _WIDE), (-_HIGH, _HIGH), _GRID)).reshape(
            _GRID, _GRID
        )
        layers = [*margin_layers(x, y, outputs), *self.marks(), *more]
        side = (-1.05 * RADIUS, 1.05 * RADIUS)
        return SketchView(title, "x", "y", layers, side, side, square=True)


def margin_layers(x: Array, y: Array, outputs: Array) -> list[Layer]:
    # A ramp one cell wide keeps the edges smooth.
    ramp = np.hypot(*np.gradient(outputs)) + 1e-9
    layers: list[Layer] = []
    for code, sign in enumerate((-1, 1)):
        layers += [
            Shade(x, y, (sign * outputs - 1) / ramp + 0.5, colour=code, opacity=0.22),
            Line(*contour(x, y, outputs, sign), width=1.5, colour=code),
        ]
    return [*layers, Line(*contour(x, y, outputs, 0))]
