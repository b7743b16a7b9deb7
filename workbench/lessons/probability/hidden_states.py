"""Hidden states: the weather, inferred from nothing but an umbrella."""

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np

from workbench.data import Array, Column, Dataset
from workbench.formats.samples import open_sample
from workbench.language import localised, tr, trn
from workbench.models.sequences.fitting import fit_model
from workbench.models.sequences.layout import Layout
from workbench.models.sequences.sources import from_table
from workbench.models.sequences.using import typed_scheme
from workbench.plugins import Progress
from workbench.plugins.sequences import Decoding
from workbench.wording import percent

from ..controls import action, choice, slider
from ..lesson import Example, Gesture, Lesson, Scene
from .umbrellas import CALENDAR, DAYS, chances_picture, paths_picture

_SHOWS = {"filtering": tr("Filtering"), "smoothing": tr("Smoothing"), "viterbi": tr("Viterbi")}
_SEEN = Layout(("umbrella",))


@dataclass(frozen=True)
class HiddenStates(Lesson):
    show: str = choice(
        tr("Show"), "filtering", _SHOWS, tr("Today's weather, each past day's, or the likeliest story.")
    )
    day: int = slider(
        tr("Today is day"), DAYS, range(1, DAYS + 1), tr("How many days the guard has seen."), play=True
    )
    stays: float = slider(
        tr("Weather stays"),
        0.7,
        (0.5, 0.6, 0.7, 0.8, 0.9, 0.95),
        tr("The chance that tomorrow's weather is the same as today's."),
        "{:.0%}".format,
    )
    swapped: tuple[int, ...] = ()
    """The days whose umbrella is the opposite of the sample's."""

    @action(tr("Swap today"), tr("Give today an umbrella, or take it away. You can also click any day."))
    def swap_today(self) -> Self:
        return self._swapping(self.day)

    def touched(self, gesture: Gesture) -> Self:
        day = round(gesture.x) + 1
        return self._swapping(day) if gesture.phase == "press" and 1 <= day <= self.day else self

    def _swapping(self, day: int) -> Self:
        return replace(self, swapped=tuple(sorted({*self.swapped} ^ {day})))

    def scene(self, progress: Progress) -> Scene:
        data = self._days()
        tables = fit_model("TypedHMM", from_table(data, _SEEN).sequences).tables
        change = round(1 - self.stays, 2)
        scheme = typed_scheme(
            replace(tables, transitions=np.array([[self.stays, change], [change, self.stays]]))
        )
        model = fit_model(scheme, from_table(data, _SEEN).sequences)
        # What the guard concluded on each day, from the days up to it.
        evenings = [
            model.decode(from_table(data.take(slice(n + 1)), _SEEN).sequences) for n in range(self.day)
        ]
        now, seen = evenings[-1], data.column("umbrella") == 0
        filtered, smoothed = now.filtered[:, 0], now.smoothed[:, 0]
        expected = np.r_[tables.start[0], (now.filtered @ model.tables.transitions)[:, 0]]
        if self.show == "viterbi":
            picture = paths_picture(seen, [each.path for each in evenings], filtered)
            reading, figures = _story(evenings)
        elif self.show == "smoothing":
            picture = chances_picture(seen, smoothed, tr("with hindsight"), filtered, tr("on the day itself"))
            reading, figures = _hindsight(filtered, smoothed)
        else:
            picture = chances_picture(
                seen, filtered, tr("after looking"), expected[:-1], tr("expected from the day before")
            )
            reading, figures = _today(seen, filtered, expected)
        return Scene(
            [picture],
            reading,
            figures=figures,
            touchable=CALENDAR,
            example=Example(
                data if self.swapped or self.day < DAYS else "umbrella", str(scheme), tab="sequences"
            ),
            facts={"decoding": now, "seen": seen, "expected": expected, "tables": model.tables},
        )

    def _days(self) -> Dataset:
        """Without the true weather, which would not suit umbrellas that were swapped."""
        days = _fortnight()
        codes = days.column("umbrella") ^ np.isin(days.column("day"), self.swapped)
        return days.with_class(None).select([0, Column(days.schema["umbrella"], codes)]).take(slice(self.day))


@cache
def _fortnight() -> Dataset:
    return open_sample("umbrella")


def _today(seen: Array, filtered: Array, expected: Array) -> tuple[str, dict[str, str]]:
    before, after = percent(expected[-2]), percent(filtered[-1])
    day = {"day": len(seen), "before": before, "after": after}
    return (
        tr(
            "On day {day} the guard expects rain with a chance of {before} (the ring). The umbrella raises "
            "that to {after} (the bar), which is the starting point for tomorrow.",
            **day,
        )
        if seen[-1]
        else tr(
            "On day {day} the guard expects rain with a chance of {before} (the ring). The lack of an "
            "umbrella lowers that to {after} (the bar), which is the starting point for tomorrow.",
            **day,
        ),
        {
            tr("Rain today, before looking"): before,
            tr("After looking"): after,
            tr("Rain tomorrow"): percent(expected[-1]),
        },
    )


def _hindsight(filtered: Array, smoothed: Array) -> tuple[str, dict[str, str]]:
    day = int(np.abs(smoothed - filtered).round(9).argmax())
    before, after = percent(filtered[day]), percent(smoothed[day])
    reading = tr(
        "Later clues tell about earlier days too. They change day {day} most, from {before} to {after}.",
        day=day + 1,
        before=before,
        after=after,
    )
    if before == after:
        reading = tr("Hindsight changes nothing here. It needs later days, and weather that tends to last.")
    return reading, {tr("Rain on day {day}, at the time", day=day + 1): before, tr("With hindsight"): after}


def _story(evenings: list[Decoding]) -> tuple[str, dict[str, str]]:
    now = evenings[-1]
    chance, stories = math.exp(now.path_log_probability - now.log_likelihoods[0]), 2 ** len(now.path)
    differing = int((now.path != now.filtered.argmax(axis=1)).sum())
    reading = (
        tr(
            "Of the {stories:,} ways through the grid, Viterbi finds the likeliest without trying them all.",
            stories=stories,
        )
        + " "
    )
    if len(evenings) > 1 and len(revised := np.flatnonzero(now.path[:-1] != evenings[-2].path)):
        reading += tr("Today's clue has rewritten it from day {revised} on.", revised=revised[0] + 1)
    elif differing:
        reading += trn(
            "It overrules the guess that was made at the time on {n} day.",
            "It overrules the guess that was made at the time on {n} days.",
            differing,
        )
    else:
        reading += tr("Here it agrees with each guess that was made at the time.")
    return reading, {
        tr("Possible stories"): localised(f"{stories:,}"),
        tr("Chance of the likeliest"): percent(chance),
    }
