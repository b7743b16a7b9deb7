"""Nearest neighbours."""

import numpy as np

from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.data.statistics import mean_or_mode
from workbench.plugins import (
    Capabilities,
    Choice,
    Classifier,
    Dataset,
    FittedClassifier,
    Integer,
    Kind,
    Progress,
)
from workbench.plugins.progress import SILENT

from .neighbours import NeighbourSearch

EQUAL, INVERSE, SIMILARITY = "equal", "1 / distance", "1 - distance"
_SEARCH = "weka.core.neighboursearch.LinearNNSearch"


class StoredRows(FittedClassifier, stored_as="IBk"):
    rows: Dataset
    k: int
    weighting: str

    def check(self) -> None:
        if not (self.k >= 1 and len(self.rows) and self.rows.schema == self.schema):
            raise ValueError("no neighbours")

    def predict(self, data: Dataset) -> Array:
        search = NeighbourSearch(self.rows)
        return np.concatenate(SILENT.map(lambda batch, _: self._vote(search, batch), search.batches(data)))

    def _vote(self, search: NeighbourSearch, queries: Dataset) -> Array:
        owners, rows, distances = search.nearest(queries, self.k)
        distances = distances / np.sqrt(max(1, len(self.schema.inputs)))
        closeness = {EQUAL: 1.0, INVERSE: 1 / (distances + 0.001), SIMILARITY: 1 - distances}[self.weighting]
        weights, classes = closeness * self.rows.weights[rows], self.rows.class_values[rows]
        if size := len(self.schema.class_attribute.labels):
            votes = np.bincount(owners.astype(np.intp) * size + classes, weights, len(queries) * size)
            # A small vote for every class keeps probabilities off zero.
            return shares(votes.reshape(-1, size) + 1 / len(self.rows))
        totals = np.bincount(owners, weights, len(queries))
        means = np.bincount(owners, weights * classes, len(queries)) / np.where(totals > 0, totals, 1)
        if (totals <= 0).any():
            means[totals <= 0] = mean_or_mode(self.rows, self.schema.index(self.schema.class_attribute.name))
        return means

    def describe(self) -> str:
        kind = {EQUAL: "", INVERSE: "inverse-distance-weighted ", SIMILARITY: "similarity-weighted "}[
            self.weighting
        ]
        return f"IB1 instance-based classifier\nusing {self.k} {kind}nearest neighbour(s) for classification"


class IBk(Classifier):
    name = "weka.classifiers.lazy.IBk"
    group = "Lazy"
    summary = "Remembers the training instances, and lets the k that are most like a new one vote."
    paper = "Aha, Kibler and Albert (1991). Instance-based learning algorithms."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    recommended = True
    compiled = True
    weka_defaults = {
        "-W": "0",
        "-A": (
            _SEARCH,
            f'{_SEARCH} -A "weka.core.EuclideanDistance -R first-last"',
            f"{_SEARCH} -A weka.core.EuclideanDistance",
        ),
    }

    k = Integer("-K", 1, "Neighbours (k)", "More neighbours smooth out noise, and blur fine detail.", low=1)
    weighting = Choice(
        "",
        EQUAL,
        "Weight of a vote",
        "Whether nearer neighbours count for more.",
        {EQUAL: "", INVERSE: "-I", SIMILARITY: "-F"},
    )

    def fit(self, data: Dataset, progress: Progress) -> StoredRows:
        return StoredRows(data.schema, data, self.k, self.weighting)
