"""Scores against the number of clusters, as a curve with a verdict."""

from collections.abc import Iterator

import numpy as np

from workbench.plugins import CurvesView, Series
from workbench.plugins.text_tables import aligned
from workbench.wording import counted, rounded

from .counts import CountScores

_NAMES = {
    "silhouette": "Silhouette",
    "sse": "Squared error",
    "log_likelihood": "Log likelihood",
    "bic": "BIC",
    "aic": "AIC",
}
_ADVICE = {
    "silhouette": "Higher is better: the clusters stand further apart.",
    "sse": "More clusters always lower it, so look for the elbow, where the curve stops falling steeply.",
    "log_likelihood": "More clusters tend to raise it, so look for where the curve levels off.",
    "bic": "Lower is better: it is the misfit, plus a charge for every figure that the model estimates.",
    "aic": "Lower is better. It charges less for each cluster than BIC does, so it often favours more.",
}


def score_name(key: str) -> str:
    return _NAMES.get(key, key)


def best_count(found: CountScores, key: str) -> int | None:
    """Where the score has a best value, and not just a trend."""
    sign, scores = {"silhouette": -1, "bic": 1, "aic": 1}.get(key), found.scores[key]
    return None if sign is None or np.isnan(scores).all() else int(found.counts[np.nanargmin(sign * scores)])


def count_curve(found: CountScores, key: str, present: int, all_rows: int) -> CurvesView:
    name, sentences = score_name(key), [_ADVICE.get(key, "")]
    if (best := best_count(found, key)) is not None:
        at_end = ", the most that were tried, so try more" if best == found.counts[-1] else ""
        sentences.append(f"It is best with {counted(best, 'cluster')}{at_end}.")
    if found.rows < all_rows:
        sentences.append(f"A random {found.rows:,} of the {all_rows:,} instances were used.")
    series, marks = [Series(name, found.counts, found.scores[key])], {"this result": float(present)}
    return CurvesView(
        "Number of clusters", "Number of clusters", name, series, marks, caption=" ".join(sentences)
    )


def counts_report(found: CountScores) -> Iterator[str]:
    rows = [
        [str(count), *(rounded(scores[place]) for scores in found.scores.values())]
        for place, count in enumerate(found.counts)
    ]
    yield from [f"=== Scores by number of clusters ({counted(found.rows, 'instance')}) ===", ""]
    yield aligned([["Clusters", *map(score_name, found.scores)]], rows)
