"""Stack several columns into one, with a column that says which each value came from."""

from dataclasses import replace

import numpy as np

from workbench.data import Role, align
from workbench.data.arrays import is_missing, object_array
from workbench.data.open_labels import align_openly
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, Kind, Progress, Schema, Text, WorkbenchError
from workbench.plugins.ranges import Columns
from workbench.plugins.reshaping import FittedReshape, Reshaped, Reshaper
from workbench.wording import listed

from .columns import adding_roles, cells_at, check_size, keys_in, new_table, unused


class Stack(FittedReshape, stored_as="WideToLong"):
    """`origin` names the group that ties the rows which were one, unless they have a group already."""

    stacked: tuple[str, ...]
    names: str
    values: str
    origin: str

    def reshape(self, data: Dataset) -> Reshaped:
        schema, count = data.schema, len(self.stacked)
        others = [name for name in schema.names if name not in self.stacked]
        check_size(len(data) * count, len(others) + 3)
        rows, parts = np.divmod(np.arange(len(data) * count), count)
        columns = [Column(Attribute(self.origin), rows + 1)] if self.origin else []
        columns += [cells_at(data, name, rows) for name in others]
        columns += [cells_at(self._headings(), self.names, parts), self._values(data)]
        table = new_table(
            data, columns, self.values if schema.class_name in self.stacked else schema.class_name
        )
        return Reshaped(adding_roles(table.with_weights(data.weights[rows]), self.fitting_roles(table)))

    def fitting_roles(self, data: Dataset) -> dict[str, Role]:
        return {self.origin: Role.GROUP} if self.origin else {}

    def _headings(self) -> Dataset:
        """As numbers or dates where all are, so that years can be the time."""
        words = Dataset.of([Column(Attribute(self.names, Kind.STRING), object_array(self.stacked))])
        for kind in (Kind.NUMERIC, Kind.DATE):
            if not (read := align(words, Schema((Attribute(self.names, kind),)))).unseen:
                return read.data
        return Dataset.of([Column(Attribute.nominal(self.names, self.stacked), np.arange(len(self.stacked)))])

    def _values(self, data: Dataset) -> Column:
        wanted, parts = Schema((replace(data.schema[self.stacked[0]], name=self.values),)), []
        for name in self.stacked:
            part = Dataset.of([Column(replace(data.schema[name], name=self.values), data.column(name))])
            part = align_openly(part, wanted).data
            wanted = part.schema
            parts.append(part.column(0))
        return Column(wanted[0], np.stack(parts, axis=1).ravel())

    def needs(self) -> str:
        return tr("It gives each new row an answer for each of {names}.", names=listed(self.stacked, 3))


class WideToLong(Reshaper):
    name = "workbench.filters.reshape.WideToLong"
    summary = tr("Turns a row for each town, with a column for each year, into a row for each town and year.")

    attributes = Columns("-R", "", tr("Columns to stack"), tr("Each of them gives a row."))
    names = Text("-N", "name", tr("Call their names"), tr("The new column that says which one it was."))
    values = Text("-V", "value", tr("Call their values"), tr("The new column that holds what was in them."))

    def fit(self, data: Dataset, progress: Progress) -> Stack:
        schema = data.schema
        stacked = keys_in(self.attributes, schema)
        if len(stacked) < 2:
            raise WorkbenchError(
                tr("Stacking takes at least two columns."), tr("Pick Columns to stack (-R).")
            )
        if len({(schema[name].kind, schema[name].unit) for name in stacked}) > 1:
            raise WorkbenchError(
                tr(
                    "{names} differ in type or unit, so they do not fit in one column.", names=listed(stacked)
                ),
                tr("Pick columns of one kind, or change their type first."),
            )
        if not (self.names.strip() and self.values.strip()):
            raise WorkbenchError(tr("The new attribute has no name."))
        taken = set(schema.names)
        groups = set(schema.with_role(Role.GROUP)) - set(stacked)
        is_tied = any(not is_missing(data.column(name)).any() for name in groups)
        # English on purpose, as the names of attributes are.
        origin = "" if is_tied else unused("original_row", taken)
        return Stack(stacked, unused(self.names, taken), unused(self.values, taken), origin)
