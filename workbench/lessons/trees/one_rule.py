"""How far one attribute gets, between no attribute and a whole tree."""

from functools import cache

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import TableView, train
from workbench.views.sketch import Boxes, Layer, Line, Points, SketchView

from ..lesson import Example, Scene
from ..scores import Score, score_bars
from .tables import sample

SAMPLES = ("iris", "vote", "diabetes", "glass", "soybean")
_LEARNERS = ("ZeroR", "OneR", "J48")


def scene(name: str) -> Scene:
    scores, data = _accuracies(), sample(name)
    baseline, one, tree = scores[SAMPLES.index(name)]
    (rule,) = train("OneR", data).views(data)
    assert isinstance(rule, TableView)
    rows, here = np.arange(len(SAMPLES))[::-1], len(SAMPLES) - 1 - SAMPLES.index(name)
    layers: list[Layer] = [Boxes(0, 100, here - 0.4, here + 0.4, colour="accent", opacity=0.14)]
    layers += [Line(each[[0, 2]], [row, row], colour="muted") for row, each in zip(rows, scores, strict=True)]
    layers += [
        Points(scores[:, 0], rows, 14, name=tr("baseline"), colour="muted"),
        Points(scores[:, 2], rows, 21, name="J48", colour=2),
        Points(scores[:, 1], rows, 17, name="OneR", colour=4),
    ]
    attribute = rule.headers[0].removeprefix("If ").removesuffix(" is")
    lines = [
        Score(tr("{value}: say {label}", value=value, label=label), 100 * (1 - wrong / max(count, 1)), 4)  # type: ignore[operator, type-var]
        for value, label, count, wrong in rule.rows
    ]
    way = 100 * (one - baseline) / (tree - baseline)
    return Scene(
        [
            SketchView(tr("One question, or a whole tree?"), tr("accuracy in cross-validation (%)"), "", layers,
                       (0, 104), (-0.6, len(SAMPLES) - 0.4), y_ticks=SAMPLES[::-1]),
            score_bars(tr("The rule for {attribute}", attribute=attribute), tr("right in training (%)"), lines, 100),
        ],
        tr("OneR keeps the one attribute that makes the fewest mistakes. On {name} that is {attribute}, "
"and it goes {way:.0f}% of the way from the baseline to a whole tree.", name=name, attribute=attribute, way=way),
        figures={tr("Baseline"): f"{baseline:.1f}%", "OneR": f"{one:.1f}%", "J48": f"{tree:.1f}%"},
        widths=(4, 3),
        example=Example(name, "OneR"),
        facts={"baseline": baseline, "one": one, "tree": tree, "attribute": attribute},
    )  # fmt: skip


@cache
def _accuracies() -> Array:
    return np.array(
        [[classify(sample(name), each).metrics.accuracy for each in _LEARNERS] for name in SAMPLES]
    )
