"""The contracts of attribute selection: an evaluator says what is good, and a search looks for it.

Between the two, attributes are numbered from 0 in the order of `schema.inputs`.
"""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from workbench.data import Array, Dataset, Kind, Schema
from workbench.language import tr
from workbench.storage.stored import Stored

from .capabilities import Capabilities, Objection
from .contracts import Plugin
from .progress import Progress

Subset = frozenset[int]


class Evaluator(Plugin):
    """Subclass `AttributeEvaluator` or `SubsetEvaluator`.

    The data that it is given suits the capabilities, and has an input, some weight and a class in every row.
    """

    kind = "evaluator"
    capabilities = Capabilities(classes=[Kind.NOMINAL])
    usual_search: ClassVar[str]
    """The search that is picked along with it."""
    measure: ClassVar[str] = tr("Merit")
    """What its figures are called."""
    meaning: ClassVar[str] = tr("Higher is better.")
    """A sentence on how to read them."""

    def describe(self, schema: Schema) -> Sequence[str]:
        """Lines for the text report."""
        return [self.title()]

    def caution(self, schema: Schema) -> str:
        """A warning for results, where its figures may mislead."""
        return ""


class AttributeEvaluator(Evaluator):
    group = "One attribute at a time"
    usual_search = "weka.attributeSelection.Ranker"

    def scores(self, data: Dataset, progress: Progress) -> Array:
        """A finite number for each input. Higher is better."""
        raise NotImplementedError


class SubsetMerits:
    """Judges sets of the attributes of one data set. Higher is better, and every merit is finite."""

    def merit(self, subset: Subset) -> float:
        raise NotImplementedError

    def after_switching(self, subset: Subset, attributes: Array, progress: Progress) -> Array:
        """For each of `attributes`, the merit of `subset` with that one added, or taken out if it is in."""
        return np.array(progress.map(lambda j, _: self.merit(subset ^ {j}), attributes.tolist(), at_once=1))

    def completed(self, subset: Subset) -> Subset:
        """The evaluator's last word on what the search found."""
        return subset


class SubsetEvaluator(Evaluator):
    group = "Sets of attributes"
    usual_search = "weka.attributeSelection.BestFirst"

    def merits(self, data: Dataset, progress: Progress) -> SubsetMerits:
        raise NotImplementedError


class Found(Stored, stored_as="FoundAttributes", eq=True, typed=True):
    """What a search found. `description` has its lines of the text report.

    A ranking lists attributes best first, and `selected` is its head. `scores` go with `ranking`, or
    without one with `selected`, where each says how much merit is lost without that attribute.
    """

    selected: Sequence[int]
    scores: Sequence[float]
    description: Sequence[str]
    ranking: Sequence[int] = ()
    merit: float = np.nan
    evaluated: int = 0


class Search(Plugin):
    """One that can rank has an option called `count`, which says how many attributes to keep."""

    kind = "search"
    group = "Searches"
    capabilities = Capabilities(attributes=())
    takes: ClassVar[type[Evaluator]] = SubsetEvaluator

    def objection(self, schema: Schema) -> Objection | None:
        return None

    def search(self, evaluator: Evaluator, data: Dataset, progress: Progress) -> Found:
        """`evaluator` is of the kind that it `takes`."""
        raise NotImplementedError
