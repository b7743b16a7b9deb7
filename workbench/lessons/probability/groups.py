"""Finding groups: k-means and EM step by step, and how many groups to ask for."""

from dataclasses import dataclass, replace
from typing import Self

from workbench.language import tr
from workbench.plugins import Progress

from ..controls import action, choice, slider
from ..lesson import Lesson, Scene
from .clouds import Sample
from .kmeans_steps import LAST_STEP, kmeans_scene
from .mixtures import LAST_ROUND, MOST_GROUPS, counts_scene, em_scene

_SHOWS = {"k-means": tr("k-means"), "EM": "EM", "counts": tr("How many groups?")}


@dataclass(frozen=True)
class Groups(Lesson):
    show: str = choice(tr("Show"), "k-means", _SHOWS, tr("Two ways to find groups, and a way to count them."))
    k: int = slider(tr("Groups, k"), 3, range(1, MOST_GROUPS + 1), tr("How many groups to look for."))
    step: int = slider(
        tr("Step"),
        LAST_STEP,
        range(LAST_STEP + 1),
        tr("Odd steps give each point to a centre, and even steps move the centres."),
        lambda step: tr("the end") if step == LAST_STEP else str(step),
        play=True,
        when=lambda it: it.show == "k-means",
    )
    round: int = slider(
        tr("Round"),
        LAST_ROUND,
        range(1, LAST_ROUND + 1),
        tr("Each round shares out the points, and then fits the bells again."),
        play=True,
        when=lambda it: it.show == "EM",
    )
    start: int = 12
    sample: int = 2

    @action(
        tr("New start"), tr("Start from other points, picked at random."), lambda it: it.show == "k-means"
    )
    def new_start(self) -> Self:
        return replace(self, start=self.start + 1)

    @action(
        tr("New points"), tr("Draw other points from the same three groups."), lambda it: it.show == "counts"
    )
    def new_points(self) -> Self:
        return replace(self, sample=self.sample + 1)

    def scene(self, progress: Progress) -> Scene:
        if self.show == "k-means":
            return kmeans_scene(Sample("apart", 1), self.k, self.start, self.step)
        if self.show == "EM":
            return em_scene(Sample("uneven", self.sample), self.k, self.round)
        return counts_scene(Sample("uneven", self.sample), self.k)
