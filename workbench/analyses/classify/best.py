"""Finding the best model, and taking one from its leaderboard."""

from dataclasses import replace
from typing import Any

from workbench.data import Dataset, Note, Schema
from workbench.evaluation.test_options import TestOption
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Scheme

from .result import Classification
from .runner import classify

_SEARCH, _MOST_FOLDS = "BestModel", 10


def search_scheme(chosen: Scheme | None = None) -> Scheme:
    """The `chosen` one with its settings, if that is the search."""
    return chosen if chosen is not None and chosen.title == _SEARCH else Scheme.of(_SEARCH)


def search_objection(schema: Schema) -> str | None:
    if search_scheme().build().objection(schema) is None:
        return None
    return tr("Choose a column of labels or numbers to predict.")


def search_test(test: TestOption) -> TestOption:
    """Each fold repeats the whole search, so leaving one row out at a time would take hours."""
    return test.at_most(_MOST_FOLDS)


def classify_picked(
    data: Dataset | Prepared, scheme: Scheme | str, *arguments: Any, **settings: Any
) -> Classification:
    """`classify`, for a learner that was picked by looking at its score on this data."""
    result = classify(data, scheme, *arguments, **settings)
    text = tr("This model was picked from several by its score on this data, so its figure may flatter it.")
    return replace(result, notes=(*result.notes, Note(text))) if result.test.test_set is None else result
