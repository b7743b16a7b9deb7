"""The text report of a clustering, laid out as Weka's Explorer prints it. English on purpose."""

import math
from collections.abc import Iterator

from workbench.analyses.run_information import run_information
from workbench.wording import rounded

from .assessment import Assigned, ClassMatch
from .result import Clustering


def clustering_report(result: Clustering) -> Iterator[str]:
    test, held_out = result.test, result.held_out
    mode = test.report_line()
    yield from run_information(
        {"Scheme": result.scheme},
        result.data,
        result.recipe,
        result.notes,
        f"Test mode:    {mode}",
        result.ignored,
    )
    yield from ["", "=== Clustering model (full training set) ===", "", result.learner.describe(), ""]
    yield f"Time taken to build model (full training data) : {rounded(result.build_seconds, 2)} seconds"
    if held_out is None:
        yield from ["", "=== Model and evaluation on training set ==="]
    elif test.draws_folds:
        yield from ["", "=== Model and evaluation on test split ===", "", held_out.learner.describe()]
    else:
        yield from ["", "=== Evaluation on test set ==="]
    yield from _clustered(result.assigned if held_out is None else held_out.tested)
    if result.class_match is not None:
        yield from _classes_to_clusters(result.class_match)


def _clustered(assigned: Assigned) -> Iterator[str]:
    yield from ["", "Clustered Instances", ""]
    total = max(1, assigned.sizes.sum())
    for number, size in enumerate(assigned.sizes):
        yield f"{number:<4}{size:8} ({100 * size / total + 1e-9:3.0f}%)"
    if assigned.unclustered:
        yield from ["", f"Unclustered instances : {assigned.unclustered}"]
    if assigned.log_likelihood is not None:
        yield from ["", f"Log likelihood: {rounded(assigned.log_likelihood, 5)}"]
    if not math.isnan(assigned.silhouette):
        sampled = len(assigned.sampled) < len(assigned.clusters)
        sample = f" (on a random {len(assigned.sampled)} instances)" if sampled else ""
        yield from ["", f"Mean silhouette: {rounded(assigned.silhouette)}{sample}"]


def _classes_to_clusters(match: ClassMatch) -> Iterator[str]:
    labels, counts, clusters = match.target.labels, match.counts[:, :-1], range(len(match.classes))
    width = 1 + len(str(max(counts.max(initial=0), len(clusters))))
    yield from ["", f"Class attribute: {match.target.name}", "Classes to Clusters:", ""]
    yield "".join(f"{number:{width}}" for number in clusters) + "  <-- assigned to cluster"
    for row, label in zip(counts.tolist(), labels, strict=True):
        yield "".join(f"{count:{width}}" for count in row) + f" | {label}"
    yield ""
    for number, code in enumerate(match.classes):
        yield f"Cluster {number} <-- {labels[code] if code >= 0 else 'No class'}"
    share = rounded(match.incorrect_percent)
    yield from ["", f"Incorrectly clustered instances :\t{match.incorrect:.1f}\t {share} %"]
    yield f"Adjusted Rand index: {rounded(match.adjusted_rand)}"
