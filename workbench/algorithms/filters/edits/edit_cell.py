"""Correct one value."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from workbench.data import Array
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Attributes,
    Column,
    Dataset,
    FittedFilter,
    Integer,
    Kind,
    Progress,
    Text,
    WorkbenchError,
)
from workbench.plugins.capabilities import TABULAR
from workbench.wording import quoted

from ..picking import FixedColumnFilter
from ..rules import ColumnRule, ColumnRules
from ..types.reading import typed_date, typed_number


class AddLabel(ColumnRule, stored_as="AddLabel"):
    """`attribute` has the new label last. New rows may have it too."""

    attribute: Attribute

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        lacks_it = attribute.is_nominal and len(attribute.labels) < len(self.attribute.labels)
        return [Column(self.attribute if lacks_it else attribute, values)]

    def wider_input(self, name: str, later: Mapping[str, Attribute]) -> Attribute:
        return later.get(name, self.attribute)


class SetCells(ColumnRule, stored_as="SetCells"):
    rows: Array
    value: Any

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        changed = values.copy()
        changed[self.rows] = self.value
        return [Column(attribute, changed)]


class EditCell(FixedColumnFilter):
    name = "workbench.filters.unsupervised.instance.EditCell"
    group = "Edits"
    summary = tr("Changes one value, as typing in the table does.")
    kinds = (*TABULAR, Kind.STRING)
    by_hand = True
    names_rows = True

    row = Integer("-I", 0, tr("Row id"), tr("The instance's place in the opened file, counted from 0."))
    attributes = Attributes("-R", "", tr("Attribute"), tr("The attribute whose value changes."))
    value = Text("-N", "", tr("New value"), tr("A number, label, text or date. Blank or ? means missing."))

    def rule(self, data: Dataset, index: int) -> AddLabel | None:
        attribute, label = data.schema[index], self._label(data.schema[index])
        if attribute.is_nominal and label is not None and label not in attribute.codes:
            return AddLabel(replace(attribute, labels=(*attribute.labels, label)))
        return None

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        if self.row < 0:
            raise WorkbenchError(
                tr("This instance was made up by a filter, so it cannot be edited."),
                tr("Edit the rows that it came from."),
            )
        fitted, data = super().apply(data, progress)
        rows, chosen = data.row_ids == self.row, (data.schema[j] for j in self.chosen(data.schema))
        return fitted, ColumnRules({a.name: SetCells(rows, self._cell(a)) for a in chosen}).transform(data)

    def _label(self, attribute: Attribute) -> str | None:
        if self.value in attribute.codes:
            return self.value
        return None if self.value.strip() in ("", "?") else self.value.strip()

    def _cell(self, attribute: Attribute) -> Any:
        if (label := self._label(attribute)) is None:
            return attribute.missing_column(1)[0]
        if attribute.is_nominal:
            return attribute.codes[label]
        if attribute.kind is Kind.STRING:
            return self.value
        try:
            return typed_date(label) if attribute.kind is Kind.DATE else typed_number(label)
        except WorkbenchError as fault:
            name = quoted(attribute.name)
            message = (
                tr("{name} is a date.", name=name)
                if attribute.kind is Kind.DATE
                else tr("{name} is numeric.", name=name)
            )
            raise WorkbenchError(f"{message} {fault.message}", fault.advice) from fault
