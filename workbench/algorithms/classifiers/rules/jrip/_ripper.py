"""The rules for one class: add them, revise them, and drop those that do not pay for their bits."""

from typing import NamedTuple

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins import Progress

from ..condition import Rule
from ._length import Ledger, Tally, rule_bits
from ._search import RuleSearch, tidied

_PATIENCE_BITS = 64


class Placed(NamedTuple):
    """A rule with all the rows that it covers, and its bits."""

    rule: Rule
    rows: Array
    bits: float


class Options(NamedTuple):
    folds: int
    optimizations: int
    prune: bool
    check_error: bool


class Ripper:
    """`rows` are those that earlier classes left, and `turns` says when each row's class has its turn."""

    def __init__(
        self,
        options: Options,
        search: RuleSearch,
        rows: Array,
        turns: Array,
        turn: int,
        share: float,
        random: JavaRandom,
    ) -> None:
        self._options, self._search, self._random = options, search, random
        self._rows, self._first_deal, self._turns = rows, rows, turns
        self._weights, self._hits = search.weights, search.weights * (turns == turn)
        self._ledger = Ledger(*self._tally(rows)[:2], share, options.check_error)

    def learn(self, progress: Progress) -> tuple[list[Rule], Array]:
        """The rules, and the rows in the order of the last round."""
        rules: list[Placed] = []
        rounds = 1 + (self._options.optimizations if self._options.prune else 0)
        for done in range(rounds if self._ledger.wanted > 0 else 0):
            rules, tallies = self._round(
                rules, not done, progress.between(done / rounds, (done + 1) / rounds)
            )
            if done:
                dropped = self._ledger.thinned(tallies, range(len(rules) - 1, -1, -1))[1]
                rules = [rule for place, rule in enumerate(rules) if place not in dropped]
        return [
            tidied(placed.rule) for placed in rules
        ], self._first_deal if rules and rounds == 1 else self._rows

    def _round(
        self, old: list[Placed], is_first: bool, progress: Progress
    ) -> tuple[list[Placed], list[Tally]]:
        """Revise each old rule in turn, then add new ones for what is left of the class."""
        rules, tallies = list[Placed](), list[Tally]()
        left = dealt = self._rows
        length = shortest = self._ledger.mistake_bits(0, 0)
        while (missed := self._hits[left].sum()) > 0:
            progress(1 - missed / self._ledger.wanted)
            dealt, growing, pruning = self._split(dealt)
            # Weka's draws come out when the very first deal sets the order for the rest of its round.
            if is_first and not rules:
                left = self._first_deal = dealt
            is_new = len(rules) >= len(old)
            is_idle = not (is_new or len(self._search.covered(old[len(rules)].rule, left)))
            if is_idle:
                placed = old[len(rules)]
            elif is_new:
                rule = self._search.grown((), growing, self._hits)
                placed = self._placed(self._search.pruned(rule, pruning, self._hits, by_accuracy=False))
            else:
                placed = self._revised(old[len(rules) :], tallies, left, growing, pruning)
            tally = self._tally(self._search.covered(placed.rule, left), placed.bits)
            if is_new:
                length += self._cost(tallies, tally, []) - self._cost(tallies, None, [])
                shortest = min(shortest, length)
                if length > shortest + _PATIENCE_BITS or not tally.right or self._ledger.is_poor(tally):
                    break
            rules.append(placed)
            tallies.append(tally)
            if not is_idle:
                left = dealt = without(left, placed.rows, len(self._weights))
        rest = old[len(rules) :]
        return rules + rest, tallies + self._tallies(rest, self._owners(rest), left)

    def _revised(
        self, waiting: list[Placed], earlier: list[Tally], left: Array, growing: Array, pruning: Array
    ) -> Placed:
        """The first waiting rule, a longer one or a fresh one, whichever makes the whole set shortest."""
        (old, *later), search = waiting, self._search
        owners = self._owners(later)
        # What the later rules cover is decided already, whatever this one says.
        pruning = pruning[owners[pruning] == len(later)]
        grown = (search.grown(start, growing, self._hits) for start in (old.rule, ()))
        rules = dict.fromkeys(search.pruned(rule, pruning, self._hits, by_accuracy=True) for rule in grown)

        def cost(placed: Placed) -> float:
            own = self._tally(search.covered(placed.rule, left), placed.bits)
            rest = self._tallies(later, owners, without(left, placed.rows, len(owners)))
            return round(self._cost(earlier, own, rest), 9)

        return min([old, *(self._placed(rule) for rule in rules if rule != old.rule)], key=cost)

    def _cost(self, earlier: list[Tally], own: Tally | None, later: list[Tally]) -> float:
        """The bits of one rule and of the mistakes, once the later rules that it makes needless are gone."""
        rules = [*earlier, *([own] if own else []), *later]
        bits = self._ledger.thinned(rules, range(len(rules) - len(later), len(rules)))[0]
        return bits + (own.bits if own else 0)

    def _split(self, rows: Array) -> tuple[Array, Array, Array]:
        """The rows in a new order, and its parts to grow from and to prune with, each with every class."""
        if not self._options.prune:
            return rows, rows, rows[:0]
        turns, folds = self._turns[rows], self._options.folds
        rows = np.concatenate(
            [self._random.shuffled(rows[turns == t]) for t in np.flatnonzero(np.bincount(turns))]
        )
        rows = np.concatenate([rows[start::folds] for start in range(folds)])
        cut = len(rows) * (folds - 1) // folds
        return rows, rows[:cut], rows[cut:]

    def _placed(self, rule: Rule) -> Placed:
        bits = rule_bits(len(rule), self._search.possible_conditions)
        return Placed(rule, self._search.covered(rule, self._rows), bits)

    def _tally(self, rows: Array, bits: float = 0.0) -> Tally:
        return Tally(float(self._weights[rows].sum()), float(self._hits[rows].sum()), bits)

    def _owners(self, rules: list[Placed]) -> Array:
        """For each row, the first of these rules that covers it, or else their number."""
        owners = np.full(len(self._weights), len(rules))
        for place in reversed(range(len(rules))):
            owners[rules[place].rows] = place
        return owners

    def _tallies(self, rules: list[Placed], owners: Array, rows: Array) -> list[Tally]:
        sums = (np.bincount(owners[rows], w[rows], len(rules)).tolist() for w in (self._weights, self._hits))
        return [Tally(covered, right, rule.bits) for rule, covered, right in zip(rules, *sums, strict=False)]


def without(rows: Array, dropped: Array, size: int) -> Array:
    """In their order. All are below `size`."""
    kept = np.ones(size, dtype=bool)
    kept[dropped] = False
    return rows[kept[rows]]
