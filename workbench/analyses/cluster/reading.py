"""What a clustering means, in a few plain sentences."""

import math
from collections.abc import Iterator

from workbench.analyses.reading import Figure, Reading, decimal, percent
from workbench.data import Note
from workbench.wording import counted, quoted

from .assessment import ClassMatch, HeldOut
from .result import Clustering
from .traits import Profile

# The bands of Kaufman and Rousseeuw, Finding Groups in Data.
_VERDICTS = (
    (0.7, "The clusters stand clearly apart"),
    (0.5, "The clusters stand fairly well apart"),
    (0.25, "The clusters overlap, so their borders are partly arbitrary"),
    (-math.inf, "The clusters hardly stand apart, so they may be mere slices of one crowd"),
)
_LOPSIDED = 0.95


def read_clustering(result: Clustering, profile: Profile) -> Reading:
    clusters = counted(result.cluster_count, "cluster")
    sentences = [*_on_groups(result, profile)]
    if result.class_match is not None:
        sentences.append(_on_classes(result.class_match))
    if result.held_out is not None:
        sentences.append(_on_new_instances(result.held_out))
    score = clusters if result.class_match is None else f"{result.class_match.incorrect_percent:.1f}% wrong"
    notes = (*(Note(text, warning=True) for text in _warnings(result)), *result.notes)
    baseline = "Training" if result.class_match is None else "One cluster"
    headline = f"{result.scheme.title} found {clusters}"
    return Reading(headline, score, " ".join(sentences), tuple(_figures(result))[:4], notes, baseline)


def _on_groups(result: Clustering, profile: Profile) -> Iterator[str]:
    sizes, used = result.sizes, counted(len(result.learner.schema), "attribute")
    left = f", and left {result.assigned.unclustered:,} out as noise" if result.assigned.unclustered else ""
    if not sizes.sum():
        yield f"It compared {counted(result.assigned.unclustered, 'instance')} on {used}, and found no group."
        return
    yield f"It grouped {counted(int(sizes.sum()), 'instance')} by how alike they are on {used}{left}."
    if not math.isnan(silhouette := result.assigned.silhouette):
        yield next(verdict for least, verdict in _VERDICTS if silhouette > least) + "."
    if len(profile.clusters) > 1:
        place = int(profile.sizes.argmax())
        traits = " and ".join(trait.words(place) for trait in profile.strongest(place, 2))
        text = f"The largest is cluster {profile.clusters[place]}, with {counted(sizes.max(), 'instance')}"
        yield text + (f": {traits}." if traits else ".")


def _on_classes(match: ClassMatch) -> str:
    verdict = (
        ""
        if match.incorrect_percent < match.baseline_percent
        else ", which is no better than one big cluster"
    )
    return (
        f"Compared with {quoted(match.target.name)}, which took no part, {match.incorrect:,} of "
        f"{counted(match.total, 'instance')} are not in the cluster of their class{verdict}."
    )


def _on_new_instances(held_out: HeldOut) -> str:
    tested, drop = held_out.tested, held_out.trained.silhouette - held_out.tested.silhouette
    text = f"Of {counted(len(tested.clusters), 'test instance')}, {tested.sizes.sum():,} went into a cluster"
    if math.isnan(drop):
        return text + "."
    return (
        text + f", and they fit {'less well than' if drop > 0.05 else 'about as well as'} the training ones."
    )


def _warnings(result: Clustering) -> Iterator[str]:
    sizes, option = result.sizes, result.scheme.build().count_option
    wanted = result.scheme.value(option) if option else 0
    if result.cluster_count < wanted:
        yield f"{wanted:,} clusters were asked for, but the others were empty or the instances too much alike."
    if not result.cluster_count:
        yield "Every instance counts as noise. Try a larger radius or fewer neighbours."
    elif result.cluster_count == 1 and not option:
        yield "Everything runs together into one cluster. Try a smaller radius."
    elif result.cluster_count > 1 and sizes.max() > _LOPSIDED * sizes.sum():
        advice = "another link, such as ward" if result.learner.hierarchy() else "other settings"
        yield f"Nearly all instances are in one cluster, so the others are just outliers. Try {advice}."


def _figures(result: Clustering) -> Iterator[Figure]:
    sizes, figures, held_out = result.sizes, result.figures, result.held_out
    spread = (
        f"They have from {sizes.min():,} to {sizes.max():,} instances." if len(sizes) else "None was found."
    )
    yield Figure("Clusters", f"{result.cluster_count:,}", "", spread)
    if (match := result.class_match) is not None:
        explanation = (
            f"Each class is paired with the one cluster that suits it best, and {match.incorrect:,} of "
            f"{match.total:,} instances lie elsewhere. Clusters can be useful without matching the classes."
        )
        yield Figure(
            "Wrongly clustered",
            percent(match.incorrect_percent),
            percent(match.baseline_percent),
            explanation,
        )
        explanation = (
            f"The adjusted Rand index is {decimal(match.adjusted_rand)}. It asks whether pairs of instances that "
            "share a class also share a cluster: 1 is always, and 0 is no more than by chance."
        )
        yield Figure("Agreement", decimal(match.adjusted_rand), "0", explanation)
    shown, beside = (result.assigned, None) if held_out is None else (held_out.tested, held_out.trained)
    prefix = "Test silhouette" if beside else "Silhouette"
    explanation = (
        "It needs at least two clusters."
        if math.isnan(shown.silhouette)
        else f"How much nearer instances are to their own cluster than to the next: {decimal(shown.silhouette)} on "
        "average. Near 1 the clusters stand apart, and near 0 they run together. It favours round clusters."
    )
    yield Figure(prefix, decimal(shown.silhouette), decimal(beside.silhouette) if beside else "", explanation)
    if (likelihood := shown.log_likelihood) is not None:
        explanation = (
            f"The logarithm of how likely the model finds an instance is {decimal(likelihood)} on average. "
            "Higher is better. It only compares models of the same attributes."
        )
        trained = decimal(beside.log_likelihood) if beside and beside.log_likelihood is not None else ""
        yield Figure(
            "Test log likelihood" if beside else "Log likelihood", decimal(likelihood), trained, explanation
        )
    if (bic := figures.get("bic")) is not None:
        explanation = (
            f"The misfit plus a charge for each estimated figure comes to {bic:,.1f}. Lower is better."
        )
        yield Figure("BIC", f"{bic:,.1f}", "", explanation)
    if (error := figures.get("sse")) is not None:
        explanation = (
            f"The squared distances from each instance to its cluster's centre add up to {decimal(error)}, with each "
            "attribute scaled from 0 to 1. Lower is tighter, but more clusters always lower it."
        )
        yield Figure("Squared error", decimal(error), "", explanation)
    if noise := result.assigned.unclustered:
        yield Figure(
            "Noise points", f"{noise:,}", "", f"{counted(noise, 'instance')} had no crowd nearby to join."
        )
    if (rounds := figures.get("iterations")) is not None:
        explanation = f"It took {counted(rounds, 'round')} of assigning instances and moving the centres."
        yield Figure("Iterations", f"{rounds:.0f}", "", explanation)
