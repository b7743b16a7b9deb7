"""Drop attributes by their name, by their type or at random. The class always stays."""

import math

import numpy as np

from workbench.evaluation.randomness import JavaRandom
from workbench.evaluation.row_seed import seeded_by_row
from workbench.language import tr
from workbench.plugins import Choice, Dataset, Filter, Integer, Kind, Number, Progress, Schema, Switch, Text

from ..rows.draws import without_replacement
from .patterns import timed_pattern
from .remove import KeptColumns


class Removal(Filter):
    group = "Attributes"
    only_selects = True

    invert = Switch(
        "-V",
        False,
        tr("Keep these instead"),
        tr("Remove all the other attributes. The class is kept."),
        weka="invertSelection",
    )

    def matches(self, schema: Schema) -> list[bool]:
        raise NotImplementedError

    def learns(self, schema: Schema) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> KeptColumns:
        found = enumerate(self.matches(data.schema))
        return KeptColumns(
            tuple(j for j, match in found if match == self.invert or j == data.schema.class_index)
        )


class RemoveByName(Removal):
    name = "weka.filters.unsupervised.attribute.RemoveByName"
    summary = tr("Takes out the attributes whose names fit a pattern, such as all that end in id.")

    pattern = Text(
        "-E",
        "^.*id$",
        tr("Pattern"),
        tr("A regular expression for the whole name. In it, .* stands for any text."),
        weka="expression",
    )

    def matches(self, schema: Schema) -> list[bool]:
        with timed_pattern(self.pattern) as (pattern, time_left):
            return [bool(pattern.fullmatch(name, timeout=time_left())) for name in schema.names]


class RemoveType(Removal):
    name = "weka.filters.unsupervised.attribute.RemoveType"
    summary = tr("Takes out all attributes of one type, such as text.")

    type = Choice(
        "-T",
        "string",
        tr("Type"),
        tr("The type to remove."),
        {str(kind): str(kind) for kind in Kind},
        weka="attributeType",
    )

    def matches(self, schema: Schema) -> list[bool]:
        return [attribute.kind is Kind(self.type) for attribute in schema]


class RandomSubset(Filter):
    name = "weka.filters.unsupervised.attribute.RandomSubset"
    group = "Attributes"
    summary = tr("Keeps some of the inputs, drawn at random.")
    only_selects = True

    count = Number(
        "-N",
        0.5,
        tr("How many"),
        tr("A number of attributes, or below 1 a share of them."),
        above=0,
        weka="numAttributes",
    )
    invert = Switch(
        "-V",
        False,
        tr("Keep the others"),
        tr("Keep the attributes that were not drawn."),
        weka="invertSelection",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("The same seed gives the same sample."), weka="seed")

    def uses_class(self, schema: Schema) -> bool:
        """As in Weka, the seed is mixed with all the values of one row."""
        return schema.class_index is not None

    def caution(self, schema: Schema, final: Schema) -> str:
        return tr(
            "RandomSubset draws other attributes in each fold. To test just these, keep them with Remove."
        )

    def fit(self, data: Dataset, progress: Progress) -> KeptColumns:
        inputs = data.schema.inputs
        wanted = max(1, math.floor(self.count * len(inputs) + 0.5) if self.count < 1 else int(self.count))
        random = (
            seeded_by_row(data.without(data.schema.carried), self.seed)
            if len(data)
            else JavaRandom(self.seed)
        )
        drawn = {inputs[place] for place in _sample(random, min(wanted, len(inputs)), len(inputs))}
        dropped = drawn if self.invert else set(inputs) - drawn
        return KeptColumns(tuple(j for j in range(len(data.schema)) if j not in dropped))


def _sample(random: JavaRandom, count: int, among: int) -> list[int]:
    """A few by a shuffle that stops early, and more by skipping ahead, as in Vitter's method A (1984)."""
    if count <= 0.2 * among:
        return without_replacement(random, np.arange(among), count)[0].tolist()
    drawn, place = [], 0
    for wanted in range(count, 0, -1):
        bar, chance = 1 - random.next_double(), 1.0
        while (chance := chance * (among - place - wanted) / (among - place)) > bar:
            place += 1
        drawn.append(place)
        place += 1
    return drawn
