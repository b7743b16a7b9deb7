"""The best rules that frequent itemsets give."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Progress, Rule
from workbench.plugins.association import RuleCounts

from .itemsets import Items, Itemsets

MAX_RULES_TRIED = 40_000_000
_BLOCK_RULES = 500_000
# The consequence is a bit for each of the itemset's members, and `length` is how many are set.
_RULE = np.dtype(
    [
        *((name, np.int64) for name in ("size", "place", "length", "consequence")),
        *((name, np.int64) for name in ("premise_count", "consequence_count", "count")),
        ("score", np.float64),
    ]
)


class BestRules:
    """Ranked by the metric, then by support, and then the simplest first.

    With `target`, a consequence is one item of that attribute. `sizes_tried` falls short of the largest
    itemset where the limit on rules was reached.
    """

    def __init__(self, itemsets: Itemsets, total: int, metric: str, least: float, wanted: int) -> None:
        self._itemsets, self._total, self._metric, self._least, self._wanted = (
            itemsets,
            total,
            metric,
            least,
            wanted,
        )
        self._best = np.zeros(0, dtype=_RULE)
        self.sizes_tried = min(1, len(itemsets.levels))

    def __len__(self) -> int:
        return len(self._best)

    def gather(self, most_count: int, target: int | None, progress: Progress) -> None:
        is_pruned, tried = self._metric == "confidence" or target is not None, 0
        for size, level in enumerate(self._itemsets.levels[1:], 2):
            places = np.flatnonzero(level.counts <= most_count)
            each = size if is_pruned else 2**size
            if (tried := tried + len(places) * each) > MAX_RULES_TRIED:
                return
            progress(0.5, tr("Rules of {size} values", size=size))
            for block in np.array_split(places, 1 + len(places) * each // _BLOCK_RULES):
                if target is None:
                    self._try_all(size, block)
                else:
                    rows, members = np.nonzero(self._itemsets.attributes[level.members[block]] == target)
                    self._offer(size, block[rows], 1 << members, 1)
            self.sizes_tried = size

    def rules(self, items: Items) -> tuple[Rule, ...]:
        named, rules = [items.named(number) for number in self._itemsets.numbers], []
        for size, place, _, bits, premise_count, consequence_count, count, _ in self._best.tolist():
            members = self._itemsets.levels[size - 1].members[place].tolist()
            premise, consequence = (
                tuple(named[item] for bit, item in enumerate(members) if (bits >> bit) & 1 == side)
                for side in (0, 1)
            )
            rules.append(Rule(premise_count, consequence_count, count, self._total, premise, consequence))
        return tuple(rules)

    def _try_all(self, size: int, places: Array) -> None:
        consequences, singles = np.zeros(len(places), dtype=np.int64), 1 << np.arange(size)
        for length in range(1, size):
            rows, added = np.nonzero(singles > consequences[:, None])
            places, consequences = places[rows], consequences[rows] | singles[added]
            if not len(places):
                return
            kept = self._offer(size, places, consequences, length)
            if self._metric == "confidence":
                # Moving an item to the consequence never raises confidence, so only the best can have heirs.
                places, consequences = kept["place"], kept["consequence"]

    def _offer(self, size: int, places: Array, consequences: Array, length: int) -> Array:
        """Returns those of the rules that are among the best so far."""
        level, new = self._itemsets.levels[size - 1], np.zeros(len(places), dtype=_RULE)
        members, follows = level.members[places], (consequences[:, None] >> np.arange(size)) & 1 == 1
        new["size"], new["place"], new["length"], new["consequence"] = size, places, length, consequences
        new["premise_count"] = self._itemsets.counts_of(members[~follows].reshape(-1, size - length))
        new["consequence_count"] = self._itemsets.counts_of(members[follows].reshape(-1, length))
        new["count"] = level.counts[places]
        # The formulas for one rule hold for arrays of them too.
        counts = RuleCounts(new["premise_count"], new["consequence_count"], new["count"], self._total)  # type: ignore[arg-type]
        new["score"] = getattr(counts, self._metric)
        good = new["score"] >= self._least
        if len(self._best) == self._wanted:
            worst = self._best[-1]
            good &= np.where(
                new["score"] == worst["score"], new["count"] >= worst["count"], new["score"] > worst["score"]
            )
        pool = np.concatenate([self._best, new[good]])
        ties = [pool[name] for name in ("consequence", "length", "place", "size")]
        order = np.lexsort([*ties, -pool["count"], -pool["score"]])[: self._wanted]
        kept, self._best = pool[order[order >= len(self._best)]], pool[order]
        return kept
