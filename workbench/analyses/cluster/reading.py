"""What a clustering means, in a few plain sentences."""

import math
from collections.abc import Iterator

from workbench.analyses.reading import Figure, Reading, decimal, percent
from workbench.data import Note
from workbench.language import grouped, localised, tr, translatable, trn
from workbench.wording import quoted

from .assessment import ClassMatch, HeldOut
from .result import Clustering
from .sentences import dividing_name, group_sentences
from .traits import Profile

# The bands of Kaufman and Rousseeuw, Finding Groups in Data.
_FAIRLY_APART = 0.5
_VERDICTS = (
    (0.7, tr("The clusters stand clearly apart.")),
    (_FAIRLY_APART, tr("The clusters stand fairly well apart.")),
    (0.25, tr("The clusters overlap, so their borders are partly arbitrary.")),
    (-math.inf, tr("The clusters hardly stand apart, so they may be mere slices of one crowd.")),
)
_LOPSIDED = 0.95


def read_clustering(result: Clustering, profile: Profile) -> Reading:
    clusters = trn("{n} cluster", "{n} clusters", result.cluster_count)
    sentences = [*_on_groups(result, profile)]
    if result.class_match is not None:
        sentences.append(_on_classes(result.class_match))
    if result.held_out is not None:
        sentences.append(_on_new_instances(result.held_out))
    score = (
        clusters
        if result.class_match is None
        else tr("{incorrect_percent:.1f}% wrong", incorrect_percent=result.class_match.incorrect_percent)
    )
    notes = (*(Note(text, warning=True) for text in _warnings(result)), *result.notes)
    baseline = tr("training") if result.class_match is None else tr("one cluster")
    headline = trn(
        "{title} found {n} cluster",
        "{title} found {n} clusters",
        result.cluster_count,
        title=result.scheme.title,
    )
    if (match := result.class_match) is not None:
        headline = tr(
            "{found}, {percent:.1f}% wrong for {target}",
            found=headline,
            percent=match.incorrect_percent,
            target=quoted(match.target.name),
        )
    text = "\n".join([" ".join(sentences), *group_sentences(result, profile)])
    return Reading(headline, score, text, tuple(_figures(result))[:4], notes, baseline)


def _on_groups(result: Clustering, profile: Profile) -> Iterator[str]:
    sizes, noise = result.sizes, result.assigned.unclustered
    attributes = trn("{n} attribute", "{n} attributes", len(result.learner.schema))
    if not sizes.sum():
        yield trn(
            "It compared {n} instance on {attributes}, and found no group.",
            "It compared {n} instances on {attributes}, and found no group.",
            noise,
            attributes=attributes,
        )
        return
    yield (
        trn(
            "It grouped {n} instance by how alike they are on {attributes}, and left {noise:,} out as noise.",
            "It grouped {n} instances by how alike they are on {attributes}, and left {noise:,} out as noise.",
            sizes.sum(),
            attributes=attributes,
            noise=noise,
        )
        if noise
        else trn(
            "It grouped {n} instance by how alike they are on {attributes}.",
            "It grouped {n} instances by how alike they are on {attributes}.",
            sizes.sum(),
            attributes=attributes,
        )
    )
    # Many attributes that play no part lower the silhouette even of clusters with a clear gap between them.
    if (silhouette := result.assigned.silhouette) <= _FAIRLY_APART and (name := dividing_name(profile)):
        yield tr("Each cluster is varied within, but {name} alone tells them apart.", name=quoted(name))
    elif not math.isnan(silhouette):
        yield next(verdict for least, verdict in _VERDICTS if silhouette > least)


def _on_classes(match: ClassMatch) -> str:
    target, wrong = quoted(match.target.name), match.incorrect
    return (
        trn(
            "Compared with {target}, which took no part, {n} of {total} instances is not in the "
            "cluster of its class.",
            "Compared with {target}, which took no part, {n} of {total} instances are not in the "
            "cluster of their class.",
            wrong,
            target=target,
            total=grouped(match.total),
        )
        if match.incorrect_percent < match.baseline_percent
        else trn(
            "Compared with {target}, which took no part, {n} of {total} instances is not in the "
            "cluster of its class, which is no better than one big cluster.",
            "Compared with {target}, which took no part, {n} of {total} instances are not in the "
            "cluster of their class, which is no better than one big cluster.",
            wrong,
            target=target,
            total=grouped(match.total),
        )
    )


def _on_new_instances(held_out: HeldOut) -> str:
    tested, drop = held_out.tested, held_out.trained.silhouette - held_out.tested.silhouette
    count, placed = len(tested.clusters), tested.sizes.sum()
    if math.isnan(drop):
        return trn(
            "Of {n} test instance, {placed:,} went into a cluster.",
            "Of {n} test instances, {placed:,} went into a cluster.",
            count,
            placed=placed,
        )
    return (
        trn(
            "Of {n} test instance, {placed:,} went into a cluster, and they fit less well than the "
            "training ones.",
            "Of {n} test instances, {placed:,} went into a cluster, and they fit less well than the "
            "training ones.",
            count,
            placed=placed,
        )
        if drop > 0.05
        else trn(
            "Of {n} test instance, {placed:,} went into a cluster, and they fit about as well as the "
            "training ones.",
            "Of {n} test instances, {placed:,} went into a cluster, and they fit about as well as the "
            "training ones.",
            count,
            placed=placed,
        )
    )


def _warnings(result: Clustering) -> Iterator[str]:
    sizes, option = result.sizes, result.scheme.build().count_option
    wanted = result.scheme.value(option) if option else 0
    if result.cluster_count < wanted:
        yield tr(
            "{wanted:,} clusters were asked for, but the others were empty or the instances too much alike.",
            wanted=wanted,
        )
    if not result.cluster_count:
        yield tr("Every instance counts as noise. Try a larger radius or fewer neighbours.")
    elif result.cluster_count == 1 and not option:
        yield (
            tr("Everything runs together into one cluster. Try a smaller radius.")
            if "radius" in result.scheme.plugin.options()
            else tr("Everything runs together into one cluster. Try other settings.")
        )
    elif result.cluster_count > 1 and sizes.max() > _LOPSIDED * sizes.sum():
        yield (
            tr(
                "Nearly all instances are in one cluster, so the others are just outliers. Try another link, "
                "such as ward."
            )
            if result.learner.hierarchy()
            else tr(
                "Nearly all instances are in one cluster, so the others are just outliers. Try other settings."
            )
        )


def _figures(result: Clustering) -> Iterator[Figure]:
    sizes, figures, held_out = result.sizes, result.figures, result.held_out
    spread = (
        tr("They have from {least:,} to {most:,} instances.", least=sizes.min(), most=sizes.max())
        if len(sizes)
        else tr("None was found.")
    )
    yield Figure(translatable("Clusters"), localised(f"{result.cluster_count:,}"), "", spread)
    if (match := result.class_match) is not None:
        explanation = tr(
            "Each class is paired with the one cluster that suits it best, and {incorrect:,} of "
            "{total:,} instances lie elsewhere. Clusters can be useful without matching the classes.",
            incorrect=match.incorrect,
            total=match.total,
        )
        yield Figure(
            translatable("Wrongly clustered"),
            percent(match.incorrect_percent),
            percent(match.baseline_percent),
            explanation,
        )
        explanation = tr(
            "The adjusted Rand index is {adjusted_rand}. It asks whether pairs of instances that share "
            "a class also share a cluster: 1 is always, and 0 is no more than by chance.",
            adjusted_rand=decimal(match.adjusted_rand),
        )
        yield Figure(translatable("Agreement"), decimal(match.adjusted_rand), "0", explanation)
    shown, beside = (result.assigned, None) if held_out is None else (held_out.tested, held_out.trained)
    prefix = translatable("Test silhouette") if beside else translatable("Silhouette")
    explanation = (
        tr("It needs at least two clusters.")
        if math.isnan(shown.silhouette)
        else tr(
            "How much nearer instances are to their own cluster than to the next: {silhouette} on average. "
            "Near 1 the clusters stand apart, and near 0 they run together. It favours round clusters.",
            silhouette=decimal(shown.silhouette),
        )
    )
    yield Figure(prefix, decimal(shown.silhouette), decimal(beside.silhouette) if beside else "", explanation)
    if (likelihood := shown.log_likelihood) is not None:
        explanation = tr(
            "The logarithm of how likely the model finds an instance is {likelihood} on average. "
            "Higher is better. It only compares models of the same attributes.",
            likelihood=decimal(likelihood),
        )
        trained = decimal(beside.log_likelihood) if beside and beside.log_likelihood is not None else ""
        yield Figure(
            translatable("Test log likelihood") if beside else translatable("Log likelihood"),
            decimal(likelihood),
            trained,
            explanation,
        )
    if (bic := figures.get("bic")) is not None:
        explanation = tr(
            "The misfit plus a charge for each estimated figure comes to {bic:,.1f}. Lower is better.",
            bic=bic,
        )
        yield Figure(translatable("BIC"), localised(f"{bic:,.1f}"), "", explanation)
    if (error := figures.get("sse")) is not None:
        explanation = tr(
            "The squared distances from each instance to its cluster's centre add up to {error}, with "
            "each attribute scaled from 0 to 1. Lower is tighter, but more clusters always lower it.",
            error=decimal(error),
        )
        yield Figure(translatable("Squared error"), decimal(error), "", explanation)
    if noise := result.assigned.unclustered:
        yield Figure(
            translatable("Noise points"),
            localised(f"{noise:,}"),
            "",
            trn(
                "{n} instance had no crowd nearby to join.",
                "{n} instances had no crowd nearby to join.",
                noise,
            ),
        )
    if (rounds := figures.get("iterations")) is not None:
        explanation = trn(
            "It took {n} round of assigning instances and moving the centres.",
            "It took {n} rounds of assigning instances and moving the centres.",
            rounds,
        )
        yield Figure(translatable("Iterations"), f"{rounds:.0f}", "", explanation)
