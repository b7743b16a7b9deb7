"""Crowds: bagging and boosting round by round, with the weight of each instance."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array
from workbench.plugins import Progress, View

from ..controls import choice, slider
from ..lesson import Example, Lesson, Scene
from ..pictures import Boxes, Layer, Line, Points, Rule, SketchView
from ..plane import class_points, regions
from .rounds import ROUNDS, Rounds, first_members, rounds, scheme_of

_METHODS = {"boosting": "Boosting", "bagging": "Bagging", "forest": "Random forest"}
_SOURCES = {"points": "Moons", "labor": "labor"}
_PLANE, _UNSEEN = ((-1.1, 1.6), (-1.6, 2.6)), 4


@dataclass(frozen=True)
class Crowds(Lesson):
    show: str = choice(
        "Show", "boosting", _METHODS, "Boosting uses stumps here, and the others use whole trees."
    )
    source: str = choice("Data", "points", _SOURCES, "Made-up points, or real labour contracts.")
    round: int = slider("Round", 15, range(1, ROUNDS + 1), "Each round adds one member.", play=True)

    def scene(self, progress: Progress) -> Scene:
        run, here = rounds(self.show, self.source), self.round - 1
        weights, alone, together = run.weights[here], run.alone[here], run.together[here]
        pictures = [self._contracts(run)] if self.source == "labor" else self._planes(run)
        figures = {"Error alone": f"{alone:.1f}%", "Error of the vote": f"{together:.1f}%"}
        if self.show == "boosting":
            say = run.crowd.weights()[here]
            figures |= {"Top weight": f"{weights.max():.1f}×", "Its say": f"{say:.2f}"}
            reading = (
                f"Member {self.round} attends to the {'tall bars' if self.source == 'labor' else 'large points'}, "
                "which those before it got wrong."
                if here
                else "Member 1 gives every instance the same weight."
            )
        else:
            figures["Left out"] = f"{np.sum(weights == 0)} of {len(weights)}"
            reading = (
                f"Member {self.round} has its own draw: some instances twice or more, the hollow ones never."
            )
        test = "In cross-validation" if self.source == "labor" else "On new points"
        return Scene(
            [*pictures, self._errors(run)],
            f"{reading} {test} it gets {alone:.0f}% wrong alone, and the vote {together:.0f}%.",
            figures=figures,
            widths=(3, 2) if self.source == "labor" else (1, 1, 1),
            example=Example(
                "labor" if self.source == "labor" else run.data, scheme_of(self.show, self.round)
            ),
            facts={"alone": alone, "together": together, "weights": weights, "run": run},
        )

    def _planes(self, run: Rounds) -> list[View]:
        data, weights = run.data, run.weights[self.round - 1]
        drawn, left_out = data.take(weights > 0), data.take(weights == 0)
        member: list[Layer] = [
            regions(run.crowd.members[self.round - 1], data, *_PLANE, 90),
            *class_points(drawn, 2 + 7 * np.sqrt(weights[weights > 0])),
        ]
        if len(left_out):
            member.append(
                Points(left_out.numbers(0), left_out.numbers(1), 5, True, name="left out", colour="muted")
            )
        vote = [regions(first_members(run.crowd, self.round), data, *_PLANE, 90), *class_points(data, 8)]
        return [
            SketchView(f"Member {self.round} alone", "", "", member, *_PLANE),
            SketchView(f"The vote of {self.round}", "", "", vote, *_PLANE),
        ]

    def _contracts(self, run: Rounds) -> SketchView:
        order = np.argsort(run.data.class_values, kind="stable")
        codes, weights = run.data.class_values[order], run.weights[self.round - 1][order]
        x: Array = np.arange(len(order)) + 1
        layers: list[Layer] = [
            Boxes(
                x[codes == code] - 0.42,
                x[codes == code] + 0.42,
                0,
                weights[codes == code],
                name=label,
                colour=code,
            )
            for code, label in enumerate(run.data.schema.class_attribute.labels)
        ]
        layers.append(Rule(y=1, name="the average", colour="muted"))
        if not weights.all():
            layers.append(Points(x[weights == 0], 0, 6, True, name="left out", colour="muted"))
        top = 1.05 * run.weights.max()
        title, unit = (
            f"What member {self.round} learns from",
            "weight" if self.show == "boosting" else "times drawn",
        )
        return SketchView(title, "contract", unit, layers, (0, len(x) + 1), (-top / 30, top))

    def _errors(self, run: Rounds) -> SketchView:
        x = np.arange(ROUNDS) + 1
        layers: list[Layer] = [
            Rule(self.round, colour="muted"),
            Points(x, run.alone, 8, name="alone", colour="muted"),
            Line(x, run.together, 3, name="the vote", colour=_UNSEEN),
            Points(self.round, run.together[self.round - 1], 15, colour=_UNSEEN),
        ]
        top = max(40, 1.08 * run.alone.max())
        return SketchView("Errors on unseen data", "round", "error (%)", layers, (0, ROUNDS + 1.5), (0, top))
