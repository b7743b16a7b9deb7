"""Exact rules and pruned ones, on patients of whom some have the wrong lenses written down."""

from functools import cache
from typing import NamedTuple

import numpy as np

from workbench.data import Attribute, Column, Dataset
from workbench.language import tr, trn
from workbench.plugins import TableView
from workbench.wording import all_of

from ..lesson import Example, Scene
from ..scores import Score, score_bars
from .lenses import JRIP, PRISM, lenses, rules_of

PATIENTS, _NEW_PATIENTS = 300, 3_000
_COLOURS = {PRISM: 4, JRIP: 2}
# English on purpose: the names and labels of attributes.
_IDLE = {
    "eyes": ("blue", "brown", "green"),
    "hair": ("dark", "fair", "red"),
    "home": ("north", "south", "east", "west"),
    "pet": ("cat", "dog", "bird", "fish"),
}


class Outcome(NamedTuple):
    """The errors are in percent."""

    rules: list[tuple[list[str], str, float, float]]
    training: float
    new: float


def wrong_labels_scene(learner: str, wrong: int) -> Scene:
    found = {name: _outcome(name, wrong) for name in _COLOURS}
    rules, training, new = found[learner]
    rows = [
        (f"{all_of(conditions) if conditions else tr('otherwise')} → {label}", round(covered))
        for conditions, label, covered, _ in rules
    ]
    scores = []
    for name, each in found.items():
        scores += [
            Score(
                tr("{name}, training: {error:.0f}%", name=name, error=each.training),
                each.training,
                _COLOURS[name],
                0.4,
            ),
            Score(tr("{name}, new: {error:.0f}%", name=name, error=each.new), each.new, _COLOURS[name]),
        ]
    single = sum(covered <= 2 for _, _, covered, _ in rules)
    reading = tr("Eyes, hair, home and pet have nothing to do with lenses.")
    if single:
        reading += " " + trn(
            "{n} rule decides at most two patients.", "{n} rules decide at most two patients each.", single
        )
    return Scene(
        [
            TableView(tr("The rules of {name}", name=learner), [tr("Rule"), tr("Covers")], rows),
            score_bars(tr("The errors"), tr("error (%)"), scores, 60),
        ],
        reading,
        figures={
            tr("Rules"): str(len(rules)),
            tr("Training error"): f"{training:.1f}%",
            tr("On new patients"): f"{new:.1f}%",
        },
        widths=(3, 2),
        example=Example(_patients(PATIENTS, wrong), learner),
        facts=found,
    )


def _patients(count: int, wrong: int) -> Dataset:
    random, source = np.random.RandomState(count), lenses()
    drawn = source.take(random.randint(len(source), size=count))
    columns = [Column(source.schema[j], drawn.column(j)) for j in source.schema.inputs]
    columns += [
        Column(Attribute.nominal(name, labels), random.randint(len(labels), size=count))
        for name, labels in _IDLE.items()
    ]
    is_wrong = random.permutation(count) < count * wrong / 100
    codes = (drawn.class_values + is_wrong * random.randint(1, 3, count)) % 3
    return Dataset.of([*columns, Column(source.schema.class_attribute, codes)], "patients").with_class(-1)


@cache
def _outcome(learner: str, wrong: int) -> Outcome:
    data = _patients(PATIENTS, wrong)
    model = rules_of(learner, data)

    def error(rows: Dataset) -> float:
        """A patient that no rule covers counts as an error."""
        shares = model.predict(rows.with_class_hidden())
        return 100 * float(np.mean((shares.argmax(axis=1) != rows.class_values) | ~shares.any(axis=1)))

    return Outcome(model.summaries(), error(data), error(_patients(_NEW_PATIENTS, wrong)))
