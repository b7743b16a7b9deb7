"""Bayes' rule: a medical test, a measurement, and a spam filter."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

from workbench.language import localised, tr
from workbench.plugins import Progress

from ..controls import choice, slider, words
from ..lesson import Gesture, Lesson, Scene
from .diagnosis import LEVELS, measurement_scene, screening_scene
from .spam import spam_scene

_SHOWS = {"test": tr("A medical test"), "level": tr("Likelihood, posterior"), "spam": tr("A spam filter")}


def _showing(*names: str) -> Callable[[Any], bool]:
    return lambda lesson: lesson.show in names


def _share(chance: float) -> str:
    return localised(f"{100 * chance:g}%")


@dataclass(frozen=True)
class BayesRule(Lesson):
    show: str = choice(tr("Show"), "test", _SHOWS, tr("Three uses of the same rule."))
    prevalence: float = slider(
        tr("Prevalence"),
        0.01,
        (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5),
        tr("The prior: how many of those tested are ill."),
        _share,
        when=_showing("test", "level"),
    )
    hits: float = slider(
        tr("Hits"),
        0.9,
        (0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 1.0),
        tr("How many of the ill test positive."),
        _share,
        when=_showing("test"),
    )
    false_alarms: float = slider(
        tr("False alarms"),
        0.2,
        (0.001, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5),
        tr("How many of the healthy test positive."),
        _share,
        when=_showing("test"),
    )
    level: float = slider(
        tr("Measured level"), 6.0, LEVELS, tr("What one patient's blood test shows."), when=_showing("level")
    )
    message: str = words(
        tr("Message"),
        "Sorry I missed you, reply now to claim your free prize",
        tr("Type any message."),
        _showing("spam"),
    )
    spam_share: float = slider(
        tr("Prior of spam"),
        0.4,
        (0.01, 0.05, 0.1, 0.2, 0.4, 0.5, 0.7, 0.9),
        tr("How much of all your mail is spam."),
        _share,
        when=_showing("spam"),
    )

    def touched(self, gesture: Gesture) -> Self:
        return replace(self, level=min(LEVELS, key=lambda level: abs(level - gesture.x)))

    def scene(self, progress: Progress) -> Scene:
        if self.show == "test":
            return screening_scene(self.prevalence, self.hits, self.false_alarms)
        if self.show == "level":
            return measurement_scene(self.prevalence, self.level)
        return spam_scene(self.message, self.spam_share)
