"""Draws the burglary network large, with a box for each node."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from workbench.bayesnets.network import BayesianNetwork, Evidence
from workbench.language import tr, translatable
from workbench.views.sketch import Boxes, Layer, Line, SketchView, Text
from workbench.wording import percent

DIAGRAM = tr("Click a box: yes, no, or unknown")
_HALF_WIDTH, _HALF_HEIGHT = 1.7, 0.95


class Card(NamedTuple):
    """`news` says that it is true, and that it is false."""

    title: str
    x: float
    y: float
    news: tuple[str, str]


CARDS = {
    translatable("Burglary"): Card(tr("Burglary"), 2.2, 8.8, (tr("a burglary"), tr("no burglary"))),
    translatable("Earthquake"): Card(tr("Earthquake"), 7.8, 8.8, (tr("an earthquake"), tr("no earthquake"))),
    translatable("Alarm"): Card(tr("Alarm"), 5, 5, (tr("the alarm rings"), tr("the alarm is silent"))),
    "JohnCalls": Card(tr("John calls"), 2.2, 1.2, (tr("John calls"), tr("John does not call"))),
    "MaryCalls": Card(tr("Mary calls"), 7.8, 1.2, (tr("Mary calls"), tr("Mary does not call"))),
}


def card_at(x: float, y: float) -> str | None:
    hit = (
        name for name, at in CARDS.items() if abs(x - at.x) <= _HALF_WIDTH and abs(y - at.y) <= _HALF_HEIGHT
    )
    return next(hit, None)


def diagram(network: BayesianNetwork, known: Evidence, chances: Sequence[float]) -> SketchView:
    layers: list[Layer] = []
    for node, chance in zip(network.nodes, chances, strict=True):
        card, value = CARDS[node.name], known.get(node.name)
        layers += [_arrow(CARDS[network.names[parent]], card) for parent in node.parents]
        left, right, bottom, top = (
            card.x - _HALF_WIDTH,
            card.x + _HALF_WIDTH,
            card.y - _HALF_HEIGHT,
            card.y + _HALF_HEIGHT,
        )
        frame = [left, right, right, left, left], [top, top, bottom, bottom, top]
        if value is None:
            layers += [
                Boxes(left, left + 2 * _HALF_WIDTH * chance, bottom, top, colour=4, opacity=0.5),
                Line(*frame, 1.5, colour="muted"),
            ]
        else:
            layers += [Boxes(left, right, bottom, top, colour=0, opacity=0.3), Line(*frame, 3, colour=0)]
        state = percent(chance) if value is None else tr("known: yes") if value == "true" else tr("known: no")
        layers += [Text(card.x, card.y, card.title, (0.5, 0.9)), Text(card.x, card.y, state, (0.5, 0.1))]
    return SketchView(DIAGRAM, "", "", layers, (0, 10), (0, 10))


def _arrow(cause: Card, effect: Card) -> Line:
    lean = 0.8 * np.sign(effect.x - cause.x)
    start = complex(cause.x + lean, cause.y - _HALF_HEIGHT)
    end = complex(effect.x - lean, effect.y + _HALF_HEIGHT + 0.08)
    barb = 0.5 * (start - end) / abs(start - end)
    path = np.array([start, end, end + barb * np.exp(0.4j), end, end + barb * np.exp(-0.4j)])
    return Line(path.real, path.imag, 2.5, colour="muted")
