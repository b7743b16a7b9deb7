"""The text report of a clustering, laid out as Weka's Explorer prints it."""

from collections.abc import Iterator

from workbench.evaluation.result import Clustering
from workbench.wording import rounded

from ..run_information import run_information


def clustering_report(result: Clustering) -> Iterator[str]:
    yield from run_information(result, "evaluate on training data", result.ignored)
    yield from ["", "=== Clustering model (full training set) ===", "", result.model.learner.describe(), ""]
    yield from [
        f"Time taken to build model (full training data) : {rounded(result.build_seconds, 2)} seconds",
        "",
    ]
    yield from ["=== Model and evaluation on training set ===", "", "Clustered Instances", ""]
    total = len(result.assignments)
    yield from (
        f"{number:<4}{size:8} ({100 * size / total + 1e-9:3.0f}%)" for number, size in enumerate(result.sizes)
    )
    if unclustered := total - result.sizes.sum():
        yield from ["", f"Unclustered instances : {unclustered}"]
