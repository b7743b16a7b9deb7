"""Hill climbing that can go back to an earlier set."""

from collections import defaultdict

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Choice, Dataset, Evaluator, Found, Integer, Progress, Search, SubsetEvaluator
from workbench.plugins.evaluators import Subset

from .searching import found_subset, moves, picked_inputs, start_line, start_option, step_progress

_LEAST_GAIN = 1e-5


class BestFirst(Search):
    name = "weka.attributeSelection.BestFirst"
    summary = tr("Changes the best set so far by one attribute at a time, and backs out of dead ends.")
    paper = "Kohavi and John (1997). Wrappers for feature subset selection."
    weka_ignored = {"-S": True}

    start = start_option()
    direction = Choice(
        "-D",
        "forward",
        tr("Direction"),
        tr("Start with none and add attributes, start with all and remove them, or allow both steps."),
        {"backward": "0", "forward": "1", "bi-directional": "2"},
        weka="direction",
    )
    patience = Integer(
        "-N",
        5,
        tr("Patience"),
        tr("Stop after this many steps in a row without a better set."),
        low=1,
        weka="searchTermination",
    )

    def search(self, evaluator: Evaluator, data: Dataset, progress: Progress) -> Found:
        assert isinstance(evaluator, SubsetEvaluator)
        merits, size = evaluator.merits(data, progress.between(0, 0.1)), len(data.schema.inputs)
        backward = self.direction == "backward"
        best = picked_inputs(self.start, data.schema) or frozenset(range(size if backward else 0))
        best_merit = merits.merit(best)
        queue, seen = [(best_merit, best)], _Seen(size, not backward, self.direction != "forward")
        stale = steps = evaluated = 0
        judged: dict[Subset, Array] = {}
        while queue and stale < self.patience:
            _, subset = queue.pop(0)
            # As in Weka, a set that is reached in two ways takes two places in the queue.
            attributes = np.flatnonzero(moves(subset, size, not backward, self.direction != "forward"))
            if subset not in judged:
                share = step_progress(progress.between(0.1, 1), steps, subset)
                judged[subset] = merits.after_switching(subset, attributes, share)
                evaluated += len(seen.new_moves(subset))
            found, stale, steps = judged[subset], stale + 1, steps + 1
            for place in np.flatnonzero(found >= best_merit).tolist():
                attribute, merit = int(attributes[place]), float(found[place])
                shrinks = attribute in subset and len(subset) <= len(best)
                if merit - best_merit > _LEAST_GAIN * merits.unit or (shrinks and merit >= best_merit):
                    best, best_merit, stale = subset ^ {attribute}, merit, 0
            leading = np.argsort(-found, kind="stable")[: self.patience]
            queue += [(found[place], subset ^ {int(attributes[place])}) for place in leading]
            queue = sorted(queue, key=lambda entry: -entry[0])[: self.patience]
        # English on purpose: the text report.
        lines = [
            "Best first.",
            start_line(self.start, backward),
            f"Search direction: {self.direction}",
            f"Stale search after {self.patience} node expansions",
            f"Total number of subsets evaluated: {evaluated}",
        ]
        return found_subset(merits, best, best_merit, evaluated, lines)


class _Seen:
    """Tells the sets that were judged from those that were expanded, which are far fewer."""

    def __init__(self, size: int, add: bool, remove: bool) -> None:
        self._size, self._add, self._remove = size, add, remove
        self._expanded: dict[int, list[Array]] = defaultdict(list)

    def new_moves(self, subset: Subset) -> Array:
        members = moves(subset, self._size, add=False, remove=True)
        allowed = np.where(members, self._remove, self._add)
        for count in range(len(subset) - 2, len(subset) + 3):
            for packed in self._expanded[count]:
                earlier = np.unpackbits(packed, count=self._size).astype(bool)
                differing = np.flatnonzero(earlier != members)
                if len(differing) == 1:
                    allowed[differing] = False
                elif len(differing) == 2:
                    # Switching one of the two here gives what switching the other gave there.
                    allowed[differing] &= ~np.where(earlier[differing[::-1]], self._remove, self._add)
        self._expanded[len(subset)].append(np.packbits(members))
        return np.flatnonzero(allowed)
