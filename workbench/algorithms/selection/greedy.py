"""Plain hill climbing."""

from collections.abc import Iterator
from itertools import count as numbers

import numpy as np

from workbench.language import tr
from workbench.plugins import (
    Dataset,
    Evaluator,
    Found,
    Progress,
    Search,
    SubsetEvaluator,
    SubsetMerits,
    Switch,
)
from workbench.plugins.evaluators import Subset

from .searching import (
    Threshold,
    count_option,
    found_ranking,
    found_subset,
    moves,
    picked_inputs,
    start_line,
    start_option,
    step_progress,
)


class GreedyStepwise(Search):
    name = "weka.attributeSelection.GreedyStepwise"
    summary = tr("Adds the attribute that helps most, again and again, until none helps.")
    weka_ignored = {"-D": False}

    backward = Switch(
        "-B",
        False,
        tr("Search backward"),
        tr("Start with all attributes, and remove them."),
        weka="searchBackwards",
    )
    conservative = Switch(
        "-C",
        False,
        tr("Add while no worse"),
        tr("Go on adding attributes for as long as the merit does not fall."),
        advanced=True,
        only_if=lambda plugin: not plugin.backward,
        weka="conservativeForwardSelection",
    )
    start = start_option()
    rank = Switch(
        "-R",
        False,
        tr("Rank them all"),
        tr("Go on to the end, and list the attributes in the order of the steps."),
        weka="generateRanking",
    )
    threshold = Threshold(only_if=lambda plugin: plugin.rank)
    count = count_option(only_if=lambda plugin: plugin.rank)

    def search(self, evaluator: Evaluator, data: Dataset, progress: Progress) -> Found:
        assert isinstance(evaluator, SubsetEvaluator)
        merits, size = evaluator.merits(data, progress.between(0, 0.1)), len(data.schema.inputs)
        best = picked_inputs(self.start, data.schema) or frozenset(range(size if self.backward else 0))
        best_merit, evaluated = merits.merit(best), 0
        steps = self._steps(merits, best, size, progress.between(0.1, 1))
        # English on purpose: the text report.
        way = "backwards" if self.backward else "conservative forwards" if self.conservative else "forwards"
        # English on purpose: the text report.
        lines = [f"Greedy Stepwise ({way}).", start_line(self.start, self.backward)]
        if self.rank:
            return self._ranked([step[:2] for step in steps], best, best_merit, lines)
        for attribute, merit, tried in steps:
            evaluated += tried
            if merit < best_merit or (merit == best_merit and not (self.backward or self.conservative)):
                break
            best, best_merit = best ^ {attribute}, merit
        return found_subset(merits, best, best_merit, evaluated, lines)

    def _steps(
        self, merits: SubsetMerits, subset: Subset, size: int, progress: Progress
    ) -> Iterator[tuple[int, float, int]]:
        """Each attribute that is switched, the merit after that, and how many sets were tried for it."""
        for step in numbers():
            attributes = np.flatnonzero(moves(subset, size, add=not self.backward, remove=self.backward))
            if not len(attributes):
                return
            found = merits.after_switching(subset, attributes, step_progress(progress, step, subset))
            attribute = int(attributes[found.argmax()])
            yield attribute, float(found.max()), len(attributes)
            subset ^= {attribute}

    def _ranked(self, steps: list[tuple[int, float]], start: Subset, merit: float, lines: list[str]) -> Found:
        """Each attribute's score is the merit of the set that ends with it."""
        if self.backward:
            before = [merit, *(after for _, after in steps)]
            steps = [(attribute, score) for (attribute, _), score in zip(steps, before, strict=False)][::-1]
        else:
            steps = [*((attribute, merit) for attribute in sorted(start)), *steps]
        # English on purpose: the text report.
        lines = [*lines, "Each score is the merit of the attributes down to that one."]
        ranking, scores = [attribute for attribute, _ in steps], [score for _, score in steps]
        return found_ranking(ranking, scores, self.count, self.threshold, lines)
