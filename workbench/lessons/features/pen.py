"""One stroke of a pen, and what PenFeatures measures of it."""

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import localised, tr, translatable, trc
from workbench.plugins import apply_filter
from workbench.views.sketch import Boxes, Line, Points, Rule, SketchView, Text

from ..lesson import Example, Scene

OWN = translatable("Your own")
_PAD, _MIDDLE, _PIXELS = tr("Drag here to draw"), 0.5 + 0.5j, 8
_CIRCLE = _MIDDLE + 0.4j * np.exp(1j * np.linspace(0, 2 * np.pi, 120))
_HOOK = 0.5 + 0.66j + 0.24 * np.exp(1j * np.linspace(2.9, -0.75, 40))
SHAPES: dict[str, tuple[complex, ...]] = {
    translatable("Two"): (*_HOOK.tolist(), 0.25 + 0.1j, 0.78 + 0.1j),
    translatable("Letter L"): (0.3 + 0.9j, 0.3 + 0.1j, 0.75 + 0.1j),
    translatable("Circle"): tuple(_CIRCLE.tolist()),
    translatable("Circle, clockwise"): tuple(_CIRCLE[::-1].tolist()),
}


def on_pad(x: float, y: float) -> complex:
    return complex(*np.clip([x, y], 0, 1).round(3))


def scene(stroke: tuple[complex, ...], size: int, count: int) -> Scene:
    ink = _MIDDLE + (np.array(stroke) - _MIDDLE) * size / 100
    columns = {"x": ink.real, "y": ink.imag, "drawing": np.ones(len(ink))}
    data = Dataset.of([Column(Attribute(name), values) for name, values in columns.items()], "pen stroke")
    step = f"PenFeatures -O spaced -N {count}"
    _, measured = apply_filter(step, data)
    _, pixels = apply_filter(f"PenFeatures -O bitmap -B {_PIXELS}", data)

    def feature(name: str) -> Array:
        return np.array([measured.numbers(f"{name}_{number + 1}")[0] for number in range(count)])

    bitmap = np.array([pixels.numbers(name)[0] for name in pixels.schema.names if name.startswith("pixel")])
    right, up, turn = map(feature, ("direction_cos", "direction_sin", "curvature_sin"))
    spaced = _put_back(feature("norm_x") + 1j * feature("norm_y"), ink)
    reading = (
        tr(
            "The stroke is measured at {count} evenly spaced points: where the pen is heading, and how it "
            "turns. The bitmap keeps only where it has been.",
            count=count,
        )
        if np.ptp(ink.real) + np.ptp(ink.imag)
        else tr("A dot has no direction. Keep the button down, and move the mouse to draw.")
    )
    numbers, along = np.arange(1, count + 1), (0.4, count + 0.6)
    heading = [
        Rule(y=0, colour="muted", width=1),
        Line(numbers, right, name=tr("rightwards"), colour=0),
        Line(numbers, up, name=tr("upwards"), colour=4),
    ]
    turning = [
        Rule(y=1, colour="muted", width=1),
        Boxes(numbers - 0.35, numbers + 0.35, 1, 1 + turn, colour=2),
    ]
    return Scene(
        [
            _pad(ink, spaced),
            [
                SketchView(tr("Direction"), "", tr("direction"), heading, along, (-1.15, 1.15)),
                SketchView(
                    tr("Turn"),
                    tr("point"),
                    "",
                    turning,
                    along,
                    (-0.15, 2.15),
                    y_ticks=(trc("turn", "right"), trc("turn", "none"), trc("turn", "left")),
                ),
            ],
            _bitmap(bitmap),
        ],
        reading,
        figures={
            tr("Points recorded"): localised(f"{len(ink):,}"),
            tr("Features made"): localised(f"{len(measured.schema) - 1:,}"),
        },
        widths=(6, 7, 3),
        touchable=_PAD,
        example=Example(data, steps=[step], tab="preprocess"),
        facts={"right": right, "up": up, "turn": turn, "bitmap": bitmap, "width": len(measured.schema) - 1},
    )


def _put_back(places: Array, ink: Array) -> Array:
    """From the filter's unit square to where the stroke is."""
    low, high = complex(ink.real.min(), ink.imag.min()), complex(ink.real.max(), ink.imag.max())
    return (low + high) / 2 + (places - _MIDDLE) * max((high - low).real, (high - low).imag)


def _pad(ink: Array, spaced: Array) -> SketchView:
    layers = [
        Boxes(0, 1, 0, 1, colour="muted", opacity=0.1),
        Line(ink.real, ink.imag, width=4, colour="muted"),
        Points(spaced.real, spaced.imag, 9, colour="accent"),
        Points(ink[0].real, ink[0].imag, 18, rings=True),
        Text(ink[0].real, ink[0].imag - 0.04, tr("start"), (0.5, 0)),
    ]
    return SketchView(_PAD, "", "", layers, (0, 1), (0, 1), square=True)


def _bitmap(pixels: Array) -> SketchView:
    line, column = np.indices((_PIXELS, _PIXELS)).reshape(2, -1)
    cells = [
        Boxes(column[on] + 0.05, column[on] + 0.95, line[on] + 0.05, line[on] + 0.95, opacity=opacity)
        for on, opacity in ((pixels == 0, 0.08), (pixels == 1, 1.0))
        if on.any()
    ]
    return SketchView(tr("Bitmap"), "", "", cells, (0, _PIXELS), (0, _PIXELS), square=True)
