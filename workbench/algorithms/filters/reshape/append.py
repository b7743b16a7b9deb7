"""Add the rows of another table, by the names of the columns."""

from dataclasses import replace

import numpy as np

from workbench.data import Note
from workbench.data.alignment import matching_names
from workbench.data.open_labels import align_openly
from workbench.language import tr, translated, trn
from workbench.models.extent import span
from workbench.models.same_units import in_units_of
from workbench.plugins import Column, Dataset, Progress, WorkbenchError
from workbench.plugins.other_table import TableOption
from workbench.plugins.reshaping import FittedReshape, Reshaped, Reshaper
from workbench.wording import listed, quoted

from .columns import check_size, fresh_ids


class Append(Reshaper):
    name = "workbench.filters.reshape.Append"
    summary = tr("Adds the rows of another table below these. Columns are matched by name, in any order.")

    table = TableOption("-T", tr("Other table"), tr("Its rows are copied into the project."))

    def fit(self, data: Dataset, progress: Progress) -> FittedReshape:
        return FittedReshape()

    def training_rows(self, fitted: FittedReshape, data: Dataset) -> Reshaped:
        table, schema = self.table.read(), data.schema
        title, shared = table.title, matching_names(table.rows.schema.names, schema)
        if not shared.keys() - {schema.class_name}:
            raise WorkbenchError(
                tr("{title} has none of these inputs.", title=title),
                tr("It has {names}.", names=listed(table.rows.schema.names, 12)),
            )
        check_size(len(data) + len(table.rows), len(schema))
        other, converted = in_units_of(table.rows, schema, lambda name: span(data.column(name)))
        alignment = align_openly(other, schema)
        for name, values in alignment.unseen.items():
            text = tr(
                "{name} is {kind} here, but {title} has {values} in it.",
                name=quoted(name),
                kind=translated(schema[name].kind),
                title=title,
                values=listed(values, 3),
            )
            raise WorkbenchError(text, tr("Mend that file, or first change the type here to nominal."))
        rows = alignment.data
        columns = (Column(a, np.concatenate([data.column(a.name), rows.column(a.name)])) for a in rows.schema)
        both = Dataset.of(columns, data.name, np.concatenate([data.weights, rows.weights]))
        ids = np.concatenate([data.row_ids, fresh_ids(data, len(rows))])
        both = replace(both, schema=rows.schema, row_ids=ids, description=data.description)
        added = trn(
            "Added {n} row of {title}, which has {matched:,} of the {count:,} columns.",
            "Added {n} rows of {title}, which has {matched:,} of the {count:,} columns.",
            len(rows),
            title=title,
            matched=len(shared),
            count=len(schema),
        )
        notes = [Note(added), *converted, *table.warnings]
        if absent := [name for name in schema.names if name not in shared]:
            notes.append(Note(tr("The added rows have no value of {names}.", names=listed(absent)), True))
        if extra := sorted(set(other.schema.names) - set(shared.values())):
            text = tr("Left out {names}, which only {title} has.", names=listed(extra), title=title)
            notes.append(Note(text, warning=True))
        return Reshaped(both, tuple(notes))
