"""Generative or discriminative: model the classes, or only the line between them."""

from dataclasses import dataclass, replace
from typing import Self

from workbench.plugins import Progress

from ..controls import choice, slider, switch
from ..lesson import Gesture, Lesson, Scene
from .chance_tables import CELLS, cell_at, tables_scene
from .race import SIZES, race_scene
from .two_models import two_models_scene

_SHOWS = {"models": "What each learns", "tables": "Tables of chances", "race": "As data grows"}


@dataclass(frozen=True)
class Generative(Lesson):
    show: str = choice("Show", "models", _SHOWS, "Three views of the same difference.")
    correlation: float = slider(
        "Correlation",
        0.8,
        (0.0, 0.2, 0.4, 0.6, 0.8, 0.9),
        "How closely x and y go together within a class. Naive Bayes assumes 0.",
        when=lambda it: it.show == "models",
    )
    invent: bool = switch(
        "Make up new points",
        False,
        "Ask each model for instances of its own.",
        lambda it: it.show == "models",
    )
    given: str = choice(
        "Given",
        "outlook",
        {"outlook": "The outlook", "class": "The class"},
        "What is taken as known in the conditional table.",
        when=lambda it: it.show == "tables",
    )
    cell: tuple[int, int] = choice(
        "Cell", (0, 0), CELLS, "The cell that is worked out.", when=lambda it: it.show == "tables"
    )
    copies: int = choice(
        "Clues",
        3,
        {3: "Three are the same", 1: "All independent"},
        "Naive Bayes assumes that every clue is fresh evidence.",
        when=lambda it: it.show == "race",
    )
    size: int = slider(
        "Training instances",
        SIZES[-1],
        SIZES,
        "How many instances both models learn from.",
        play=True,
        when=lambda it: it.show == "race",
    )

    def touched(self, gesture: Gesture) -> Self:
        cell = cell_at(gesture.x, gesture.y)
        return replace(self, cell=cell) if cell in CELLS else self

    def scene(self, progress: Progress) -> Scene:
        if self.show == "models":
            return two_models_scene(self.correlation, self.invent)
        if self.show == "tables":
            return tables_scene(self.given, self.cell)
        return race_scene(self.copies, self.size)
