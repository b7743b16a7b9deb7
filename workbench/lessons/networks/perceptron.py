"""Perceptron: one unit steps down its error landscape, and learns from its mistakes where it can."""

from dataclasses import dataclass

from workbench.language import tr, trc
from workbench.plugins import Progress

from ..controls import choice, slider
from ..lesson import Lesson, Scene
from . import corrections, landscape

_SHOWS = {"landscape": tr("Error landscape"), "mistakes": tr("Two classes")}


@dataclass(frozen=True)
class Perceptron(Lesson):
    show: str = choice(tr("Show"), "landscape", _SHOWS, tr("Whether the unit learns a number or a class."))
    rate: float = slider(
        tr("Learning rate"),
        0.05,
        (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0, 1.5),
        tr("How long each step is."),
        when=lambda it: it.show == "landscape",
    )
    steps: int = slider(
        trc("how many", "Steps"),
        landscape.MOST_STEPS,
        range(landscape.MOST_STEPS + 1),
        tr("Each step learns from one point."),
        play=True,
        when=lambda it: it.show == "landscape",
    )
    problem: str = choice(
        tr("Problem"),
        "AND",
        {name: name for name in corrections.PROBLEMS},
        tr(
            "The answer is yes where both inputs are high (AND), at least one is (OR), or exactly one is (XOR)."
        ),
        when=lambda it: it.show == "mistakes",
    )
    corrected: int = slider(
        tr("Corrections"),
        corrections.MOST_CORRECTIONS,
        range(corrections.MOST_CORRECTIONS + 1),
        tr("The weights change only when a point is answered wrongly."),
        play=True,
        when=lambda it: it.show == "mistakes",
    )

    def scene(self, progress: Progress) -> Scene:
        if self.show == "landscape":
            return landscape.scene(self.rate, self.steps)
        return corrections.scene(self.problem, self.corrected)
