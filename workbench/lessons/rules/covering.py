"""Rules by covering: Prism's rules for contact lenses, one condition at a time."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from workbench.algorithms.classifiers.rules.condition import EQUAL, Condition, Rule
from workbench.data import Array, Dataset
from workbench.language import tr, trn
from workbench.plugins import Progress
from workbench.views.sketch import Boxes, Layer, Points, SketchView, Text
from workbench.wording import all_of

from ..controls import choice, slider
from ..lesson import Example, Lesson, Scene
from ..scores import Score, score_bars
from .lenses import JRIP, PRISM, lenses, rules_of
from .wrong_labels import wrong_labels_scene

STEPS, _MOST_CANDIDATES = 26, 5
_SHOWN = {"steps": tr("Step by step"), "noise": tr("Wrong labels")}


class Step(NamedTuple):
    """`rule` is as far as it has grown. `left` and `before` mask the patients that are not yet set aside,
    and those of them that the rule covered before its last condition.
    """

    number: int
    rule: Rule
    outcome: int
    left: Array
    before: Array


def _is_noisy(lesson: "Covering") -> bool:
    return lesson.show == "noise"


@dataclass(frozen=True)
class Covering(Lesson):
    show: str = choice(tr("Show"), "steps", _SHOWN, tr("Which experiment to show."))
    step: int = slider(
        tr("Step"),
        2,
        range(1, STEPS + 1),
        tr("Each step adds one condition to a rule."),
        play=True,
        when=lambda lesson: not _is_noisy(lesson),
    )
    learner: str = choice(
        tr("Rules of"), PRISM, {PRISM: PRISM, JRIP: JRIP}, tr("Whose rules are listed."), _is_noisy
    )
    wrong: int = slider(
        tr("Wrong labels"),
        10,
        (0, 5, 10, 15, 20, 30),
        tr("The share of patients whose lenses were written down wrongly."),
        "{}%".format,
        when=_is_noisy,
    )

    def scene(self, progress: Progress) -> Scene:
        if _is_noisy(self):
            return wrong_labels_scene(self.learner, self.wrong)
        data, step = lenses(), steps()[self.step - 1]
        covered, wanted = step.before & _fits(step.rule[-1], data), data.class_values == step.outcome
        right, count = int((covered & wanted).sum()), int(covered.sum())
        label, to_go = data.schema.class_attribute.labels[step.outcome], int((step.left & wanted).sum())
        conditions = all_of([condition.text(data.schema) for condition in step.rule])
        if right < count:
            verdict = trn(
                "It gets {n} wrong, so it must grow.", "It gets {n} wrong, so it must grow.", count - right
            )
        elif right < to_go:
            verdict = tr("It is exact, so its patients are set aside.")
        else:
            verdict = tr("It is exact, and this class is now covered.")
        candidates = _candidates(step, data)
        scores = [
            Score(f"{text}: {p}/{t}", 100 * p / t, step.outcome, 0.35 if place else 1)
            for place, (text, p, t) in enumerate(candidates[:_MOST_CANDIDATES])
        ]
        return Scene(
            [
                _patients(step, covered, data),
                score_bars(tr("The best conditions"), tr("right (%)"), scores, 100),
            ],
            tr("If {conditions}, then {label}.", conditions=conditions, label=label) + " " + verdict,
            figures={
                tr("Rule"): str(step.number),
                tr("For the class"): label,
                tr("Right"): tr("{count} of {total}", count=right, total=count),
            },
            widths=(3, 2),
            example=Example(data, PRISM),
            facts={"step": step, "right": right, "covered": covered, "candidates": candidates},
        )


@cache
def steps() -> list[Step]:
    """The rules that Prism made, replayed."""
    data, found = lenses(), list[Step]()
    model = rules_of(PRISM, data)
    for number, (rule, outcome) in enumerate(zip(model.rules(), model.outcomes.tolist(), strict=True), 1):
        if not found or found[-1].outcome != outcome:
            left = np.ones(len(data), bool)
        covered = left
        for length, condition in enumerate(rule, 1):
            found.append(Step(number, rule[:length], outcome, left, covered))
            covered = covered & _fits(condition, data)
        left = left & ~covered
    return found


def _fits(condition: Condition, data: Dataset) -> Array:
    return condition.fit(data.numbers(condition.attribute))


def _candidates(step: Step, data: Dataset) -> list[tuple[str, int, int]]:
    """Each condition on offer, with how many it gets right and how many it covers. The best is first."""
    found, used = [], {condition.attribute for condition in step.rule[:-1]}
    for index in sorted(set(data.schema.inputs) - used):
        for code in range(len(data.schema[index].labels)):
            condition = Condition(index, EQUAL, code)
            if len(classes := data.class_values[step.before & _fits(condition, data)]):
                found.append(
                    (condition.text(data.schema), int((classes == step.outcome).sum()), len(classes))
                )
    return sorted(found, key=lambda each: (-each[1] / each[2], -each[1]))


def _patients(step: Step, covered: Array, data: Dataset) -> SketchView:
    ages, sights, astigmatism, tears = data.schema.attributes[:4]
    age, sight, is_astigmatic, tear = data.matrix().T
    x, y = 2 * is_astigmatic + tear, 5 - 2 * age - sight
    layers: list[Layer] = [
        Boxes(x - 0.47, x + 0.47, y - 0.45, y + 0.45, colour="muted", opacity=0.08),
        Boxes(
            *(np.add.outer([-0.47, 0.47], x[covered])),
            *np.add.outer([-0.45, 0.45], y[covered]),
            colour=step.outcome,
            opacity=0.3,
        ),
        Text(1.5, 6.5, astigmatism.name, colour="muted"),
        *(Text(2 * code + 0.5, 5.9, label) for code, label in enumerate(astigmatism.labels)),
    ]
    for code, label in enumerate(data.schema.class_attribute.labels):
        rows = (data.class_values == code) & step.left
        layers.append(Points(x[rows], y[rows], 16, name=label, colour=code))
    if not step.left.all():
        layers.append(Points(x[~step.left], y[~step.left], 12, True, name=tr("set aside"), colour="muted"))
    return SketchView(
        tr("Shaded: whom the rule covers"),
        tears.name,
        f"{ages.name}, {sights.name}",
        layers,
        (-0.55, 3.55),
        (-0.55, 7),
        x_ticks=2 * tears.labels,
        y_ticks=[f"{first}, {second}" for first in ages.labels for second in sights.labels][::-1],
    )
