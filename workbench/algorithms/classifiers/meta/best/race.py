"""Trying learners fold by fold, and dropping those that fall behind (Maron and Moore, 1994)."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from workbench.data import Array
from workbench.plugins import Dataset, Progress, Scheme, WorkbenchError, train

from ..vote import combined
from .board import Entry
from .candidates import Candidate
from .plan import Plan, cost_of
from .scores import headline_score, is_clearly_worse, row_losses

_MOST_AVERAGED = 3


@dataclass(eq=False)
class Runner:
    """One candidate, or the average of several, with its answers in each round so far."""

    members: list[Candidate]
    outputs: list[Array] = field(default_factory=list)
    losses: Array = field(default_factory=lambda: np.zeros(0))
    is_dropped: bool = False

    @property
    def scheme(self) -> Scheme:
        schemes = tuple(each.scheme for each in self.members)
        return schemes[0] if len(schemes) == 1 else Scheme.of("Vote", bases=schemes)


class Race:
    """`rounds` is how many folds there are at most, and `rows` how many the winner will learn from."""

    def __init__(self, plan: Plan, rounds: int, rows: int) -> None:
        self._plan, self._rounds_left, self._rows = plan, rounds, rows
        self._seconds_left = plan.racing
        self._runners = [Runner([each]) for each in plan.tried]
        self._actual = self._weights = self._units = np.zeros(0, np.intp)

    def run_round(
        self, training: Dataset, testing: Dataset, units: Array, progress: Progress, tell: Callable[[], None]
    ) -> None:
        """`tell` is called whenever the standings have changed."""
        is_first, unseen = not len(self._actual), testing.with_class_hidden()
        self._actual = np.concatenate([self._actual, testing.class_values])
        self._weights = np.concatenate([self._weights, testing.weights])
        self._units = np.concatenate([self._units, units])
        running = [each for each in self._runners if not each.is_dropped]
        for done, runner in enumerate(running):
            try:
                output = train(runner.scheme, training).predict(unseen)
            except WorkbenchError:
                self._runners.remove(runner)
                continue
            # A number that is not given counts as the baseline's, which has run first.
            known = np.isfinite(output)
            runner.outputs.append(output if known.all() else np.where(known, output, running[0].outputs[-1]))
            self._score(runner)
            progress((done + 1) / len(running))
            if is_first:
                tell()
        self._seconds_left -= cost_of((each.members[0] for each in running), self._plan.rows)
        self._rounds_left -= 1
        tell()

    def go_on(self) -> bool:
        """Whether there is time for another round. If so, it drops those that are not worth theirs."""
        ranked = self._ranked(self._runners)
        steady = [each for each in ranked if each.members[0].family in ("baseline", "tree")]
        kept = [*dict.fromkeys([*self._front(), *steady])]
        if not self._rounds_left or self._cost(kept) > self._seconds_left:
            return False
        for runner in (each for each in ranked if each not in kept and not each.is_dropped):
            has_time = self._cost([*kept, runner]) <= self._seconds_left / min(2, self._rounds_left)
            runner.is_dropped = not has_time or self._is_behind(runner, ranked[0])
            kept += [] if runner.is_dropped else [runner]
        return True

    def standings(self) -> list[Entry]:
        """The leader, and then the others by how far they were behind it on the rows that they answered."""
        ranked = self._ranked([*self._runners, *self._ranked(self._averages())[:1]])
        leader, *others = ranked
        others.sort(key=lambda each: self._loss(each) - self._loss(leader, len(each.losses)))
        return [
            replace(self._entry(each), is_behind=self._is_behind(each, leader)) for each in (leader, *others)
        ]

    def _front(self) -> list[Runner]:
        """The best of each of the leading families. An average gains from members that err differently."""
        leaders: dict[str, Runner] = {}
        for runner in self._ranked(self._runners):
            if not runner.is_dropped and runner.members[0].family != "baseline":
                leaders.setdefault(runner.members[0].family, runner)
        return [*leaders.values()][:_MOST_AVERAGED]

    def _averages(self) -> list[Runner]:
        front = self._front()
        averages = []
        for team in (front[:size] for size in range(2, len(front) + 1)):
            members = [each.members[0] for each in team]
            slowest = max(each.cost(self._rows) for each in members)
            if cost_of(members, self._rows) <= max(self._plan.finishing, 1.2 * slowest):
                rounds = zip(*(each.outputs for each in team), strict=True)
                averages.append(Runner(members, [combined(np.array(each), "average") for each in rounds]))
                self._score(averages[-1])
        return averages

    def _ranked(self, runners: list[Runner]) -> list[Runner]:
        """Those that went further come first. Rounding lets the earlier of two equals win in any unit."""
        started = [each for each in runners if each.outputs]
        return sorted(started, key=lambda each: (-len(each.outputs), float(f"{self._loss(each):.7g}")))

    def _cost(self, runners: list[Runner]) -> float:
        return cost_of((each.members[0] for each in runners), self._plan.rows)

    def _score(self, runner: Runner) -> None:
        output = np.concatenate(runner.outputs)
        runner.losses = row_losses(output, self._actual[: len(output)])

    def _loss(self, runner: Runner, rows: int | None = None) -> float:
        losses = runner.losses[:rows]
        return float(np.average(losses, weights=self._weights[: len(losses)]))

    def _is_behind(self, runner: Runner, leader: Runner) -> bool:
        return is_clearly_worse(runner.losses, leader.losses, self._weights, self._units)

    def _entry(self, runner: Runner) -> Entry:
        output = np.concatenate(runner.outputs)
        score = headline_score(output, self._actual[: len(output)], self._weights[: len(output)])
        names = tuple(each.name for each in runner.members)
        is_readable = len(names) == 1 and runner.members[0].is_readable
        return Entry(names, runner.scheme, score, self._loss(runner), len(output), is_readable)
