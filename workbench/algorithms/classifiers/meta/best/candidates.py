"""The learners that the search may try, and what each would cost.

A cost is worked out from the data's shape, and never read off a clock. So the same data gives the same search
on any machine, however busy. The formulas are fitted to the seconds that one core of an ordinary computer takes.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from workbench.language import translatable
from workbench.plugins import Dataset, Scheme
from workbench.plugins.encoding import encoded_width

Cost = Callable[[int], float]
_SHARE_OF_ONE_FIT, _FEWEST_ROUNDS = 0.4, 40
_MOST_LABELS_TO_WEIGH = 1_000
_FEWEST_FOR_ENSEMBLES, _FEWEST_FOR_BOOSTING, _FEWEST_FOR_LARGE_TREES = 20, 100, 400


@dataclass(frozen=True)
class Candidate:
    """`cost` gives the seconds to learn from so many rows. Those of one `family` err alike.

    What is `essential` is tried whatever it costs, and an `extra` only where there is time to spare.
    """

    name: str
    family: str
    scheme: Scheme
    cost: Cost
    essential: bool = False
    extra: bool = False

    @property
    def is_readable(self) -> bool:
        return self.family in ("tree", "linear")


@dataclass(frozen=True)
class Shape:
    """`labels` is 0 for a numeric class. `width` counts a column for each label of an input."""

    rows: int
    inputs: int
    width: int
    labels: int
    is_sparse: bool

    @classmethod
    def of(cls, data: Dataset) -> "Shape":
        labels = len(np.unique(data.class_values)) if data.schema.class_attribute.is_nominal else 0
        width = max(1, encoded_width(data.schema))
        return cls(len(data), len(data.schema.inputs), width, labels, data.is_sparse)

    def tree_cost(self, rows: int) -> float:
        return 0.003 + (2.5e-7 if self.labels else 6e-7) * rows * self.inputs

    def linear_cost(self, rows: int) -> float:
        terms = self.width * (self.labels if self.labels > 2 else 1)
        return 0.005 + rows * terms * (1.5e-7 + 1e-10 * min(terms, 1_200)) / (15 if self.is_sparse else 1)

    def forest_cost(self, trees: int, rows: int) -> float:
        return trees * (4e-4 + 1e-6 * rows * (0.6 + self.inputs**0.5 / 8) * (1 if self.labels else 1.4))

    def boosting_cost(self, rounds: int, leaves: int, rows: int) -> float:
        nodes = min(leaves, rows / 20) * (3e-5 + 1.5e-6 * self.inputs)
        return (
            rounds
            * (0.7 * self.labels if self.labels > 2 else 1)
            * (3e-4 + nodes + 1e-8 * rows * self.inputs)
        )

    def kernel_cost(self, rows: int) -> float:
        return 0.003 * max(2, self.labels * (self.labels - 1)) + 5e-8 * rows**2 * max(1, self.width / 40)

    def neighbours_cost(self, rows: int) -> float:
        return 0.003 + 1.5e-10 * rows**2 * (self.inputs + 5)


def candidates_for(data: Dataset, seconds: float) -> list[Candidate]:
    """The baseline, and then the most promising first. Ensembles are made smaller where `seconds` are few."""
    shape = Shape.of(data)
    baseline = Candidate(translatable("Guessing"), "baseline", Scheme.of("ZeroR"), lambda rows: 0.001, True)
    if not shape.inputs or shape.rows < 2 or not np.ptp(data.class_values):
        return [baseline]
    others = [*_readable(shape), *_bayes(data, shape), *_ensembles(shape, seconds), *_by_likeness(shape)]
    return [baseline, *sorted(others, key=lambda each: (not each.essential, each.extra))]


def _readable(shape: Shape) -> Iterator[Candidate]:
    leaf = max(2, shape.rows // 100)
    # English on purpose: schemes.
    tree = f"J48 -M {leaf}" if shape.labels else f"REPTree -M {leaf} -L 5"
    yield Candidate(translatable("Small tree"), "tree", Scheme.parse(tree), shape.tree_cost, True)
    for name, ridge, essential in (
        # An input with thousands of labels would make it take many minutes.
        (translatable("Weighted sum"), 0.3, shape.width - shape.inputs <= _MOST_LABELS_TO_WEIGH),
        (translatable("Cautious weighted sum"), 10 * max(1, round(shape.width / 50)), False),
    ):
        # English on purpose: schemes.
        text = f"Logistic -M 200 -R {ridge}" if shape.labels else f"LinearRegression -S 1 -C -R {ridge}"
        yield Candidate(name, "linear", Scheme.parse(text), shape.linear_cost, essential)
    if not shape.labels:
        yield Candidate(translatable("Tree of equations"), "equations", Scheme.of("M5P"), shape.tree_cost)


def _ensembles(shape: Shape, seconds: float) -> Iterator[Candidate]:
    def affordable(cost_of_one: float) -> int:
        return min(100, int(_SHARE_OF_ONE_FIT * seconds / cost_of_one) // 10 * 10)

    if shape.rows < _FEWEST_FOR_ENSEMBLES:
        return
    trees = max(20, affordable(shape.forest_cost(1, shape.rows)))
    forest, cost = Scheme.of("RandomForest", trees=trees), partial(shape.forest_cost, trees)
    yield Candidate(translatable("Forest"), "forest", forest, cost, True)
    for name, leaves, smallest, fewest in (
        (translatable("Boosted small trees"), 6, 10, _FEWEST_FOR_BOOSTING),
        (translatable("Boosted large trees"), 31, 20, _FEWEST_FOR_LARGE_TREES),
    ):
        if shape.rows >= fewest:
            rounds = max(_FEWEST_ROUNDS, affordable(shape.boosting_cost(1, leaves, shape.rows)))
            size = {"rounds": rounds, "leaves": leaves, "smallest_leaf": smallest}
            scheme = Scheme.of("GradientBoosting", rate=round(10 / rounds, 2), ridge=1, **size)
            yield Candidate(name, "boosting", scheme, partial(shape.boosting_cost, rounds, leaves))
    broad = forest.with_options(tries=max(1, min(shape.inputs // 2, 40)), min_instances=3)
    name = translatable("Forest with more choice")
    yield Candidate(name, "forest", broad, lambda rows: 1.5 * cost(rows), extra=True)


def _by_likeness(shape: Shape) -> Iterator[Candidate]:
    # English on purpose: schemes.
    machine, neighbours = "SMO -M -V 3" if shape.labels else "SMOreg", Scheme.parse("IBk -K 5 -I")
    yield Candidate(translatable("Similar cases"), "neighbours", neighbours, shape.neighbours_cost)
    for name, complexity, reach, extra in (
        (translatable("Smooth curve"), 2, 0.5, False),
        (translatable("Flexible curve"), 20, 1, True),
    ):
        # English on purpose: a scheme.
        text = f'{machine} -N 1 -C {complexity} -K "RBFKernel -G {reach / shape.width:.2g}"'
        yield Candidate(name, "kernel", Scheme.parse(text), shape.kernel_cost, extra=extra)


def _bayes(data: Dataset, shape: Shape) -> Iterator[Candidate]:
    if shape.labels:
        counts = Scheme.of("NaiveBayesMultinomial", smoothing=0.3)
        are_counts = shape.is_sparse and counts.build().objection(data.schema) is None
        scheme = counts if are_counts else Scheme.of("NaiveBayes")
        yield Candidate(translatable("Separate clues"), "bayes", scheme, shape.tree_cost)
