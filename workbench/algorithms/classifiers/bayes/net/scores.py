"""How well a set of parents explains a node, less a charge for the size of its table."""

from collections.abc import Sequence
from math import prod

import numpy as np

from workbench.bayesnets.learning import family_counts
from workbench.bayesnets.network import MAX_PARENTS, MAX_TABLE_CELLS
from workbench.data import Array

# English on purpose: a Choice's values.
BAYES, BDEU, BIC, AIC, ENTROPY = "Bayes", "BDeu", "BIC", "AIC", "entropy"


class Scores:
    """Higher is better. `codes` has a column per node and no missing values."""

    def __init__(self, kind: str, codes: Array, sizes: Sequence[int], weights: Array) -> None:
        self.sizes, self._kind, self._codes, self._weights = sizes, kind, codes, weights
        self._known: dict[tuple[int, ...], float] = {}

    def gain(self, node: int, before: Sequence[int], after: Sequence[int]) -> float:
        """What a change of parents is worth. A table past the limits is never worth it."""
        if len(after) > MAX_PARENTS or prod(self.sizes[m] for m in (*after, node)) > MAX_TABLE_CELLS:
            return -np.inf
        # Rounded, so that the first of two equal changes wins and no gain is mere noise.
        return round(self.of(node, after) - self.of(node, before), 7)

    def of(self, node: int, parents: Sequence[int]) -> float:
        family = (*sorted(parents), node)
        if family not in self._known:
            self._known[family] = self._score(family_counts(family, self.sizes, self._codes, self._weights))
        return self._known[family]

    def _score(self, table: Array) -> float:
        from scipy.special import gammaln, xlogy

        (rows, size), totals = table.shape, table.sum(axis=1)
        counts, totals = table[table > 0], totals[totals > 0]
        if self._kind in (BAYES, BDEU):
            prior = 0.5 if self._kind == BAYES else 1 / table.size
            cells = (gammaln(counts + prior) - gammaln(prior)).sum()
            return float(cells - (gammaln(totals + size * prior) - gammaln(size * prior)).sum())
        charge = {BIC: np.log(max(1, totals.sum())) / 2, AIC: 1, ENTROPY: 0}[self._kind]
        return float(xlogy(counts, counts).sum() - xlogy(totals, totals).sum() - charge * rows * (size - 1))
