"""What is amiss with the class."""

import numpy as np

from workbench.data import Dataset, Kind
from workbench.language import tr, trn
from workbench.wording import exact, listed, quoted

from .finding import Finding, filter_on

_MOST_CODES = 10
_RARE_RATIO = 9
_MOST_CLASSES = 50

CLASS_CODES = "class codes"  # English on purpose: the kind of a finding.


def class_of_codes(data: Dataset) -> list[Finding]:
    if data.schema.class_index is None or data.schema.class_attribute.kind is not Kind.NUMERIC:
        return []
    name, known = data.schema.class_attribute.name, data.class_values[~np.isnan(data.class_values)]
    codes = np.unique(known)
    if not 2 <= len(codes) <= min(_MOST_CODES, len(known) // 2) or (codes % 1).any():
        return []
    if len(codes) > 3 and np.ptp(codes) > 2 * len(codes):
        return []
    text = tr(
        "The class {name} holds only the numbers {map}. If they stand for groups, make it nominal, or "
        "learners will predict amounts between them.",
        name=quoted(name),
        map=listed(list(map(exact, codes)), 4),
    )
    fix = filter_on("NumericToNominal", [name])
    return [
        Finding(
            CLASS_CODES,
            tr("Class coded as numbers"),
            text,
            len(codes) <= 3,
            (name,),
            tr("Make nominal"),
            fix,
        )
    ]


def rare_class(data: Dataset) -> list[Finding]:
    if data.schema.class_index is None or not data.schema.class_attribute.is_nominal:
        return []
    target, codes = data.schema.class_attribute, data.class_values
    weights = np.bincount(codes + 1, data.weights)[1:]
    present = np.flatnonzero(weights > 0)
    if not 2 <= len(present) <= _MOST_CLASSES:
        return []
    rarest, commonest = present[weights[present].argmin()], weights.argmax()
    # Among many classes some are small, but a learner only neglects them beside one that dominates.
    if weights[rarest] * _RARE_RATIO > weights[commonest] or weights[commonest] < weights.sum() / 3:
        return []
    text = trn(
        "{rare} has only {n} instance, and {common} has {count:,}. A learner can score well by never "
        "predicting it, so look at its recall as well as the accuracy.",
        "{rare} has only {n} instances, and {common} has {count:,}. A learner can score well by "
        "never predicting it, so look at its recall as well as the accuracy.",
        int((codes == rarest).sum()),
        rare=quoted(target.labels[rarest]),
        common=quoted(target.labels[commonest]),
        count=int((codes == commonest).sum()),
    )
    return [
        Finding(
            "rare class",
            tr("A rare class"),
            text,
            False,
            (target.name,),
            tr("Balance the classes"),
            "ClassBalancer",
        )
    ]
