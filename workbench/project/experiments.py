"""The experiment as the Compare tab holds it, and the jobs that bring its data sets in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from workbench.analyses.compare.comparison import Comparison
from workbench.analyses.compare.design import Subject, digest_of
from workbench.analyses.compare.reading import read_comparison
from workbench.analyses.compare.tables import average_ranks, differences, overview
from workbench.analyses.compare.text import comparison_report, method_of
from workbench.evaluation.folds import PercentageSplit
from workbench.export.account import Account, Call, Flag
from workbench.models.recipe import Prepared
from workbench.plugins import Progress, View
from workbench.storage.stored import Stored
from workbench.wording import counted

from .document import Origin, State
from .editing import choose_class
from .sharing import input_of

_MOST_NAMED_STEPS = 2


class ExperimentData(Stored, stored_as="ExperimentData"):
    """A data set as it was when it joined the experiment, whatever becomes of the open data."""

    origin: Origin
    prepared: Prepared
    digest: str

    @property
    def subject(self) -> Subject:
        steps = [stage.scheme.title for stage in self.prepared.stages]
        steps = steps if len(steps) <= _MOST_NAMED_STEPS else [counted(len(steps), "step")]
        return Subject(" + ".join([self.origin.title, *steps]), self.prepared, self.digest)

    def has_steps_of(self, state: State) -> bool:
        ours, theirs = ([stage.scheme for stage in each.prepared.stages] for each in (self, state))
        return self.origin.key == state.origin.key and ours == theirs

    def check(self) -> None:
        if not all(map(isinstance, (self.origin, self.prepared, self.digest), (Origin, Prepared, str))):
            raise ValueError("not an experiment's data")


def from_state(state: State, progress: Progress) -> ExperimentData:
    return ExperimentData(state.origin, state.prepared, digest_of(state.prepared))


def opened_by(opener: Callable[..., State], *arguments: Any, progress: Progress) -> ExperimentData:
    """`opener` is a function of `opening`."""
    return from_state(opener(*arguments, progress=progress), progress)


def with_class(data: ExperimentData, name: str, progress: Progress) -> ExperimentData:
    return from_state(choose_class(State(data.origin, data.prepared, ""), name, progress), progress)


@dataclass(frozen=True, eq=False)
class SharedExperiment:
    """`origins` has one for each data set."""

    comparison: Comparison
    origins: tuple[Origin, ...]

    def account(self) -> Account:
        comparison, experiment = self.comparison, self.comparison.experiment
        inputs = [*map(input_of, self.origins, (subject.prepared for subject in experiment.subjects))]
        schemes, test = [*experiment.schemes], experiment.test
        settings: dict[str, Any] = {
            "runs": experiment.runs,
            "metric": comparison.measure.name,
            "baseline": schemes[comparison.baseline],
            "significance": comparison.significance,
        }
        settings |= {"refit": experiment.refit} if any(each.prepared.stages for each in inputs) else {}
        call = Call("compare", dict(zip(experiment.titles, inputs, strict=True)), schemes, test, **settings)
        way = (
            Flag("--split", test.percent)
            if isinstance(test, PercentageSplit)
            else Flag("--folds", test.folds)
        )
        command: list[str | Flag] = ["compare", *(Flag("--data", each) for each in inputs)]
        command += [
            *(Flag("--scheme", each) for each in schemes),
            way,
            *[Flag("--seed", test.seed)] * (test.seed != 1),
        ]
        command += [Flag(f"--{name}", value) for name, value in settings.items()]
        title = f"{counted(len(schemes), 'algorithm')} on {counted(len(inputs), 'data set')}"
        said = (read_comparison(comparison), partial(_views, comparison), comparison_report(comparison))
        return Account("Comparison", title, inputs, method_of(comparison), *said, [call], command)


def _views(comparison: Comparison) -> Iterator[View]:
    experiment = comparison.experiment
    yield overview(comparison, len(experiment.schemes) >= len(experiment.subjects))
    yield differences(comparison)
    if len(experiment.subjects) > 1 and (ranks := average_ranks(comparison)):
        yield ranks
