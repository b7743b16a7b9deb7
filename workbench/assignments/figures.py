"""The figures of a result that a question can ask for. Each is named by its path in the result's JSON."""

import math
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from numbers import Real
from typing import Any

import numpy as np

from workbench.analyses.contract import Analysis
from workbench.language import tr
from workbench.wording import shown_number

Figures = dict[str, float]

_MOST_FIGURES, _MOST_ITEMS = 1_000, 30
_LEFT_OUT = {"weka_score", "forecast", "predictions", "filtered", "smoothed", "learning", "lengths", "layout"}
# English on purpose: lines of Weka's text report.
_IN_REPORT = {"leaves": "Number of Leaves", "tree_size": "Size of the tree"}
_PERCENTAGES = {"accuracy", "rae", "rrse", "incorrect_percent", "baseline"}
_COUNTS = {"tested", "confusion", "sizes", "leaves", "tree_size", "count", "premise_count", "incorrect"}
_COUNTS |= {"correct", "rule_count", "selected_count", "instances", "unclustered", "counts", "times_chosen"}
_TITLES = {
    "accuracy": tr("Accuracy"),
    "correct": tr("Instances got right"),
    "incorrect": tr("Instances got wrong"),
    "incorrect_percent": tr("Share got wrong"),
    "kappa": tr("Kappa"),
    "auc": tr("Average ROC area"),
    "mae": tr("Mean absolute error"),
    "rmse": tr("Root mean squared error"),
    "mse": tr("Mean squared error"),
    "rae": tr("Relative absolute error"),
    "rrse": tr("Root relative squared error"),
    "correlation": tr("Correlation"),
    "r2": "R²",
    "tested": tr("Test instances"),
    "leaves": tr("Number of leaves"),
    "tree_size": tr("Size of the tree"),
    "baseline": tr("Guessing"),
    "last_known": tr("Last known value"),
    "confusion": tr("Confusion matrix"),
    "by_class": tr("By class"),
    "tp_rate": tr("True positive rate"),
    "fp_rate": tr("False positive rate"),
    "fn_rate": tr("False negative rate"),
    "precision": tr("Precision"),
    "recall": tr("Recall"),
    "f_measure": tr("F-measure"),
    "mcc": "MCC",
    "roc_area": tr("ROC area"),
    "prc_area": tr("PRC area"),
    "sizes": tr("Size of cluster"),
    "sse": tr("Squared error"),
    "iterations": tr("Iterations"),
    "unclustered": tr("Instances in no cluster"),
    "silhouette": tr("Silhouette"),
    "log_likelihood": tr("Log likelihood"),
    "held_out": tr("Test"),
    "classes_to_clusters": tr("Classes to clusters"),
    "adjusted_rand": tr("Agreement"),
    "counts": tr("Instances"),
    "instances": tr("Instances"),
    "rules": tr("Rule"),
    "rule_count": tr("Number of rules"),
    "least_support": tr("Lowest support"),
    "premise_count": tr("Instances that it applies to"),
    "count": tr("Instances where it holds"),
    "confidence": tr("Confidence"),
    "support": tr("Support"),
    "lift": tr("Lift"),
    "leverage": tr("Leverage"),
    "conviction": tr("Conviction"),
    "selected_count": tr("Number of attributes chosen"),
    "scores": tr("Score"),
    "merit": tr("Merit"),
}
_PLACES = {name: place for place, name in enumerate(_TITLES)}


def figures_in(analysis: Analysis[Any]) -> Figures:
    """The usual ones first. One that is undefined for this result is left out."""
    found = {name: value for name, value in analysis.figures().items() if name not in _LEFT_OUT}
    if labels := found.get("labels"):
        matrix = np.asarray(found["confusion"])
        found |= {"correct": np.trace(matrix), "incorrect": matrix.sum() - np.trace(matrix)}
        found["confusion"] = {
            f"{actual} → {answer}": matrix[row, column]
            for row, actual in enumerate(labels[:_MOST_ITEMS])
            for column, answer in enumerate(labels[:_MOST_ITEMS])
        }
        by_class = found.get("by_class", {})
        found["by_class"] = {name: dict(zip(labels, each, strict=False)) for name, each in by_class.items()}
        for name, line in _IN_REPORT.items():
            if len(counts := re.findall(rf"^{line}\s*:\s*(\d+)$", analysis.report, re.MULTILINE)) == 1:
                found[name] = int(counts[0])
    if "rules" in found:
        found |= {
            "rule_count": len(found["rules"]),
            "rules": dict(enumerate(found["rules"][:_MOST_ITEMS], 1)),
        }
    if "selected" in found:
        found["selected_count"] = len(found["selected"])
    names = sorted(found, key=lambda name: (name == "confusion", _PLACES.get(name, len(_PLACES))))
    return dict(islice((pair for name in names for pair in _numbers(name, found[name])), _MOST_FIGURES))


def _numbers(path: str, value: Any) -> Iterator[tuple[str, float]]:
    if isinstance(value, Mapping):
        yield from (pair for name, item in value.items() for pair in _numbers(f"{path}\t{name}", item))
    elif isinstance(value, list | tuple | np.ndarray):
        yield from _numbers(path, dict(enumerate(value[:_MOST_ITEMS])))
    elif isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value):
        yield path, float(value)


def _own_words(figure: str) -> list[str]:
    """The parts of its path before any that is a name from the data."""
    parts = figure.split("\t")
    return parts[: {"scores": 1, "confusion": 1, "times_chosen": 1, "by_class": 2}.get(parts[0], len(parts))]


def title_of(figure: str) -> str:
    own = _own_words(figure)
    titles = [_TITLES.get(part, part.replace("_", " ")) for part in own if part != "by_class"]
    return ": ".join([*titles, *figure.split("\t")[len(own) :]])


def is_percentage(figure: str) -> bool:
    return _own_words(figure)[-1] in _PERCENTAGES


def shown(figure: str, value: float) -> str:
    return shown_number(value) + ("%" if is_percentage(figure) else "")


def usual_tolerance(figure: str, value: float) -> float:
    """Enough for an answer that is rounded to three digits, or to two decimals where it lies about 1."""
    if not _COUNTS.isdisjoint(_own_words(figure)):
        return 0.0
    if is_percentage(figure):
        return 0.5 if abs(value) >= 100 else 0.05
    if value == 0 or 0.1 <= abs(value) < 10:
        return 0.005
    # Tables show three decimals down to 0.01.
    return 0.0005 if 0.01 <= abs(value) < 0.1 else float(f"5e{math.floor(math.log10(abs(value))) - 3}")


def are_same(claimed: Figures, found: Figures) -> bool:
    """Another processor may differ in the last digits. A figure that only one version gives does not count."""
    shared = claimed.keys() & found.keys()
    return 2 * len(shared) > len(found) and all(
        math.isclose(claimed[name], found[name], rel_tol=1e-4, abs_tol=1e-6) for name in shared
    )
