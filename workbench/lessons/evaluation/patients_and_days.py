"""Patients and days: shuffled folds beside folds that keep a patient whole, or train on the past."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from workbench.data import Array, Dataset
from workbench.evaluation.folds import Fold
from workbench.language import tr
from workbench.plugins import Progress
from workbench.views.sketch import Layer, Line, Points, SketchView

from ..controls import action, choice, slider, switch
from ..lesson import Example, Lesson, Scene
from ..plane import class_points
from ..scores import Score, score_bars
from .tied_rows import LEARNER, Trial, on_days, on_patients

_SHOWN = {"patients": tr("Patients"), "days": tr("Days")}
_SHUFFLED, _HONEST = 4, 2


def _of_patients(lesson: "PatientsAndDays") -> bool:
    return lesson.show == "patients"


def _of_days(lesson: "PatientsAndDays") -> bool:
    return lesson.show == "days"


@dataclass(frozen=True)
class PatientsAndDays(Lesson):
    show: str = choice(tr("Show"), "patients", _SHOWN, tr("Which experiment to show."))
    shuffled: bool = switch(
        tr("Shuffle"),
        True,
        tr("Deal the rows into folds at random, whoever and whenever they are from."),
    )
    recordings: int = slider(
        tr("Recordings"), 5, range(1, 9), tr("How many rows each patient has."), when=_of_patients
    )
    growth: float = slider(
        tr("Growth"),
        6.0,
        (0.0, 2.0, 4.0, 6.0, 8.0),
        tr("How much the sales rise in a day."),
        when=_of_days,
    )
    fold: int = slider(
        tr("Fold"),
        1,
        range(1, 11),
        tr("Which fold is tested."),
        play=True,
        when=_of_patients,
    )
    period: int = slider(
        tr("Fold"),
        1,
        range(1, 6),
        tr("Which fold is tested. By time there are five, in the later half."),
        play=True,
        when=_of_days,
    )
    seed: int = 1

    @action(tr("New data"), tr("Draw all the random numbers again."))
    def draw_again(self) -> Self:
        return replace(self, seed=self.seed + 1)

    def scene(self, progress: Progress) -> Scene:
        if _of_patients(self):
            return self._patients_scene(on_patients(self.recordings, self.seed))
        return self._days_scene(on_days(self.growth, self.seed))

    def _patients_scene(self, trial: Trial) -> Scene:
        fold, points = trial.folds[self.shuffled][self.fold - 1], trial.inputs.matrix()
        nearest, patients = _nearest(trial.inputs, fold), trial.data.column("patient")
        own = int((patients[nearest] == patients[fold.test]).sum())
        layers = [*class_points(trial.inputs, 7), *_marks(points[fold.test], points[nearest])]
        texts = (
            tr("Shuffled folds: {score:.1f}%", score=trial.scores[True]),
            tr("Folds by patient: {score:.1f}%", score=trial.scores[False]),
            tr("New patients: {score:.1f}%", score=trial.truth),
        )
        return Scene(
            [
                SketchView(
                    tr("Each point is a recording"),
                    tr("pitch"),
                    tr("tremor"),
                    layers,
                    (-0.6, 10.6),
                    (-0.6, 10.6),
                ),
                self._bars(tr("Accuracy"), tr("percent"), texts, trial, 100),
            ],
            tr(
                "A line joins each tested recording to its nearest neighbour in training. For {own} of "
                "{total}, that is from the same patient.",
                own=own,
                total=len(fold.test),
            ),
            figures={
                tr("Claimed"): f"{trial.scores[self.shuffled]:.1f}%",
                tr("On new patients"): f"{trial.truth:.1f}%",
            },
            widths=(3, 2),
            example=Example(trial.data, LEARNER),
            facts={"trial": trial, "own": own, "tested": len(fold.test)},
        )

    def _days_scene(self, trial: Trial) -> Scene:
        fold = trial.folds[self.shuffled][self.period - 1]
        points, nearest = trial.inputs.matrix([0, 1]), _nearest(trial.inputs, fold)
        layers: list[Layer] = [
            Points(points[:, 0], points[:, 1], 5, colour="muted", opacity=0.5),
            Points(points[fold.train(), 0], points[fold.train(), 1], 6, name=tr("learned from"), colour=0),
            *_marks(
                points[fold.test],
                np.column_stack([points[fold.test, 0], points[nearest, 1]]),
                points[nearest],
            ),
        ]
        texts = (
            tr("Shuffled folds: {score:.1f}", score=trial.scores[True]),
            tr("Tested by time: {score:.1f}", score=trial.scores[False]),
            tr("The days to come: {score:.1f}", score=trial.truth),
        )
        gap = float(np.abs(fold.test - nearest).mean())
        return Scene(
            [
                SketchView(
                    tr("A shop's sales"),
                    tr("day"),
                    tr("sales"),
                    layers,
                    (-2, len(points) + 3),
                    (60, 1.08 * points.max()),
                ),
                self._bars(tr("Mean absolute error"), tr("sales"), texts, trial, 35),
            ],
            tr(
                "A line joins each tested day to the nearest day in training, which the forecast goes by. "
                "On average that is {gap:.1f} days away.",
                gap=gap,
            ),
            figures={
                tr("Claimed error"): f"{trial.scores[self.shuffled]:.1f}",
                tr("In the days to come"): f"{trial.truth:.1f}",
            },
            widths=(3, 2),
            example=Example(trial.data, LEARNER),
            facts={"trial": trial, "gap": gap, "fold": fold},
        )

    def _bars(
        self, title: str, axis: str, texts: tuple[str, str, str], trial: Trial, most: float
    ) -> SketchView:
        scores = [
            Score(texts[0], trial.scores[True], _SHUFFLED, 1 if self.shuffled else 0.4),
            Score(texts[1], trial.scores[False], _HONEST, 0.4 if self.shuffled else 1),
            Score(texts[2], trial.truth, "muted"),
        ]
        return score_bars(title, axis, scores, max(most, *(score.value for score in scores)))


def _marks(tested: Array, *way: Array) -> list[Layer]:
    """A ring on each tested point, and a line from it through its places in `way`."""
    strokes = np.stack([tested, *way, np.full(tested.shape, np.nan)], axis=1).reshape(-1, 2)
    return [
        Line(strokes[:, 0], strokes[:, 1], 1.2),
        Points(tested[:, 0], tested[:, 1], 10, True, name=tr("tested")),
    ]


def _nearest(data: Dataset, fold: Fold) -> Array:
    """The training row that IBk goes by for each test row. It scales by the range of the training rows."""
    training, points = np.asarray(fold.train()), data.matrix()
    points = points / np.ptp(points[training], axis=0)
    return training[np.square(points[fold.test, None] - points[training]).sum(axis=2).argmin(axis=1)]
