"""ROC and costs: drag the threshold of a medical test."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from workbench.data import Array
from workbench.language import localised, tr, trn
from workbench.plugins import Progress
from workbench.views.sketch import Band, Layer, Line, Points, Rule, SketchView, Text

from ..controls import choice, slider
from ..lesson import Example, Gesture, Lesson, Scene
from ..scores import Score, score_bars
from .screening import HEALTHY, ILL, PEOPLE, SCORES, Screening, screening

_DRAG = tr("Drag the threshold")
_SHOWS = {"curve": tr("ROC curve"), "rare": tr("A rare illness"), "costs": tr("Costs")}
_STARTS: dict[str, dict[str, Any]] = {
    "curve": {"threshold": 48, "prevalence": 50},
    "rare": {"threshold": 60, "prevalence": 0.6},
    "costs": {"threshold": 60, "prevalence": 0.6},
}
_GAP, _HERE = 25, 4


@dataclass(frozen=True)
class Roc(Lesson):
    show: str = choice(tr("Show"), "curve", _SHOWS, tr("Which experiment to run."))
    threshold: int = slider(
        tr("Threshold"), 48, range(101), tr("People who score this or more are called ill.")
    )
    gap: int = slider(
        tr("Gap between the groups"), _GAP, (5, 10, 15, 20, 25, 30, 40), tr("How much higher the ill score on average."),
        when=lambda it: it.show == "curve",
    )  # fmt: skip
    prevalence: float = slider(
        tr("Prevalence"), 50, (0.6, 2, 5, 10, 25, 50), tr("The share of people who are ill."), "{:g}%".format,
        when=lambda it: it.show != "curve",
    )  # fmt: skip
    miss: int = slider(
        tr("A miss costs"), 100, (1, 3, 10, 30, 100, 300), tr("Counted in false alarms, which cost 1 each."),
        when=lambda it: it.show == "costs",
    )  # fmt: skip

    def changed(self, name: str, value: Any) -> Self:
        if name == "show":
            return replace(self, show=value, gap=_GAP, **_STARTS[value])
        return super().changed(name, value)

    def touched(self, gesture: Gesture) -> Self:
        return replace(self, threshold=round(min(max(gesture.x, 0), 100)))

    def scene(self, progress: Progress) -> Scene:
        test = screening(self.prevalence, self.gap)
        (cleared, alarms), (misses, hits) = test.confusions[self.threshold]
        # English on purpose: keys for the tests.
        facts = {
            "hits": hits,
            "misses": misses,
            "alarms": alarms,
            "hit rate": 100 * hits / (hits + misses),
            "alarm rate": 100 * alarms / (alarms + cleared),
            "accuracy": 100 * (hits + cleared) / PEOPLE,
            "baseline": 100 * (cleared + alarms) / PEOPLE,
            "area": test.sweep.curve.roc_area,
            "chance": test.chances[self.threshold],
        }
        second = {"curve": self._curve, "rare": self._rare, "costs": self._costs}[self.show](test, facts)
        return replace(
            second,
            pictures=[self._groups(test), *second.pictures],
            widths=(6, 5),
            touchable=_DRAG,
            example=second.example or Example(test.training, "Logistic"),
            facts={**facts, **second.facts},
        )

    def _groups(self, test: Screening) -> SketchView:
        """The ill stand above the line and the healthy hang below it, each to a scale of their own."""
        layers: list[Layer] = []
        corners = {HEALTHY: (tr("cleared"), tr("false alarms")), ILL: (tr("misses"), tr("hits"))}
        for code, side in ((ILL, 1), (HEALTHY, -1)):
            counts = test.confusions[self.threshold, code]
            step = 1 if counts.sum() > 600 else 4
            edges = np.arange(self.threshold % step - step, 101 + step, step)
            heights = np.histogram(test.tested.numbers(0)[test.tested.class_values == code], edges)[0]
            tops, called = side * heights / heights.max(), edges[:-1] >= self.threshold
            people = round(counts.sum())
            name = (
                trn("{n} ill", "{n} ill", people)
                if code == ILL
                else trn("{n} healthy", "{n} healthy", people)
            )
            for rows, opacity, legend in ((~called, 0.4, ""), (called, 1, name)):
                x = (edges[:-1][rows, None] + [0, step]).ravel()
                layers.append(Band(x, 0, tops[rows].repeat(2), name=legend, colour=code, opacity=opacity))
            layers += [
                Text(0, 1.2 * side, f"{corners[code][0]}: {localised(counts[0], ',.0f')}", (0, 0.5)),
                Text(100, 1.2 * side, f"{corners[code][1]}: {localised(counts[1], ',.0f')}", (1, 0.5)),
            ]
        layers += [Line([self.threshold] * 2, [-1.06, 1.06], 3), Points(self.threshold, 0, 18)]
        return SketchView(_DRAG, tr("score in the blood test"), "", layers, (-3, 104), (-1.36, 1.36))

    def _curve(self, test: Screening, facts: dict[str, float]) -> Scene:
        x, y = (100 * test.confusions[::-1, :, ILL] / test.confusions[0].sum(axis=1)).T
        layers: list[Layer] = [
            Band(x, 0, y, colour="accent", opacity=0.12),
            Line([0, 100], [0, 100], 1.5, dashed=True, name=tr("a coin"), colour="muted"),
            Line(x, y, 3, name=tr("every threshold"), colour="accent"),
            Points(facts["alarm rate"], facts["hit rate"], 19, name=tr("yours"), colour=_HERE),
        ]
        return Scene(
            [
                SketchView(
                    tr("The ROC curve"),
                    tr("false alarm rate (%)"),
                    tr("hit rate (%)"),
                    layers,
                    (-4, 105),
                    (-4, 104),
                )
            ],
            tr(
                "Everyone who scores {threshold} or more is called ill. That finds {hit_rate:.0f}% of the ill "
                "and alarms {alarm_rate:.0f}% of the healthy, which is one point on the curve.",
                threshold=self.threshold,
                hit_rate=facts["hit rate"],
                alarm_rate=facts["alarm rate"],
            ),
            figures=_rates(facts) | {tr("ROC area"): f"{facts['area']:.2f}"},
        )

    def _rare(self, test: Screening, facts: dict[str, float]) -> Scene:
        hits, called = facts["hits"], facts["hits"] + facts["alarms"]
        precision = 100 * hits / called if called else 0
        scores = [
            Score(
                tr("Accuracy of this test: {accuracy:.1f}%", accuracy=facts["accuracy"]), facts["accuracy"]
            ),
            Score(
                tr("Accuracy of “nobody is ill”: {baseline:.1f}%", baseline=facts["baseline"]),
                facts["baseline"],
                "muted",
            ),
            Score(
                tr("Ill people found: {hit_rate:.0f}%", hit_rate=facts["hit rate"]), facts["hit rate"], ILL
            ),
            Score(
                tr("Alarms that are true: {precision:.0f}%", precision=precision)
                if called
                else tr("No alarms"),
                precision,
                ILL,
            ),
        ]
        mistakes, ill = facts["misses"] + facts["alarms"], hits + facts["misses"]
        numbers = {"people": PEOPLE, "mistakes": mistakes, "ill": ill}
        reading = (
            tr(
                "Among {people:,} people this test makes {mistakes:,.0f} mistakes. Calling everyone "
                "healthy makes only {ill:,.0f}, and finds nobody.",
                **numbers,
            )
            if ill < mistakes
            else tr(
                "Among {people:,} people this test makes {mistakes:,.0f} mistakes. Calling everyone "
                "healthy makes {ill:,.0f}, and finds nobody.",
                **numbers,
            )
        )
        return Scene(
            [score_bars(tr("What accuracy hides"), tr("percent"), scores, 100)],
            reading + " " + tr("Each group is drawn to its own scale."),
            figures=_rates(facts) | {tr("ROC area"): f"{facts['area']:.2f}"},
            facts={"precision": precision},
        )

    def _costs(self, test: Screening, facts: dict[str, float]) -> Scene:
        alarms, misses = test.confusions[:, HEALTHY, ILL], self.miss * test.confusions[:, ILL, HEALTHY]
        costs: Array = alarms + misses
        best, cost = int(costs.argmin()), costs[self.threshold]
        top = 1.6 * min(alarms[0], misses[-1])
        layers: list[Layer] = [
            Line(SCORES, alarms, 2, name=tr("false alarms"), colour=HEALTHY),
            Line(SCORES, misses, 2, name=tr("misses"), colour=ILL),
            Line(SCORES, costs, 3, name=tr("both")),
            Rule(best, colour="muted"),
            Text(best, top, " " + tr("cheapest"), (0, 0)),
            Points(self.threshold, min(cost, top), 19, colour=_HERE),
        ]
        if cost > top:
            layers.append(
                Text(self.threshold, 0.92 * top, tr("off the chart"), (self.threshold / 100, 0), colour=_HERE)
            )
        scheme = f'CostSensitiveClassifier -cost-matrix "[0 1; {self.miss} 0]" -M -W Logistic'
        return Scene(
            [
                SketchView(
                    tr("What the mistakes cost"),
                    tr("threshold"),
                    tr("cost"),
                    layers,
                    (-3, 105),
                    (0, 1.04 * top),
                )
            ],
            tr(
                "The misses cost {misses:,.0f} × {miss} and the false alarms {alarms:,.0f} × 1. The "
                "cheapest threshold is {best}, where the model puts the chance of illness at {chance:.1%}.",
                misses=facts["misses"],
                miss=self.miss,
                alarms=facts["alarms"],
                best=best,
                chance=test.chances[best],
            ),
            figures=_rates(facts) | {tr("Cost"): localised(f"{cost:,.0f}")},
            example=Example(test.training, scheme),
            facts={"cost": cost, "best": best, "least": costs[best]},
        )


def _rates(facts: dict[str, float]) -> dict[str, str]:
    return {
        tr("Hit rate"): f"{facts['hit rate']:.1f}%",
        tr("False alarm rate"): f"{facts['alarm rate']:.1f}%",
        tr("Accuracy"): f"{facts['accuracy']:.1f}%",
    }
