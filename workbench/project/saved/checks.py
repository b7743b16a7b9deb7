"""Whether the parts of a result from a file fit each other, as views and kernels take for granted."""

from typing import Any

import numpy as np

from workbench.analyses.classify.result import Classification
from workbench.analyses.cluster.assessment import Assigned, ClassesToClusters
from workbench.analyses.cluster.result import Clustering
from workbench.analyses.sequences.decoding import Decoded
from workbench.data import Array, Dataset, Note, Schema
from workbench.evaluation.folds import CrossValidation, PercentageSplit, SuppliedTest
from workbench.evaluation.predictions import Predictions
from workbench.models.recipe import Prepared, Recipe, Step
from workbench.models.sequences.layout import Layout
from workbench.models.sequences.sources import Source
from workbench.models.threshold import Threshold
from workbench.plugins.sequences import Sequences

from .records import check_types

_TYPED = (
    *(Note, Step, Recipe, Layout, Predictions, Threshold),
    *(CrossValidation, PercentageSplit, SuppliedTest, ClassesToClusters),
)


def check_facts(value: Any) -> None:
    if type(value) in _TYPED:
        check_types(type(value), vars(value))
    if not _hangs_together(value):
        raise ValueError(f"the parts of a {type(value).__name__} do not fit")


def _hangs_together(value: Any) -> bool:
    match value:
        case Prepared(recipe=recipe, stages=stages):
            return [step.scheme for step in recipe.steps if step.enabled] == [s.scheme for s in stages]
        case Predictions(target=target, actual=actual):
            rows, labels = actual.shape, len(target.labels)
            return (
                value.row_ids.shape == value.folds.shape == value.weights.shape == rows
                and value.output.shape == ((*rows, labels) if target.is_nominal else rows)
                and _are_places(value.folds, len(value.priors))
                and not (target.is_nominal and ((actual < 0) | (actual >= labels)).any())
            )
        case Classification(test_positions=positions):
            return (
                _has_columns(value.data, value.model.learner.schema)
                and len(positions) == len(value.predictions.actual)
                and _are_places(positions, len(value.test_data))
                and all(len(text.values) == len(positions) for text in value.texts)
            )
        case Assigned(clusters=clusters):
            return (
                _are_places(clusters, value.cluster_count, -1)
                and _are_places(value.sampled, len(clusters))
                and len(value.silhouettes) == len(value.sampled)
            )
        case Clustering(assigned=assigned):
            return (
                _has_columns(value.data, value.learner.schema)
                and len(assigned.clusters) == len(value.data)
                and assigned.cluster_count == value.learner.cluster_count
            )
        case Sequences(lengths=lengths, values=values):
            return (
                _are_places(lengths, len(values) + 1, 1)
                and (lengths.sum(), len(lengths)) == (len(values), len(value.names))
                and (
                    _are_places(values, len(value.symbols), -1)
                    if value.observed[0].is_nominal
                    else values.shape[1:] == (len(value.observed),)
                )
            )
        case Source():
            return len(value.rows) == len(value.sequences.values) and _are_places(value.rows, len(value.data))
        case Decoded(decoding=decoding):
            tables = value.model.tables
            shape = (len(value.sequences.values), len(tables.states))
            return (
                decoding.filtered.shape == decoding.smoothed.shape == shape
                and len(decoding.path) == shape[0]
                and _are_places(decoding.path, shape[1])
                and len(value.sequences.symbols or value.sequences.observed) == tables.outputs.shape[1]
            )
    return True


def _are_places(places: Array, size: int, lowest: int = 0) -> bool:
    return (
        places.ndim == 1 and places.dtype.kind in "iu" and bool(np.all((places >= lowest) & (places < size)))
    )


def _has_columns(data: Dataset, schema: Schema) -> bool:
    return all((a.kind, a.labels) == (data.schema[a.name].kind, data.schema[a.name].labels) for a in schema)
