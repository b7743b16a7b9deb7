"""A column for each choice of a question that allows several."""

from collections.abc import Mapping

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.data.arrays import check_cells
from workbench.data.choices import MARKS, choices_in, likeliest_mark
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, Kind, Schema

from ..picking import ColumnFilter
from ..rules import ColumnRule

# English on purpose: labels of the data.
_LABELS = ("no", "yes")


class TickedChoices(ColumnRule, stored_as="TickedChoices"):
    choices: tuple[str, ...]
    mark: str

    def check(self) -> None:
        if self.mark not in MARKS:
            raise ValueError("not a mark between choices")

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        check_cells(len(values), len(self.choices))
        texts, codes = _distinct(attribute, values)
        ticked = [set(choices_in(text, self.mark)) for text in texts]
        return [
            Column(
                Attribute.nominal(f"{attribute.name}={choice}", _LABELS),
                np.array([*(choice in each for each in ticked), MISSING_LABEL], dtype=np.int32)[codes],
            )
            for choice in self.choices
        ]

    def wider_input(self, name: str, later: Mapping[str, Attribute]) -> Attribute:
        # New rows bring the known choices in new combinations.
        return Attribute(name, Kind.STRING)


class SplitChoices(ColumnFilter):
    name = "workbench.filters.unsupervised.attribute.SplitChoices"
    group = "Types"
    summary = tr("Gives each choice in answers such as Dog;Cat or 1,3 a column of its own, with yes or no.")
    kinds = (Kind.NOMINAL, Kind.STRING)

    def takes_class(self, picked_alone: bool) -> bool:
        return False

    def learns(self, schema: Schema) -> bool:
        """The choices are the form's, as labels are, and tell nothing of the rows."""
        return False

    def rule(self, data: Dataset, index: int) -> TickedChoices | None:
        texts = _distinct(data.schema[index], data.column(index))[0]
        mark = likeliest_mark(texts)
        if not any(mark in text for text in texts):
            return None
        choices = [*dict.fromkeys(choice for text in texts for choice in choices_in(text, mark))]
        if all(choice.isdecimal() for choice in choices):
            choices.sort(key=lambda choice: (len(choice), choice))
        return TickedChoices(tuple(choices), mark) if choices else None


def _distinct(attribute: Attribute, values: Array) -> tuple[list[str], Array]:
    """The texts, and each row's position among them."""
    if attribute.is_nominal:
        return list(attribute.labels), values
    positions: dict[str, int] = {}
    codes = [MISSING_LABEL if text is None else positions.setdefault(text, len(positions)) for text in values]
    return list(positions), np.array(codes, dtype=np.int32)
