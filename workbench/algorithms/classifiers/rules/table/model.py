"""The table: a row for each combination of values that was seen, with what its instances' classes were."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from workbench.algorithms.discretization import bin_codes
from workbench.data import Array
from workbench.data.ranges import ranges_in_words
from workbench.language import tr, trn
from workbench.plugins import Attribute, Column, Dataset, FittedClassifier, TableView, View
from workbench.plugins.text_tables import aligned
from workbench.views.kinds import Cell

from ...trees.tree import number_text, threshold_text

_MOST_SHOWN = 5_000


def bin_names(attribute: Attribute, cuts: Array) -> Sequence[str]:
    if attribute.is_nominal:
        return attribute.labels
    edges = ["-inf", *(threshold_text(attribute, cut) for cut in cuts), "inf"]
    names = [f"'({low}-{high}]'" for low, high in pairwise(edges)]
    return [*names[:-1], f"'({edges[-2]}-inf)'"] if len(cuts) else ["'All'"]


def binned(data: Dataset, attributes: Sequence[int], cuts: Sequence[Array]) -> Dataset:
    """These attributes, with numbers as bins, and the class."""
    columns = [
        index
        if data.schema[index].is_nominal
        else Column(
            Attribute.nominal(data.schema.names[index], map(str, range(len(own) + 1))),
            bin_codes(data.column(index), own),
        )
        for index, own in zip(attributes, cuts, strict=True)
    ]
    return data.select([*columns, data.schema.index(data.schema.class_attribute.name)])


def refined(cells: Array, codes: Array) -> Array:
    """Rows share a cell if they did before and have the same code. Cells are numbered in order, without gaps."""
    pairs = cells * (codes.max(initial=0) + 1) + codes
    if pairs.max(initial=0) > 16 * len(pairs):
        return np.unique(pairs, return_inverse=True)[1]
    return (np.cumsum(np.bincount(pairs) > 0) - 1)[pairs]


def cells_of(codes: Array) -> tuple[Array, int]:
    """Each row's cell, and how many there are. `codes` has a row per attribute, with 0 for missing."""
    cells = np.zeros(codes.shape[1], np.int64)
    for column in codes:
        cells = refined(cells, column)
    return cells, int(cells.max(initial=0)) + 1


def row_sums(data: Dataset) -> Array:
    """A column per instance: its weight by class, or its weight and its weighted number."""
    if labels := data.schema.class_attribute.labels:
        return (data.class_values == np.arange(len(labels))[:, None]) * data.weights
    return np.array([data.weights, data.weights * data.class_values])


def sums_by_cell(data: Dataset, cells: Array, count: int) -> Array:
    return np.array([np.bincount(cells, own, count) for own in row_sums(data)])


def first_classes(cells: Array, classes: Array, class_count: int) -> Array:
    """A column per cell that marks the class of its first row. Weka's answers show that it gets no extra one."""
    first = np.zeros(cells.max() + 1, np.intp)
    first[cells[::-1]] = classes[::-1]
    return first == np.arange(class_count)[:, None]


def answers_of(sums: Array, nominal: bool) -> Array:
    """A column for each of `sums`. One is added to each class's count."""
    return (sums + 1) / (sums + 1).sum(axis=0) if nominal else sums[1:] / sums[0]


class LookupTable(FittedClassifier, stored_as="DecisionTable"):
    """The arrays have a column for each row of the table. `nearest` answers where none fits."""

    attributes: tuple[int, ...]
    cuts: tuple[Array, ...]
    keys: Array
    sums: Array
    unsmoothed: Array
    nearest: FittedClassifier | None
    report: tuple[str, ...]
    prints_rules: bool

    def check(self) -> None:
        sizes = [
            len(bin_names(self.schema[j], own)) for j, own in zip(self.attributes, self.cuts, strict=True)
        ]
        if not (
            set(self.attributes) <= set(self.schema.inputs)
            and self.sums.shape
            == self.unsmoothed.shape
            == (len(self.schema.class_attribute.labels) or 2, self.keys.shape[1])
            and all(((key >= 0) & (key <= size)).all() for key, size in zip(self.keys, sizes, strict=True))
        ):
            raise ValueError("not a decision table")

    def _places(self, bins: Dataset) -> Array:
        """Each instance's row of the table, or -1."""
        cells, count = cells_of(np.hstack([self.keys, np.nan_to_num(bins.matrix().T + 1).astype(np.int64)]))
        size, places = self.keys.shape[1], np.full(count, -1)
        places[cells[:size]] = np.arange(size)
        return places[cells[size:]]

    def _answers(self, places: Array) -> Array:
        nominal, overall = self.schema.class_attribute.is_nominal, self.sums.sum(axis=1, keepdims=True)
        answers = answers_of(np.hstack([self.sums - self.unsmoothed, overall])[:, places], nominal)
        return answers.T.copy() if nominal else answers[0]

    def predict(self, data: Dataset) -> Array:
        places = self._places(bins := binned(data, self.attributes, self.cuts))
        answers = self._answers(places)
        if self.nearest is not None and (places < 0).any():
            answers[places < 0] = self.nearest.predict(bins.take(places < 0))
        return answers

    def _lines(self, places: Array) -> list[list[Cell]]:
        """These rows' values, answer and weight."""
        target, sums = self.schema.class_attribute, self.sums[:, places]
        names = [
            ["?", *bin_names(self.schema[j], own)] for j, own in zip(self.attributes, self.cuts, strict=True)
        ]
        weights = (sums.sum(axis=0) if target.is_nominal else sums[0]).round(2).tolist()
        return [
            [
                *(own[code] for own, code in zip(names, key, strict=True)),
                target.labels[answer.argmax()] if target.is_nominal else number_text(target, answer),
                weight,
            ]
            for key, answer, weight in zip(self.keys.T[places], self._answers(places), weights, strict=True)
        ]

    def _names(self) -> list[str]:
        return [*(self.schema.names[j] for j in self.attributes), self.schema.class_attribute.name]

    def describe(self) -> str:
        text = "\n".join(["Decision Table:", "", *self.report])
        lines = self._lines(np.arange(self.keys.shape[1] if self.prints_rules else 0))
        table = aligned([self._names()], [[str(cell) for cell in line[:-1]] for line in lines])
        return f"{text}\n\nRules:\n{table}" if lines else text

    def _view(self, places: Array, caption: str) -> TableView:
        hints = {tr("Covers"): tr("The training instances that have these values.")}
        lines = [
            [*(ranges_in_words(str(cell)) for cell in line[:-1]), line[-1]] for line in self._lines(places)
        ]
        return TableView(tr("Table"), [*self._names(), *hints], lines, hints, caption=caption)

    def _otherwise(self) -> str:
        if self.nearest is not None:
            return tr("Where no row fits, the nearest training instance decides.")
        return tr("Where no row fits, the answer is that of all training instances together.")

    def explain(self, row: Dataset) -> list[View]:
        places = self._places(binned(row, self.attributes, self.cuts))
        caption = tr("The row of the table that fits this instance.") if places[0] >= 0 else self._otherwise()
        return [self._view(places[places >= 0], caption)]

    def views(self, data: Dataset) -> list[View]:
        weights = self.sums.sum(axis=0) if self.schema.class_attribute.is_nominal else self.sums[0]
        sentences = [
            tr("Look up the row with an instance's values to find its prediction."),
            self._otherwise(),
        ]
        if (more := len(weights) - _MOST_SHOWN) > 0:
            sentences.append(trn("{n} smaller row is not shown.", "{n} smaller rows are not shown.", more))
        return [self._view(np.argsort(-weights, kind="stable")[:_MOST_SHOWN], " ".join(sentences))]
