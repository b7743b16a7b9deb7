"""Principal components, ranked as if they were attributes."""

import numpy as np

from workbench.algorithms.filters.features import principal_components
from workbench.algorithms.filters.features.principal_components.components import Components
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Capabilities, FittedFilter, Integer, Kind, Number, Scheme, Switch
from workbench.plugins.evaluators import Transformer

_FILTER = principal_components.PrincipalComponents


class PrincipalComponents(Transformer):
    name = "weka.attributeSelection.PrincipalComponents"
    yields_name = True
    summary = _FILTER.summary
    paper = _FILTER.paper
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    measure = tr("Variance left")
    meaning = tr("The score is the share of the variance that is still missing after this component.")

    variance = Number(
        "-R", 0.95, _FILTER.variance.label, _FILTER.variance.help, above=0, high=1, weka="varianceCovered"
    )
    centre_only = Switch("-C", False, _FILTER.centre_only.label, _FILTER.centre_only.help, weka="centerData")
    most_named = Integer(
        "-A", 5, tr("Attributes in a formula"), tr("How many the report lists for each component, or -1 for all."),
        low=-1, low_means=tr("all"), advanced=True, weka="maximumAttributeNames",
    )  # fmt: skip

    def step(self, keep: int | None = None) -> Scheme:
        return Scheme.of(_FILTER.name, variance=self.variance, centre_only=self.centre_only, most=keep or -1)

    def scores_of(self, fitted: FittedFilter) -> Array:
        assert isinstance(fitted, Components)
        return np.maximum(1 - fitted.variances.cumsum() / fitted.variances.sum(), 0)[: len(fitted.names)]

    def account(self, fitted: FittedFilter) -> list[str]:
        assert isinstance(fitted, Components)
        shares, names = fitted.variances / fitted.variances.sum(), fitted.encoder.names
        # English on purpose: the text report.
        lines = ["", "eigenvalue  proportion  cumulative"]
        for number, loadings in enumerate(fitted.loadings.T):
            strongest = np.argsort(-np.abs(loadings), kind="stable")[: max(self.most_named, 0) or None]
            formula = "".join(f"{loadings[j]:+.3f}{names[j]}" for j in strongest).removeprefix("+")
            figures = fitted.variances[number], shares[number], shares[: number + 1].sum()
            lines.append(
                "".join(f"{each:10.5f}  " for each in figures) + f"{fitted.names[number]} = {formula}"
            )
        return lines
