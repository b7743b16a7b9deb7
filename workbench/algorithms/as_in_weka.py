"""What Weka's learners do that makes a result depend on a column's unit, for "As in Weka" to copy."""

import math
from collections.abc import Mapping
from typing import Any

from workbench.data import Kind
from workbench.data.cells import cell_text
from workbench.evaluation.randomness import JavaRandom
from workbench.formats.arff.tokens import quote
from workbench.language import tr
from workbench.plugins import Classifier, Dataset, Schema, Switch
from workbench.wording import rounded


class WithWekaChance(Classifier):
    """A learner in which Weka leaves something to the digits of the data: a seed, a tie or a cut."""

    weka_chance = Switch(
        "-weka-chance", False, tr("Chance as in Weka"),
        tr("Let the digits of the data settle draws and ties, as Weka does. Another unit then gives another model."),
        advanced=True,
    )  # fmt: skip

    def as_in_weka(self, schema: Schema) -> Mapping[str, Any]:
        return {"weka_chance": True}

    def generator(self, data: Dataset, seed: int) -> JavaRandom:
        return seeded_by_row(data, seed) if self.weka_chance else JavaRandom(seed)


def seeded_by_row(data: Dataset, seed: int, among: Any = None) -> JavaRandom:
    """Adds the hash of a random row's text to the seed. `among` has the positions to draw from."""
    rows = range(len(data)) if among is None else among
    row = int(rows[JavaRandom(seed).next_int(len(rows))])
    units = ",".join(_cell(data, row, index) for index in range(len(data.schema))).encode("utf-16-le", "replace")
    code = 0
    # The hash that is documented for java.lang.String.
    for unit in memoryview(units).cast("H"):
        code = (31 * code + unit) % 2**32
    return JavaRandom((code + 2**31) % 2**32 - 2**31 + seed)


def _cell(data: Dataset, row: int, index: int) -> str:
    attribute, value = data.schema[index], data.cell(row, index)
    if attribute.is_nominal:
        return quote(attribute.labels[value]) if value >= 0 else "?"
    if attribute.kind is Kind.NUMERIC:
        return rounded(value, 6)
    if attribute.kind is Kind.RELATIONAL or value is None or (attribute.is_numeric and math.isnan(value)):
        return "?"
    return quote(cell_text(attribute, value))
