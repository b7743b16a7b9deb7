"""Correlation-based feature selection."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    Kind,
    Progress,
    Schema,
    SubsetEvaluator,
    SubsetMerits,
    Switch,
)
from workbench.plugins.evaluators import Subset

from .binned import Binned, missing_option
from .correlation import Correlations

_MOST_KEPT_CELLS = 60_000_000


class CfsSubsetEval(SubsetEvaluator):
    name = "weka.attributeSelection.CfsSubsetEval"
    weka_renamed = {"missing_apart": "missingSeparate"}
    summary = tr("Prefers attributes that each say much about the class, and little about one another.")
    paper = "Hall (1999). Correlation-based feature selection for machine learning."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    recommended = True
    compiled = True
    weka_ignored = {"-P": True, "-E": True, "-Z": False, "-D": False}
    meaning = tr(
        "Merit rises with each attribute's link to the class, and falls where attributes repeat each other."
    )

    missing_apart = missing_option()
    locally_predictive = Switch(
        "-L",
        True,
        tr("Add locally predictive ones"),
        tr("After the search, add each attribute that is closer to the class than to any chosen attribute."),
        advanced=True,
        weka="locallyPredictive",
    )
    by_spread = Switch(
        "-by-spread",
        False,
        tr("Count by spread"),
        tr("For a numeric class, an attribute counts for more the larger its numbers are, as in Weka."),
        advanced=True,
    )

    def as_in_weka(self, schema: Schema) -> dict[str, bool]:
        return (
            {"by_spread": True}
            if schema.class_index is not None and schema.class_attribute.is_numeric
            else {}
        )

    def merits(self, data: Dataset, progress: Progress) -> SubsetMerits:
        if data.schema.class_attribute.is_nominal:
            binned = Binned(data, self.missing_apart, progress)
            relevance = binned.against_class().symmetrical_uncertainty
            return _Merits(
                relevance,
                lambda j: binned.against(j).symmetrical_uncertainty,
                np.ones(len(relevance)),
                self.locally_predictive,
            )
        correlations, inputs = Correlations(data, self.missing_apart), np.array(data.schema.inputs)
        relevance = np.abs(correlations.against(data.schema.index(data.schema.class_attribute.name))[inputs])
        return _Merits(
            relevance,
            lambda j: np.abs(correlations.against(inputs[j])[inputs]),
            correlations.deviations[inputs] if self.by_spread else np.ones(len(inputs)),
            self.locally_predictive,
        )

    def describe(self, schema: Schema) -> list[str]:
        return [
            "CFS Subset Evaluator",
            *["Treating missing values as a separate value"] * self.missing_apart,
            *["Including locally predictive attributes"] * self.locally_predictive,
        ]


class _Merits(SubsetMerits):
    """A set's links to the class, over the root of all links within it. Links have 32 bits, as in Weka.

    For a numeric class that is the correlation with the sum of the attributes, each spread as in `scales`.
    """

    def __init__(
        self, relevance: Array, links_of: Callable[[int], Array], scales: Array, locally_predictive: bool
    ) -> None:
        self._scales = scales
        self._relevance = relevance.astype(np.float32).astype(np.float64)
        self._locally_predictive = locally_predictive

        @lru_cache(max(1, _MOST_KEPT_CELLS // len(relevance)))
        def links(attribute: int) -> Array:
            # No link at all is the mark of a useless attribute, so it is charged as a full one.
            found = links_of(attribute)
            found = np.where(found < TOLERANCE, 1, found).astype(np.float32)
            found[attribute] = 1
            return found

        self._links = links
        # A search moves in small steps, so the sums are carried over from one set to the next.
        self._subset: Subset = frozenset()
        self._members = np.zeros(len(relevance), dtype=bool)
        self._summed_links = np.zeros(len(relevance))

    def _sums(self, subset: Subset) -> tuple[float, float]:
        for attribute in subset ^ self._subset:
            self._members[attribute] = attribute in subset
            scale = self._scales[attribute]
            self._summed_links += self._links(attribute) * (scale if attribute in subset else -scale)
        self._subset = subset
        scales = self._scales[self._members]
        return (scales * self._relevance[self._members]).sum(), (
            scales * self._summed_links[self._members]
        ).sum()

    def merit(self, subset: Subset) -> float:
        relevance, links = self._sums(subset)
        return float(relevance / np.sqrt(links)) if links > 0 else 0.0

    def after_switching(self, subset: Subset, attributes: Array, progress: Progress) -> Array:
        relevance, links = self._sums(subset)
        steps = np.where(self._members[attributes], -1, 1) * self._scales[attributes]
        links_after = links + steps * (2 * self._summed_links[attributes] + steps)
        is_empty = self._members[attributes] & (len(subset) == 1)
        roots = np.sqrt(np.where(is_empty | (links_after <= 0), np.inf, links_after))
        return (relevance + steps * self._relevance[attributes]) / roots

    def completed(self, subset: Subset) -> Subset:
        if not self._locally_predictive:
            return subset
        chosen, closest = set(subset), np.zeros(len(self._relevance))
        for attribute in subset:
            np.maximum(closest, self._links(attribute), out=closest)
        for attribute in np.argsort(-self._relevance, kind="stable").tolist():
            if attribute not in chosen and closest[attribute] <= self._relevance[attribute]:
                chosen.add(attribute)
                np.maximum(closest, self._links(attribute), out=closest)
        return frozenset(chosen)
