"""The rules for one class: add them, revise them, and drop those that do not pay for their bits."""

from typing import NamedTuple

import numpy as np

from workbench.data import Array
from workbench.plugins import Progress

from ..condition import Rule
from ._length import mistake_bits, rule_bits
from ._search import RuleSearch, tidied

_PATIENCE_BITS = 64


class Placed(NamedTuple):
    """A rule with the places of the rows that it covers, and its bits."""

    rule: Rule
    places: Array
    bits: float


class Options(NamedTuple):
    folds: int
    optimizations: int
    prune: bool
    check_error: bool


class Ripper:
    """`_covering` counts the present rules that cover each of `rows`, the rows that earlier classes left."""

    def __init__(
        self, options: Options, search: RuleSearch, rows: Array, wanted: Array, random: np.random.Generator
    ) -> None:
        self._options, self._search, self._random = options, search, random
        self._rows, self._wanted = rows, wanted
        self._weights = search.weights[rows]
        self._hits = self._weights * wanted[rows]
        self._rules: list[Placed] = []
        self._covering = np.zeros(len(rows), dtype=np.int32)

    def learn(self, progress: Progress) -> list[Rule]:
        if not self._hits.any():
            return []
        rounds = self._options.optimizations if self._options.prune else 0
        self._add_rules(progress.between(0, 1 / (rounds + 1)))
        for done in range(1, rounds + 1):
            for position in range(len(self._rules)):
                progress((done + position / len(self._rules)) / (rounds + 1))
                self._revise(position)
            self._add_rules(Progress())
            self._drop_rules()
        if self._options.prune and not rounds:
            self._drop_rules()
        return [tidied(placed.rule) for placed in self._rules]

    def _add_rules(self, progress: Progress) -> None:
        bits = sum(placed.bits for placed in self._rules)
        shortest = bits + self._mistake_bits()
        while self._hits[free := self._covering == 0].any():
            progress(1 - self._hits[free].sum() / self._hits.sum())
            growing, pruning = self._split(free)
            rule = self._search.grown((), self._rows[growing], self._wanted)
            if not rule:
                return
            if self._options.prune:
                rule = self._search.pruned(rule, self._rows[pruning], self._wanted, by_accuracy=False)
            placed = self._placed(rule)
            new = placed.places[free[placed.places]]
            bits += placed.bits
            length = bits + self._mistake_bits(placed)
            is_poor = self._options.check_error and 2 * self._hits[new].sum() <= self._weights[new].sum()
            if is_poor or length > shortest + _PATIENCE_BITS:
                return
            shortest = min(shortest, length)
            self._rules.append(placed)
            self._covering[placed.places] += 1

    def _revise(self, position: int) -> None:
        """Keep the rule, a fresh one or a longer one, whichever makes the whole set shortest."""
        old, free = self._rules[position], np.ones(len(self._rows), dtype=bool)
        for earlier in self._rules[:position]:
            free[earlier.places] = False
        self._covering[old.places] -= 1
        growing, pruning = self._split(free)
        # What the other rules cover is decided already, whatever this one says.
        growing_rows, pruning_rows = self._rows[growing], self._rows[pruning[self._covering[pruning] == 0]]
        variants = [old]
        for start in (old.rule, ()):
            if rule := self._search.grown(start, growing_rows, self._wanted):
                variants.append(
                    self._placed(self._search.pruned(rule, pruning_rows, self._wanted, by_accuracy=True))
                )
        best = min(variants, key=lambda placed: placed.bits + self._mistake_bits(placed))
        self._rules[position] = best
        self._covering[best.places] += 1

    def _drop_rules(self) -> None:
        for position in reversed(range(len(self._rules))):
            placed = self._rules[position]
            self._covering[placed.places] -= 1
            if self._mistake_bits() <= placed.bits + self._mistake_bits(placed):
                del self._rules[position]
            else:
                self._covering[placed.places] += 1

    def _split(self, free: Array) -> tuple[Array, Array]:
        """Places to grow from and to prune with, each with its share of the wanted class."""
        places = np.flatnonzero(free)
        if not self._options.prune:
            return places, places[:0]
        places = self._random.permutation(places)
        places = places[np.argsort(self._hits[places] == 0, kind="stable")]
        held = np.zeros(len(free), dtype=bool)
        held[places[self._options.folds - 1 :: self._options.folds]] = True
        return np.flatnonzero(free & ~held), np.flatnonzero(held)

    def _placed(self, rule: Rule) -> Placed:
        places = np.flatnonzero(self._search.covers(rule, self._rows))
        return Placed(rule, places, rule_bits(len(rule), self._search.possible_conditions))

    def _mistake_bits(self, added: Placed | None = None) -> float:
        covered = self._covering > 0
        if added is not None:
            covered[added.places] = True
        total, wanted = self._weights.sum(), self._hits.sum()
        weight, right = self._weights[covered].sum(), self._hits[covered].sum()
        return mistake_bits(weight, total - weight, weight - right, wanted - right, wanted / total)
