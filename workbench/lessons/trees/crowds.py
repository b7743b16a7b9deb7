"""Crowds: bagging and boosting round by round, with the weight of each instance."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array
from workbench.language import tr, trc
from workbench.plugins import Progress, View
from workbench.views.sketch import Boxes, Layer, Line, Points, Rule, SketchView

from ..controls import choice, slider
from ..lesson import Example, Lesson, Scene
from ..plane import class_points, regions
from .rounds import ROUNDS, Rounds, first_members, rounds, scheme_of

_METHODS = {"boosting": tr("Boosting"), "bagging": tr("Bagging"), "forest": tr("Random forest")}
_SOURCES = {"points": tr("Moons"), "labor": "labor"}
_PLANE, _UNSEEN = ((-1.1, 1.6), (-1.6, 2.6)), 4


@dataclass(frozen=True)
class Crowds(Lesson):
    show: str = choice(
        tr("Show"), "boosting", _METHODS, tr("Boosting uses stumps here, and the others use whole trees.")
    )
    source: str = choice(tr("Data"), "points", _SOURCES, tr("Made-up points, or real labour contracts."))
    round: int = slider(tr("Round"), 15, range(1, ROUNDS + 1), tr("Each round adds one member."), play=True)

    def scene(self, progress: Progress) -> Scene:
        run, here = rounds(self.show, self.source), self.round - 1
        weights, alone, together = run.weights[here], run.alone[here], run.together[here]
        pictures = [self._contracts(run)] if self.source == "labor" else self._planes(run)
        figures = {tr("Error alone"): f"{alone:.1f}%", tr("Error of the vote"): f"{together:.1f}%"}
        if self.show == "boosting":
            say = run.crowd.weights()[here]
            figures |= {tr("Top weight"): f"{weights.max():.1f}×", tr("Its say"): f"{say:.2f}"}
            if not here:
                reading = tr("Member 1 gives every instance the same weight.")
            elif self.source == "labor":
                reading = tr(
                    "Member {round} attends to the tall bars, which those before it got wrong.",
                    round=self.round,
                )
            else:
                reading = tr(
                    "Member {round} attends to the large points, which those before it got wrong.",
                    round=self.round,
                )
        else:
            figures[trc("of a random sample", "Left out")] = tr(
                "{count} of {total}", count=np.sum(weights == 0), total=len(weights)
            )
            reading = tr(
                "Member {round} has its own draw: some instances twice or more, the hollow ones never.",
                round=self.round,
            )
        errors = {"alone": alone, "together": together}
        test = (
            tr(
                "In cross-validation it gets {alone:.0f}% wrong alone, and the vote {together:.0f}%.",
                **errors,
            )
            if self.source == "labor"
            else tr("On new points it gets {alone:.0f}% wrong alone, and the vote {together:.0f}%.", **errors)
        )
        return Scene(
            [*pictures, self._errors(run)],
            f"{reading} {test}",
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
                Points(left_out.numbers(0), left_out.numbers(1), 5, True, name=tr("left out"), colour="muted")
            )
        vote = [regions(first_members(run.crowd, self.round), data, *_PLANE, 90), *class_points(data, 8)]
        return [
            SketchView(tr("Member {round} alone", round=self.round), "", "", member, *_PLANE),
            SketchView(tr("The vote of {round}", round=self.round), "", "", vote, *_PLANE),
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
        layers.append(Rule(y=1, name=tr("the average"), colour="muted"))
        if not weights.all():
            layers.append(Points(x[weights == 0], 0, 6, True, name=tr("left out"), colour="muted"))
        top = 1.05 * run.weights.max()
        title, unit = (
            tr("What member {round} learns from", round=self.round),
            tr("weight") if self.show == "boosting" else tr("times drawn"),
        )
        return SketchView(title, tr("contract"), unit, layers, (0, len(x) + 1), (-top / 30, top))

    def _errors(self, run: Rounds) -> SketchView:
        x = np.arange(ROUNDS) + 1
        layers: list[Layer] = [
            Rule(self.round, colour="muted"),
            Points(x, run.alone, 8, name=tr("alone"), colour="muted"),
            Line(x, run.together, 3, name=tr("the vote"), colour=_UNSEEN),
            Points(self.round, run.together[self.round - 1], 15, colour=_UNSEEN),
        ]
        top = max(40, 1.08 * run.alone.max())
        return SketchView(
            tr("Errors on unseen data"),
            trc("one of several", "round"),
            tr("error (%)"),
            layers,
            (0, ROUNDS + 1.5),
            (0, top),
        )
