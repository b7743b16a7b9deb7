"""What an experiment is to do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import TestOption
from workbench.language import tr, translatable, translated
from workbench.models.refitting import REFIT_CHOICES, Refit, first_refitted
from workbench.plugins import Scheme
from workbench.plugins.words import join_words
from workbench.wording import listed

from .scoring import group_count
from .subject import Subject

MAX_RUNS, MAX_SCHEMES, MAX_DATA_SETS, MAX_FITS = 1_000, 100, 200, 1_000_000
USUAL_RUNS = 10


class CellKey(NamedTuple):
    """All that decides a cell's figures but the seed, so that finished runs fit any later experiment."""

    data: str
    scheme: str
    test: str


@dataclass(frozen=True, eq=False)
class Experiment:
    """The first run has the seed of `test`, and each further one the next."""

    subjects: tuple[Subject, ...]
    schemes: tuple[Scheme, ...]
    test: TestOption
    runs: int
    refit: Refit = "all"
    as_weka: bool = False

    @property
    def seeds(self) -> range:
        return range(self.test.random_seed, self.test.random_seed + self.runs)

    def test_of(self, row: int) -> TestOption:
        """What `test` becomes on a data set."""
        return self.test if self.as_weka else self.subjects[row].honest_plan(self.test, self.refit).test

    def runs_of(self, row: int) -> int:
        return self._run_counts[row]

    def seeds_of(self, row: int) -> range:
        return self.seeds[: self.runs_of(row)]

    @cached_property
    def _run_counts(self) -> list[int]:
        return [self.runs if self.is_worth_repeating(row) else 1 for row in range(len(self.subjects))]

    def is_worth_repeating(self, row: int) -> bool:
        """Every run has the same folds by time, and also where each group is left out in turn."""
        test, groups = self.test_of(row), self.groups_of(row)
        return test.is_seeded and (test.is_one_split or groups != self.folds_of(self.subjects[row]))

    def groups_of(self, row: int) -> int | None:
        """How many groups its folds are made of, if they are."""
        return self._group_counts[row]

    @cached_property
    def _group_counts(self) -> list[int | None]:
        return [
            None if self.as_weka else group_count(each.honest_plan(self.test, self.refit))
            for each in self.subjects
        ]

    @cached_property
    def keys(self) -> dict[tuple[int, int], CellKey]:
        """By the positions of the data set and the scheme."""
        texts = [scheme.full_text for scheme in self.schemes]
        keys: dict[tuple[int, int], CellKey] = {}
        for row, subject in enumerate(self.subjects):
            honest = None if self.as_weka else subject.honest_plan(self.test, self.refit).prepared
            data = f"{subject.key(honest)} {first_refitted(subject.prepared, self.refit)}"
            way = self.test_of(row).run_key()
            keys |= {(row, column): CellKey(data, text, way) for column, text in enumerate(texts)}
        return keys

    @cached_property
    def titles(self) -> list[str]:
        return told_apart(subject.title for subject in self.subjects)

    @cached_property
    def names(self) -> list[str]:
        """Each scheme with only the options that were changed."""
        return told_apart(map(brief, self.schemes))

    def folds_of(self, subject: Subject) -> int:
        return self._fold_counts[subject]

    @cached_property
    def _fold_counts(self) -> dict[Subject, int]:
        if self.as_weka:
            return {subject: self.test.fold_count(subject.prepared.data) for subject in self.subjects}
        plans = {subject: subject.honest_plan(self.test, self.refit) for subject in self.subjects}
        return {subject: plan.test.fold_count(plan.steps.base) for subject, plan in plans.items()}

    def check(self) -> None:
        if not (self.subjects and self.schemes):
            raise WorkbenchError(tr("An experiment needs at least one data set and one algorithm."))
        if not self.test.suits_experiments:
            raise WorkbenchError(
                tr("An experiment repeats a cross-validation or a shuffled split."),
                tr("Any other test would give the same figures in every run."),
            )
        if self.runs > 1 and not self.test.is_seeded:
            raise WorkbenchError(
                tr("Every run of {test} would give the same figures.", test=self.test.description()),
                tr("Ask for one run."),
            )
        if self.refit not in REFIT_CHOICES:
            raise WorkbenchError(
                tr("Refitting is one of {refit_choices}.", refit_choices=listed(REFIT_CHOICES))
            )
        if self.runs < 1:
            raise WorkbenchError(tr("An experiment needs at least one run."))
        fits = len(self.schemes) * sum(
            self.folds_of(each) * self.runs_of(row) for row, each in enumerate(self.subjects)
        )
        for count, most, fault in (
            (
                self.runs,
                MAX_RUNS,
                translatable("{count:,} runs are more than an experiment's limit of {most:,}."),
            ),
            (
                len(self.schemes),
                MAX_SCHEMES,
                translatable("{count:,} algorithms are more than an experiment's limit of {most:,}."),
            ),
            (
                len(self.subjects),
                MAX_DATA_SETS,
                translatable("{count:,} data sets are more than an experiment's limit of {most:,}."),
            ),
            (
                fits,
                MAX_FITS,
                translatable("{count:,} models are more than an experiment's limit of {most:,}."),
            ),
        ):
            if count > most:
                raise WorkbenchError(
                    translated(fault).format(count=count, most=most),
                    tr("Divide it into smaller experiments."),
                )


def brief(scheme: Scheme) -> str:
    options = scheme.plugin.options()
    groups = sorted((options[name].write(value, False) for name, value in scheme.changed), key=_goes_last)
    return join_words([scheme.title, *(word for group in groups for word in group)])


def _goes_last(words: list[str]) -> bool:
    return "--" in words


def told_apart(names: Iterable[str]) -> list[str]:
    """A name that comes again is numbered."""
    seen: Counter[str] = Counter()
    distinct: dict[str, None] = {}
    for name in names:
        numbered = name
        while numbered in distinct:
            seen[name] += 1
            numbered = f"{name} ({seen[name] + 1})"
        distinct[numbered] = None
    return list(distinct)
