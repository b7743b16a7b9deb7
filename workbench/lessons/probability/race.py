"""Naive Bayes against logistic regression as data grows, after Ng and Jordan (2002)."""

from functools import cache
from itertools import product

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import localised, tr
from workbench.plugins import FittedClassifier, train
from workbench.views.sketch import Boxes, Layer, Line, Points, Rule, SketchView, Text

from ..lesson import Example, Scene
from ..plane import error_rate

SIZES = (10, 30, 100, 300, 1_000)
_MODELS = {
    "NaiveBayes": (tr("naive Bayes"), 2),
    "Logistic": (tr("logistic regression"), 4),  # English on purpose: the key is a scheme.
}
_CLUES, _RIGHT, _UNSEEN = 16, 0.72, 2_000
# Small data sets differ more, so more of them are averaged.
_DRAWS = (20, 12, 8, 5, 4)
_MOST_SAY = 12


def race_scene(copies: int, size: int) -> Scene:
    (errors, says), place = _results(copies), SIZES.index(size)
    curves: list[Layer] = [Rule(place, colour="muted")]
    bars: list[Layer] = []
    if copies > 1:
        bars += [
            Boxes(0.5, copies + 0.5, 0, _MOST_SAY, colour="muted", opacity=0.15),
            Text(0.5, _MOST_SAY, tr("the same clue"), (0, 0)),
        ]
    for side, (name, colour) in enumerate(_MODELS.values()):
        curves += [
            Line(range(len(SIZES)), errors[side], 3, name=name, colour=colour),
            Points(place, errors[side, place], 14, colour=colour),
        ]
        left = np.arange(_CLUES) + 0.6 + 0.4 * side
        bars.append(Boxes(left, left + 0.4, 0, says[side, place], colour=colour))
    bayes, logistic = errors[:, place]
    if abs(bayes - logistic) < 0.7:
        verdict = tr("With {size:,} instances the two are about level.", size=size)
    elif bayes < logistic:
        verdict = tr(
            "With {size:,} instances naive Bayes leads: it needs only to count, while logistic regression "
            "still fits accidents.",
            size=size,
        )
    else:
        verdict = tr(
            "With {size:,} instances logistic regression leads: the copies share one say, while naive "
            "Bayes counts each in full.",
            size=size,
        )
    ticks = [localised(f"{each:,}") for each in SIZES]
    return Scene(
        [
            SketchView(
                tr("Errors on unseen instances"),
                tr("training instances"),
                tr("error (%)"),
                curves,
                (-0.3, len(SIZES) - 0.7),
                (0, 13),
                x_ticks=ticks,
            ),
            SketchView(
                tr("How much say each clue gets"),
                tr("clue"),
                tr("share of the weight (%)"),
                bars,
                (0, _CLUES + 1),
                (0, _MOST_SAY),
            ),
        ],
        tr("Averaged over {count} data sets of yes-or-no clues.", count=_DRAWS[place]) + " " + verdict,
        figures={
            tr("Error of naive Bayes"): f"{bayes:.1f}%",
            tr("Error of logistic regression"): f"{logistic:.1f}%",
        },
        widths=(4, 3),
        example=Example(_instances(copies, SIZES[-1], 1).take(slice(size)), "Logistic"),
        facts={"errors": errors, "says": says[:, place], "size": size},
    )


@cache
def _results(copies: int) -> tuple[Array, Array]:
    """By model and size: the error, and each clue's share of the weight."""
    unseen = _instances(copies, _UNSEEN, 0)
    sets = [_instances(copies, SIZES[-1], draw + 1) for draw in range(max(_DRAWS))]
    errors, says = np.zeros((len(_MODELS), len(SIZES))), np.zeros((len(_MODELS), len(SIZES), _CLUES))
    for (side, scheme), (place, size) in product(enumerate(_MODELS), enumerate(SIZES)):
        models = [train(scheme, data.take(slice(size))) for data in sets[: _DRAWS[place]]]
        errors[side, place] = np.mean([error_rate(model, unseen) for model in models])
        says[side, place] = np.mean([_says(model) for model in models], axis=0)
    return 100 * errors, 100 * says


def _says(model: FittedClassifier) -> Array:
    """How far the log odds move when one clue changes, as a share of that for all clues."""
    odds = np.diff(np.log(model.predict(_probes()).clip(1e-300)))[:, 0]
    moves = np.abs(odds[1:] - odds[0])
    return moves / moves.sum()


@cache
def _probes() -> Dataset:
    """An undecided instance, and then the same with each clue changed in turn."""
    clues = np.arange(_CLUES) % 2 ^ np.eye(_CLUES + 1, _CLUES, -1, int)
    return _table(clues, np.zeros(len(clues), int))


def _instances(copies: int, count: int, seed: int) -> Dataset:
    classes = np.arange(count) % 2
    clues = classes[:, None] ^ (np.random.RandomState(seed).rand(count, _CLUES) > _RIGHT)
    clues[:, :copies] = clues[:, :1]
    return _table(clues, classes)


def _table(clues: Array, classes: Array) -> Dataset:
    columns = [
        Column(Attribute.nominal(f"clue {n}", ["no", "yes"]), c.copy()) for n, c in enumerate(clues.T, 1)
    ]
    return Dataset.of([*columns, Column(Attribute.nominal("class", "AB"), classes)], "clues").with_class(-1)
