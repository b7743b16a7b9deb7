"""Columns that look back along the time, and the last training rows, to which new rows look back."""

from dataclasses import replace

import numpy as np

from workbench.data import Note, Role
from workbench.data.arrays import is_missing
from workbench.data.cells import cell_text
from workbench.data.open_labels import align_openly
from workbench.data.roles.keys import key_codes
from workbench.data.series import Timeline
from workbench.language import tr, trn
from workbench.plugins import Column, Dataset, Kind, WorkbenchError
from workbench.plugins.reshaping import FittedReshape, Horizon, Reshaped
from workbench.storage.soundness import require
from workbench.wording import listed, quoted

from .columns import adding_roles, before_the_class, check_size
from .looking_back import Look, coming_times, timeline_of
from .matching import key_text

_MOST_COMING_ROWS = 100_000


class History(FittedReshape, stored_as="EarlierValues"):
    """`recent` has the last rows of each group, in all the columns, and `longest_gap` is their longest usual step.

    `unknown` are the inputs that nobody knows ahead of time, and `planned` those that somebody does.
    """

    horizon: Horizon
    looks: tuple[Look, ...]
    recent: Dataset
    longest_gap: float
    unknown: tuple[str, ...]
    planned: tuple[str, ...]

    @property
    def reach(self) -> int:
        return max(look.reach for look in self.looks)

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(look.source for look in self.looks))

    def looks_back(self) -> Horizon:
        return self.horizon

    def added_to(self, data: Dataset, past: Dataset, line: Timeline) -> Dataset:
        """`data` are the last rows of `past`."""
        check_size(len(past), len(data.schema) + len(self.looks))
        own = slice(len(past) - len(data), None)
        columns = (look.column(past, line) for look in self.looks)
        table = before_the_class(data, (Column(attribute, values[own]) for attribute, values in columns))
        return adding_roles(table, self.fitting_roles(table))

    def fitting_roles(self, data: Dataset) -> dict[str, Role]:
        roles = dict.fromkeys(data.schema.with_role(Role.TIME), Role.INPUT)
        roles |= {name: Role.CARRIED for name in self.unknown if name != data.schema.class_name}
        return roles | {self.horizon.time: Role.TIME}

    def reshape(self, data: Dataset) -> Reshaped:
        past = after_recent(data, self.recent, self.horizon, self.sources, self.longest_gap)
        line, own = timeline_of(past, self.horizon), slice(len(past) - len(data), None)
        self._check_horizon(past, line)
        has_past = np.zeros(len(past), bool)
        has_past[line.order] = line.places >= self.reach
        if len(data) and not has_past[own].any():
            raise WorkbenchError(tr("No new row has enough rows before it to look back on."), self.needs())
        table, short = self.added_to(data, past, line), int((~has_past[own]).sum())
        if not short:
            return Reshaped(table)
        text = trn(
            "{n} row has too few rows before it to look back on, so it gets no answer and is left out.",
            "{n} rows have too few rows before them to look back on, so they get no answer and are left out.",
            short,
        )
        return Reshaped(table.take(has_past[own]), (Note(text, warning=True),))

    def _check_horizon(self, past: Dataset, line: Timeline) -> None:
        """Rows may be blank at the end, but only as many as it sees ahead."""
        is_known = np.any([~is_missing(past.column(name)) for name in self.sources], axis=0)[line.order]
        counted = np.arange(len(is_known))
        latest = np.maximum.accumulate(np.where(is_known, counted, -1))
        blanks = np.minimum(counted - latest, line.places + 1)
        if len(beyond := line.order[(line.left == 0) & (blanks > self.horizon.steps)]):
            key = quoted(key_text(past, (*self.horizon.within, self.horizon.time), beyond[0]))
            text = tr(
                "The row for {key} lies too far beyond the last known {names}.",
                key=key,
                names=listed(self.sources),
            )
            raise WorkbenchError(text, self.needs())

    def coming_rows(self) -> Dataset | None:
        recent, (time, steps) = self.recent, (self.horizon.time, self.horizon.steps)
        if self.planned or not len(recent):
            return None
        line = timeline_of(recent, self.horizon)
        times = line.times[line.order]
        # A group that ended long ago has no next row.
        is_alive = times >= times.max() - self.longest_gap
        ends = np.flatnonzero((line.left == 0) & (line.places + 1 >= max(self.reach, 2)) & is_alive)
        if not 0 < len(ends) * steps <= _MOST_COMING_ROWS:
            return None
        pasts = [tuple(times[end - line.places[end] : end + 1]) for end in ends]
        is_date = recent.schema[time].kind is Kind.DATE
        coming = {past: coming_times(np.array(past), steps, is_date) for past in set(pasts)}
        rows = recent.take(np.repeat(line.order[ends], steps))
        kept = {name: rows.column(name) for name in self.horizon.within} | {
            time: np.concatenate([coming[past] for past in pasts])
        }
        blank = rows.select(Column(a, kept.get(a.name, a.missing_column(len(rows)))) for a in rows.schema)
        return self.transform(replace(blank, row_ids=np.full(len(rows), -1)))

    def needed_names(self) -> tuple[str, ...]:
        return (self.horizon.time, *self.horizon.within)

    def needs(self) -> str:
        time = self.recent.schema[self.horizon.time]
        end = cell_text(time, np.fmax.reduce(self.recent.column(time.name), initial=np.nan))
        facts = {"keys": listed(self.needed_names()), "names": listed(self.sources), "end": end}
        ahead = trn(
            "New rows need {keys}. The model knows {names} up to {end}, and sees {n} step beyond the last known value.",
            "New rows need {keys}. The model knows {names} up to {end}, and sees {n} steps beyond the last known value.",
            self.horizon.steps,
            **facts,
        )
        later = trn(
            "For a later row, give the {n} row before it too, with what is known of {names}.",
            "For a later row, give the {n} rows before it too, with what is known of {names}.",
            self.reach,
            names=facts["names"],
        )
        return f"{ahead} {later}"

    def check(self) -> None:
        require(self.looks, all(name in self.recent.schema for name in (*self.needed_names(), *self.sources)))


def after_recent(
    data: Dataset, recent: Dataset, horizon: Horizon, sources: tuple[str, ...], longest_gap: float
) -> Dataset:
    """The new rows, after those remembered ones that lead up to them without a break."""
    time, within = horizon.time, horizon.within
    names = (time, *within, *sources)
    new = data.select(map(data.schema.index, names))
    old = align_openly(recent, new.schema).data
    both = Dataset.of(Column(a, np.concatenate([old.column(a.name), new.column(a.name)])) for a in old.schema)
    groups, times = key_codes(both, within), both.numbers(time)
    is_old = np.arange(len(both)) < len(old)
    starts, ends = (np.full(groups.max(initial=0) + 2, np.nan) for _ in range(2))
    np.fmin.at(starts, groups[~is_old], times[~is_old])
    is_before = is_old & (times < starts[groups])
    np.fmax.at(ends, groups[is_before], times[is_before])
    return both.take(~is_old | (is_before & (starts - ends <= longest_gap)[groups]))


def usual_gap(line: Timeline) -> float:
    """The longest step in time that is no break in a series."""
    gaps = line.gaps()
    return 0.0 if np.isnan(gaps).all() else 1.5 * float(np.nanquantile(gaps, 0.95))
