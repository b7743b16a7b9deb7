"""A first model: a tree of questions about flowers, and its answer for a new one."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np

from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.runner import classify
from workbench.formats.samples import open_sample
from workbench.plugins import Progress, TreeView, train

from ..controls import slider
from ..lesson import Example, Gesture, Lesson, Scene
from ..pictures import Points, SketchView, Text
from ..plane import class_points, plane_table, regions

_LENGTHS, _WIDTHS = (0.5, 7.5), (0.0, 2.7)
_PLANE = "150 irises. Click to place a new one"


@cache
def _result(least: int) -> Classification:
    """The two petal sizes are all that J48 asks about in the whole data."""
    iris = open_sample("iris")
    return classify(iris.without([0, 1]), f"J48 -M {least}")


@dataclass(frozen=True)
class FirstModel(Lesson):
    length: float = slider(
        "Petal length", 3.0, [n / 10 for n in range(10, 71)], "Of the new flower.", "{:.1f} cm".format
    )
    width: float = slider(
        "Petal width", 1.4, [n / 10 for n in range(1, 26)], "Of the new flower.", "{:.1f} cm".format
    )
    least: int = slider(
        "Flowers in a leaf",
        10,
        (2, 10, 50, 100),
        "The fewest that a leaf may hold. Fewer allow more questions.",
        "{} or more".format,
    )

    def touched(self, gesture: Gesture) -> Self:
        length, width = np.clip([gesture.x, gesture.y], (1, 0.1), (7, 2.5)).round(1).tolist()
        return replace(self, length=length, width=width)

    def scene(self, progress: Progress) -> Scene:
        result = _result(self.least)
        data, labels = result.data, result.data.schema.class_attribute.labels
        model = train(result.scheme, data)
        flower = replace(plane_table([self.length], [self.width], [0], labels), schema=data.schema)
        answer = labels[model.predict(flower).argmax()]
        layers = [
            regions(model, data, _LENGTHS, _WIDTHS, 200),
            *class_points(data, 9),
            Points(self.length, self.width, 18),
            Text(self.length, self.width + 0.06, "new flower", (0.5, 1)),
        ]
        tree = next(view for view in result.views if isinstance(view, TreeView))
        accuracy, guessing = result.metrics.accuracy, result.baseline.accuracy
        return Scene(
            [
                SketchView(_PLANE, "petal length (cm)", "petal width (cm)", layers, _LENGTHS, _WIDTHS),
                replace(tree, title="The questions that J48 learned"),
            ],
            f"Follow the tree from the top with a length of {self.length} and a width of {self.width}, and you reach "
            f"{answer}. Each leaf of the tree is one rectangle on the left.",
            figures={
                "The new flower is": answer,
                "Right on unseen flowers": f"{accuracy:.0f}%",
                "Guessing": f"{guessing:.0f}%",
            },
            touchable=_PLANE,
            example=Example("iris", str(result.scheme), ["Remove -R 1,2"]),
            facts={"answer": answer, "accuracy": accuracy, "guessing": guessing, "nodes": len(tree.parents)},
        )
