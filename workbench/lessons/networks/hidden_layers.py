"""Hidden layers: a network finds a code, bends to any curve, and must be stopped in time."""

from dataclasses import dataclass, replace
from typing import Self

from workbench.language import tr
from workbench.plugins import Progress

from ..controls import by_name, choice, slider
from ..lesson import Gesture, Lesson, Scene
from . import curve_fitting, early_stopping, encoder

_SHOWS = {"encoder": tr("Find a code"), "curve": tr("Fit a curve"), "stopping": tr("Stop early")}


@dataclass(frozen=True)
class HiddenLayers(Lesson):
    show: str = choice(tr("Show"), "encoder", _SHOWS, tr("Which experiment."))
    narrow: int = slider(
        tr("Hidden units"),
        3,
        range(1, 5),
        tr("How many units the signal must pass through."),
        when=lambda it: it.show == "encoder",
    )
    lit: int = slider(
        tr("Input"), 1, range(1, 9), tr("The one input that is on."), when=lambda it: it.show == "encoder"
    )
    epochs: int = slider(
        tr("Epochs"),
        5000,
        (1, 20, 40, 60, 80, 100, 150, 200, 300, 500, 1000, 2000, 5000),
        tr("How often it has been shown all eight inputs."),
        play=True,
        when=lambda it: it.show == "encoder",
    )
    curve: str = choice(
        tr("Curve"),
        "Wave",
        lambda it: by_name([*curve_fitting.CURVES, *([curve_fitting.OWN] if it.drawn else [])]),
        tr("What to fit. Drag on the picture to draw your own."),
        when=lambda it: it.show == "curve",
    )
    units: int = slider(
        tr("Hidden units"),
        6,
        (0, 1, 2, 3, 4, 5, 6, 8, 10, 12),
        tr("Each adds one soft step to the answer."),
        play=True,
        when=lambda it: it.show == "curve",
    )
    sample: int = slider(
        tr("Sample"),
        1,
        range(1, 6),
        tr("Other noisy points from the same curve."),
        when=lambda it: it.show == "stopping",
    )
    trained: int = slider(
        tr("Epochs"),
        early_stopping.EPOCHS[-1],
        early_stopping.EPOCHS,
        tr("How long the network is trained."),
        play=True,
        when=lambda it: it.show == "stopping",
    )
    drawn: tuple[float, ...] = ()
    pen_at: int = 0

    @property
    def heights(self) -> tuple[float, ...]:
        return self.drawn if self.curve == curve_fitting.OWN else curve_fitting.CURVES[self.curve]

    def touched(self, gesture: Gesture) -> Self:
        if self.show == "encoder":
            return replace(self, lit=encoder.input_at(gesture.y))
        if self.show != "curve" or gesture.phase == "release":
            return self
        start = self.pen_at if gesture.phase == "move" else None
        drawn, pen_at = curve_fitting.redrawn(self.heights, start, gesture.x, gesture.y)
        return replace(self, curve=curve_fitting.OWN, drawn=drawn, pen_at=pen_at)

    def scene(self, progress: Progress) -> Scene:
        if self.show == "encoder":
            return encoder.scene(self.narrow, self.epochs, self.lit - 1)
        if self.show == "curve":
            return curve_fitting.scene(self.heights, self.units)
        return early_stopping.scene(self.sample, self.trained)
