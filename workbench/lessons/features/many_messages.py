"""The sample spam as a table of words, and how well a classifier does on it."""

from functools import lru_cache

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.language import tr
from workbench.plugins.progress import SILENT
from workbench.views.sketch import Boxes, Layer, Points, SketchView

from ..lesson import Example, Scene, open_example

_LISTED = 10


@lru_cache(maxsize=16)
def many_messages_scene(step: str) -> Scene:
    example = Example("spam", "NaiveBayesMultinomial", [step])
    prepared = open_example(example, SILENT).prepared
    data, result = prepared.data, classify(prepared, example.scheme)
    is_used = data.matrix()[np.argsort(data.class_values, kind="stable")] > 0
    order = np.argsort(-is_used.sum(axis=0), kind="stable")
    is_used, codes = is_used[:, order], np.sort(data.class_values)
    names = [data.schema.names[data.schema.inputs[j]] for j in order]
    (rows, columns), top = np.nonzero(is_used), is_used[:, :_LISTED]
    dots: list[Layer] = []
    bars: list[Layer] = []
    y = np.arange(top.shape[1])[::-1]
    for code, label in enumerate(data.schema.class_attribute.labels):
        own = codes[rows] == code
        dots.append(Points(columns[own] + 1, rows[own] + 1, 4, name=label, colour=code))
        left = top[codes < code].sum(axis=0)
        bars.append(
            Boxes(left, left + top[codes == code].sum(axis=0), y - 0.35, y + 0.35, name=label, colour=code)
        )
    accuracy, zeros = result.metrics.accuracy, 100 * (1 - is_used.mean())
    return Scene(
        [
            SketchView(
                tr("A dot where a word is used"),
                tr("words, the commonest first"),
                tr("message"),
                dots,
                (-len(names) / 40, 1.05 * len(names) + 1),
                (-2, len(data) + 4),
            ),
            SketchView(
                tr("The commonest"),
                tr("messages"),
                "",
                bars,
                (0, 1.15 * top.sum(axis=0).max()),
                (-0.6, len(y) - 0.4),
                y_ticks=names[: len(y)][::-1],
            ),
        ],
        tr(
            "Naive Bayes sorts {accuracy:.0f}% of these made-up messages rightly in cross-validation, and "
            "guessing {guessing:.0f}%. Ham is ordinary mail.",
            accuracy=accuracy,
            guessing=result.baseline.accuracy,
        ),
        figures={
            tr("Attributes"): str(len(names)),
            tr("Zeros"): f"{zeros:.0f}%",
            tr("Accuracy"): f"{accuracy:.1f}%",
        },
        widths=(3, 2),
        example=example,
        facts={"accuracy": accuracy, "zeros": zeros, "names": names, "messages": len(data)},
    )
