"""Scores against the number of clusters, as a curve with a verdict."""

import numpy as np

from workbench.analyses.readings_switch import have_readings
from workbench.language import in_english, tr, translatable, translated, trn
from workbench.plugins import CurvesView, Series
from workbench.plugins.text_tables import aligned
from workbench.wording import rounded

from .counts import CountScores

_NAMES = {
    "silhouette": translatable("Silhouette"),
    "sse": translatable("Squared error"),
    "distance_sum": translatable("Sum of distances"),
    "log_likelihood": translatable("Log likelihood"),
    "bic": translatable("BIC"),
    "aic": translatable("AIC"),
}
_ADVICE = {
    "silhouette": tr("Higher is better: the clusters stand further apart."),
    "sse": tr("More clusters always lower it, so look for the elbow, where the curve stops falling steeply."),
    "distance_sum": tr(
        "More clusters always lower it, so look for the elbow, where the curve stops falling steeply."
    ),
    "log_likelihood": tr("More clusters tend to raise it, so look for where the curve levels off."),
    "bic": tr("Lower is better: it is the misfit, plus a charge for every figure that the model estimates."),
    "aic": tr("Lower is better. It charges less for each cluster than BIC does, so it often favours more."),
}


def score_name(key: str) -> str:
    return translated(_NAMES.get(key, key))


def best_count(found: CountScores, key: str) -> int | None:
    """Where the score has a best value, and not just a trend."""
    sign, scores = {"silhouette": -1, "bic": 1, "aic": 1}.get(key), found.scores[key]
    return None if sign is None or np.isnan(scores).all() else int(found.counts[np.nanargmin(sign * scores)])


def count_curve(found: CountScores, key: str, present: int, all_rows: int) -> CurvesView:
    name, sentences = score_name(key), [_ADVICE.get(key, "")]
    if (best := best_count(found, key)) is not None and have_readings():
        sentences.append(
            trn(
                "It is best with {n} cluster, the most that were tried, so try more.",
                "It is best with {n} clusters, the most that were tried, so try more.",
                best,
            )
            if best == found.counts[-1]
            else trn("It is best with {n} cluster.", "It is best with {n} clusters.", best)
        )
    if found.rows < all_rows:
        sentences.append(
            tr("A random {rows:,} of the {total:,} instances were used.", rows=found.rows, total=all_rows)
        )
    series, marks = [Series(name, found.counts, found.scores[key])], {tr("this result"): float(present)}
    return CurvesView(
        tr("Number of clusters"), tr("Number of clusters"), name, series, marks, caption=" ".join(sentences)
    )


@in_english()
def counts_report(found: CountScores) -> list[str]:
    rows = [
        [str(count), *(rounded(scores[place]) for scores in found.scores.values())]
        for place, count in enumerate(found.counts)
    ]
    heading = trn(
        "=== Scores by number of clusters ({n} instance) ===",
        "=== Scores by number of clusters ({n} instances) ===",
        found.rows,
    )
    return [heading, "", aligned([["Clusters", *map(score_name, found.scores)]], rows)]
