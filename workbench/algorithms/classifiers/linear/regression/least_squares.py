"""Least squares on fewer and fewer columns, from sums of products that are taken once."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.plugins import Progress

from ..equations import dense

COLLINEAR = 1.5
"""A standardised coefficient past this is a sign of columns that cancel each other."""


@dataclass(frozen=True)
class Products:
    """Weighted sums of products about given means: of the inputs, of each with the class, and of the class."""

    inputs: Array
    with_class: Array
    of_class: float
    rows: int
    ridge: float

    @classmethod
    def of(cls, inputs: Any, means: Array, centred_class: Array, weights: Array, ridge: float) -> Products:
        rooted, weighted = inputs * np.sqrt(weights)[:, None], weights * centred_class
        shift = np.outer(weights @ inputs - weights.sum() * means / 2, means)
        products = dense(rooted.T @ rooted) - shift - shift.T
        with_class = weighted @ inputs - weighted.sum() * means
        return cls(products, with_class, float(weighted @ centred_class), len(weights), ridge)

    def squared_error(self, solution: Solution) -> float:
        weights = np.zeros(len(self.inputs))
        weights[solution.columns] = solution.weights
        error = self.of_class - weights @ (2 * self.with_class - self.inputs @ weights)
        return max(float(error), 1e-13 * self.of_class, 1e-300)

    def solve(self, columns: Array) -> Solution:
        products = self.inputs[np.ix_(columns, columns)]
        # A ridge that rounding would swallow could not keep repeated columns apart.
        ridge = max(self.ridge, 1e-13 * products.max(initial=0))
        inverse = np.linalg.inv(products + ridge * np.eye(len(columns)))
        weights = np.linalg.solve(products + ridge * np.eye(len(columns)), self.with_class[columns])
        return Solution(self, columns, weights, inverse, inverse.diagonal().copy())


@dataclass(frozen=True)
class Solution:
    """`fresh_diagonal` is that of `inverse` when it was last worked out in full."""

    products: Products
    columns: Array
    weights: Array
    inverse: Array
    fresh_diagonal: Array

    def without(self, place: int) -> Solution:
        """By updating the inverse, unless that would cancel too many of its digits."""
        kept = np.arange(len(self.columns)) != place
        links = self.inverse[kept, place]
        shares = links / self.inverse[place, place]
        inverse = np.delete(np.delete(self.inverse, place, 0), place, 1)
        inverse -= np.outer(shares, links)
        if (inverse.diagonal() < 1e-4 * self.fresh_diagonal[kept]).any():
            return self.products.solve(self.columns[kept])
        weights = self.weights[kept] - shares * self.weights[place]
        return Solution(self.products, self.columns[kept], weights, inverse, self.fresh_diagonal[kept])

    def first_like(self, place: np.intp) -> int:
        """The first column that repeats this one. Their weights tie, but for rounding."""
        products = self.products.inputs[self.columns[place], self.columns]
        return int(np.argmax(np.abs(products) >= products[place] * (1 - 1e-10)))

    def standard_errors(self) -> Array:
        spare = self.products.rows - len(self.columns) - 1
        variance = self.products.squared_error(self) / spare if spare > 0 else np.nan
        return np.sqrt(np.abs(self.inverse.diagonal()) * variance)


def without_collinear(solution: Solution, class_deviation: float, progress: Progress) -> Solution:
    count = len(solution.columns)
    while (sizes := np.abs(solution.weights)).max(initial=0) > COLLINEAR * class_deviation:
        solution = solution.without(solution.first_like(sizes.argmax()))
        progress(1 - len(solution.columns) / count)
    return solution


def simplified(full: Solution, judge: Products, greedy: bool, progress: Progress) -> Solution:
    """Drops columns while Akaike's criterion falls: the smallest weight, or if `greedy` the least missed."""
    spare, full_error = judge.rows - len(full.columns) - 1, judge.squared_error(full)
    solution, criterion = full, spare + 2.0 * (len(full.columns) + 1)
    while len(solution.columns):
        losses = solution.weights**2 / (solution.inverse.diagonal() if greedy else 1)
        smaller = solution.without(solution.first_like(losses.argmin()))
        reached = spare * judge.squared_error(smaller) / full_error + 2 * (len(smaller.columns) + 1)
        if not reached < criterion:
            break
        solution, criterion = smaller, reached
        progress(1 - len(solution.columns) / len(full.columns))
    return solution
