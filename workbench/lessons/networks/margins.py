"""Margins and kernels: drag the points that a support vector machine learns from."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

import numpy as np

from workbench.language import tr, translatable, trc
from workbench.plugins import Progress

from ..controls import by_name, choice, slider
from ..lesson import Gesture, Lesson, Scene
from ..plane import generated, plane_table
from . import margin_scenes
from .machine import KERNELS, RADIUS

_SHOWS = {"margin": tr("The margin"), "gram": tr("Gram matrix"), "trick": tr("Kernel trick")}
_RINGS = translatable("Rings")
_SHAPES = {
    translatable("Apart"): "Blobs -c 2 -n 20 -V 0.7 -S 3",
    translatable("Mixed"): "Blobs -c 2 -n 20 -V 1.7 -S 4",
    _RINGS: "Rings -n 24 -V 0.12 -S 28",
    "XOR": "XOR -n 20 -V 0.3",
}
Point = tuple[complex, int]


@cache
def _shape(name: str) -> tuple[Point, ...]:
    """Class by class, so that the Gram matrix falls into blocks."""
    data = generated(_SHAPES[name])
    places = data.numbers(0) + 1j * data.numbers(1)
    places = (places * 0.9 * RADIUS / np.abs(places).max()).round(2)
    order = np.lexsort((np.angle(places), data.class_values))
    return tuple(zip(places[order].tolist(), data.class_values[order].tolist(), strict=True))


@dataclass(frozen=True)
class Margins(Lesson):
    show: str = choice(tr("Show"), "margin", _SHOWS, tr("Which experiment."))
    shape: str = choice(tr("Points"), "Apart", by_name(_SHAPES), tr("What to start from."))
    kernel: str = choice(
        tr("Kernel"),
        "Linear",
        by_name(KERNELS),
        tr("How the likeness of two points is measured. RBF goes by how near they are."),
        when=lambda it: it.show != "trick",
    )
    cost: float = slider(
        tr("Cost, C"),
        10.0,
        (0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0),
        tr("What it costs to have a point inside the margin, or beyond it."),
        when=lambda it: it.show != "gram",
    )
    turn: int = slider(
        trc("a rotation", "Turn"),
        0,
        range(0, 181, 5),
        tr("Turns all the points around the centre."),
        "{}°".format,
        when=lambda it: it.show == "gram",
    )
    moved: tuple[Point, ...] | None = None
    chosen: int = 7
    holding: bool = False

    @property
    def points(self) -> tuple[Point, ...]:
        return self.moved or _shape(self.shape)

    @property
    def _turning(self) -> complex:
        return cmath.rect(1, math.radians(self.turn if self.show == "gram" else 0))

    def changed(self, name: str, value: Any) -> Self:
        if name == "shape" or (name, value) == ("show", "trick"):
            # The trick is best seen where a straight line fails.
            shape = value if name == "shape" else _RINGS
            return replace(
                self, **{"shape": shape, name: value}, moved=None, chosen=Margins.chosen, holding=False
            )
        return super().changed(name, value)

    def touched(self, gesture: Gesture) -> Self:
        here = complex(gesture.x, gesture.y) / self._turning
        if gesture.phase == "press":
            distance, nearest = min((abs(place - here), row) for row, (place, _) in enumerate(self.points))
            caught = distance < 2 * max(gesture.reach)
            return replace(self, chosen=nearest if caught else self.chosen, holding=caught)
        if gesture.phase == "release" or not self.holding:
            return replace(self, holding=False)
        here /= max(1, abs(here) / RADIUS)
        points = list(self.points)
        points[self.chosen] = (complex(round(here.real, 2), round(here.imag, 2)), points[self.chosen][1])
        return replace(self, moved=tuple(points))

    def scene(self, progress: Progress) -> Scene:
        places = np.array([place for place, _ in self.points]) * self._turning
        data = plane_table(places.real, places.imag, [code for _, code in self.points], "AB")
        if self.show == "margin":
            return margin_scenes.margin(data, self.kernel, self.cost)
        if self.show == "gram":
            return margin_scenes.gram(data, self.kernel, self.cost, self.chosen)
        return margin_scenes.trick(data, self.cost)
