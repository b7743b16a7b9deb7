"""Finding the best model, and taking one from its leaderboard."""

from dataclasses import replace
from typing import Any

from workbench.data import Dataset, Note
from workbench.evaluation.test_options import CrossValidation, TestOption
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Scheme

from .result import Classification
from .runner import classify

SEARCH = "BestModel"
_MOST_FOLDS = 10


def search_scheme(seconds: int = 0) -> Scheme:
    return Scheme.of(SEARCH, seconds=seconds)


def search_test(test: TestOption | None) -> TestOption:
    """Each fold repeats the whole search, so leaving one row out at a time would never end."""
    return (test or CrossValidation()).at_most(_MOST_FOLDS)


def classify_picked(
    data: Dataset | Prepared, scheme: Scheme | str, *arguments: Any, **settings: Any
) -> Classification:
    """`classify`, for a learner that was picked by looking at its score on this data."""
    result = classify(data, scheme, *arguments, **settings)
    text = tr("This model was picked from several by its score on this data, so its figure may flatter it.")
    return replace(result, notes=(*result.notes, Note(text))) if result.test.test_set is None else result
