"""Draws a fortnight: the umbrellas that were seen on top, and what they say of the weather below."""

from collections.abc import Sequence

import numpy as np

from workbench.data import Array
from workbench.language import tr, trc
from workbench.views.sketch import Band, Boxes, Layer, Line, Points, SketchView, Text

DAYS = 14
CALENDAR = tr("What the guard sees and concludes (click a day to swap its umbrella)")
_RAIN, _DRY, _UMBRELLA = 0, 1, 3


def chances_picture(seen: Array, bars: Array, bars_name: str, rings: Array, rings_name: str) -> SketchView:
    """A tick for each quarter leaves the next one for the umbrellas."""
    days = np.arange(len(seen))
    layers: list[Layer] = [
        Boxes(days - 0.33, days + 0.33, 0, 4, colour="muted", opacity=0.1),
        Boxes(days - 0.33, days + 0.33, 0, 4 * bars, name=bars_name, colour=_RAIN, opacity=0.75),
        Points(days, 4 * rings, 13, rings=True, name=rings_name),
        *(Text(day, 4, f"{chance:.0%}", (0.5, 0.9)) for day, chance in enumerate(bars)),
        *_umbrellas(seen, 5, 0.36),
    ]
    return _calendar(layers, tr("chance of rain"), (0, 5.5), ["0%", "25%", "50%", "75%", "100%", tr("seen")])


def paths_picture(seen: Array, paths: Sequence[Array], filtered: Array) -> SketchView:
    """`paths` has the likeliest story as it stood on each day."""
    days, rainy = np.arange(len(seen)), paths[-1] == 0
    moves = (days % 2, 1 - days % 2, 0 * days, 0 * days + 1)
    layers: list[Layer] = [Line(days, move, 1, colour="muted", opacity=0.35) for move in moves]
    layers += [
        Line(range(len(path)), 1 - path, 2.5, dashed=True, name=tr("a story given up"), colour=4)
        for path in paths
        if (path != paths[-1][: len(path)]).any()
    ]
    layers += [
        Points(np.tile(days, 2), np.repeat([0, 1], len(days)), 7, colour="muted"),
        Line(days, rainy, 4, name=tr("the likeliest story")),
        Points(days[rainy], 1, 17, colour=_RAIN),
        Points(days[~rainy], 0, 15, colour=_DRY),
        Points(days, filtered > 0.5, 30, rings=True, name=tr("the guess at the time"), colour="muted"),
        *_umbrellas(seen, 2, 0.18),
    ]
    return _calendar(layers, "", (-0.35, 2.3), [tr("dry"), tr("rain"), tr("seen")])


def _calendar(layers: list[Layer], y_label: str, span: tuple[float, float], ticks: list[str]) -> SketchView:
    numbers = [str(day + 1) for day in range(DAYS)]
    return SketchView(
        CALENDAR, tr("day"), y_label, layers, (-0.6, DAYS - 0.4), span, x_ticks=numbers, y_ticks=ticks
    )


def _umbrellas(seen: Array, level: float, size: float) -> list[Layer]:
    turn, layers = np.linspace(0, np.pi, 15), list[Layer]()
    for day, is_there in enumerate(seen):
        if is_there:
            handle = day + np.array([0, 0, -0.05, -0.11]), level - size * np.array([0, 0.85, 1, 0.85])
            layers += [
                Line(*handle, 2),
                Band(day + 0.33 * np.cos(turn), level, level + size * np.sin(turn), colour=_UMBRELLA),
            ]
        else:
            layers.append(Text(day, level, trc("no umbrella", "none"), colour="muted"))
    return layers
