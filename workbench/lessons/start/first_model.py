"""A first model: a tree of questions about flowers, and its answer for a new one."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np

from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.runner import classify
from workbench.formats.samples import open_sample
from workbench.language import tr
from workbench.plugins import Progress, TreeView, train
from workbench.views.sketch import Points, SketchView, Text

from ..controls import slider
from ..lesson import Example, Gesture, Lesson, Scene
from ..plane import class_points, plane_table, regions

_LENGTHS, _WIDTHS = (0.5, 7.5), (0.0, 2.7)
_PLANE = tr("150 irises. Click to place a new one")


@cache
def _result(least: int) -> Classification:
    """The two petal sizes are all that J48 asks about in the whole data."""
    iris = open_sample("iris")
    return classify(iris.without([0, 1]), f"J48 -M {least}")


def _centimetres(length: float) -> str:
    return tr("{length:.1f} cm", length=length)


@dataclass(frozen=True)
class FirstModel(Lesson):
    length: float = slider(
        tr("Petal length"), 3.0, [n / 10 for n in range(10, 71)], tr("Of the new flower."), _centimetres
    )
    width: float = slider(
        tr("Petal width"), 1.4, [n / 10 for n in range(1, 26)], tr("Of the new flower."), _centimetres
    )
    least: int = slider(
        tr("Flowers in a leaf"),
        10,
        (2, 10, 50, 100),
        tr("The fewest that a leaf may hold. Fewer allow more questions."),
        lambda count: tr("{count} or more", count=count),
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
            Text(self.length, self.width + 0.06, tr("new flower"), (0.5, 1)),
        ]
        tree = next(view for view in result.views if isinstance(view, TreeView))
        accuracy, guessing = result.metrics.accuracy, result.baseline.accuracy
        return Scene(
            [
                SketchView(
                    _PLANE, tr("petal length (cm)"), tr("petal width (cm)"), layers, _LENGTHS, _WIDTHS
                ),
                replace(tree, title=tr("The questions that J48 learned")),
            ],
            tr(
                "Follow the tree from the top with a length of {length} and a width of {width}, and you "
                "reach {answer}. Each leaf of the tree is one rectangle on the left.",
                length=self.length,
                width=self.width,
                answer=answer,
            ),
            figures={
                tr("The new flower is"): answer,
                tr("Right on unseen flowers"): f"{accuracy:.0f}%",
                tr("Guessing"): f"{guessing:.0f}%",
            },
            touchable=_PLANE,
            example=Example("iris", str(result.scheme), ["Remove -R 1,2"]),
            facts={"answer": answer, "accuracy": accuracy, "guessing": guessing, "nodes": len(tree.parents)},
        )
