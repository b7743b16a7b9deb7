"""Better features: a new attribute, a fair scale, and the features of a pen stroke."""

from dataclasses import dataclass, replace
from typing import Self

from workbench.language import tr
from workbench.plugins import Progress

from ..controls import by_name, choice, slider, words
from ..lesson import Gesture, Lesson, Scene
from . import pen, rings, scales

_SHOWS = {"rings": tr("Rings"), "scales": tr("Scales"), "pen": tr("A pen stroke")}
_MOST_PEN_POINTS = 2_000


@dataclass(frozen=True)
class BetterFeatures(Lesson):
    show: str = choice(tr("Show"), "rings", _SHOWS, tr("Which experiment."))
    formula: str = words(
        tr("New attribute, z ="),
        "x^2 + y^2",
        tr("Type a formula of x and y, with + - * / ^ or functions such as abs and sqrt."),
        when=lambda it: it.show == "rings",
    )
    noise: float = slider(
        tr("Noise"),
        0.15,
        (0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5),
        tr("How far the points stray from their rings."),
        when=lambda it: it.show == "rings",
    )
    scaling: str = choice(
        tr("Filter"),
        "Normalize",
        {name: name for name in ("Normalize", "Standardize")},  # English on purpose: schemes.
        tr("How the attributes are put on one scale."),
        when=lambda it: it.show == "scales",
    )
    unit: int = slider(
        tr("Income in units of"),
        1,
        (1, 10, 100, 1_000, 10_000, 100_000),
        tr("The incomes stay the same. Only the unit that they are written in changes."),
        text="€{:,}".format,
        when=lambda it: it.show == "scales",
    )
    shape: str = choice(
        tr("Stroke"),
        "Two",
        lambda it: by_name([*pen.SHAPES, *([pen.OWN] if it.drawn else [])]),
        tr("A ready-made stroke. Drag on the pad to draw your own."),
        when=lambda it: it.show == "pen",
    )
    size: int = slider(
        tr("Size"),
        100,
        range(20, 101, 10),
        tr("Shrinks the stroke."),
        "{}%".format,
        when=lambda it: it.show == "pen",
    )
    points: int = slider(
        tr("Points"),
        24,
        (4, 8, 12, 16, 24, 32, 48),
        tr("At how many evenly spaced points the stroke is measured."),
        when=lambda it: it.show == "pen",
    )
    newcomer: tuple[float, float] = (30, 50_000)
    drawn: tuple[complex, ...] = ()

    def touched(self, gesture: Gesture) -> Self:
        if gesture.phase == "release":
            return self
        if self.show == "scales":
            return replace(self, newcomer=scales.within(gesture.x, gesture.y * self.unit))
        before = self.drawn if gesture.phase == "move" else ()
        if self.show != "pen" or len(before) >= _MOST_PEN_POINTS:
            return self
        return replace(self, shape=pen.OWN, size=100, drawn=(*before, pen.on_pad(gesture.x, gesture.y)))

    def scene(self, progress: Progress) -> Scene:
        if self.show == "rings":
            return rings.scene(self.formula.strip(), self.noise)
        if self.show == "scales":
            return scales.scene(self.scaling, self.unit, self.newcomer)
        return pen.scene(
            self.drawn if self.shape == pen.OWN else pen.SHAPES[self.shape], self.size, self.points
        )
