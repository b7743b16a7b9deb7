"""The learner and data under diagnosis, with the folds and the refitting of its evaluation."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.data import Array, Dataset, Note
from workbench.errors import WorkbenchError
from workbench.language import tr, translatable, trn
from workbench.models.model import Model
from workbench.models.recipe import Prepared
from workbench.models.refitting import Refit, Refitting, first_refitted
from workbench.plugins import Progress, Scheme, train
from workbench.plugins.contracts import Fitted

from ..folds import Fold
from ..honesty import TestPlan, plan_test, usual_refit
from ..memory import fits_at_once
from ..test_options import CrossValidation, TestOption
from ..testing import check_task, fit_fold
from .subsamples import groups_in, has_groups, random_part

MOST_ROWS = 10_000
LEAST_ROWS = 4
_MOST_FOLDS, _FOLDS_OF_A_SAMPLE = 10, 5

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Predict = Callable[[Dataset], Array]


@dataclass(frozen=True, eq=False)
class Study:
    """`test`, `refit` and `as_weka` are as in `classify`. `learner` is the one fitted on all the data, if at hand.

    Making one is free. The work starts when a diagnostic asks for its rows.
    """

    prepared: Prepared
    scheme: Scheme
    test: TestOption | None = None
    refit: Refit | None = None
    learner: Fitted | None = None
    most_rows: int = MOST_ROWS
    as_weka: bool = False
    _fold_notes: set[Note] = field(default_factory=set, init=False, repr=False)

    @property
    def seed(self) -> int:
        return self.test.random_seed if self.test else 1

    @property
    def is_nominal(self) -> bool:
        return self.prepared.data.schema.class_attribute.is_nominal

    @property
    def first_refitted(self) -> int:
        return first_refitted(self.prepared, self.refit or usual_refit(self.as_weka))

    @cached_property
    def planned(self) -> TestPlan:
        check_task(self.prepared.data, self.scheme)
        return plan_test(self.prepared, self.test, self.refit, self.as_weka)

    @property
    def plan(self) -> Refitting:
        return self.planned.steps

    @cached_property
    def rows(self) -> Dataset:
        """What folds are drawn on: the plan's base, or a random part of it that has a class."""
        base, labelled = self.plan.base, self.plan.base.labelled()
        if self.most_rows < LEAST_ROWS:
            raise WorkbenchError(
                tr(
                    "The limit on instances must be at least {least_rows}, not {most_rows}.",
                    least_rows=LEAST_ROWS,
                    most_rows=self.most_rows,
                )
            )
        if len(labelled) < LEAST_ROWS:
            raise WorkbenchError(
                tr(
                    "A diagnostic needs at least {least_rows} instances with a class, and there are {count}.",
                    least_rows=LEAST_ROWS,
                    count=len(labelled),
                )
            )
        if len(base) <= self.most_rows:
            return base
        if has_groups(labelled):
            whole = random_part(labelled, self.most_rows, self.random())
            # Of a few large groups, a part of each says more than all of one or two.
            if groups_in(whole).max() + 1 >= _MOST_FOLDS:
                return whole
        return self.some(labelled, self.most_rows)

    @cached_property
    def is_sample(self) -> bool:
        return len(self.rows) < len(self.plan.base.labelled())

    @cached_property
    def held_out(self) -> TestOption:
        """The evaluation's own test, where that holds rows out and is not too much work to repeat."""
        most = min(_FOLDS_OF_A_SAMPLE if self.is_sample else _MOST_FOLDS, len(self.rows))
        test = self.test if self.test and self.test.draws_folds else CrossValidation(most, self.seed)
        return test.at_most(most).honest_for(self.planned.ties)

    def folds(self) -> list[Fold]:
        return self.held_out.folds_for(self.rows)

    def random(self, *purpose: int) -> np.random.Generator:
        return np.random.default_rng([self.seed % 2**64, *purpose])

    def some(self, rows: Dataset, most: int) -> Dataset:
        """All these rows, or a random `most` of them in their order."""
        if len(rows) <= most:
            return rows
        return rows.take(np.sort(self.random().choice(len(rows), most, replace=False)))

    def fit(self, training: Dataset, progress: Progress, scheme: Scheme | None = None) -> Predict:
        """Fit the refitted steps and the learner on these rows alone."""
        predict, notes = fit_fold(scheme or self.scheme, self.plan, training, progress)
        self._fold_notes.update(notes)
        return predict

    def whole_model(self, progress: Progress) -> Predict:
        """The model of all the data, for rows like `rows`."""
        prepared = self.planned.prepared
        learner = self.learner or train(self.scheme, self.planned.shown, progress)
        model = Model.of(
            replace(prepared, stages=prepared.stages[self.first_refitted :]), self.scheme, learner
        )
        return lambda rows: model.predict(rows.with_class_hidden())

    def each(
        self,
        work: Callable[[Item, Progress], Outcome],
        items: Sequence[Item],
        progress: Progress,
        schemes: Sequence[Scheme] = (),
    ) -> list[Outcome]:
        """`work` fits one model for each item, as many at once as the cores and the memory allow."""
        shown = self.some(self.prepared.data, self.most_rows)
        at_once = min(fits_at_once(scheme.build(), shown) for scheme in schemes or [self.scheme])
        with threadpool_limits(1):
            return progress.map(work, items, translatable("{done} of {count} models done"), at_once)

    def sample_notes(self) -> list[Note]:
        if not self.is_sample:
            return []
        return [
            Note(
                trn(
                    "To keep it quick, this used a random {used:,} of the {n} instance.",
                    "To keep it quick, this used a random {used:,} of the {n} instances.",
                    len(self.plan.base),
                    used=len(self.rows),
                )
            )
        ]

    def notes(self, on_folds: bool = True) -> tuple[Note, ...]:
        """What the user should know about the models that have been fitted and tested."""
        notes = self.sample_notes()
        if on_folds and self.test is not None and self.held_out != self.planned.test:
            notes.append(
                Note(
                    tr(
                        "This was tested by {held_out} of the training data, unlike the result.",
                        held_out=self.held_out.description(),
                    )
                )
            )
        elif on_folds and self.planned.is_tied:
            notes.append(Note(tr("This was tested by {test}.", test=self.held_out.description())))
        return (*notes, *self.plan.notes(), *sorted(self._fold_notes, key=lambda note: note.text))
