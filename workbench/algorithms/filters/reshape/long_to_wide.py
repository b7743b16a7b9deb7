"""Spread the values of one column over a column for each label of another."""

import numpy as np

from workbench.data import Note
from workbench.language import tr, translatable
from workbench.plugins import Choice, Dataset, Kind, Progress, WorkbenchError
from workbench.plugins.ranges import Columns, OneColumn
from workbench.plugins.reshaping import FittedReshape, Reshaped, Reshaper
from workbench.wording import listed, quoted

from .columns import cells_at, check_size, keys_in, new_table, unused
from .grouping import LATEST, SAME, Groups, renamed
from .join import ASK
from .matching import distinct_texts, key_text

MEAN, SUM = translatable("take the mean"), translatable("add them up")
_WAYS = {ASK: SAME, MEAN: "mean", SUM: "sum"}


class Spread(FittedReshape, stored_as="LongToWide"):
    """`kept` pairs a column with how it is summed up, and `made` a label of `names` with its new column."""

    keys: tuple[str, ...]
    names: str
    values: str
    repeats: str
    kept: tuple[tuple[str, str], ...]
    made: tuple[tuple[str, str], ...]

    def reshape(self, data: Dataset) -> Reshaped:
        cells = Groups(data, (*self.keys, self.names))
        if self.repeats == ASK and (cells.sizes > 1).any():
            row = int(np.flatnonzero(cells.sizes[cells.codes] > 1)[0])
            key = quoted(key_text(cells.data, (*self.keys, self.names), row))
            raise WorkbenchError(
                tr("Several rows are for {key}, and there is one cell for them.", key=key),
                tr("What should happen? Choose it under If several rows fit one cell (-repeats)."),
            )
        rows = Groups(cells.data, self.keys)
        check_size(len(rows.sizes), len(self.keys) + len(self.kept) + len(self.made))
        labels, places = distinct_texts(cells.data, self.names)
        grid = np.full((len(labels) + 1, len(rows.sizes)), -1)
        grid[places, rows.codes] = cells.codes
        lines = {label: line for line, label in enumerate(labels)}
        values = Dataset.of([cells.summary(self.values, _WAYS[self.repeats])])
        columns = [*(rows.summary(name, SAME) for name in self.keys), *(rows.summary(*k) for k in self.kept)]
        columns += [
            renamed(cells_at(values, self.values, grid[lines.get(old, -1)]), new) for old, new in self.made
        ]
        notes = cells.notes()
        if unknown := sorted(lines.keys() - dict(self.made).keys()):
            text = tr("Left out {labels}, which the model has not seen.", labels=listed(unknown))
            notes.append(Note(text, warning=True))
        target = data.schema.class_name
        target = self.made[-1][1] if target in (self.names, self.values) else target
        return Reshaped(new_table(data, columns, target), tuple(notes))

    def needed_names(self) -> tuple[str, ...]:
        return (*self.keys, self.names, self.values)

    def needs(self) -> str:
        return tr(
            "It gives one answer for each {keys}, and needs all the rows of each at once, to set them side by side.",
            keys=listed(self.keys),
        )


class LongToWide(Reshaper):
    name = "workbench.filters.reshape.LongToWide"
    summary = tr(
        "Turns a row for each pupil and subject into a row for each pupil, with a column for each subject."
    )
    combines_rows = True

    keys = Columns("-K", "", tr("One row for each"), tr("Rows that agree in these become one."))
    names = OneColumn("-N", "", tr("One column for each"), tr("Each of its values names a new column."))
    values = OneColumn("-V", "", tr("Filled with"), tr("The column whose values go into the new ones."))
    repeats = Choice(
        "-repeats",
        ASK,
        tr("If several rows fit one cell"),
        tr("Of labels, the commonest is taken."),
        {ASK: "ask", MEAN: "mean", SUM: "sum"},
    )

    def fit(self, data: Dataset, progress: Progress) -> Spread:
        schema = data.schema
        keys, names, values = (keys_in(text, schema) for text in (self.keys, self.names, self.values))
        used = (*keys, *names, *values)
        if not (keys and len(names) == len(values) == 1 and len(set(used)) == len(used)):
            raise WorkbenchError(
                tr("This takes different columns for the rows, for the new columns and for their values."),
                tr("Pick One row for each (-K), One column for each (-N) and Filled with (-V)."),
            )
        if self.repeats == SUM and schema[values[0]].kind is not Kind.NUMERIC:
            raise WorkbenchError(
                tr("Only numbers can be added up, and {name} has none.", name=quoted(values[0]))
            )
        rows = Groups(Groups(data, (*keys, *names)).data, keys)
        labels = distinct_texts(rows.data, names[0])[0]
        if not labels:
            raise WorkbenchError(tr("No row has a value of {names}.", names=listed(names)))
        check_size(len(rows.sizes), len(labels))
        others = [name for name in schema.names if name not in used]
        ways = {n: SAME if rows.agree_in(n) else LATEST if rows.happen_in_turn(n) else "" for n in others}
        notes = []
        if ways.get(target := schema.class_name or "") == "":
            ways[target] = "mean"
            text = tr(
                "{name} differs within a new row, so its mean or its commonest label is taken.",
                name=quoted(target),
            )
            notes.append(Note(text, warning=True))
        kept = tuple((name, way) for name, way in ways.items() if way)
        taken = set(schema.names)
        # A bare number or date says little as a name.
        prefix = f"{values[0]}_" if schema[names[0]].is_numeric else ""
        made = tuple((label, unused(prefix + label, taken)) for label in labels)
        if dropped := [name for name, way in ways.items() if not way]:
            notes.append(
                Note(tr("Left out {names}, whose values differ within a new row.", names=listed(dropped)))
            )
        return Spread(keys, names[0], values[0], self.repeats, kept, made, notes=tuple(notes))
