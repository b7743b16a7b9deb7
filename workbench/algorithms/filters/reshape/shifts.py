"""Replace attributes with their values, or their changes, some rows away in time."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from workbench.data import Array, Note, Role
from workbench.data.arrays import check_cells
from workbench.data.roles.keys import key_codes
from workbench.data.series import Timeline
from workbench.language import tr, trn
from workbench.plugins import Column, Dataset, Integer, Kind, Progress, Schema, Switch, WorkbenchError
from workbench.plugins.ranges import ALL, Columns, pick
from workbench.plugins.reshaping import FittedReshape, Horizon, Reshaped, Reshaper
from workbench.wording import listed

from .columns import adding_roles, unused
from .history import after_recent, usual_gap


class Shifted(FittedReshape, stored_as="Shifted"):
    """`names` has each new name by the old one. Without a `time`, the rows are in order as they stand.

    New rows look back to `recent` where they follow it within `longest_gap`.
    """

    names: dict[str, str]
    steps: int
    subtracts: bool
    carried: tuple[str, ...]
    time: str
    within: tuple[str, ...]
    recent: Dataset | None = None
    longest_gap: float = 0.0

    def timeline(self, data: Dataset) -> Timeline:
        """It runs backwards where the values come from later rows."""
        times = data.numbers(self.time) if self.time else np.arange(len(data), dtype=float)
        line = Timeline(times, key_codes(data, self.within))
        places = np.full(len(data), np.nan)
        places[line.order] = line.places
        return line if self.steps <= 0 else Timeline(-places, line.groups)

    def shifted(self, data: Dataset, past: Dataset) -> tuple[Dataset, Array]:
        """`data` are the last rows of `past`. It also gives which of them have a row that far away."""
        check_cells(len(past), len(self.names))
        line, own, changes = self.timeline(past), slice(len(past) - len(data), None), {}
        for old, new in self.names.items():
            attribute, values = past.schema[old], past.column(old)
            cells = line.earlier(values, abs(self.steps), attribute.missing_column(1)[0])
            if self.subtracts:
                with np.errstate(over="ignore"):
                    cells = np.nan_to_num(values - cells, nan=np.nan)
            changes[data.schema.index(old)] = [Column(replace(attribute, name=new), cells[own])]
        table = data.replacing(changes)
        reaches = line.earlier(np.ones(len(past), bool), abs(self.steps), False)[own]
        return adding_roles(table, self.fitting_roles(table)), reaches

    def reshape(self, data: Dataset) -> Reshaped:
        past = data
        if self.recent is not None:
            horizon = Horizon(self.time, self.within, -self.steps)
            past = after_recent(data, self.recent, horizon, tuple(self.names), self.longest_gap)
        table, reaches = self.shifted(data, past)
        if not (short := int((~reaches).sum())):
            return Reshaped(table)
        text = trn(
            "{n} row has no row that far away in time, so it lacks {names}.",
            "{n} rows have no row that far away in time, so they lack {names}.",
            short,
            names=listed([*self.names.values()], 3),
        )
        return Reshaped(table, (Note(text, warning=True),))

    def fitting_roles(self, data: Dataset) -> dict[str, Role]:
        return {name: Role.CARRIED for name in self.carried if name != data.schema.class_name}

    def needed_names(self) -> tuple[str, ...]:
        return (self.time, *self.within) if self.time else self.within


class TimeSeriesTranslate(Reshaper):
    name = "weka.filters.unsupervised.attribute.TimeSeriesTranslate"
    summary = tr(
        "Replaces each value with the one from some rows earlier. To forecast, EarlierValues does more."
    )
    combines_rows = True
    subtracts: ClassVar[bool] = False

    attributes = Columns(
        "-R", "", tr("Attributes"), tr("The attributes to work on."), weka="attributeIndices"
    )
    steps = Integer(
        "-I",
        -1,
        tr("Rows away"),
        tr("-1 is the row before. Values from later rows are carried, and never learned from."),
        weka="instanceRange",
    )
    drops_ends = Switch(
        "-M",
        False,
        tr("Drop rows at the edge"),
        tr("Remove the rows that have no row that far away."),
        weka="!fillWithMissing",
    )
    invert = Switch(
        "-V",
        False,
        tr("All but these"),
        tr("Work on the attributes that are not picked."),
        advanced=True,
        weka="invertSelection",
    )

    @property
    def makes_rows(self) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> Shifted:
        schema, taken = data.schema, set(data.schema.names)
        time, within = next(iter(schema.with_role(Role.TIME)), ""), tuple(schema.with_role(Role.GROUP))
        mark = " d" if self.subtracts else ""
        names = {name: unused(f"{name}{mark}{self.steps:+}", taken) for name in self._sources(schema)}
        carried = tuple(
            new for old, new in names.items() if self.steps > 0 or schema.role(old) is Role.CARRIED
        )
        fitted = Shifted(names, self.steps, self.subtracts, carried, time, within)
        if not time or self.steps >= 0:
            return fitted
        line = fitted.timeline(data)
        recent = data.select(map(schema.index, (time, *within, *names))).take(
            line.order[line.left < -self.steps]
        )
        return replace(fitted, recent=recent, longest_gap=usual_gap(line))

    def training_rows(self, fitted: FittedReshape, data: Dataset) -> Reshaped:
        assert isinstance(fitted, Shifted)
        table, reaches = fitted.shifted(data, data)
        if self.drops_ends and not reaches.any():
            raise WorkbenchError(tr("{title} would remove every instance.", title=self.title()))
        notes = [
            Note(tr("The rows are taken in the order of {time}.", time=fitted.time))
            if fitted.time
            else Note(tr("No attribute has the role time, so the rows are taken in the table's order."))
        ]
        if self.steps > 0:
            text = tr(
                "Later rows are not known in time, so these are carried: {names}. One of them can be the class.",
                names=listed(fitted.carried, 3),
            )
            notes.append(Note(text))
        return Reshaped(table.take(reaches) if self.drops_ends else table, tuple(notes))

    def _sources(self, schema: Schema) -> list[str]:
        picked = set(pick(self.attributes, schema))
        roles = (Role.INPUT,) if self.invert or self.attributes == ALL else (Role.INPUT, Role.CARRIED)
        sources = [
            attribute.name
            for j, attribute in enumerate(schema)
            if (j in picked) != self.invert
            and schema.role(attribute.name) in roles
            and (attribute.kind is Kind.NUMERIC or not self.subtracts)
        ]
        if not sources:
            raise WorkbenchError(
                tr("{title} has no attribute to work on.", title=self.title()),
                tr("Pick inputs under Attributes (-R). For the past of the class, use EarlierValues."),
            )
        return sources


class TimeSeriesDelta(TimeSeriesTranslate):
    name = "weka.filters.unsupervised.attribute.TimeSeriesDelta"
    summary = tr("Replaces each number with how much it has changed since some rows earlier.")
    subtracts = True
