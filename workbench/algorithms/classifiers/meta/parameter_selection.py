"""Choosing a learner's options by a cross-validation within the training data."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from workbench.evaluation.folds import MAX_FOLDS
from workbench.language import tr
from workbench.plugins import Dataset, Integer, Objection, Progress, Schema, Scheme, WorkbenchError, train
from workbench.plugins.searches import (
    MAX_SETTINGS,
    Search,
    SearchList,
    key_of,
    searchable,
    values_of,
    with_value,
)
from workbench.wording import quoted

from .trials import errors_of, first_least, shuffled_alike
from .tuned import Axis, Tuned
from .wrapping import Wrapper, base_option, folds_within


class CVParameterSelection(Wrapper):
    name = "weka.classifiers.meta.CVParameterSelection"
    group = "Wrappers"
    summary = tr(
        "Tries values for a classifier's options and keeps the best. It chooses within the training data "
        "only, so the result is not flattered as it is when you tune by hand."
    )
    paper = "Kohavi (1995). Wrappers for performance enhancement and oblivious decision graphs."

    searches = SearchList(
        "-P",
        tr("Options to vary"),
        tr(
            "Which of the classifier's options to try values for. 'C 0.1 0.5 5' tries five values of -C from "
            "0.1 to 0.5, and 'C 0.1,0.25' tries those two. With several options, all combinations are tried."
        ),
        over="base",
        weka="CVParameters",
    )
    folds = Integer(
        "-X",
        10,
        tr("Inner folds"),
        tr("Each setting is cross-validated with this many folds."),
        low=2,
        high=MAX_FOLDS,
        weka="numFolds",
    )
    seed = Integer(
        "-S", 1, tr("Seed"), tr("Picks the inner folds, which are the same for all settings."), weka="seed"
    )
    base = base_option("ZeroR", tr("The learner whose options are chosen."))

    @cached_property
    def _keyed(self) -> list[Search]:
        """The searches, where one may have been given by the option's name."""
        return [replace(search, key=key_of(self.base, search.key)) for search in self.searches]

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def fits_at_once(self) -> int:
        return self.folds

    def memory_needed(self, data: Dataset) -> float:
        # What takes memory, such as a number of members, does so most at one end of its range.
        grid = self._grid(data.schema, len(data))
        ends = [self._with([values[end] for values in grid]) for end in (0, -1)]
        return max(Wrapper.memory_needed(type(self)(base=end, folds=self.folds), data) for end in ends)

    def objection(self, schema: Schema) -> Objection | None:
        try:
            self._grid(schema, 1)
        except WorkbenchError as refusal:
            return Objection(refusal.message, refusal.advice)
        return super().objection(schema)

    def fit(self, data: Dataset, progress: Progress) -> Tuned:
        if not self._keyed:
            return Tuned(data.schema, train(self.base, data, progress), self.base, (), np.zeros(0), 0)
        folds = folds_within(self, data, self.folds, self.seed)
        grid = self._grid(data.schema, len(data) - len(folds[0].test))
        schemes = [self._with(values) for values in product(*grid)]
        searching = 1 - 1 / (len(schemes) * len(folds) + 1)
        errors = errors_of(schemes, data, shuffled_alike(folds, data), progress.between(0, searching))
        best = first_least(errors)
        options = [searchable(self.base)[search.key] for search in self._keyed]
        axes = tuple(Axis.of(option, values) for option, values in zip(options, grid, strict=True))
        fitted = train(schemes[best], data, progress.between(searching, 1))
        return Tuned(data.schema, fitted, schemes[best], axes, errors, best)

    def _grid(self, schema: Schema, instances: int) -> list[list[Any]]:
        keys = [search.key for search in self._keyed]
        if twice := next((key for key in keys if keys.count(key) > 1), None):
            raise WorkbenchError(
                tr("The option {option} is varied twice.", option=quoted(twice)),
                tr("List all its values in one search."),
            )
        grid = [values_of(search, self.base, len(schema), instances) for search in self._keyed]
        if (count := math.prod(map(len, grid))) > MAX_SETTINGS:
            raise WorkbenchError(
                tr(
                    "{count:,} combinations of values are more than the limit of {limit:,}.",
                    count=count,
                    limit=MAX_SETTINGS,
                ),
                tr("Vary fewer options, or try fewer values."),
            )
        return grid

    def _with(self, values: Sequence[Any]) -> Scheme:
        scheme = self.base
        for search, value in zip(self._keyed, values, strict=True):
            scheme = with_value(scheme, search.key, value)
        return scheme
