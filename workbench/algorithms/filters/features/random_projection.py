"""Fewer attributes, each a random mixture of all."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.data.arrays import check_cells
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Choice,
    Dataset,
    Encoder,
    Filter,
    FittedFilter,
    HeatMapView,
    Integer,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
    View,
)
from workbench.plugins.capabilities import TABULAR
from workbench.plugins.ranges import ALL

from ..reshape.columns import check_size
from .columns import picked_inputs, with_features

# English on purpose: a Choice's values.
MOSTLY_ZERO, SIGNS, NORMAL = "mostly zero", "plus or minus one", "bell curve"
_SHOWN_ATTRIBUTES, _SHOWN_MIXTURES = 30, 12


class Projection(FittedFilter, stored_as="RandomProjection"):
    """`factors` has a row per new attribute, and a column per encoded one."""

    encoder: Encoder
    factors: Array

    def check(self) -> None:
        if self.factors.shape[1:] != self.encoder.scales.shape:
            raise ValueError("the factors do not match the attributes")

    @property
    def names(self) -> list[str]:
        return [f"K{number}" for number in range(1, len(self.factors) + 1)]

    def transform(self, data: Dataset) -> Dataset:
        check_cells(len(data), len(self.factors))
        sources = self.encoder.schema.names
        values = self.encoder.matrix(data.select(map(data.schema.index, sources)))
        with np.errstate(over="ignore", invalid="ignore"):
            return with_features(data, self.names, (values @ self.factors.T).T, sources)

    def views(self, data: Dataset) -> Sequence[View]:
        shown = self.factors[:_SHOWN_MIXTURES, :_SHOWN_ATTRIBUTES].T
        caption = tr("How much each attribute counts in each new one. Chance alone chose these factors.")
        if shown.size < self.factors.size:
            caption += " " + tr("Only the first are shown.")
        rows, columns = self.encoder.names[:_SHOWN_ATTRIBUTES], self.names[:_SHOWN_MIXTURES]
        return [
            HeatMapView(
                tr("Factors"), tr("Attribute"), tr("New attribute"), rows, columns, shown, caption=caption
            )
        ]


class RandomProjection(Filter):
    name = "weka.filters.unsupervised.attribute.RandomProjection"
    group = "New features"
    summary = tr(
        "Replaces many attributes by a few random mixtures of them, which roughly keep the distances "
        "between instances."
    )
    paper = "Achlioptas (2001). Database-friendly random projections."

    count = Integer(
        "-N", 10, tr("New attributes"), tr("More of them keep the distances better."),
        low=1, only_if=lambda plugin: not plugin.percent, weka="numberOfAttributes",
    )  # fmt: skip
    percent = Number(
        "-P", 0, tr("Or as a share (%)"), tr("Above 0, make this many for every 100 attributes instead."),
        low=0, advanced=True, weka="percent",
    )  # fmt: skip
    seed = Integer("-R", 42, tr("Seed"), tr("Picks the mixtures."), weka="seed")
    distribution = Choice(
        "-D", MOSTLY_ZERO, tr("Factors"), tr("What the attributes are multiplied by before they are added up."),
        {MOSTLY_ZERO: "Sparse1", SIGNS: "Sparse2", NORMAL: "Gaussian"}, weka="distribution",
    )  # fmt: skip
    fills = Switch(
        "-M", False, tr("Fill missing values"),
        tr("Use the mean or the commonest label. Otherwise a missing value counts as 0."), weka="replaceMissingValues",
    )  # fmt: skip

    def learns(self, schema: Schema) -> bool:
        return self.fills

    def objection(self, schema: Schema) -> Objection | None:
        if picked_inputs(ALL, schema, *TABULAR):
            return None
        return Objection(tr("RandomProjection needs numeric or nominal attributes besides the class."))

    def fit(self, data: Dataset, progress: Progress) -> Projection:
        schema = data.schema
        places = np.array([*map(schema.index, picked_inputs(ALL, schema, *TABULAR))])
        encoder = Encoder.of(data.select(places.tolist()))
        if not self.fills:
            blanks = [MISSING_LABEL if attribute.is_nominal else 0.0 for attribute in encoder.schema]
            encoder = replace(encoder, typical=np.array(blanks, float))
        count = max(1, int(len(places) * self.percent / 100)) if self.percent else self.count
        # Weka draws a factor for the class too, and never uses it.
        spare = [] if schema.class_index is None else [np.sum(places[encoder.sources] < schema.class_index)]
        width = len(encoder.sources) + len(spare)
        check_size(max(len(data), width), count)
        random = JavaRandom(self.seed)
        if self.distribution == NORMAL:
            factors = _normal_draws(random, count * width)
        else:
            draws = random.next_doubles(count * width)
            sparse = math.sqrt(3) * np.select([draws < 1 / 6, draws < 1 / 3], [-1.0, 1.0])
            factors = np.where(draws < 0.5, -1.0, 1.0) if self.distribution == SIGNS else sparse
        return Projection(encoder, np.delete(factors.reshape(count, width), spare, axis=1))


def _normal_draws(random: JavaRandom, count: int) -> Array:
    """The polar method, as documented for java.util.Random."""
    found = np.empty(0)
    while len(found) < count:
        pairs = 2 * random.next_doubles(2 * (count - len(found))).reshape(-1, 2) - 1
        squares = np.square(pairs).sum(axis=1, keepdims=True)
        inside = ((squares > 0) & (squares < 1)).ravel()
        found = np.append(found, pairs[inside] * np.sqrt(-2 * np.log(squares[inside]) / squares[inside]))
    return found[:count]
