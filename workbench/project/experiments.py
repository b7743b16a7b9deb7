"""The experiment as the Compare tab holds it, and the jobs that bring its data sets in."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from workbench.analyses.compare.comparison import Comparison
from workbench.analyses.compare.subject import Subject, digest_of
from workbench.analyses.registry import analysis_of
from workbench.evaluation.honesty import usual_refit
from workbench.evaluation.test_options import CrossValidation
from workbench.export.shared_result import SharedResult
from workbench.language import trn
from workbench.models.recipe import Prepared
from workbench.plugins import Progress
from workbench.storage.stored import Stored

from .document import Origin, State
from .editing import choose_class
from .runs import used_data

_MOST_NAMED_STEPS = 2


class ExperimentData(Stored, stored_as="ExperimentData"):
    """A data set as it was when it joined the experiment, whatever becomes of the open data."""

    origin: Origin
    prepared: Prepared
    digest: str

    @cached_property
    def subject(self) -> Subject:
        steps = [stage.scheme.title for stage in self.prepared.stages]
        steps = steps if len(steps) <= _MOST_NAMED_STEPS else [trn("{n} step", "{n} steps", len(steps))]
        return Subject(" + ".join([self.origin.title, *steps]), self.prepared, self.digest)

    def has_steps_of(self, state: State) -> bool:
        ours, theirs = ([stage.scheme for stage in each.prepared.stages] for each in (self, state))
        return self.origin.key == state.origin.key and ours == theirs

    def check(self) -> None:
        if not all(map(isinstance, (self.origin, self.prepared, self.digest), (Origin, Prepared, str))):
            raise ValueError("not an experiment's data")


def from_state(state: State, progress: Progress) -> ExperimentData:
    data = ExperimentData(state.origin, state.prepared, digest_of(state.prepared))
    # Worked out here, so that the window need not.
    data.subject.honest_plan(CrossValidation(), usual_refit(as_weka=False))
    return data


def opened_by(opener: Callable[..., State], *arguments: Any, progress: Progress) -> ExperimentData:
    """`opener` is a function of `opening`."""
    return from_state(opener(*arguments, progress=progress), progress)


def with_class(data: ExperimentData, name: str, progress: Progress) -> ExperimentData:
    return from_state(choose_class(State(data.origin, data.prepared, ""), name, progress), progress)


def shared_experiment(comparison: Comparison, origins: Sequence[Origin]) -> SharedResult:
    """`origins` has one for each data set."""
    inputs = (*map(used_data, origins, (subject.prepared for subject in comparison.experiment.subjects)),)
    return SharedResult(analysis_of(comparison), inputs, ", ".join(each.title for each in inputs))
