"""A roomy network on a few noisy points: first it learns the curve, and then the noise."""

from functools import lru_cache

import numpy as np

from workbench.data import Dataset
from workbench.data.dataset import concatenate
from workbench.language import tr
from workbench.plugins import FittedClassifier, train
from workbench.views.sketch import Line, Points, Rule, SketchView, Text

from ..lesson import Example, Scene
from .curve_fitting import curve_table, root_mean_square

EPOCHS = (1, 3, 10, 20, 30, 50, 100, 200, 300, 500)
_NETWORK = "MultilayerPerceptron -H 12 -lbfgs -ridge 0"
_TRAINING, _HELD_BACK, _NOISE = 16, 40, 0.4
_UP, _WORST = (-2.2, 2.2), 1.2


@lru_cache(maxsize=5)
def _course(sample: int) -> tuple[Dataset, Dataset, list[FittedClassifier]]:
    random = np.random.RandomState(sample)
    x = np.r_[
        np.linspace(0, 1, _TRAINING) + random.uniform(-0.03, 0.03, _TRAINING),
        random.uniform(0, 1, _HELD_BACK),
    ]
    # English on purpose: the data's name.
    data = curve_table(x, np.sin(2 * np.pi * x) + random.normal(0, _NOISE, len(x)), "noisy wave")
    training, held_back = data.take(slice(_TRAINING)), data.take(slice(_TRAINING, None))
    return training, held_back, [train(f"{_NETWORK} -N {epochs}", training) for epochs in EPOCHS]


def scene(sample: int, epochs: int) -> Scene:
    training, held_back, models = _course(sample)
    seen, unseen = (np.array([root_mean_square(m, data) for m in models]) for data in (training, held_back))
    now, best, x = EPOCHS.index(epochs), int(unseen.argmin()), np.linspace(0, 1, 200)
    kept, answer = (models[place].predict(curve_table(x, x)).clip(-20, 20) for place in (best, now))
    fit = [
        Points(held_back.numbers(0), held_back.class_values, 10, name=tr("held back"), colour=4, opacity=0.8),
        Line(x, kept, 2, dashed=True, name=tr("stopped early"), colour="text"),
        Line(x, answer, 3, name=tr("now"), colour="accent"),
        Points(training.numbers(0), training.class_values, 11, name=tr("training"), colour="muted"),
    ]
    places = range(len(EPOCHS))
    curves = [
        Rule(best),
        Text(best, _WORST, " " + tr("stop here"), (0, 0)),
        Line(places, seen, name=tr("training"), colour="muted"),
        Line(places, unseen, name=tr("held back"), colour=4),
        Points(now, seen[now], 13, colour="muted"),
        Points(now, unseen[now], 15, colour=4),
    ]
    if now > best:
        reading = tr(
            "It did best on the held-back points after {epochs} epochs. Since then it has been learning "
            "the noise of its own points, and bends to reach them.",
            epochs=EPOCHS[best],
        )
    elif now < best:
        reading = tr(
            "It is still learning the shape of the curve, and more epochs will help on the held-back points too."
        )
    else:
        reading = tr("This is the time to stop: the error on the held-back points is at its lowest.")
    return Scene(
        [
            SketchView(tr("The network's curve"), "x", "y", fit, (-0.05, 1.05), _UP),
            SketchView(
                tr("Errors by epoch"),
                tr("epochs"),
                tr("error (RMSE)"),
                curves,
                (-0.5, len(EPOCHS) - 0.5),
                (-0.03, _WORST),
                x_ticks=[str(each) for each in EPOCHS],
            ),
        ],
        reading,
        figures={
            tr("Training error"): f"{seen[now]:.2f}",
            tr("Held-back error"): f"{unseen[now]:.2f}",
            tr("If stopped early"): f"{unseen[best]:.2f}",
        },
        example=Example(concatenate([training, held_back]), f"{_NETWORK} -N {EPOCHS[-1]} -V 30 -E 50"),
        facts={"seen": seen, "unseen": unseen, "best": best},
    )
