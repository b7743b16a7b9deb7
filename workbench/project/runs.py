"""A result with the data that it was made from, and the jobs that make one."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from workbench.analyses.method import UsedData
from workbench.analyses.registry import analysis_of
from workbench.export.shared_result import SharedResult
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Progress, View

from .document import Origin, State

_TYPED_KEY = "typed"


@dataclass(frozen=True, eq=False)
class Run(SharedResult):
    """`origin` and `prepared` are what it was run with, and None for what was typed in.

    `key` stays the same when the result is revised, as by a threshold.
    """

    origin: Origin | None
    prepared: Prepared | None
    key: str
    finished: datetime

    @property
    def origin_key(self) -> str:
        """Whose row ids the training rows have."""
        return self.origin.key if self.origin else _TYPED_KEY

    @property
    def tested_key(self) -> str:
        """Whose row ids the test rows have."""
        # English on purpose: a key.
        return f"{self.origin_key} test" if self.analysis.tests_other_rows else self.origin_key

    @property
    def state(self) -> State | None:
        return State(self.origin, self.prepared, "") if self.origin and self.prepared else None

    def named_as(self, other: "Run") -> "Run":
        if (self.name, self.remark) == (other.name, other.remark):
            return self
        return replace(self, name=other.name, remark=other.remark)

    def is_of_other_data(self, state: State | None) -> bool:
        return self.origin is not None and state is not None and self.origin.key != state.origin.key

    def is_of_other_steps(self, state: State | None) -> bool:
        """Whether the steps, the class or the roles have changed since."""
        if self.prepared is None or state is None or self.is_of_other_data(state):
            return False
        then, now = (replace(each.recipe, outcomes=()) for each in (self.prepared, state.prepared))
        samples = [stage.scheme for stage in self.prepared.stages if stage.samples]
        # A sample that was taken for this run alone is no change.
        steps = tuple(step for step in then.steps if step in now.steps or step.scheme not in samples)
        return replace(then, steps=steps) != now


def make_run(
    result: object,
    origin: Origin | None,
    prepared: Prepared | None,
    key: str = "",
    finished: datetime | None = None,
) -> Run:
    """For the window, commands and loading alike."""
    analysis = analysis_of(result)
    analysis.work_out()
    key, finished = key or secrets.token_hex(8), finished or datetime.now()
    if not analysis.uses_data:
        return Run(analysis, (), tr("typed text"), None, None, key, finished)
    if origin is None or prepared is None:
        raise ValueError("a result without its data")
    return Run(analysis, (used_data(origin, prepared),), origin.title, origin, prepared, key, finished)


def used_data(origin: Origin, prepared: Prepared) -> UsedData:
    notes = origin.opened.notes
    return UsedData(
        origin.title, prepared, origin.path, origin.settings, origin.sample, origin.generator, notes
    )


def run_on(state: State | None, runner: Callable[..., object], *arguments: Any, progress: Progress) -> Run:
    """`runner` takes the prepared data, the arguments and `progress`, as `classify` does."""
    origin, prepared = (state.origin, state.prepared) if state else (None, None)
    return make_run(runner(prepared, *arguments, progress=progress), origin, prepared)


Job = tuple[Callable[..., Run], *tuple[Any, ...]]
"""A function that makes a run, with its arguments."""


def revise(run: Run, change: Callable[..., object], *arguments: Any, progress: Progress) -> Run:
    """The same run, with what `change` makes of its result and the arguments."""
    result = change(run.result, *arguments)
    return make_run(result, run.origin, run.prepared, run.key, run.finished).named_as(run)


def make_view(make: Callable[[int], View], position: int, progress: Progress) -> View:
    return make(position)
