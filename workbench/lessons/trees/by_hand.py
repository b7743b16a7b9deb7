"""A tree of two levels for the weather data, whose questions the learner chooses."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from workbench.algorithms.numerics import entropy
from workbench.data import Dataset
from workbench.language import localised, tr
from workbench.views.sketch import Boxes, Layer, Line, Points, SketchView, Text

from ..lesson import Example, Scene
from ..scores import Score, score_bars
from .tables import class_counts, gains, sample

ROOT, NOTHING = -1, ""
# The window needs these for its controls, and must not wait for a file.
LABELS = {
    "outlook": ("sunny", "overcast", "rainy"),
    "temperature": ("hot", "mild", "cool"),
    "humidity": ("high", "normal"),
    "windy": ("TRUE", "FALSE"),
}
_SAMPLE, _TITLE = "weather.nominal", tr("Click a group of days, and choose its split")
_WIDTH, _LEVEL = 100, 10.0


@dataclass(frozen=True)
class HandTree:
    """`second` has the question for each branch of `first`. A node is `ROOT` or a branch's position."""

    first: str
    second: tuple[str, ...] = (NOTHING,) * 3

    def names(self) -> dict[int, str]:
        branches = enumerate(LABELS.get(self.first, ()))
        return {ROOT: tr("All the days")} | {node: f"{self.first} = {label}" for node, label in branches}

    def questions(self, node: int) -> dict[str, str]:
        return {name: name for name in LABELS if node == ROOT or name != self.first} | {
            NOTHING: tr("(no split)")
        }

    def question_at(self, node: int) -> str:
        return self.first if node == ROOT else self.second[node]

    def asking(self, node: int, question: str) -> Self:
        if node == ROOT:
            return type(self)(question)
        return replace(self, second=(*self.second[:node], question, *self.second[node + 1 :]))

    def edges(self) -> list[float]:
        """Where each branch's part of the picture begins and ends."""
        widths = [len(LABELS.get(asked, ())) or 1.8 for asked in self.second[: len(self.names()) - 1]]
        return [0, *(_WIDTH * np.cumsum(widths) / sum(widths))]

    def node_near(self, x: float, y: float) -> int:
        if y > -_LEVEL / 2 or not self.first:
            return ROOT
        return int(np.searchsorted(self.edges()[1:-1], x))


FIRST_TREE = HandTree("outlook")


def scene(tree: HandTree, node: int) -> Scene:
    everything = sample(_SAMPLE)
    branches = _split(everything, tree.first)
    days, asked = everything if node == ROOT else branches[node], tree.question_at(node)
    offered = {name: gain for name, gain in gains(days).items() if name in tree.questions(node)}
    before, gain, best = _bits(days), offered.get(asked, 0.0), max(offered, key=offered.__getitem__)
    leaves = [leaf for n, part in enumerate(branches) for leaf in _split(part, tree.second[n]) or [part]]
    wrong = sum(len(leaf) - class_counts(leaf).max() for leaf in leaves or [everything])
    if not before:
        reading = tr("These days all agree. Their entropy is zero, so no question can gain anything.")
    elif not asked:
        reading = tr(
            "These {count} days have an entropy of {bits:.3f} bits. Choose an attribute to split them by.",
            count=len(days),
            bits=before,
        )
    else:
        verdict = (
            tr("No question gains more.")
            if gain > offered[best] - 1e-9
            else tr("Asking about {best} would gain more.", best=best)
        )
        reading = (
            tr(
                "Asking these {count} days about {asked} lowers the entropy from {before:.3f} bits to an "
                "average of {after:.3f}.",
                count=len(days),
                asked=asked,
                before=before,
                after=abs(before - gain),
            )
            + " "
            + verdict
        )
    scores = [
        Score(
            f"{name}: {localised(value, '.3f')}",
            value,
            "accent" if name == asked else "muted",
            1 if name == asked else 0.6,
        )
        for name, value in offered.items()
    ]
    return Scene(
        [
            _drawing(tree, node, everything),
            score_bars(tr("Gain of each question"), tr("bits"), scores, 0.3 if node == ROOT else 1),
        ],
        reading if wrong else reading + " " + tr("The tree now gets every day right."),
        figures={
            tr("Entropy before"): tr("{bits:.3f} bits", bits=before),
            tr("Entropy after"): tr("{bits:.3f} bits", bits=abs(before - gain)),
            tr("Gain"): tr("{bits:.3f} bits", bits=gain),
            tr("Days wrong"): tr("{count} of {total}", count=wrong, total=len(everything)),
        },
        widths=(5, 2),
        touchable=_TITLE,
        example=Example(_SAMPLE, "Id3"),
        facts={
            "before": before,
            "gain": gain,
            "gains": offered,
            "wrong": wrong,
            "counts": class_counts(days),
        },
    )


def _split(days: Dataset, question: str) -> list[Dataset]:
    return [days.take(days.column(question) == code) for code in range(len(LABELS.get(question, ())))]


def _bits(days: Dataset) -> float:
    return abs(float(entropy(class_counts(days))))


def _drawing(tree: HandTree, chosen: int, everything: Dataset) -> SketchView:
    middle, edges = _WIDTH / 2, tree.edges()
    layers = _group(everything, middle, 0, 16, chosen == ROOT)
    for node, days in enumerate(_split(everything, tree.first)):
        x, asked = (edges[node] + edges[node + 1]) / 2, tree.second[node]
        layers += _branch(middle, x, 0, LABELS[tree.first][node])
        layers += _group(days, x, -_LEVEL, 9.5, chosen == node)
        for place, leaf in enumerate(parts := _split(days, asked)):
            room = (edges[node + 1] - edges[node]) / len(parts)
            own = edges[node] + room * (place + 0.5)
            layers += _branch(x, own, -_LEVEL, LABELS[asked][place])
            layers += _group(leaf, own, -2 * _LEVEL, min(8, 0.46 * room), False)
        layers += _question(x, -_LEVEL, asked)
    layers += _question(middle, 0, tree.first)
    lowest = -_LEVEL * (2 if any(tree.second) else 1.15) - 2.8
    return SketchView(_TITLE, "", "", layers, (-1, _WIDTH + 1), (lowest, 2.8))


def _branch(above: float, x: float, y: float, label: str) -> list[Layer]:
    path = Line([above, above, x, x], [y - 4.3, y - 4.8, y - 4.8, y - 5.6], 1.5, colour="muted")
    return [path, Text(x, y - 6.7, label)]


def _question(x: float, y: float, asked: str) -> list[Layer]:
    return [Text(x, y - 3.3, f"{asked}?", colour="accent")] if asked else []


def _group(days: Dataset, x: float, y: float, half: float, is_chosen: bool) -> list[Layer]:
    """A box with a mark for each day, over their entropy."""
    codes = np.sort(days.class_values)
    marks = x + (np.arange(len(codes)) - (len(codes) - 1) / 2) * min(2.4, 1.8 * half / max(len(codes), 1))
    bits = (
        tr("no days")
        if not len(days)
        else tr("{bits:.3f} bits", bits=_bits(days))
        if half > 9
        else localised(f"{_bits(days):.2f}")
    )
    layers: list[Layer] = [
        Boxes(x - half, x + half, y - 2.3, y + 2.3, colour="accent" if is_chosen else "muted", opacity=0.14),
        Text(x, y - 1, bits if half > 9 or len(days) else "–"),
    ]
    if is_chosen:
        corners = np.array([[-1, 1, 1, -1, -1], [-1, -1, 1, 1, -1]])
        layers.append(Line(x + half * corners[0], y + 2.3 * corners[1], 2, colour="accent"))
    return layers + [
        Points(marks[codes == code], y + 1.1, 12, name=f"{days.schema.class_name} = {label}", colour=code)
        for code, label in enumerate(days.schema.class_attribute.labels)
        if (codes == code).any()
    ]
