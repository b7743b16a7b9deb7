"""ROC and costs: drag the threshold of a medical test."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from workbench.data import Array
from workbench.plugins import Progress

from ..controls import choice, slider
from ..lesson import Example, Gesture, Lesson, Scene
from ..pictures import Band, Layer, Line, Points, Rule, SketchView, Text
from ..scores import Score, score_bars
from .screening import HEALTHY, ILL, PEOPLE, SCORES, Screening, screening

_DRAG = "Drag the threshold"
_SHOWS = {"curve": "ROC curve", "rare": "A rare illness", "costs": "Costs"}
_STARTS: dict[str, dict[str, Any]] = {
    "curve": {"threshold": 48, "prevalence": 50},
    "rare": {"threshold": 60, "prevalence": 0.6},
    "costs": {"threshold": 60, "prevalence": 0.6},
}
_GAP, _HERE = 25, 4


@dataclass(frozen=True)
class Roc(Lesson):
    show: str = choice("Show", "curve", _SHOWS, "Which experiment to run.")
    threshold: int = slider("Threshold", 48, range(101), "People who score this or more are called ill.")
    gap: int = slider(
        "Gap between the groups", _GAP, (5, 10, 15, 20, 25, 30, 40), "How much higher the ill score on average.",
        when=lambda it: it.show == "curve",
    )  # fmt: skip
    prevalence: float = slider(
        "Prevalence", 50, (0.6, 2, 5, 10, 25, 50), "The share of people who are ill.", "{:g}%".format,
        when=lambda it: it.show != "curve",
    )  # fmt: skip
    miss: int = slider(
        "A miss costs", 100, (1, 3, 10, 30, 100, 300), "Counted in false alarms, which cost 1 each.",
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
        corners = {HEALTHY: ("cleared", "false alarms"), ILL: ("misses", "hits")}
        for code, name, side in ((ILL, "ill", 1), (HEALTHY, "healthy", -1)):
            counts = test.confusions[self.threshold, code]
            step = 1 if counts.sum() > 600 else 4
            edges = np.arange(self.threshold % step - step, 101 + step, step)
            heights = np.histogram(test.tested.numbers(0)[test.tested.class_values == code], edges)[0]
            tops, called = side * heights / heights.max(), edges[:-1] >= self.threshold
            for rows, opacity, legend in ((~called, 0.4, ""), (called, 1, f"{counts.sum():,.0f} {name}")):
                x = (edges[:-1][rows, None] + [0, step]).ravel()
                layers.append(Band(x, 0, tops[rows].repeat(2), name=legend, colour=code, opacity=opacity))
            layers += [
                Text(0, 1.2 * side, f"{corners[code][0]}: {counts[0]:,.0f}", (0, 0.5)),
                Text(100, 1.2 * side, f"{corners[code][1]}: {counts[1]:,.0f}", (1, 0.5)),
            ]
        layers += [Line([self.threshold] * 2, [-1.06, 1.06], 3), Points(self.threshold, 0, 18)]
        return SketchView(_DRAG, "score in the blood test", "", layers, (-3, 104), (-1.36, 1.36))

    def _curve(self, test: Screening, facts: dict[str, float]) -> Scene:
        x, y = (100 * test.confusions[::-1, :, ILL] / test.confusions[0].sum(axis=1)).T
        layers: list[Layer] = [
            Band(x, 0, y, colour="accent", opacity=0.12),
            Line([0, 100], [0, 100], 1.5, dashed=True, name="a coin", colour="muted"),
            Line(x, y, 3, name="every threshold", colour="accent"),
            Points(facts["alarm rate"], facts["hit rate"], 19, name="yours", colour=_HERE),
        ]
        return Scene(
            [
                SketchView(
                    "The ROC curve", "false alarm rate (%)", "hit rate (%)", layers, (-4, 105), (-4, 104)
                )
            ],
            f"Everyone who scores {self.threshold} or more is called ill. That finds {facts['hit rate']:.0f}% of the ill "
            f"and alarms {facts['alarm rate']:.0f}% of the healthy, which is one point on the curve.",
            figures=_rates(facts) | {"ROC area": f"{facts['area']:.2f}"},
        )

    def _rare(self, test: Screening, facts: dict[str, float]) -> Scene:
        hits, called = facts["hits"], facts["hits"] + facts["alarms"]
        precision = 100 * hits / called if called else 0
        scores = [
            Score(f"Accuracy of this test: {facts['accuracy']:.1f}%", facts["accuracy"]),
            Score(f"Accuracy of “nobody is ill”: {facts['baseline']:.1f}%", facts["baseline"], "muted"),
            Score(f"Ill people found: {facts['hit rate']:.0f}%", facts["hit rate"], ILL),
            Score(f"Alarms that are true: {precision:.0f}%" if called else "No alarms", precision, ILL),
        ]
        mistakes, ill = facts["misses"] + facts["alarms"], hits + facts["misses"]
        return Scene(
            [score_bars("What accuracy hides", "percent", scores, 100)],
            f"Among {PEOPLE:,} people this test makes {mistakes:,.0f} mistakes. Calling everyone healthy makes "
            f"{'only ' * bool(ill < mistakes)}{ill:,.0f}, and finds nobody. Each group is drawn to its own scale.",
            figures=_rates(facts) | {"ROC area": f"{facts['area']:.2f}"},
            facts={"precision": precision},
        )

    def _costs(self, test: Screening, facts: dict[str, float]) -> Scene:
        alarms, misses = test.confusions[:, HEALTHY, ILL], self.miss * test.confusions[:, ILL, HEALTHY]
        costs: Array = alarms + misses
        best, cost = int(costs.argmin()), costs[self.threshold]
        top = 1.6 * min(alarms[0], misses[-1])
        layers: list[Layer] = [
            Line(SCORES, alarms, 2, name="false alarms", colour=HEALTHY),
            Line(SCORES, misses, 2, name="misses", colour=ILL),
            Line(SCORES, costs, 3, name="both"),
            Rule(best, colour="muted"),
            Text(best, top, " cheapest", (0, 0)),
            Points(self.threshold, min(cost, top), 19, colour=_HERE),
        ]
        if cost > top:
            layers.append(
                Text(self.threshold, 0.92 * top, "off the chart", (self.threshold / 100, 0), colour=_HERE)
            )
        scheme = f'CostSensitiveClassifier -cost-matrix "[0 1; {self.miss} 0]" -M -W Logistic'
        return Scene(
            [SketchView("What the mistakes cost", "threshold", "cost", layers, (-3, 105), (0, 1.04 * top))],
            f"The misses cost {facts['misses']:,.0f} × {self.miss} and the false alarms {facts['alarms']:,.0f} × 1. "
            f"The cheapest threshold is {best}, where the model puts the chance of illness at {test.chances[best]:.1%}.",
            figures=_rates(facts) | {"Cost": f"{cost:,.0f}"},
            example=Example(test.training, scheme),
            facts={"cost": cost, "best": best, "least": costs[best]},
        )


def _rates(facts: dict[str, float]) -> dict[str, str]:
    names = {"Hit rate": "hit rate", "False alarm rate": "alarm rate", "Accuracy": "accuracy"}
    return {name: f"{facts[key]:.1f}%" for name, key in names.items()}
