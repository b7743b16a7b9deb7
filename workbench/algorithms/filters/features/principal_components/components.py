"""Fitted principal components, and their pictures."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from workbench.data import Array
from workbench.language import tr, trn
from workbench.plugins import (
    BarsView,
    ChoiceView,
    CurvesView,
    Dataset,
    Encoder,
    FittedFilter,
    HeatMapView,
    ScatterView,
    Series,
    TableView,
    View,
)

from ..columns import with_features

_SCREE_LENGTH = 50
_MOST_LISTED = 1000
_MAP_ATTRIBUTES, _MAP_COMPONENTS = 30, 12
_MOST_POINTS = 5000


class Components(FittedFilter, stored_as="PrincipalComponents"):
    """`loadings` has a row per encoded column and a column per kept component. `variances` has them all."""

    encoder: Encoder
    loadings: Array
    variances: Array

    def check(self) -> None:
        rows, kept = self.loadings.shape
        if rows != len(self.encoder.scales) or not 0 < kept <= len(self.variances):
            raise ValueError("the loadings do not match the attributes")

    @property
    def names(self) -> list[str]:
        return _names(self.loadings.shape[1])

    def transform(self, data: Dataset) -> Dataset:
        return with_features(data, self.names, self._scores(data), self.encoder.schema.names)

    def _scores(self, data: Dataset) -> Array:
        """A row per component."""
        inputs = data.select(map(data.schema.index, self.encoder.schema.names))
        return self.loadings.T @ self.encoder.encode(inputs).T

    def views(self, data: Dataset) -> Sequence[View]:
        percents = 100 * self.variances / self.variances.sum()
        one = ChoiceView(
            tr("One component"),
            tr("Component"),
            self.names,
            partial(_bars, self.encoder.names, self.loadings),
            caption=tr("A component is the sum of the attributes, each times its loading."),
        )
        points = [self._points(data)] if len(self.names) > 1 else []
        return [self._scree(percents), self._map(), one, *points, self._table(percents)]

    def _scree(self, percents: Array) -> View:
        kept = len(self.names)
        shown = percents[: max(_SCREE_LENGTH, kept + 10)]
        numbers = np.arange(1.0, len(shown) + 1)
        return CurvesView(
            tr("Scree plot"),
            tr("Component"),
            tr("Share of the variance (%)"),
            [
                Series(tr("Each"), numbers, shown),
                Series(tr("Running total"), numbers, shown.cumsum(), dashed=True),
            ],
            {tr("Last kept"): kept},
            caption=trn(
                "Keeping {n} component of {count:,} keeps {share:.1f}% of the variance. Where the solid "
                "line flattens, further components add little.",
                "Keeping {n} components of {count:,} keeps {share:.1f}% of the variance. Where the solid "
                "line flattens, further components add little.",
                kept,
                count=len(percents),
                share=percents[:kept].sum(),
            ),
        )

    def _map(self) -> View:
        loadings, names = self.loadings[:, :_MAP_COMPONENTS], self.encoder.names
        strength = np.square(loadings) @ self.variances[: loadings.shape[1]]
        rows = np.sort(np.argsort(-strength, kind="stable")[:_MAP_ATTRIBUTES])
        cut = (
            " " + tr("These are the {count} strongest of {total:,}.", count=len(rows), total=len(names))
            if len(rows) < len(names)
            else ""
        )
        return HeatMapView(
            tr("Loadings"),
            tr("Attribute"),
            tr("Component"),
            [names[row] for row in rows],
            _names(loadings.shape[1]),
            loadings[rows],
            caption=tr(
                "How much each attribute counts in each component. Attributes with the same sign "
                "rise together along it, and those near 0 play no part."
            )
            + cut,
        )

    def _points(self, data: Dataset) -> View:
        caption = tr(
            "The flat picture that keeps the most variance. It is drawn without looking at the class."
        )
        if len(data) > _MOST_POINTS:
            data = data.take(np.random.default_rng(0).choice(len(data), _MOST_POINTS, replace=False))
            caption += " " + tr("It shows {count:,} instances, picked at random.", count=_MOST_POINTS)
        x, y = self._scores(data)[:2]
        labels = () if data.schema.class_index is None else data.schema.class_attribute.labels
        groups = data.class_values if labels else None
        return ScatterView(tr("First two"), "PC1", "PC2", x, y, data.row_ids, groups, labels, caption=caption)

    def _table(self, percents: Array) -> View:
        figures = np.column_stack([self.variances, percents, percents.cumsum()])[:_MOST_LISTED].tolist()
        return TableView(
            tr("Variance"),
            [tr("Component"), tr("Eigenvalue"), tr("Share (%)"), tr("Running total (%)")],
            [[name, *row] for name, row in zip(_names(len(figures)), figures, strict=True)],
            {tr("Eigenvalue"): tr("The variance of the instances along this component.")},
            caption=tr("The figures behind the scree plot."),
        )


def _names(count: int) -> list[str]:
    return [f"PC{number + 1}" for number in range(count)]


def _bars(names: Sequence[str], loadings: Array, component: int) -> View:
    rows = np.argsort(-np.abs(loadings[:, component]), kind="stable")[:_MAP_ATTRIBUTES]
    return BarsView(
        f"PC{component + 1}",
        tr("Loading"),
        [names[row] for row in rows],
        loadings[rows, component],
        caption=tr("The attributes that count most in this component, the strongest first."),
    )
