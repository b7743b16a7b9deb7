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
from .contracts import FittedFilter, Plugin
from .progress import Progress
from .scheme import Scheme

Subset = frozenset[int]


class Evaluator(Plugin):
    """Subclass `AttributeEvaluator` or `SubsetEvaluator`.

    The data that it is given suits the capabilities, and has an input, some weight and a class in every row.

    >>> isinstance(Scheme.parse("CfsSubsetEval").build(), Evaluator)
    True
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
    """Scores each input by itself, for a search that ranks.

    >>> class Spread(AttributeEvaluator):
    ...     def scores(self, data, progress):
    ...         return np.nanstd(data.matrix(), axis=0)
    >>> Spread().scores(wb.open_sample("iris"), Progress()).round(1).tolist()
    [0.8, 0.4, 1.8, 0.8]
    """

    group = "One attribute at a time"
    usual_search = "weka.attributeSelection.Ranker"

    def scores(self, data: Dataset, progress: Progress) -> Array:
        """A finite number for each input. Higher is better."""
        raise NotImplementedError


class Transformer(AttributeEvaluator):
    """Makes new attributes without looking at the class, and scores those in place of the inputs."""

    group = "New features"

    def step(self, keep: int | None = None) -> Scheme:
        """The filter that makes them, or the first `keep` of them."""
        raise NotImplementedError

    def scores_of(self, fitted: FittedFilter) -> Array:
        raise NotImplementedError

    def account(self, fitted: FittedFilter) -> Sequence[str]:
        """Lines for the text report."""
        return ()


class SubsetMerits:
    """Judges sets of the attributes of one data set. Higher is better, and every merit is finite.

    >>> merits = Scheme.parse("CfsSubsetEval").build().merits(wb.open_sample("iris"), Progress())
    >>> print(f"{merits.merit(frozenset({2, 3})):.3f}")
    0.887
    """

    unit = 1.0
    """How large merits usually are. Those in the class's unit set it, so that a search knows a tiny gain."""

    def merit(self, subset: Subset) -> float:
        raise NotImplementedError

    def after_switching(self, subset: Subset, attributes: Array, progress: Progress) -> Array:
        """For each of `attributes`, the merit of `subset` with that one added, or taken out if it is in."""
        return np.array(progress.map(lambda j, _: self.merit(subset ^ {j}), attributes.tolist(), at_once=1))

    def completed(self, subset: Subset) -> Subset:
        """The evaluator's last word on what the search found."""
        return subset


class SubsetEvaluator(Evaluator):
    """Judges sets of inputs, for a search that tries many.

    >>> class Fewest(SubsetMerits):
    ...     def merit(self, subset):
    ...         return -len(subset)
    >>> class Thrifty(SubsetEvaluator):
    ...     def merits(self, data, progress):
    ...         return Fewest()
    >>> Thrifty().merits(wb.open_sample("iris"), Progress()).merit(frozenset({0, 2}))
    -2
    """

    group = "Sets of attributes"
    usual_search = "weka.attributeSelection.BestFirst"

    def merits(self, data: Dataset, progress: Progress) -> SubsetMerits:
        raise NotImplementedError


class Found(Stored, stored_as="FoundAttributes", eq=True, typed=True):
    """What a search found. `description` has its lines of the text report.

    A ranking lists attributes best first, and `selected` is its head. `scores` go with `ranking`, or
    without one with `selected`, where each says how much merit is lost without that attribute.
    `merit` is that of the selected set, and `evaluated` counts the sets that were tried.

    >>> found = Found(selected=(2,), scores=(0.9, 0.4, 0.1), description=["By score."], ranking=(2, 0, 1))
    """

    selected: Sequence[int]
    scores: Sequence[float]
    description: Sequence[str]
    ranking: Sequence[int] = ()
    merit: float = np.nan
    evaluated: int = 0


class Search(Plugin):
    """Looks for the attributes that an evaluator likes best.

    One that can rank has an option called `count`, which says how many attributes to keep.

    >>> class Best(Search):
    ...     takes = AttributeEvaluator
    ...     def search(self, evaluator, data, progress):
    ...         scores = evaluator.scores(data, progress)
    ...         return Found((int(scores.argmax()),), (scores.max(),), ["The best one."])
    >>> Best().search(Scheme.parse("InfoGainAttributeEval").build(), wb.open_sample("iris"), Progress()).selected
    (2,)
    """

    kind = "search"
    group = "Searches"
    capabilities = Capabilities(attributes=())
    takes: ClassVar[type[Evaluator]] = SubsetEvaluator

    def objection(self, schema: Schema) -> Objection | None:
        return None

    def search(self, evaluator: Evaluator, data: Dataset, progress: Progress) -> Found:
        """`evaluator` is of the kind that it `takes`."""
        raise NotImplementedError
