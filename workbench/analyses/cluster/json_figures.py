"""The result as a command prints it with --json."""

from typing import Any

from .assessment import Assigned
from .result import Clustering


def figures_of(result: Clustering) -> dict[str, Any]:
    figures = {
        "scheme": str(result.scheme),
        "test": str(result.test),
        **_of(result.assigned),
        **result.figures,
    }
    if result.held_out is not None:
        figures["held_out"] = _of(result.held_out.tested)
    if (match := result.class_match) is not None:
        labels = match.target.labels
        figures["classes_to_clusters"] = {
            "labels": labels,
            "counts": match.counts[:, :-1],
            "classes": [labels[code] if code >= 0 else None for code in match.classes],
            "incorrect": match.incorrect,
            "incorrect_percent": match.incorrect_percent,
            "adjusted_rand": match.adjusted_rand,
        }
    return figures | {"warnings": [note.text for note in result.notes]}


def _of(assigned: Assigned) -> dict[str, Any]:
    figures = {
        "sizes": assigned.sizes,
        "unclustered": assigned.unclustered,
        "silhouette": assigned.silhouette,
    }
    return figures | ({} if assigned.log_likelihood is None else {"log_likelihood": assigned.log_likelihood})
