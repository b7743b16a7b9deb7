"""Baskets: the support, confidence and lift of one rule, counted in twenty baskets."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import tr, translatable, translated
from workbench.plugins import Progress
from workbench.plugins.association import RuleCounts
from workbench.views.sketch import Boxes, Layer, SketchView

from ..controls import by_name, choice, slider
from ..lesson import Example, Gesture, Lesson, Scene
from ..scores import Score, score_bars
from .supermarket import supermarket_scene

BASKETS = 20
_BOUGHT = {
    translatable("bread"): "11011110111101111011",
    translatable("coffee"): "10100101010010110110",
    translatable("pasta"): "01100010010100010101",
    translatable("sauce"): "01000010010001000100",
    translatable("tea"): "00011001001000001000",
    translatable("lemon"): "00010000000010000000",
    translatable("caviar"): "00000000000010000000",
}
_ITEMS = list(_BOUGHT)
_SHOWN = {"count": tr("One rule"), "search": tr("A real supermarket")}
_BOTH, _IF_ONLY = 2, 4


def _is_counting(lesson: "Baskets") -> bool:
    return lesson.show == "count"


def _is_searching(lesson: "Baskets") -> bool:
    return lesson.show == "search"


@dataclass(frozen=True)
class Baskets(Lesson):
    show: str = choice(tr("Show"), "count", _SHOWN, tr("Which experiment to show."))
    premise: str = choice(tr("If"), "sauce", by_name(_ITEMS), tr("What is in the basket."), _is_counting)
    consequence: str = choice(
        tr("Then"), "pasta", by_name(_ITEMS), tr("What the rule expects there too."), _is_counting
    )
    support: int = slider(
        tr("Least support"),
        30,
        range(10, 55, 5),
        tr("A rule must hold in this share of all baskets."),
        "{}%".format,
        when=_is_searching,
    )
    confidence: int = slider(
        tr("Least confidence"),
        70,
        range(50, 100, 5),
        tr("A rule must be right this often."),
        "{}%".format,
        when=_is_searching,
    )
    clicked: frozenset[tuple[int, int]] = frozenset()
    """The items and baskets that are the other way round than at first."""

    def changed(self, name: str, value: Any) -> Self:
        """Choosing the rule's other item turns the rule round."""
        if (name, value) in (("premise", self.consequence), ("consequence", self.premise)):
            return replace(self, premise=self.consequence, consequence=self.premise)
        return super().changed(name, value)

    def touched(self, gesture: Gesture) -> Self:
        item, basket = len(_ITEMS) - 1 - round(gesture.y), round(gesture.x) - 1
        if gesture.phase != "press" or not (0 <= item < len(_ITEMS) and 0 <= basket < BASKETS):
            return self
        return replace(self, clicked=self.clicked ^ {(item, basket)})

    def scene(self, progress: Progress) -> Scene:
        if _is_searching(self):
            return supermarket_scene(self.support, self.confidence)
        bought = np.array([[mark == "1" for mark in marks] for marks in _BOUGHT.values()])
        for cell in self.clicked:
            bought[cell] ^= True
        first, second = bought[_ITEMS.index(self.premise)], bought[_ITEMS.index(self.consequence)]
        rule = RuleCounts(int(first.sum()), int(second.sum()), int((first & second).sum()), BASKETS)
        names = {"first": translated(self.premise), "second": translated(self.consequence)}
        confidence = rule.confidence if first.any() else 0
        scores = [
            Score(
                tr("Among all: {count} of {total}", count=rule.consequence_count, total=BASKETS),
                100 * second.mean(),
                "muted",
            ),
            Score(
                tr(
                    "With {first}: {count} of {total}",
                    first=names["first"],
                    count=rule.count,
                    total=rule.premise_count,
                ),
                100 * confidence,
                _BOTH,
            ),
        ]
        grid = self._grid(bought, first, second)
        return Scene(
            [
                grid,
                score_bars(tr("Who buys {second}?", second=names["second"]), tr("baskets (%)"), scores, 100),
            ],
            _reading(rule, **names),
            figures={
                tr("Support"): f"{rule.support:.0%}",
                tr("Confidence"): f"{confidence:.0%}" if first.any() else "–",
                tr("Lift"): f"{rule.lift:.2f}" if first.any() and second.any() else "–",
            },
            widths=(3, 2),
            touchable=grid.title,
            example=Example(_table(bought), "Apriori -N 100 -C 0.5 -M 0.05 -max-items 2", tab="associate"),
            facts={"rule": rule},
        )

    def _grid(self, bought: Array, first: Array, second: Array) -> SketchView:
        items, baskets = np.indices(bought.shape)
        is_named = np.isin(items, [_ITEMS.index(self.premise), _ITEMS.index(self.consequence)]) & bought

        def cells(mask: Array, **look: Any) -> Layer:
            x, y = baskets[mask] + 1, len(_ITEMS) - 1 - items[mask]
            return Boxes(x - 0.42, x + 0.42, y - 0.4, y + 0.4, **look)

        layers = [
            cells(~bought, colour="muted", opacity=0.08),
            cells(bought & ~(is_named & first), colour="muted", opacity=0.55),
            cells(is_named & first & second, name=tr("the rule holds"), colour=_BOTH),
            cells(is_named & first & ~second, name=tr("it fails"), colour=_IF_ONLY),
        ]
        return SketchView(
            tr("Click to put in or take out"),
            tr("basket"),
            "",
            layers,
            (0.3, BASKETS + 0.9),
            (-0.6, len(_ITEMS) - 0.4),
            y_ticks=[translated(item) for item in reversed(_ITEMS)],
        )


def _reading(rule: RuleCounts, first: str, second: str) -> str:
    if not (rule.premise_count and rule.consequence_count):
        return tr(
            "Nobody buys {item}, so there is no rule to judge.", item=second if rule.premise_count else first
        )
    gap = rule.count * rule.total - rule.premise_count * rule.consequence_count
    if gap > 0:
        text = tr(
            "Those who buy {first} buy {second} more often than shoppers at large.",
            first=first,
            second=second,
        )
    elif gap < 0:
        text = tr(
            "Those who buy {first} buy {second} less often than shoppers at large.",
            first=first,
            second=second,
        )
    else:
        text = tr("Those who buy {first} buy {second} just as often as anyone.", first=first, second=second)
    return (
        text
        + " "
        + (
            tr("But a single basket may be luck.")
            if rule.premise_count == 1
            else tr("The lift is the lower bar divided by the upper.")
        )
    )


def _table(bought: Array) -> Dataset:
    """As in the sample supermarket, what was not bought is missing."""
    columns = [
        Column(Attribute.nominal(item, "t"), np.where(cells, 0, -1))
        for item, cells in zip(_ITEMS, bought, strict=True)
    ]
    return Dataset.of(columns, "baskets")
