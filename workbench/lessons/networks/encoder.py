"""The 8-3-8 encoder of Rumelhart, Hinton and Williams: eight signals through a narrow layer."""

from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import localised, tr
from workbench.plugins import train
from workbench.views.sketch import Boxes, Layer, Line, Points, SketchView, Text

from ..lesson import Example, Scene

_COUNT = 8
_NETWORK, _ROWS = tr("The network (click an input)"), (-0.6, _COUNT + 0.4)
_STRONG_WEIGHT = 8


def input_at(height: float) -> int:
    return min(max(_COUNT - round(height), 1), _COUNT)


@lru_cache(maxsize=64)
def _trained(units: int, epochs: int) -> tuple[Any, Example]:
    labels = [str(number + 1) for number in range(_COUNT)]
    columns = [Column(Attribute.nominal(name, labels), np.arange(_COUNT)) for name in ("input", "output")]
    data = Dataset.of(columns, "eight signals").with_class(-1)
    scheme = f"MultilayerPerceptron -H {units} -N {epochs} -M 0.9 -I -S 3"
    # With a single copy of each, every fold would be tested on a signal that it had never seen.
    copies = Dataset.of([Column(each.attribute, np.tile(each.values, 10)) for each in columns], data.name)
    return train(scheme, data), Example(copies.with_class(-1), scheme)


def scene(units: int, epochs: int, lit: int) -> Scene:
    model, example = _trained(units, epochs)
    values = model.layers.activations(model.weights, np.eye(_COUNT))
    _, hidden, outputs = values
    codes = ["".join("01"[int(value > 0.5)] for value in row) for row in hidden]
    copied = int((outputs.argmax(axis=1) == np.arange(_COUNT)).sum())
    return Scene(
        [
            _network(model.layers.matrices(model.weights), [layer[lit] for layer in values]),
            _table(hidden, codes, lit),
        ],
        tr(
            "Input {lit} sets the hidden units to about {code}, and output {output} answers most strongly. "
            "Red links are positive weights, and blue ones negative. Nobody told it which code to use.",
            lit=lit + 1,
            code=codes[lit],
            output=outputs[lit].argmax() + 1,
        ),
        figures={
            tr("Copied rightly"): tr("{count} of {total}", count=copied, total=_COUNT),
            tr("Different codes"): str(len(set(codes))),
        },
        touchable=_NETWORK,
        example=example,
        facts={"copied": copied, "codes": codes, "hidden": hidden, "sizes": model.sizes},
    )


def _network(matrices: list[Array], values: list[Array]) -> SketchView:
    middle = (_COUNT - 1) / 2
    heights = [
        middle + (np.arange(len(layer))[::-1] - (len(layer) - 1) / 2) * gap
        for layer, gap in zip(values, (1, 1.8, 1), strict=True)
    ]
    links: list[Layer] = []
    for x, (matrix, (left, right)) in enumerate(zip(matrices, pairwise(heights), strict=True)):
        for (start, end), weight in np.ndenumerate(matrix[:-1]):
            # The links that carry a signal stand out.
            opacity, width = (
                0.15 + 0.85 * float(values[x][start]),
                0.6 + 3 * min(abs(weight) / _STRONG_WEIGHT, 1),
            )
            shown = np.array([0.09, 0.91])
            y = left[start] + shown * (right[end] - left[start])
            links.append(Line(x + shown, y, width, colour=4 if weight > 0 else 0, opacity=opacity))
    units: list[Layer] = []
    names = (tr("inputs"), tr("hidden"), tr("outputs"))
    for x, (name, ys, layer) in enumerate(zip(names, heights, values, strict=True)):
        units += [Points(x, y, 24, opacity=float(value)) for y, value in zip(ys, layer, strict=True)]
        units += [Points(x, ys, 25, rings=True), Text(x, _COUNT - 0.1, name, colour="muted")]
    numbers = [Text(x, y, str(n), colour="muted") for n, y in enumerate(heights[0], 1) for x in (-0.2, 2.2)]
    return SketchView(_NETWORK, "", "", [*links, *units, *numbers], (-0.35, 2.35), _ROWS)


def _table(hidden: Array, codes: list[str], lit: int) -> SketchView:
    units, top = hidden.shape[1], _COUNT - 1
    headings = {tr("input"): -1, tr("hidden units"): (units - 1) / 2, tr("code"): units + 0.1}
    layers: list[Layer] = [
        Boxes(-1.5, units + 0.7, top - lit - 0.5, top - lit + 0.5, colour="muted", opacity=0.2),
        *(Text(x, _COUNT - 0.1, name, colour="muted") for name, x in headings.items()),
    ]
    for (row, unit), value in np.ndenumerate(hidden):
        y = top - row
        layers += [
            Boxes(unit - 0.47, unit + 0.47, y - 0.44, y + 0.44, colour="accent", opacity=0.05 + 0.55 * value),
            Text(unit, y, localised(f"{value:.2f}")),
        ]
    for row, code in enumerate(codes):
        layers += [Text(-1, top - row, str(row + 1)), Text(units + 0.1, top - row, code)]
    return SketchView(tr("The code that it found"), "", "", layers, (-1.6, units + 0.8), _ROWS)
