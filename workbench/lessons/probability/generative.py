"""Generative or discriminative: model the classes, or only the line between them."""

from dataclasses import dataclass, replace
from typing import Self

from workbench.language import tr
from workbench.plugins import Progress

from ..controls import choice, slider, switch
from ..lesson import Gesture, Lesson, Scene
from .chance_tables import CELLS, cell_at, tables_scene
from .race import SIZES, race_scene
from .two_models import two_models_scene

_SHOWS = {"models": tr("What each learns"), "tables": tr("Tables of chances"), "race": tr("As data grows")}


@dataclass(frozen=True)
class Generative(Lesson):
    show: str = choice(tr("Show"), "models", _SHOWS, tr("Three views of the same difference."))
    correlation: float = slider(
        tr("Correlation"),
        0.8,
        (0.0, 0.2, 0.4, 0.6, 0.8, 0.9),
        tr("How closely x and y go together within a class. Naive Bayes assumes 0."),
        when=lambda it: it.show == "models",
    )
    invent: bool = switch(
        tr("Make up new points"),
        False,
        tr("Ask each model for instances of its own."),
        lambda it: it.show == "models",
    )
    given: str = choice(
        tr("Given"),
        "outlook",
        {"outlook": tr("The outlook"), "class": tr("The class")},
        tr("What is taken as known in the conditional table."),
        when=lambda it: it.show == "tables",
    )
    cell: tuple[int, int] = choice(
        tr("Cell"), (0, 0), CELLS, tr("The cell that is worked out."), when=lambda it: it.show == "tables"
    )
    copies: int = choice(
        tr("Clues"),
        3,
        {3: tr("Three are the same"), 1: tr("All independent")},
        tr("Naive Bayes assumes that every clue is fresh evidence."),
        when=lambda it: it.show == "race",
    )
    size: int = slider(
        tr("Training instances"),
        SIZES[-1],
        SIZES,
        tr("How many instances both models learn from."),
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
