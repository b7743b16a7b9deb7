"""What an experiment is to do."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from workbench.data import Dataset
from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import TestOption
from workbench.language import tr, translatable, translated
from workbench.models.recipe import Prepared
from workbench.models.refitting import REFIT_CHOICES, Refit, first_refitted
from workbench.plugins import Scheme
from workbench.plugins.words import join_words
from workbench.wording import listed

MAX_RUNS, MAX_SCHEMES, MAX_DATA_SETS, MAX_FITS = 1_000, 100, 200, 1_000_000
USUAL_RUNS = 10


@dataclass(frozen=True, eq=False)
class Subject:
    """A data set of an experiment. `digest` is `digest_of(prepared)`."""

    title: str
    prepared: Prepared
    digest: str

    @property
    def is_nominal(self) -> bool | None:
        """None without a class."""
        schema = self.prepared.data.schema
        return None if schema.class_index is None else schema.class_attribute.is_nominal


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
    refit: Refit = "class-aware"

    @property
    def seeds(self) -> range:
        return range(self.test.random_seed, self.test.random_seed + self.runs)

    @cached_property
    def keys(self) -> dict[tuple[int, int], CellKey]:
        """By the positions of the data set and the scheme."""
        way, texts = self.test.run_key(), [scheme.full_text for scheme in self.schemes]
        keys: dict[tuple[int, int], CellKey] = {}
        for row, subject in enumerate(self.subjects):
            data = f"{subject.digest} {first_refitted(subject.prepared, self.refit)}"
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
        return {subject: self.test.fold_count(subject.prepared.data) for subject in self.subjects}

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
        fits = sum(map(self.folds_of, self.subjects)) * len(self.schemes) * self.runs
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


def digest_of(prepared: Prepared) -> str:
    """Of the rows, the steps and the class. A file's name does not count, and a changed cell does."""
    digest = hashlib.sha256()
    steps = [stage.scheme.full_text for stage in prepared.stages]
    for piece in _pieces(prepared.raw):
        digest.update(piece)
    digest.update(json.dumps([steps, prepared.data.schema.class_name]).encode())
    return digest.hexdigest()[:32]


def _pieces(data: Dataset) -> Iterator[Any]:
    attributes = [(each.name, str(each.kind), each.labels, each.weight) for each in data.schema]
    yield json.dumps([attributes, data.schema.class_name, len(data)]).encode()
    part: Any
    for part in (*data.parts, data.weights):
        if part.ndim == 2:
            yield from (np.asarray(each, "<f8").tobytes() for each in (part.data, part.indices, part.indptr))
        elif part.dtype != object:
            # NaN has more than one pattern of bits.
            yield np.where(np.isnan(part), np.nan, part).astype("<f8").tobytes()
        else:
            for cell in part:
                yield from _pieces(cell) if isinstance(cell, Dataset) else [json.dumps(cell).encode()]
