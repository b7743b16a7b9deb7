"""Testing honestly: three ways to estimate the error, on many samples of a world whose truth is known."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from workbench.data import Array, Dataset
from workbench.evaluation.test_options import CrossValidation, PercentageSplit
from workbench.language import tr, trn
from workbench.plugins import Progress, train
from workbench.views.sketch import Boxes, Colour, Layer, Points, Rule, SketchView, Text

from ..controls import choice, slider
from ..lesson import Example, Lesson, Scene
from ..plane import error_rate, generated

SAMPLES = 25
_WORLD = "Moons -V 0.4"
_CLASSIFIERS = {"J48": "J48", "IBk": "IBk, k = 1", "NaiveBayes": "NaiveBayes"}
_COLOURS: tuple[Colour, ...] = (3, 4, 2)
_ROWS, _MOST_ERROR = (-2.45, 0.6), 52


@dataclass(frozen=True)
class HonestTesting(Lesson):
    classifier: str = choice(tr("Classifier"), "J48", _CLASSIFIERS, tr("The algorithm that is being tested."))
    size: int = slider(tr("Instances"), 100, (50, 100, 200, 400), tr("How many instances each sample has."))
    held: int = slider(
        tr("Held out"),
        20,
        (10, 20, 34, 50, 70, 90),
        tr("The share that hold-out keeps for its test."),
        "{}%".format,
    )
    folds: int = slider(
        tr("Folds"), 5, (2, 3, 5, 10), tr("Into how many parts cross-validation cuts a sample.")
    )

    def scene(self, progress: Progress) -> Scene:
        training, true = _whole(self.classifier, self.size)
        estimates = {
            tr("Training error"): training,
            tr("Hold-out"): _tested(self.classifier, self.size, PercentageSplit(100 - self.held)),
            trn("{n} fold", "{n} folds", self.folds): _tested(
                self.classifier, self.size, CrossValidation(self.folds)
            ),
        }
        _, held, folded = estimates.values()
        truth = float(true.mean())
        return Scene(
            [self._plan(list(estimates)), _spread(list(estimates.values()), truth)],
            tr(
                "Each mark is the verdict on one of {samples} samples. Hold-out says anything from "
                "{held_low:.0f}% to {held_high:.0f}%, and the folds from {folds_low:.0f}% to {folds_high:.0f}%. The "
                "training error averages {training:.0f}%, and the truth is {truth:.0f}%.",
                samples=SAMPLES,
                held_low=held.min(),
                held_high=held.max(),
                folds_low=folded.min(),
                folds_high=folded.max(),
                training=training.mean(),
                truth=truth,
            ),
            figures={tr("True error"): f"{truth:.1f}%"}
            | {
                name: f"{errors.mean():.1f}% ± {errors.std(ddof=1):.1f}" for name, errors in estimates.items()
            },
            widths=(2, 3),
            example=Example(_samples(self.size)[0], self.classifier),
            facts={"truth": truth, "training": training, "held": held, "folded": folded},
        )

    def _plan(self, names: list[str]) -> SketchView:
        """A strip for each model that is fitted, with the instances that test it in colour."""
        size, kept, turns = self.size, self.size * (1 - self.held / 100), np.arange(self.folds)
        step = 0.6 / self.folds
        tops = -1.75 - step * turns
        bottoms, width = tops - 0.85 * step, size / self.folds
        layers: list[Layer] = [
            Boxes(0, [size, kept], [-0.02, -1.15], [0.25, -0.85], colour="muted", opacity=0.3),
            Boxes(0, size, bottoms, tops, colour="muted", opacity=0.3),
            Boxes(0, size, -0.31, -0.04, colour=_COLOURS[0]),
            Boxes(kept, size, -1.15, -0.85, colour=_COLOURS[1]),
            Boxes(turns * width, (turns + 1) * width, bottoms, tops, colour=_COLOURS[2]),
            Text(size / 2, 0.115, tr("learn from all")),
            Text(size / 2, -0.175, tr("test on the same")),
            Text(0, 0.25, names[0], (0, 1)),
            Text(0, -0.85, tr("{name}: test on {size:.0f}", name=names[1], size=size - kept), (0, 1)),
            Text(0, -1.75, tr("{name}: test on each in turn", name=names[2]), (0, 1)),
        ]
        return SketchView(
            tr("Grey learns, colour tests"), tr("instances"), "", layers, (-size / 30, size * 1.07), _ROWS
        )


def _spread(estimates: list[Array], truth: float) -> SketchView:
    layers: list[Layer] = [Rule(truth), Text(truth, 0.6, " " + tr("true error"), (0, 0))]
    heights = np.linspace(-0.24, 0.24, SAMPLES)
    for row, (errors, colour) in enumerate(zip(estimates, _COLOURS, strict=True)):
        mean, spread = errors.mean(), errors.std(ddof=1)
        layers += [
            Boxes(mean - spread, mean + spread, -row - 0.32, 0.32 - row, colour=colour, opacity=0.18),
            Boxes(mean - 0.15, mean + 0.15, -row - 0.32, 0.32 - row, colour=colour),
            Points(errors, heights - row, 12, colour=colour),
        ]
    most = max(_MOST_ERROR, np.max(estimates) + 2)
    return SketchView(
        tr("What each test says, on {samples} samples", samples=SAMPLES),
        tr("error (%)"),
        "",
        layers,
        (-2, most),
        _ROWS,
    )


@cache
def _samples(size: int) -> list[Dataset]:
    return [generated(f"{_WORLD} -n {size} -S {seed + 1}") for seed in range(SAMPLES)]


@lru_cache(maxsize=16)
def _whole(scheme: str, size: int) -> Array:
    """For a model of each whole sample, the error in percent on that sample and on the world at large."""
    world = generated(f"{_WORLD} -n 2000 -S 0")
    fits = [(train(scheme, sample), sample) for sample in _samples(size)]
    return 100 * np.array([[error_rate(model, sample), error_rate(model, world)] for model, sample in fits]).T


@lru_cache(maxsize=128)
def _tested(scheme: str, size: int, test: PercentageSplit | CrossValidation) -> Array:
    def error(sample: Dataset) -> float:
        folds = test.draw(sample)
        errors = [error_rate(train(scheme, sample.take(f.train())), sample.take(f.test)) for f in folds]
        return 100 * float(np.average(errors, weights=[len(fold.test) for fold in folds]))

    return np.array([error(sample) for sample in _samples(size)])
