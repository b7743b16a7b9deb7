"""Three looks at a support vector machine: its margin, its Gram matrix, and the kernel trick."""

import numpy as np

from workbench.data import Array, Dataset
from workbench.language import localised, tr, trc, trn
from workbench.plugins import apply_filter
from workbench.views.sketch import Boxes, Layer, Line, Points, Rule, Shade, SketchView, Text

from ..lesson import Example, Scene
from .machine import LINEAR, PLANE, QUADRATIC, Fit

_LIFTS = {"xx": "x^2", "yy": "y^2", "xy": "sqrt(2)*x*y"}
_PIXELS_A_CELL = 8


def margin(data: Dataset, kernel: str, cost: float) -> Scene:
    fit = Fit.of(data, kernel, cost)
    sizes, numbers, count = np.abs(fit.pulls), np.arange(1, len(data) + 1), len(fit.support)
    top = 1.15 * sizes.max()
    bars: list[Layer] = [
        Boxes(numbers[rows] - 0.4, numbers[rows] + 0.4, 0, sizes[rows], colour=code)
        for code, rows in enumerate((fit.pulls < 0, fit.pulls > 0))
    ]
    bars += [Points(numbers[data.class_values == code], 0, 7, colour=code) for code in (0, 1)]
    if cost < top:
        bars += [Rule(y=cost), Text(0.5, cost, tr("the limit, C"), (0, 1))]
    # The length of the weights, which a kernel gives without ever having them.
    length = np.sqrt(max(fit.pulls @ fit.gram() @ fit.pulls, 0))
    width = 2 / length if length > 1e-3 else np.inf
    figures = {
        tr("Support vectors"): tr("{count} of {total}", count=count, total=len(data)),
        tr("On the wrong side"): str(fit.wrong()),
    }
    if kernel == "Linear":
        figures[tr("Width of the margin")] = f"{width:.2f}" if width < np.inf else tr("endless")
    rest = (
        trn("The other one has no say.", "The other {n} have no say.", len(data) - count)
        if count < len(data)
        else tr("Here that is all of them.")
    )
    pulls = SketchView(
        tr("How hard each point pulls"),
        tr("point"),
        tr("weight, α"),
        bars,
        (0, len(data) + 1),
        (-top / 25, top),
    )
    return Scene(
        [fit.picture(), pulls],
        trn(
            "The unshaded space on both sides of the boundary is the margin. It rests on {n} ringed point, "
            "the support vectors.",
            "The unshaded space on both sides of the boundary is the margin. It rests on {n} ringed "
            "points, the support vectors.",
            count,
        )
        + " "
        + rest,
        figures=figures,
        widths=(3, 2),
        touchable=PLANE,
        example=Example(data, fit.scheme),
        facts=fit.facts() | {"width": width},
    )


def gram(data: Dataset, kernel: str, cost: float, chosen: int) -> Scene:
    fit = Fit.of(data, kernel, cost)
    matrix, (x, y) = fit.gram(), data.matrix()[chosen]
    from_row = float(matrix[chosen] @ fit.pulls + fit.machines.biases[0])
    return Scene(
        [
            fit.picture(
                PLANE, Points(x, y, 32, rings=True, colour=2, name=tr("point {chosen}", chosen=chosen + 1))
            ),
            _matrix_view(matrix, int((data.class_values == 0).sum()), chosen),
        ],
        tr(
            "Each cell is the kernel of two points: red is alike, and blue opposite. The framed row, "
            "weighted by the support vectors' pulls, gives point {chosen}'s answer without its x and y.",
            chosen=chosen + 1,
        ),
        figures={
            tr("Place of point {chosen}", chosen=chosen + 1): localised(f"{x:.1f}, {y:.1f}"),
            tr("Machine's output"): f"{fit.outputs()[chosen]:.2f}",
            tr("From its row alone"): f"{from_row:.2f}",
        },
        widths=(6, 5),
        touchable=PLANE,
        example=Example(data, fit.scheme),
        facts=fit.facts() | {"from row": from_row},
    )


def _matrix_view(matrix: Array, first: int, chosen: int) -> SketchView:
    count = len(matrix)
    cells = np.kron(matrix[::-1] / (np.abs(matrix).max() or 1), np.ones((_PIXELS_A_CELL,) * 2))
    centres, row = (np.arange(len(cells)) + 0.5) / _PIXELS_A_CELL, count - chosen
    layers: list[Layer] = [
        Shade(centres, centres, cells, colour=4),
        Shade(centres, centres, -cells, colour=0),
        Line(
            [first, first, np.nan, 0, count],
            [0, count, np.nan, count - first, count - first],
            1,
            colour="muted",
        ),
        Line([0, count, count, 0, 0], [0, 0, count, count, 0], 1, colour="muted"),
        Line([0, count, count, 0, 0], [row, row, row - 1, row - 1, row], 3, colour=2),
    ]
    for label, middle in (("A", first / 2), ("B", (first + count) / 2)):
        layers += [Text(middle, count, label, (0.5, 1)), Text(-0.2, count - middle, label, (1, 0.5))]
    return SketchView(
        tr("The Gram matrix"), "", "", layers, (-2, count + 0.5), (-0.5, count + 2), square=True
    )


def trick(data: Dataset, cost: float) -> Scene:
    lifted, steps = data, [f"AddExpression -E {formula} -N {name}" for name, formula in _LIFTS.items()]
    for step in steps:
        _, lifted = apply_filter(step, lifted)
    curved, flat = Fit.of(data, QUADRATIC, cost), Fit.of(lifted.select([3, 4, 5, 2]), LINEAR, cost)
    apart, differ = np.abs(curved.gram() - flat.gram()).max(), np.abs(curved.outputs() - flat.outputs()).max()
    title = tr("Drag the points: quadratic kernel")
    return Scene(
        [curved.picture(title), _edge_on(flat)],
        tr(
            "On the right, a linear machine is given x², y² and √2·xy. Its Gram matrix is the same as the "
            "quadratic kernel's, so it finds the same answers. The kernel never made those attributes."
        ),
        figures={
            tr("Support vectors"): trc(
                "two figures", "{first} and {second}", first=len(curved.support), second=len(flat.support)
            ),
            tr("Gram matrices differ by"): f"{apart:.3f}",
            tr("Outputs differ by"): f"{differ:.3f}",
        },
        touchable=title,
        example=Example(data, curved.scheme),
        facts={"curved": curved.facts(), "flat": flat.facts()},
    )


def _edge_on(flat: Fit) -> SketchView:
    """The three new attributes, seen along the flat boundary, which then looks like a line."""
    outputs, xx, codes = flat.outputs(), flat.data.numbers(0), flat.data.class_values
    low, high = min(outputs.min(), -1) - 1, max(outputs.max(), 1) + 1
    layers: list[Layer] = [
        Boxes(-1, 10, low, -1, colour=0, opacity=0.22),
        Boxes(-1, 10, 1, high, colour=1, opacity=0.22),
        *(Rule(y=level, dashed=False, colour=code) for code, level in enumerate((-1, 1))),
        Rule(y=0, dashed=False, width=2.5),
        *(Points(xx[codes == code], outputs[codes == code], 11, colour=code) for code in (0, 1)),
        Points(xx[flat.support], outputs[flat.support], 22, rings=True),
    ]
    return SketchView(
        tr("Linear, on three new attributes"),
        "x²",
        tr("their weighted sum"),
        layers,
        (-0.5, 9.5),
        (low, high),
    )
