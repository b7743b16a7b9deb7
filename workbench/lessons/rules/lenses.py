"""The sample contact-lenses, in plainer words."""

from functools import cache
from typing import cast

from workbench.algorithms.classifiers.rules.rule_list import RuleList
from workbench.data import Attribute, Column, Dataset
from workbench.plugins import train

from ..trees.tables import sample

PRISM, JRIP = "Prism", "JRip"  # English on purpose: schemes.
# English on purpose: the names and labels of attributes.
_WORDS = {
    "age": ("young", "middle", "old"),
    "sight": ("near", "far"),
    "astigmatism": ("no", "yes"),
    "tears": ("few", "normal"),
    "lenses": ("soft", "hard", "none"),
}


@cache
def lenses() -> Dataset:
    data = sample("contact-lenses")
    columns = [Column(Attribute.nominal(*words), data.column(j)) for j, words in enumerate(_WORDS.items())]
    return Dataset.of(columns, "lenses").with_class(-1)


def rules_of(scheme: str, data: Dataset) -> RuleList:
    return cast(RuleList, train(scheme, data))
