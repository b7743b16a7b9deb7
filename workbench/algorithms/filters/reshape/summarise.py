"""One row for each group of rows."""

from workbench.data import Note, Role
from workbench.language import tr, translatable, trn
from workbench.plugins import Attribute, Choice, Column, Dataset, Kind, Progress, Switch, WorkbenchError
from workbench.plugins.ranges import Columns
from workbench.plugins.reshaping import FittedReshape, Reshaped, Reshaper
from workbench.wording import listed

from .columns import check_size, keys_in, names_in, new_table, unused
from .grouping import COMMONEST, LATEST, OF_NUMBERS, SAME, Groups, renamed, start_of

EXACT = translatable("exact value")
PERIODS = (
    translatable("day"),
    translatable("week"),
    translatable("month"),
    translatable("quarter"),
    translatable("year"),
)


class Summaries(FittedReshape, stored_as="Summaries"):
    """Each of `made` is a new column's name, the old column, and how that is summed up."""

    keys: tuple[str, ...]
    period: str
    count_name: str
    made: tuple[tuple[str, str, str], ...]

    def reshape(self, data: Dataset) -> Reshaped:
        groups = _groups(data, self.keys, self.period)
        check_size(len(groups.sizes), len(self.keys) + 1 + len(self.made))
        columns = [groups.summary(name, SAME) for name in self.keys]
        columns.append(Column(Attribute(self.count_name), groups.sizes))
        columns += [renamed(groups.summary(old, how), new) for new, old, how in self.made]
        target = data.schema.class_name
        target = next((new for new, old, _ in self.made if old == target), target)
        text = trn(
            "{before:,} rows became {n}: one for each {keys}.",
            "{before:,} rows became {n}: one for each {keys}.",
            len(groups.sizes),
            before=len(groups.data),
            keys=listed(self.keys),
        )
        return Reshaped(new_table(data, columns, target), (Note(text), *groups.notes()))

    def fitting_roles(self, data: Dataset) -> dict[str, Role]:
        """A sum of the class would give its mean away. A group of one row ties nothing."""
        schema = data.schema
        origins = [old for new, old, _ in self.made if new == schema.class_name]
        carried = [new for new, old, _ in self.made if old in origins and new != schema.class_name]
        carried += [name for name in schema.with_role(Role.GROUP) if self.keys == (name,)]
        return dict.fromkeys(carried, Role.CARRIED)

    def needed_names(self) -> tuple[str, ...]:
        return self.keys

    def needs(self) -> str:
        return tr(
            "It gives one answer for each {keys}, and needs all the rows of each at once, to summarise them.",
            keys=listed(self.keys),
        )


class Summarise(Reshaper):
    name = "workbench.filters.reshape.Summarise"
    summary = tr(
        "Makes one row for each group, such as a customer or a month: its count of rows, the means or sums "
        "of its numbers, and its commonest labels."
    )
    combines_rows = True

    keys = Columns("-K", "", tr("One row for each"), tr("Rows that agree in these become one."))
    period = Choice(
        "-period",
        EXACT,
        tr("Group dates by"),
        tr("For a date among those columns. Weeks start on Monday."),
        {EXACT: "exact"} | {period: period for period in PERIODS},
    )
    attributes = Columns(
        "-R",
        "",
        tr("Columns to summarise"),
        tr(
            "The class always is. A column that is the same throughout each group stays as it is, unless picked."
        ),
        tr("All the others"),
    )
    mean = Switch("-no-mean", True, tr("Mean"), tr("Give the mean of each column of numbers."))
    sum = Switch("-sum", False, tr("Sum"), tr("Give the sum of each column of numbers."))
    min = Switch("-min", False, tr("Smallest"), tr("Give the smallest number, or the earliest date."))
    max = Switch("-max", False, tr("Largest"), tr("Give the largest number, or the latest date."))
    median = Switch("-median", False, tr("Median"), tr("Give the middle value of each column of numbers."))

    def fit(self, data: Dataset, progress: Progress) -> Summaries:
        schema = data.schema
        if not (keys := keys_in(self.keys, schema)):
            raise WorkbenchError(
                tr("It is not yet clear which rows belong together."), tr("Pick One row for each (-K).")
            )
        groups, picked = _groups(data, keys, self.period), names_in(self.attributes, schema)
        taken, made, dropped = set(schema.names), [], []
        for name in (name for name in schema.names if name not in keys):
            if not picked or name in picked or schema.role(name) in (Role.CLASS, Role.GROUP, Role.TIME):
                ways = self._ways(groups, name, name in picked)
                made += [(unused(f"{name}_{w}", taken) if w in OF_NUMBERS else name, name, w) for w in ways]
                dropped += [] if ways else [name]
        text = tr("Left out {names}, for which there is no summary.", names=listed(dropped))
        # English on purpose, as the names of attributes are.
        count = unused("count", taken)
        return Summaries(keys, self.period, count, tuple(made), notes=(Note(text),) if dropped else ())

    def _ways(self, groups: Groups, name: str, is_picked: bool) -> list[str]:
        kind, role = groups.data.schema[name].kind, groups.data.schema.role(name)
        is_tie = role in (Role.GROUP, Role.TIME)
        if (is_tie or not is_picked) and groups.agree_in(name):
            return [SAME]
        if groups.happen_in_turn(name):
            return [LATEST]
        if kind is Kind.RELATIONAL or role is Role.GROUP or (role is Role.CARRIED and not is_picked):
            return []
        ways = [way for way in OF_NUMBERS if getattr(self, way)]
        if kind is Kind.DATE:
            ways = [way for way in ways if way in ("min", "max")]
        elif kind is not Kind.NUMERIC:
            return [COMMONEST] if kind is Kind.NOMINAL or is_picked or role is Role.CLASS else []
        return ways or (["mean"] if role is Role.CLASS else [])


def _groups(data: Dataset, keys: tuple[str, ...], period: str) -> Groups:
    schema = data.schema
    dates = [name for name in keys if period != EXACT and schema[name].kind is Kind.DATE]
    starts = {
        schema.index(name): [Column(schema[name], start_of(data.column(name), period))] for name in dates
    }
    return Groups(data.replacing(starts), keys)
