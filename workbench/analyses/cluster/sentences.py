"""Each cluster in a sentence: how large it is, what marks it, and how the outcome goes in it."""

import numpy as np

from workbench.analyses.reading import amount
from workbench.data import Array, Kind
from workbench.data.arrays import is_missing
from workbench.language import tr, trn
from workbench.wording import joined, quoted

from .result import Clustering
from .traits import Profile, Trait

MOST_DESCRIBED = 8
_TRAITS, _MOST_LOOKED_AT = 3, 20


def group_sentences(result: Clustering, profile: Profile) -> list[str]:
    """For the largest clusters, the largest first. Several lone instances get one sentence together."""
    places = np.argsort(-profile.sizes, kind="stable")[:MOST_DESCRIBED] if len(profile.clusters) > 1 else ()
    lone = int((result.sizes == 1).sum())
    sentences = [
        " ".join(filter(None, _about(result, profile, place)))
        for place in places
        if profile.sizes[place] > 1 or lone == 1
    ]
    if lone > 1:
        sentences.append(
            trn("{n} cluster has a single instance.", "{n} clusters have a single instance.", lone)
        )
    return sentences


def dividing_name(profile: Profile) -> str | None:
    """An attribute with a label that all of one cluster have and none of the other, if there are just two."""
    found = (t for t in profile.traits if t.label is not None and sorted(t.inside.round(9)) == [0, 1])
    return next((trait.attribute.name for trait in found), None)


def _about(result: Clustering, profile: Profile, place: int) -> tuple[str, str]:
    number, size = int(profile.clusters[place]), int(profile.sizes[place])
    traits = joined([_in_words(trait, place) for trait in _telling(profile, place)])
    text = trn(
        "Cluster {number} has {n} instance ({share:.0%}): {traits}.",
        "Cluster {number} has {n} instances ({share:.0%}): {traits}.",
        size,
        number=number,
        share=size / len(result.data),
        traits=traits or tr("much like the data as a whole"),
    )
    return text, _on_outcome(result, result.assignments == number)


def _telling(profile: Profile, place: int) -> list[Trait]:
    """Of labels that just as many in each cluster have, the first speaks for all."""
    distinct: dict[object, Trait] = {}
    for trait in profile.strongest(place, _MOST_LOOKED_AT):
        distinct.setdefault(trait.name if trait.label is None else trait.inside.tobytes(), trait)
    return [*distinct.values()][:_TRAITS]


def _in_words(trait: Trait, place: int) -> str:
    if trait.label is not None and trait.inside[place] > 1 - 1e-9:
        return tr("{name} is always {label}", name=trait.attribute.name, label=quoted(trait.label))
    if trait.label is not None and trait.inside[place] == 0:
        return tr("{name} is never {label}", name=trait.attribute.name, label=quoted(trait.label))
    return trait.words(place)


def _on_outcome(result: Clustering, members: Array) -> str:
    """Nothing where the class took part, since it is then one of the traits."""
    data = result.data
    if data.schema.class_name is None or data.schema.class_name in result.learner.schema:
        return ""
    target, values = data.schema.class_attribute, data.class_values
    weights = np.where(is_missing(values), 0, data.weights)
    if not weights[members].sum() > 0 or target.kind not in (Kind.NOMINAL, Kind.NUMERIC):
        return ""

    def means(of: Array) -> list[float]:
        return [float(np.average(of[rows], weights=weights[rows])) for rows in (members, slice(None))]

    if not target.is_nominal:
        inside, overall = map(amount, means(np.nan_to_num(values)))
        return tr(
            "Its {name} averages {inside}, against {overall} overall.",
            name=quoted(target.name),
            inside=inside,
            overall=overall,
        )
    commonest = np.bincount(values[members].clip(0), weights[members]).argmax()
    code = target.codes.get(result.outcome or "", commonest)
    rate, usual = means(values == code)
    return tr(
        "{name} is {label} for {rate:.0%} of them, against {usual:.0%} overall.",
        name=quoted(target.name),
        label=quoted(target.labels[code]),
        rate=rate,
        usual=usual,
    )
