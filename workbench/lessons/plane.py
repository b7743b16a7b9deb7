"""Points of a few classes on a plane, and a model's answers all over it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from workbench.data import Attribute, Column, Dataset
from workbench.plugins import FittedClassifier, Scheme
from workbench.views.kinds import SurfaceView
from workbench.views.sketch import Layer, Points, Regions

Span = tuple[float, float]


def generated(scheme: str) -> Dataset:
    return Scheme.parse(scheme, "generator").build().generate()


def plane_table(
    x: ArrayLike, y: ArrayLike, codes: ArrayLike, labels: Sequence[str], name: str = "points"
) -> Dataset:
    columns = [
        Column(Attribute("x"), np.asarray(x, float)),
        Column(Attribute("y"), np.asarray(y, float)),
        Column(Attribute.nominal("class", labels), np.asarray(codes, int)),
    ]
    return Dataset.of(columns, name).with_class(-1)


def class_points(data: Dataset, size: ArrayLike = 10, opacity: float = 1.0) -> list[Layer]:
    """The first two attributes, with a layer for each class. `size` may have a value for each instance."""
    x, y, sizes = data.numbers(0), data.numbers(1), np.broadcast_to(np.asarray(size), len(data))
    return [
        Points(x[rows], y[rows], sizes[rows], name=label, colour=code, opacity=opacity)
        for code, label in enumerate(data.schema.class_attribute.labels)
        if (rows := data.class_values == code).any()
    ]


def grid_over(data: Dataset, across: Span, up: Span, steps: int) -> Dataset:
    """Rows like those of `data`, which has two attributes and a class, with x changing fastest."""
    x, y = np.meshgrid(np.linspace(*across, steps), np.linspace(*up, steps))
    values = (x.ravel(), y.ravel(), np.zeros(x.size, data.class_values.dtype))
    return Dataset.of([Column(*pair) for pair in zip(data.schema, values, strict=True)]).with_class(-1)


def regions(model: FittedClassifier, data: Dataset, across: Span, up: Span, steps: int = 120) -> Regions:
    shares = model.predict(grid_over(data, across, up, steps)).reshape(steps, steps, -1)
    sureness = shares.max(axis=2)
    answers = np.where(sureness > 0, shares.argmax(axis=2), np.nan)
    x, y = np.linspace(*across, steps), np.linspace(*up, steps)
    return Regions(SurfaceView("", data, x, y, answers, sureness))


def error_rate(model: FittedClassifier, data: Dataset) -> float:
    return float(np.mean(model.predict(data.with_class_hidden()).argmax(axis=1) != data.class_values))
