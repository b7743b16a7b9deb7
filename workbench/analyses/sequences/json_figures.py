"""The result as a command prints it with --json."""

from typing import Any

from .classes import Classified
from .decoding import Decoded
from .views import predictions_view


def classified_figures(result: Classified) -> dict[str, Any]:
    keys = ("sequence", "steps", "actual", "predicted", "probability")
    return {
        "test": str(result.test),
        "accuracy": result.accuracy,
        "baseline": result.baseline,
        "labels": result.target.labels,
        "confusion": result.confusion,
        "predictions": [dict(zip(keys, row, strict=False)) for row in predictions_view(result).rows],
    }


def decoded_figures(result: Decoded) -> dict[str, Any]:
    tables, decoding = result.model.tables, result.decoding
    return {
        "model": tables.plain(),
        "log_likelihood": result.log_likelihood,
        "bic": result.bic,
        "learning": result.model.histories,
        "filtered": decoding.filtered,
        "smoothed": decoding.smoothed,
        "path": [tables.states[state] for state in decoding.path.tolist()],
        "path_log_probability": decoding.path_log_probability,
        "accuracy": 100 * result.agreement.path if result.agreement else None,
    }
