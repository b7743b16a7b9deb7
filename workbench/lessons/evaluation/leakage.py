"""Leakage: select attributes of pure noise before the folds are drawn, or inside them."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.evaluation.test_options import CrossValidation
from workbench.language import tr
from workbench.plugins import Progress, apply_filter, train
from workbench.views.sketch import Boxes, Layer, SketchView

from ..controls import action, choice, slider, switch
from ..lesson import Example, Lesson, Scene
from ..plane import error_rate
from ..scores import Score, score_bars

INSTANCES, KEPT, FOLDS = 60, 10, 10
SELECTION = f'AttributeSelection -E CorrelationAttributeEval -S "Ranker -N {KEPT}"'
_LEARNER, _NEW_INSTANCES, _CLUE = "NaiveBayes", 1_000, 3.0
_PLACES = {"before": tr("Before the folds"), "inside": tr("Inside each fold")}
_COLOURS = {"before": 4, "inside": 2}


class Outcome(NamedTuple):
    """Accuracies are in percent. `picks` has a row of attributes for each fold."""

    accuracy: dict[str, float]
    picks: dict[str, Array]
    on_new: float


@dataclass(frozen=True)
class Leakage(Lesson):
    place: str = choice(
        tr("Select"), "before", _PLACES, tr("When the best {kept} attributes are chosen.", kept=KEPT)
    )
    attributes: int = slider(
        tr("Attributes"), 500, (10, 20, 50, 100, 200, 500), tr("How many there are to choose from.")
    )
    clue: bool = switch(tr("One real clue"), False, tr("Make the first attribute truly depend on the class."))
    seed: int = 1

    @action(tr("New noise"), tr("Draw all the random numbers again."))
    def draw_again(self) -> Self:
        return replace(self, seed=self.seed + 1)

    def scene(self, progress: Progress) -> Scene:
        found = _outcome(self.attributes, self.clue, self.seed)
        claimed, picks = found.accuracy[self.place], found.picks[self.place]
        scores = [
            Score(
                tr("Selected before the folds: {score:.0f}%", score=score)
                if place == "before"
                else tr("Selected inside each fold: {score:.0f}%", score=score),
                score,
                _COLOURS[place],
                1 if place == self.place else 0.4,
            )
            for place, score in found.accuracy.items()
        ]
        scores.append(
            Score(tr("The truth, on new data: {on_new:.0f}%", on_new=found.on_new), found.on_new, "muted")
        )
        if self.attributes == KEPT:
            story = tr(
                "All the attributes are kept, so there is no choice through which the answers could leak."
            )
        elif self.place == "before":
            story = tr(
                "Every fold uses the same {kept} attributes, chosen with the help of its own test instances.",
                kept=KEPT,
            )
        else:
            story = tr(
                "Each fold chooses {kept} attributes without its test instances, and so they differ.",
                kept=KEPT,
            )
        return Scene(
            [
                self._picks(picks),
                score_bars(
                    tr("Accuracy on one clue in noise") if self.clue else tr("Accuracy on pure noise"),
                    tr("percent (a coin gets 50)"),
                    scores,
                    100,
                    *_coin(len(scores)),
                ),
            ],
            story
            + " "
            + tr(
                "Cross-validation claims {claimed:.0f}%, and on new data the model gets {on_new:.0f}%.",
                claimed=claimed,
                on_new=found.on_new,
            ),
            figures={
                tr("Claimed"): f"{claimed:.1f}%",
                tr("On new data"): f"{found.on_new:.1f}%",
                tr("Attributes used"): str(len(np.unique(picks))),
            },
            example=Example(_noise(INSTANCES, self.attributes, self.clue, self.seed), _LEARNER, [SELECTION]),
            facts={"claimed": claimed, "new": found.on_new, "picks": picks} | found.accuracy,
        )

    def _picks(self, picks: Array) -> SketchView:
        count, folds = self.attributes, np.arange(FOLDS)
        x, y, half = picks.ravel() + 1, folds.repeat(KEPT), max(0.35, count / 160)
        layers: list[Layer] = [
            Boxes(0.5, count + 0.5, folds - 0.4, folds + 0.4, colour="muted", opacity=0.12),
            Boxes(x - half, x + half, y - 0.4, y + 0.4, colour=_COLOURS[self.place]),
        ]
        return SketchView(
            tr("The attributes that each fold uses"),
            tr("attribute number"),
            tr("fold"),
            layers,
            (-count / 40, count * 1.06),
            (-0.6, FOLDS - 0.4),
            y_ticks=[str(fold + 1) for fold in folds],
        )


def _coin(bars: int) -> list[Layer]:
    return [Boxes(49.7, 50.3, -place - 0.52, -place) for place in range(bars)]


def _noise(instances: int, attributes: int, clue: bool, seed: int) -> Dataset:
    random = np.random.RandomState([seed, instances])
    codes, values = random.permutation(instances) % 2, random.normal(size=(attributes, instances)).round(3)
    values[0] += clue * _CLUE * codes
    columns = [Column(Attribute(f"a{number}"), cells) for number, cells in enumerate(values, 1)]
    return Dataset.of([*columns, Column(Attribute.nominal("class", "AB"), codes)], "noise").with_class(-1)


@lru_cache(maxsize=32)
def _outcome(attributes: int, clue: bool, seed: int) -> Outcome:
    data = _noise(INSTANCES, attributes, clue, seed)
    on_all, selected = apply_filter(SELECTION, data)
    errors: dict[str, list[float]] = {place: [] for place in _PLACES}
    picks: dict[str, list[list[int]]] = {place: [] for place in _PLACES}
    for fold in CrossValidation(FOLDS).draw(data):
        for place, step in (
            ("before", on_all),
            ("inside", apply_filter(SELECTION, data.take(fold.train()))[0]),
        ):
            kept = step.transform(data)
            errors[place].append(error_rate(train(_LEARNER, kept.take(fold.train())), kept.take(fold.test)))
            picks[place].append([data.schema.index(name) for name in kept.schema.names[:-1]])
    new = on_all.transform(_noise(_NEW_INSTANCES, attributes, clue, seed))
    return Outcome(
        {place: 100 * (1 - float(np.mean(each))) for place, each in errors.items()},
        {place: np.array(each) for place, each in picks.items()},
        100 * (1 - error_rate(train(_LEARNER, selected), new)),
    )
