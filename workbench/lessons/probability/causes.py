"""Networks of causes: evidence in the burglary network, worked out exactly and by sampling."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Self

import numpy as np

from workbench.bayesnets.network import BayesianNetwork
from workbench.bayesnets.query import Answer, query
from workbench.bayesnets.sampling import CHAINS
from workbench.bayesnets.xmlbif import example
from workbench.language import localised, tr
from workbench.plugins import Progress
from workbench.views.sketch import Boxes, Layer, Line, Points, Rule, SketchView, Text
from workbench.wording import percent

from ..controls import choice, slider
from ..lesson import Example, Gesture, Lesson, Scene
from .burglary import CARDS, DIAGRAM, card_at, diagram

Known = tuple[tuple[str, str], ...]
"""Nodes and their values, in the order in which they came to be known."""

# English on purpose: the nodes' names.
_JOHN, _MARY, _ALARM, _QUAKE = ((name, "true") for name in ("JohnCalls", "MaryCalls", "Alarm", "Earthquake"))
_STORIES: dict[Known, str] = {
    (): tr("Nothing"),
    (_QUAKE,): tr("An earthquake"),
    (_JOHN,): tr("John calls"),
    (_JOHN, _MARY): tr("Both call"),
    (_JOHN, _MARY, _QUAKE): tr("Both call, a quake"),
    (_ALARM,): tr("The alarm rings"),
    (_ALARM, _QUAKE): tr("Alarm, a quake"),
    (_ALARM, _JOHN): tr("Alarm, John calls"),
}
_SAMPLES = (100, 200, 300, 500, 1_000, 2_000, 3_000, 5_000, 10_000)
_RUNS, _BURGLARY = 4, 4


@dataclass(frozen=True)
class Causes(Lesson):
    show: str = choice(
        tr("Show"),
        "exact",
        {"exact": tr("Explaining away"), "sampled": tr("Exact and sampled")},
        tr("How the chances are found."),
    )
    known: tuple[tuple[str, str], ...] = choice(
        tr("What you know"),
        (_JOHN, _MARY, _QUAKE),
        lambda it: _STORIES if it.known in _STORIES else {**_STORIES, it.known: tr("Your own clicks")},
        tr("The evidence. You can also click the boxes."),
    )
    samples: int = slider(
        tr("Samples"),
        1_000,
        _SAMPLES,
        tr("How many made-up days each run counts."),
        play=True,
        when=lambda it: it.show == "sampled",
    )

    def touched(self, gesture: Gesture) -> Self:
        """Each click takes a node on from unknown to true, to false, and back."""
        name, known = card_at(gesture.x, gesture.y), dict(self.known)
        if gesture.phase != "press" or name is None:
            return self
        if known.get(name) == "false":
            del known[name]
        else:
            known[name] = "false" if name in known else "true"
        return replace(self, known=tuple(known.items()))

    def scene(self, progress: Progress) -> Scene:
        return self._exact() if self.show == "exact" else self._sampled()

    def _exact(self) -> Scene:
        answers = [query(_network(), dict(self.known[:count])) for count in range(len(self.known) + 1)]
        chances = [float(answer.probabilities[0][0]) for answer in answers]
        news = [CARDS[name].news[value != "true"] for name, value in self.known]
        bars: list[Layer] = []
        most = 40 if max(chances) < 0.4 else 100
        for place, (words, chance) in enumerate(
            zip([tr("Before any news"), *(f"+ {n}" for n in news)], chances, strict=True)
        ):
            bars += [
                Text(0, -place, f"{words}: {percent(chance)}", (0, 1)),
                Boxes(0, 100 * chance, -place - 0.4, -place, colour=_BURGLARY),
            ]
        reading = tr(
            "Nothing is known yet, so these are the chances on any day. Click a box to say that it is true."
        )
        if news:
            reading = (
                tr("The latest news is “{news}”.", news=news[-1]) + " " + _effect(self.known, *chances[-2:])
            )
        final, span = [each[0] for each in answers[-1].probabilities], (0.4 - max(4, len(chances)), 0.55)
        return Scene(
            [
                diagram(_network(), dict(self.known), final),
                SketchView(
                    tr("A burglary, as the news comes in"),
                    tr("chance (%)"),
                    "",
                    bars,
                    (-0.01 * most, 1.02 * most),
                    span,
                ),
            ],
            reading,
            figures={
                tr("Chance of a burglary"): percent(final[0]),
                tr("Chance of an earthquake"): percent(final[1]),
            },
            widths=(5, 4),
            touchable=DIAGRAM,
            example=Example(_network(), evidence=dict(self.known)),
            facts={"chances": chances, "nodes": dict(zip(_network().names, final, strict=True))},
        )

    def _sampled(self) -> Scene:
        runs, reached = _runs(tuple(sorted(self.known))), self.samples // CHAINS
        traces = [run.trace for run in runs if run.trace is not None]
        assert runs[0].exact is not None
        exact, x = float(runs[0].exact[0][0]), np.log10(traces[0].counts[:reached] / _SAMPLES[0])
        estimates = np.array([trace.estimates[0][:, 0] for trace in traces])
        lines: list[Layer] = [Rule(y=100 * exact, name=tr("exact"), width=2)]
        for number, run in reversed(list(enumerate(100 * estimates[:, :reached]))):
            layer = (
                Line(x, run, 1.5, name=tr("other runs"), colour="muted")
                if number
                else Line(x, run, 3, name=tr("this run"), colour=_BURGLARY)
            )
            lines += [layer, Points(x[-1], run[-1], 8 if number else 13, colour=layer.colour)]
        room = 110 * max(np.abs(estimates - exact).max(), 0.002)
        span = (max(100 * exact - room, -room / 20), min(100 * exact + room, 100 + room / 20))
        now, ticks = estimates[:, reached - 1], ["100", "1,000", "10,000"]
        low, high = _fine(now.min()), _fine(now.max())
        made_up = tr(
            "This run made up {days:,} days that fit what you know, and {burglaries:,.0f} had a burglary.",
            days=self.samples,
            burglaries=now[0] * self.samples,
        )
        spread = (
            tr(
                "The {runs} runs all give {chance}, and the exact answer is {exact}.",
                runs=_RUNS,
                chance=low,
                exact=_fine(exact),
            )
            if low == high
            else tr(
                "The {runs} runs give from {low} to {high}, and the exact answer is {exact}.",
                runs=_RUNS,
                low=low,
                high=high,
                exact=_fine(exact),
            )
        )
        return Scene(
            [
                diagram(_network(), dict(self.known), [each[reached - 1, 0] for each in traces[0].estimates]),
                SketchView(
                    tr("A burglary, by counting"),
                    tr("samples"),
                    tr("chance (%)"),
                    lines,
                    (-0.15, 2.25),
                    span,
                    x_ticks=ticks,
                ),
            ],
            f"{made_up} {spread}",
            figures={tr("Burglary, exact"): _fine(exact), tr("Burglary, sampled"): _fine(now[0])},
            widths=(5, 4),
            touchable=DIAGRAM,
            example=Example(_network(), evidence=dict(self.known)),
            facts={"exact": exact, "estimates": now},
        )


@cache
def _network() -> BayesianNetwork:
    return example()


@lru_cache(maxsize=16)
def _runs(known: Known) -> list[Answer]:
    return [query(_network(), dict(known), True, _SAMPLES[-1], seed + 1) for seed in range(_RUNS)]


def _fine(chance: float) -> str:
    """Small chances keep two digits, so that a change in them shows."""
    return localised(f"{100 * chance:.2g}%") if 1e-6 < chance < 0.001 else percent(chance)


def _effect(known: Known, before: float, after: float) -> str:
    if np.isclose(before, after, atol=0):
        return tr(
            "Given the rest, that says nothing about a burglary, whose chance stays at {after}.",
            after=percent(after),
        )
    change = {"before": _fine(before), "after": _fine(after)}
    if known[-1] == _QUAKE and after < before / 2:
        return tr(
            "That explains the alarm away: the chance of a burglary falls from {before} to {after}, though "
            "a quake does nothing to burglars.",
            **change,
        )
    if after > before:
        return tr("With it, the chance of a burglary rises from {before} to {after}.", **change)
    return tr("With it, the chance of a burglary falls from {before} to {after}.", **change)
