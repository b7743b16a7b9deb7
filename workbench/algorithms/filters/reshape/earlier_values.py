"""Earlier values, their changes and their means, with which a learner can predict ahead."""

from collections.abc import Iterator

import numpy as np

from workbench.data import Note, Role
from workbench.data.arrays import is_missing
from workbench.data.series import Timeline
from workbench.language import tr, trn
from workbench.plugins import Dataset, Integer, Kind, Progress, Schema, Switch, WorkbenchError
from workbench.plugins.ranges import Columns, OneColumn
from workbench.plugins.reshaping import FittedReshape, Horizon, Reshaped, Reshaper
from workbench.wording import listed

from .columns import check_size, keys_in, names_in, unused
from .history import History, usual_gap
from .looking_back import CHANGE, LAG, MEAN, Look, timeline_of

_MOST_STEPS = 1_000
_ROWS_FOR_CALENDAR = 12


class EarlierValues(Reshaper):
    name = "workbench.filters.reshape.EarlierValues"
    summary = tr(
        "Gives each row the values from earlier rows in time, so that a learner can forecast. "
        "A step is one row, such as a day or a month."
    )
    combines_rows = True

    attributes = Columns(
        "-R", "", tr("Look back at"), tr("The columns whose past helps."), tr("The class"), Role.CLASS
    )
    time = OneColumn(
        "-T", "", tr("Time"), tr("The date or number that orders the rows."), tr("As guessed"), Role.TIME
    )
    within = Columns(
        "-G",
        "",
        tr("Within each"),
        tr("Such as the shop, where the table holds several series."),
        tr("The group, if there is one"),
        Role.GROUP,
    )
    ahead = Integer(
        "-ahead",
        1,
        tr("Steps ahead"),
        tr("How far to predict. Nothing nearer than this many rows back is used."),
        low=1,
        high=_MOST_STEPS,
    )
    count = Integer(
        "-lags",
        3,
        tr("Earlier values"),
        tr("How many in a row, from the latest on."),
        low=0,
        high=_MOST_STEPS,
    )
    window = Integer(
        "-mean",
        0,
        tr("Rolling mean of"),
        tr("How many of the latest values to take the mean of."),
        low=0,
        high=_MOST_STEPS,
        low_means=tr("None"),
    )
    change = Switch("-change", False, tr("Latest change"), tr("The latest value minus the one before it."))
    planned = Columns(
        "-known",
        "",
        tr("Known in advance"),
        tr("Such as holidays or prices. The other inputs are carried, since a forecast cannot know them."),
        tr("Only the time"),
    )

    @property
    def makes_rows(self) -> bool:
        return False

    def fit(self, data: Dataset, progress: Progress) -> History:
        schema = data.schema
        horizon = self._horizon(schema)
        keys = (horizon.time, *horizon.within)
        sources = [name for name in self._picked("attributes", schema) if name not in keys]
        looks = tuple(self._looks(sources, schema))
        if not looks:
            raise WorkbenchError(
                tr("With these settings there is nothing to look back at."),
                tr("Pick Look back at (-R), and ask for some Earlier values (-lags)."),
            )
        check_size(len(data), len(schema) + len(looks))
        line, reach = timeline_of(data, horizon), max(look.reach for look in looks)
        if not (line.places >= reach).any():
            text = trn("No row has {n} row before it.", "No row has {n} rows before it.", reach)
            raise WorkbenchError(text, tr("Look less far back, or pick less under Within each (-G)."))
        others = [schema.names[j] for j in schema.inputs if schema.names[j] not in keys]
        planned = tuple(name for name in names_in(self.planned, schema) if name in others)
        unknown = tuple(name for name in others if name not in planned)
        recent = _recent(data, line, sources, max(reach, _ROWS_FOR_CALENDAR))
        return History(horizon, looks, recent, usual_gap(line), unknown, planned)

    def training_rows(self, fitted: FittedReshape, data: Dataset) -> Reshaped:
        assert isinstance(fitted, History)
        table = fitted.added_to(data, data, timeline_of(data, fitted.horizon))
        text = trn(
            "Each row sees only what lies {n} step or more before it by {time}.",
            "Each row sees only what lies {n} steps or more before it by {time}.",
            self.ahead,
            time=fitted.horizon.time,
        )
        carried = tr(
            "A forecast cannot know {names}, so they are now carried. Pick any that it can under Known in advance.",
            names=listed(fitted.unknown, 4),
        )
        return Reshaped(table, (Note(text), Note(carried)) if fitted.unknown else (Note(text),))

    def _picked(self, option: str, schema: Schema) -> tuple[str, ...]:
        return keys_in(self.options()[option].bound(getattr(self, option), schema), schema)

    def _horizon(self, schema: Schema) -> Horizon:
        time, within = self._picked("time", schema), self._picked("within", schema)
        if len(time) != 1 or not schema[time[0]].is_numeric or time[0] == schema.class_name:
            raise WorkbenchError(
                tr("Earlier values need one date or number that orders the rows, other than the class."),
                tr("Pick it under Time (-T)."),
            )
        if schema.class_name in within:
            raise WorkbenchError(tr("Looking back within each class would give the class away."))
        return Horizon(time[0], tuple(name for name in within if name != time[0]), self.ahead)

    def _looks(self, sources: list[str], schema: Schema) -> Iterator[Look]:
        taken, ahead = set(schema.names), self.ahead
        for name in sources:
            for steps in range(ahead, ahead + self.count):
                yield Look(unused(f"{name}_{LAG}{steps}", taken), name, LAG, steps)
            if schema[name].kind is Kind.NUMERIC and self.change:
                yield Look(unused(f"{name}_{CHANGE}", taken), name, CHANGE, ahead, 2)
            if schema[name].kind is Kind.NUMERIC and self.window:
                yield Look(unused(f"{name}_{MEAN}{self.window}", taken), name, MEAN, ahead, self.window)


def _recent(data: Dataset, line: Timeline, sources: list[str], count: int) -> Dataset:
    """Each group's last rows, up to the last that has a value."""
    is_known = np.any([~is_missing(data.column(name)) for name in sources], axis=0)
    ends = np.full(line.groups.max() + 2, np.nan)
    np.fmax.at(ends, line.groups[is_known], line.times[is_known])
    lived = Timeline(np.where(line.times <= ends[line.groups], line.times, np.nan), line.groups)
    return data.take(lived.order[lived.left < count])
