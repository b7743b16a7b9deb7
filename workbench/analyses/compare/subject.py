"""A data set of an experiment, and what it is known by among finished runs."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from workbench.data import Dataset
from workbench.evaluation.honesty import TestPlan, plan_test
from workbench.evaluation.test_options import TestOption
from workbench.models.outcome import outcome_of
from workbench.models.recipe import Prepared
from workbench.models.refitting import Refit
from workbench.plugins.other_table import tables_in


@dataclass(frozen=True, eq=False)
class Subject:
    """`digest` is `digest_of(prepared)`."""

    title: str
    prepared: Prepared
    digest: str
    _plans: dict[Refit, TestPlan] = field(default_factory=dict, init=False, repr=False)

    @property
    def is_nominal(self) -> bool | None:
        """None without a class."""
        schema = self.prepared.data.schema
        return None if schema.class_index is None else schema.class_attribute.is_nominal

    @cached_property
    def outcome(self) -> str | None:
        """The label that matters, if there is one."""
        return outcome_of(self.prepared)

    def honest_plan(self, test: TestOption, refit: Refit) -> TestPlan:
        """It is kept, since the window asks again at each change of the set-up."""
        if refit not in self._plans:
            self._plans[refit] = plan_test(self.prepared, refit=refit)
        return replace(self._plans[refit], test=test.honest_for(self._plans[refit].ties))

    def key(self, roles_of: Prepared | None) -> str:
        """The digest with these roles in place of its own. A saved one may be from before roles."""
        return self.digest.partition("-")[0] + (_roles_digest(roles_of) if roles_of else "")


def digest_of(prepared: Prepared) -> str:
    """Of the rows, steps, class and roles. A file's name does not count, and a changed cell does."""
    digest = hashlib.sha256()
    steps = [stage.scheme.full_text for stage in prepared.stages]
    steps += [table.digest for stage in prepared.stages for table in tables_in(stage.scheme).values()]
    for piece in _pieces(prepared.raw):
        digest.update(piece)
    digest.update(json.dumps([steps, prepared.data.schema.class_name]).encode())
    return digest.hexdigest()[:32] + _roles_digest(prepared)


def _roles_digest(prepared: Prepared) -> str:
    """Nothing without roles, so that runs which were saved before there were any are still found."""
    roles = [sorted(table.schema.roles) for table in prepared.tables]
    return "-" + hashlib.sha256(json.dumps(roles).encode()).hexdigest()[:16] if any(roles) else ""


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
