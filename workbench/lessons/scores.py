"""A few scores as thick bars, each with its name and its figure written above it."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.views.sketch import Boxes, Colour, Layer, SketchView, Text


class Score(NamedTuple):
    text: str
    value: float
    colour: Colour = "accent"
    opacity: float = 1.0


def score_bars(title: str, axis: str, scores: Sequence[Score], most: float, *more: Layer) -> SketchView:
    """From the top down, on an axis from 0 to `most`. `more` lies on top."""
    layers: list[Layer] = []
    thick = 0.42 if len(scores) < 7 else 0.24
    for place, (text, value, colour, opacity) in enumerate(scores):
        layers += [
            Boxes(0, most, -place - thick, -place, colour="muted", opacity=0.1),
            Boxes(0, value, -place - thick, -place, colour=colour, opacity=opacity),
            Text(0, -place, text, (0, 0.92)),
        ]
    return SketchView(
        title, axis, "", [*layers, *more], (-most / 50, most * 1.04), (0.45 - len(scores), 1 - thick)
    )
