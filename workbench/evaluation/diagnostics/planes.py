"""Flat cuts through the space of the attributes: where rows lie on one, and which row a place on it stands for."""

from dataclasses import replace

import numpy as np

from workbench.data import INVENTED_ROW, Array, Attribute, Column, Dataset
from workbench.data.statistics import mean_or_mode
from workbench.errors import WorkbenchError
from workbench.language import tr

from .attributes import MOST_CELLS, measurable


class Plane:
    """Over two attributes. The others take their mean or commonest label, and text is missing."""

    def __init__(self, data: Dataset, varied: list[int]) -> None:
        self.schema, self.varied = data.schema, varied
        self.axes = [data.schema[index] for index in varied[:2]]
        self.typical = {index: mean_or_mode(data, index) for index in measurable(data.schema)}

    def places(self, rows: Dataset) -> Array:
        """A row of x and y for each instance."""
        return rows.matrix(self.varied)

    def values_at(self, places: Array) -> Array:
        """A column for each of `varied`."""
        return places

    def rows_at(self, places: Array, like: Dataset | None = None) -> Dataset:
        """Made-up rows, with the classes and weights of `like` or without a class."""
        count, given = len(places), dict(zip(self.varied, self.values_at(places).T, strict=True))
        columns = []
        for index, attribute in enumerate(self.schema):
            if index in given:
                values = np.nan_to_num(given[index], nan=-1) if attribute.is_nominal else given[index]
            elif index in self.typical:
                values = np.full(count, self.typical[index])
            else:
                is_known = like is not None and index == self.schema.class_index
                values = like.class_values if like and is_known else attribute.missing_column(count)
            columns.append(Column(attribute, values))
        rows = Dataset.of(columns, weights=None if like is None else like.weights)
        return replace(rows, schema=self.schema, row_ids=np.full(count, INVENTED_ROW, dtype=np.int64))


class ComponentPlane(Plane):
    """Over the first two principal components of the standardised numeric attributes."""

    def __init__(self, data: Dataset) -> None:
        super().__init__(data, [j for j in data.schema.inputs if data.schema[j].is_numeric])
        if len(self.varied) < 2:
            raise WorkbenchError(
                tr("Principal components need at least two numeric attributes."),
                tr("Draw over two attributes instead."),
            )
        from sklearn.utils.extmath import randomized_svd

        self._means = np.array([self.typical[index] for index in self.varied])
        centred = self._centred(data.take(slice(None, None, 1 + len(data) * len(self.varied) // MOST_CELLS)))
        spreads = centred.std(axis=0)
        self._scales = np.where(spreads > 1e-12 * np.abs(self._means), spreads, 1.0)
        centred /= self._scales
        _, strengths, self._directions = randomized_svd(centred, 2, n_iter=7, random_state=0)
        self.shares = strengths**2 / ((centred**2).sum() or 1)
        self.axes = [
            Attribute(data.schema.unused_name(f"Component {number} ({share:.0%} of the spread)"))
            for number, share in enumerate(self.shares, 1)
        ]

    def places(self, rows: Dataset) -> Array:
        step = max(1, MOST_CELLS // len(self.varied))
        parts = (self._centred(rows.take(slice(start, start + step))) for start in range(0, len(rows), step))
        return np.concatenate([part @ (self._directions / self._scales).T for part in parts])

    def values_at(self, places: Array) -> Array:
        return places @ (self._directions * self._scales) + self._means

    def _centred(self, rows: Dataset) -> Array:
        return np.nan_to_num(rows.matrix(self.varied) - self._means)
