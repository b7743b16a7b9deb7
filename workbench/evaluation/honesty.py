"""The one place that decides how a learner is tested on prepared data: honestly, or as in Weka."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from workbench.data import Dataset
from workbench.data.roles.finding_ties import forecasting, ties_of
from workbench.data.ties import RowTies
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.language.retelling import retellable
from workbench.models.recipe import Prepared
from workbench.models.refitting import Refit, Refitting
from workbench.models.reshaping import since_new_rows
from workbench.plugins import Scheme
from workbench.wording import listed

from .folds import Fold
from .randomness import JavaRandom
from .test_options import CrossValidation, TestOption

R = TypeVar("R")


@dataclass(frozen=True, eq=False)
class TestPlan:
    """`test` draws its folds on `steps.base`. `shown` is the data after all steps, for the final model."""

    __test__ = False

    prepared: Prepared
    steps: Refitting
    test: TestOption
    refit: Refit
    ties: RowTies | None
    as_weka: bool

    @property
    def shown(self) -> Dataset:
        return replace(self.prepared.data, ties=self.ties) if self.ties else self.prepared.data

    def suited(self, scheme: Scheme) -> Scheme:
        """The scheme as this plan runs it."""
        return scheme.as_in_weka(self.prepared.data.schema) if self.as_weka else scheme

    def folds(self) -> list[Fold]:
        return self.test.folds_for(self.steps.base)

    def guards_against_leaks(self, refit: Refit) -> bool:
        """Whether Weka's way, with this much refitted, would let the answers of test rows reach the learner."""
        in_folds = self.test.draws_folds and (self.is_tied or (refit == "none" and self.steps.would_leak))
        return in_folds or bool(self._carried)

    def departures(self) -> tuple[str, ...]:
        """A sentence for each way in which Weka would test otherwise."""
        texts, ties = [], self.ties if self.is_tied else None
        if ties and ties.times is not None:
            texts.append(tr("Weka shuffles the rows, so it trains on later ones than it tests on."))
        if ties and ties.group_names:
            names = listed(ties.group_names)
            texts.append(tr("Weka shuffles the rows, so it meets each {names} in training too.", names=names))
        if ties and ties.copies:
            texts.append(tr("Weka tests on rows whose copies it has trained on."))
        if self._carried:
            texts.append(tr("Weka also learns from {names}.", names=listed(self._carried, 3)))
        if self.test.draws_folds and (titles := self.steps.refitted_titles):
            texts.append(tr("Weka runs {titles} once, with the test rows among the others.", titles=titles))
        return tuple(map(retellable, texts))

    @property
    def _carried(self) -> list[str]:
        """Learners leave text out in any case."""
        schema = self.prepared.data.schema
        return [schema[j].name for j in schema.carried if schema[j].is_numeric or schema[j].labels]

    @property
    def is_tied(self) -> bool:
        """Whether the folds go by group or by time."""
        return self.test.honest_for(None) is not self.test


def usual_refit(as_weka: bool) -> Refit:
    return "none" if as_weka else "all"


def with_usual_roles(data: Dataset | Prepared, as_weka: bool) -> Prepared:
    return Prepared.of(data).as_in_weka() if as_weka else Prepared.of(data)


def as_before(runner: Callable[..., R], data: Prepared | None, as_weka: bool | None, **settings: Any) -> R:
    """Run it again. A result from before the switch gets its old answer on its old data, and ours on any other."""
    is_old = data is not None and data.guesses is None
    if as_weka is None and not is_old:
        settings.pop("refit", None)
    return runner(data, as_weka=is_old if as_weka is None else as_weka, **settings)


def plan_test(
    data: Dataset | Prepared,
    test: TestOption | None = None,
    refit: Refit | None = None,
    as_weka: bool = False,
) -> TestPlan:
    """`as_weka` drops all roles, shuffles the rows as they are and, unless `refit` asks for it, refits nothing."""
    prepared = with_usual_roles(data, as_weka)
    refit = refit or usual_refit(as_weka)
    steps = Refitting(prepared, refit)
    ties = None if as_weka else ties_in(prepared, steps.base)
    if ties is not None:
        steps.base = replace(steps.base, ties=ties)
    return TestPlan(prepared, steps, (test or CrossValidation()).honest_for(ties), refit, ties, as_weka)


def ties_in(prepared: Prepared, base: Dataset) -> RowTies | None:
    """Those of the rows that folds are drawn on. A step that makes rows has handed on what held before it."""
    ties = ties_of(prepared.tables[since_new_rows(prepared.stages) :], base)
    for stage in prepared.stages:
        if horizon := stage.horizon:
            ties = forecasting(ties, stage.after, horizon.time, horizon.within, horizon.steps)
    return ties


def inner_folds(data: Dataset, count: int, seed: int, random: JavaRandom | None = None) -> list[Fold]:
    """A cross-validation within training rows, by group or time where they are tied.

    With few rows it leaves one out at a time. `random` takes the seed's place, for one of several.
    """
    plain = CrossValidation(min(count, len(data)), seed)
    if data.ties is not None:
        try:
            return (
                plain.with_seed(random.next_int(2**30) if random else seed).honest_for(data.ties).draw(data)
            )
        except WorkbenchError:
            # These rows are of one group or one moment, so nothing can be kept apart.
            pass
    return plain.draw(data, random)
