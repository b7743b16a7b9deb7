"""What the pen filter does to rows, for each of its outputs."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from workbench.data import Array
from workbench.data.arrays import check_cells, is_missing, object_array
from workbench.data.cells import cell_text
from workbench.data.dataset import same_cells
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Column,
    Dataset,
    FittedFilter,
    HeatMapView,
    Kind,
    Schema,
    View,
    WorkbenchError,
)
from workbench.wording import quoted

from ..columns import class_means, one_of, with_features
from .ink import Ink
from .measures import bitmaps, point_features
from .source import PenSource

MOST_POINTS, LONGEST_REACH, LONGEST_SIDE = 200, 50, 64
_FEATURES_OF_A_POINT = 13
_VIEW_SIDE = 16


class PenMeasure(FittedFilter):
    source: PenSource

    def _features(self, ink: Ink, reach: int) -> dict[str, Array]:
        absent = {"speed": self.source.time is None, "is_down": self.source.pen is None}
        return {name: values for name, values in point_features(ink, reach).items() if not absent.get(name)}

    def views(self, data: Dataset) -> Sequence[View]:
        ink, side = self.source.ink(data), self._view_side()
        drawn = data.take(_first_rows(self.source.owners(data))[np.unique(ink.drawings)])
        caption = tr(
            "The drawings laid over each other, after scaling to one size. Strong pixels are in most of them."
        )
        numbers = [str(number + 1) for number in range(side)]
        maps = tuple(
            HeatMapView(name, "y", "x", numbers, numbers, mean.reshape(side, side), caption=caption)
            for name, _, mean in class_means(drawn, bitmaps(ink, side))
        )
        return [one_of(tr("Mean drawing"), tr("Class"), [view.title for view in maps], maps)] if maps else []

    def _view_side(self) -> int:
        return _VIEW_SIDE


class EveryPoint(PenMeasure, stored_as="PenEveryPoint"):
    reach: int

    def check(self) -> None:
        if not 1 <= self.reach <= LONGEST_REACH:
            raise ValueError("the vicinity is out of range")

    def transform(self, data: Dataset) -> Dataset:
        ink, relation = self.source.ink(data), self.source.relation
        features = self._features(ink, self.reach)
        if relation is None:
            points = np.full(len(data), -1)
            points[ink.rows] = np.arange(len(ink))
            return with_features(
                data, list(features), (np.append(v, np.nan)[points] for v in features.values())
            )
        points_table = Dataset.of(Column(Attribute(name), values) for name, values in features.items())
        cuts = np.searchsorted(ink.drawings, np.arange(len(data) + 1))
        tables = [points_table.take(slice(a, b)) if a < b else None for a, b in pairwise(cuts)]
        attribute = Attribute(relation, Kind.RELATIONAL, inner=Schema(points_table.schema.attributes))
        return data.replacing({data.schema.index(relation): [Column(attribute, object_array(tables))]})


class WholeDrawings(PenMeasure):
    """Measures each drawing as a whole. New rows that are points each get the figures of their drawing."""

    def measure(self, ink: Ink) -> tuple[list[str], Array]:
        """The new attributes' names, and a row for each drawing that has points."""
        raise NotImplementedError

    def transform(self, data: Dataset) -> Dataset:
        return self._described(data, self.source.owners(data), self.source.ink(data))

    def one_row_each(self, data: Dataset) -> Dataset:
        """Each drawing's first row stands for it, so that its points cannot be on both sides of a fold."""
        owners = self.source.owners(data)
        _check_one_class_each(data, owners, str(self.source.drawing))
        firsts = _first_rows(owners)
        return self._described(data.take(firsts), owners[firsts], self.source.ink(data))

    def _described(self, rows: Dataset, owners: Array, ink: Ink) -> Dataset:
        names, values = self.measure(ink)
        check_cells(len(rows), len(names))
        positions = np.full(owners.max(initial=0) + 2, -1)
        positions[np.unique(ink.drawings)] = np.arange(len(values))
        source, picks = self.source, positions[owners]
        if source.drawing is not None:
            rows = _as_text(rows, source.drawing)
        used = [source.relation] if source.relation else [source.x, source.y, source.time, source.pen]
        return with_features(rows, names, (np.append(v, np.nan)[picks] for v in values.T), filter(None, used))


class SpacedPoints(WholeDrawings, stored_as="PenSpacedPoints"):
    reach: int
    points: int

    def check(self) -> None:
        if not (1 <= self.reach <= LONGEST_REACH and 2 <= self.points <= MOST_POINTS):
            raise ValueError("the vicinity or the count of points is out of range")

    def measure(self, ink: Ink) -> tuple[list[str], Array]:
        check_cells(len(np.unique(ink.drawings)), self.points * _FEATURES_OF_A_POINT)
        features = self._features(ink.resampled(self.points), self.reach)
        names = [f"{name}_{number + 1}" for name in features for number in range(self.points)]
        return names, np.hstack([feature.reshape(-1, self.points) for feature in features.values()])


class Bitmap(WholeDrawings, stored_as="PenBitmap"):
    side: int

    def check(self) -> None:
        if not 2 <= self.side <= LONGEST_SIDE:
            raise ValueError("the bitmap's size is out of range")

    def measure(self, ink: Ink) -> tuple[list[str], Array]:
        numbers = range(1, self.side + 1)
        return [f"pixel_{line}_{column}" for line in numbers for column in numbers], bitmaps(ink, self.side)

    def _view_side(self) -> int:
        return self.side


def _first_rows(owners: Array) -> Array:
    """The first row of each drawing, in the order of their numbers."""
    numbers, firsts = np.unique(owners, return_index=True)
    return firsts[numbers >= 0]


def _check_one_class_each(data: Dataset, owners: Array, drawing: str) -> None:
    if data.schema.class_index is None:
        return
    known = owners >= 0
    if not same_cells(data.class_values[known], data.class_values[_first_rows(owners)][owners[known]]):
        raise WorkbenchError(
            tr(
                "Points with the same {drawing} differ in the class {name}.",
                drawing=quoted(drawing),
                name=quoted(data.schema.class_attribute.name),
            ),
            tr("Each drawing needs a number or name of its own, and the same class in all of its rows."),
        )


def _as_text(data: Dataset, name: str) -> Dataset:
    """Learners leave text out, so a drawing's number cannot give its class away."""
    attribute, values = data.schema[name], data.column(name)
    texts = [
        None if gap else cell_text(attribute, v) for v, gap in zip(values, is_missing(values), strict=True)
    ]
    return data.replacing(
        {data.schema.index(name): [Column(Attribute(name, Kind.STRING), object_array(texts))]}
    )
