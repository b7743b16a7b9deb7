"""Make up instances of a rare class between those that there are."""

from dataclasses import replace
from typing import Any

import numpy as np

from workbench.algorithms.neighbours.search import NeighbourSearch
from workbench.data import INVENTED_ROW, Array, concatenate
from workbench.data.arrays import check_cells
from workbench.language import tr, trn
from workbench.plugins import (
    Column,
    Dataset,
    Integer,
    Kind,
    Number,
    Progress,
    RowFilter,
    Schema,
    Text,
    WorkbenchError,
)
from workbench.plugins.capabilities import Capabilities
from workbench.wording import quoted

from ..picking import pick_labels
from .by_class import NOMINAL_CLASS, rows_by_class


class SMOTE(RowFilter):
    name = "weka.filters.supervised.instance.SMOTE"
    group = "Class balance"
    summary = tr(
        "Makes up more instances of a rare class, each between a real one and one of its neighbours."
    )
    paper = "Chawla, Bowyer, Hall and Kegelmeyer (2002). SMOTE: synthetic minority over-sampling technique."
    capabilities = NOMINAL_CLASS
    compiled = True

    label = Text(
        "-C",
        "0",
        tr("Class"),
        tr("The label to add to, by name or by position from 1. 0 takes the rarest."),
        weka="classValue",
    )
    neighbours = Integer(
        "-K",
        5,
        tr("Neighbours (k)"),
        tr("How many near instances to pick among."),
        low=1,
        high=100,
        weka="nearestNeighbors",
    )
    percent = Number(
        "-P",
        100.0,
        tr("Add (%)"),
        tr("100 doubles the class, and 200 triples it."),
        low=0,
        high=1e5,
        weka="percentage",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("The same seed gives the same instances."), weka="randomSeed")

    def invents_rows(self, schema: Schema) -> bool:
        return True

    def rows(self, data: Dataset, progress: Progress) -> Dataset:
        rare, random = self._rare_rows(data), np.random.default_rng(self.seed % 2**32)
        rounds, extra = divmod(int(len(rare) * self.percent / 100 + 1e-9), len(rare))
        check_cells((rounds + 1) * len(rare), len(data.schema))
        near = _nearest_others(rare, min(self.neighbours, len(rare) - 1), progress)
        seeds = np.sort(
            np.append(np.tile(np.arange(len(rare)), rounds), random.permutation(len(rare))[:extra])
        )
        partners = near[seeds, random.integers(near.shape[1], size=len(seeds))]
        made = _between(rare.take(seeds), rare.take(partners), random.random(len(seeds)))
        labels = {
            j: [Column(data.schema[j], _commonest(rare.column(j), near)[seeds])]
            for j in data.schema.inputs
            if data.schema[j].is_nominal
        }
        return concatenate([data, replace(made.replacing(labels), row_ids=np.full(len(seeds), INVENTED_ROW))])

    def _rare_rows(self, data: Dataset) -> Dataset:
        target = data.schema.class_attribute
        if self.label.strip() == "0":
            rows = min(rows_by_class(data)[0], key=len, default=np.empty(0, np.intp))
        elif len(codes := pick_labels(self.label, target)) == 1:
            rows = np.flatnonzero(data.class_values == codes[0])
        else:
            raise WorkbenchError(
                tr("SMOTE adds to one class at a time."), tr("Give one label as Class (-C).")
            )
        if len(rows) < 2:
            name = quoted(target.labels[data.class_values[rows[0]]]) if len(rows) else tr("the class")
            raise WorkbenchError(
                trn(
                    "SMOTE needs two instances to go between, and {name} has {n} instance.",
                    "SMOTE needs two instances to go between, and {name} has {n} instances.",
                    len(rows),
                    name=name,
                ),
                tr("Choose another label as Class (-C), or use ClassBalancer."),
            )
        return data.take(rows)


def _nearest_others(rare: Dataset, k: int, progress: Progress) -> Array:
    """A row of `k` positions per instance, the nearest first."""
    inputs = rare.select(Capabilities().usable_inputs(rare.schema))
    if not len(inputs.schema):
        raise WorkbenchError(tr("SMOTE needs a numeric or nominal attribute beside the class."))
    search, found, done = NeighbourSearch(inputs), [], 0
    for batch in search.batches(inputs):
        progress(done / len(rare))
        queries, rows, distances = search.nearest(batch, k + 1)
        order = np.lexsort((rows, distances, queries))
        order = order[rows[order] != queries[order] + done]
        starts = np.searchsorted(queries[order], np.arange(len(batch)))
        found.append(rows[order][starts[:, None] + np.arange(k)])
        done += len(batch)
    return np.concatenate(found)


def _between(seeds: Dataset, partners: Dataset, steps: Array) -> Dataset:
    """`seeds` with each number moved this share of the way to the partner's."""

    def mixed(start: Any, end: Any) -> Any:
        if start.ndim == 2:
            return (start + (end - start).multiply(steps[:, None])).tocsc()
        return (
            np.where(np.isnan(end), start, start + (end - start) * steps)
            if start.dtype.kind == "f"
            else start
        )

    made = replace(seeds, parts=tuple(map(mixed, seeds.parts, partners.parts)))
    dates = (j for j, attribute in enumerate(made.schema) if attribute.kind is Kind.DATE)
    return made.replacing({j: [Column(made.schema[j], np.rint(made.column(j)))] for j in dates})


def _commonest(codes: Array, near: Array) -> Array:
    """The label that most of each instance and its neighbours have. Its own wins a tie."""
    voters = np.column_stack([codes, codes[near]])
    votes = np.column_stack([(voters == voter[:, None]).sum(axis=1) for voter in voters.T]) * (voters >= 0)
    return voters[np.arange(len(codes)), votes.argmax(axis=1)]
