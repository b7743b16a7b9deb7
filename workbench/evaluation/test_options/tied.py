"""What cross-validation and a split become where a plain shuffle would fool them."""

from dataclasses import replace
from typing import Any, Self

from workbench.data import Dataset
from workbench.data.roles.finding_ties import ties_of
from workbench.data.ties import RowTies
from workbench.language import tr, trn
from workbench.wording import exact, listed, quoted

from ..folds import Fold
from ..tied_folds import ahead_of_time, group_folds, group_split, time_folds, time_split
from .contract import FoldTest, TestOption
from .ways import Task, Way


def tied(plain: TestOption, ties: RowTies | None) -> TestOption:
    if ties is None:
        return plain
    if ties.times is not None:
        return ByTime(plain, ties.group_names, ties.time_name)
    return ByGroup(plain, ties.group_names)


class TiedTest(FoldTest):
    """`plain` is the test that was asked for, and so is what scripts and commands ask for again."""

    plain: TestOption
    group_names: tuple[str, ...]

    @property
    def is_one_split(self) -> bool:  # type: ignore[override]
        return self.plain.is_one_split

    @property
    def judges_clusters(self) -> bool:  # type: ignore[override]
        return self.plain.judges_clusters

    def honest_for(self, ties: RowTies | None) -> TestOption:
        return self.plain.honest_for(ties)

    def at_most(self, folds: int) -> Self:
        return replace(self, plain=self.plain.at_most(folds))

    @property
    def random_seed(self) -> int:
        return self.plain.random_seed

    def with_seed(self, seed: int) -> Self:
        return replace(self, plain=self.plain.with_seed(seed))

    def asked(self) -> tuple[Way, dict[str, Any]]:
        return self.plain.asked()

    def is_offered_for(self, task: Task) -> bool:
        return self.plain.is_offered_for(task)

    def flags(self) -> dict[str, Any]:
        return self.plain.flags()

    def call(self) -> tuple[str, tuple[Any, ...], dict[str, Any]]:
        return self.plain.call()

    def run_key(self) -> str:
        return f"{self.stored_as} {self.plain.run_key()}"

    def _setting(self, name: str) -> Any:
        return self.plain.asked()[1][name]

    def _ties(self, data: Dataset) -> RowTies:
        return data.ties or ties_of([data], data) or RowTies(data.row_ids[:0])


class ByGroup(TiedTest, stored_as="ByGroup"):
    """No group is on both sides. Without `group_names`, the groups are rows that are copies of each other."""

    @property
    def is_partition(self) -> bool:  # type: ignore[override]
        return self.plain.is_partition

    @property
    def is_seeded(self) -> bool:
        return self.plain.is_seeded

    def draw(self, data: Dataset) -> list[Fold]:
        groups = self._ties(data).groups_of(data.row_ids)
        if self.is_one_split:
            seed = self.random_seed if self.is_seeded else None
            return [group_split(groups, self._setting("percent") / 100, seed)]
        return group_folds(data, groups, self._setting("folds"), self.random_seed)

    def promise(self) -> str:
        if not self.group_names:
            return tr("Rows that are copies of each other are kept together.")
        if not self.is_one_split and self._setting("folds") is None:
            return tr("One {names} is left out at a time.", names=listed(self.group_names))
        return tr("Each {names} is kept together.", names=listed(self.group_names))

    def description(self) -> str:
        if not self.group_names:
            return tr("{test} with copies kept together", test=self.plain.description())
        if not self.is_one_split and self._setting("folds") is None:
            return tr("cross-validation with one {names} left out at a time", names=listed(self.group_names))
        return tr(
            "{test} with each {names} kept together",
            test=self.plain.description(),
            names=listed(self.group_names),
        )


class ByTime(TiedTest, stored_as="ByTime"):
    """Each model learns from the past only, and where there are groups, from other groups only."""

    time_name: str

    @property
    def is_seeded(self) -> bool:
        return False

    def draw(self, data: Dataset) -> list[Fold]:
        ties = self._ties(data)
        times, groups = (
            ties.times_of(data.row_ids),
            None if ties.groups is None else ties.groups_of(data.row_ids),
        )
        if self.is_one_split:
            folds = time_split(times, groups, self._setting("percent") / 100)
        else:
            folds = time_folds(times, groups, self._setting("folds"))
        return (
            ahead_of_time(folds, times, ties.series_of(data.row_ids), ties.ahead) if ties.ahead > 1 else folds
        )

    def promise(self) -> str:
        name = quoted(self.time_name)
        if self.group_names:
            names = listed(self.group_names)
            return tr(
                "Trains on the past by {name}, and keeps each {names} together.", name=name, names=names
            )
        if self.is_one_split or (periods := self._setting("folds")) is None:
            return tr("Trains on the past by {name}, and tests on the later part.", name=name)
        return tr(
            "Trains on the past by {name}, and tests on the later half of {count} periods.",
            name=name,
            count=periods,
        )

    def short_name(self) -> str:
        if self.is_one_split:
            return tr("by time, first {share}% to train", share=exact(self._setting("percent")))
        if (periods := self._setting("folds")) is None:
            return tr("by time, a step at a time")
        return trn("by time, {n} period", "by time, {n} periods", periods)

    def description(self) -> str:
        name = quoted(self.time_name)
        if self.is_one_split:
            share = exact(self._setting("percent"))
            text = tr("training on the first {share}% by {name}, testing on the rest", share=share, name=name)
        else:
            text = tr("training on the past by {name}, testing on what follows", name=name)
        if self.group_names:
            return tr("{test}, with each {names} kept to one side", test=text, names=listed(self.group_names))
        return text
