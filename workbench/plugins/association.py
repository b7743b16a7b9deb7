"""The contract of algorithms that find values which occur together."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from workbench.data import Array, Dataset, Kind, Note
from workbench.storage.stored import Stored

from .capabilities import Capabilities
from .contracts import Plugin
from .progress import Progress


class Item(NamedTuple):
    """A nominal `attribute` having one `label`.

    >>> str(Item("outlook", "sunny"))
    'outlook=sunny'
    """

    attribute: str
    label: str

    def __str__(self) -> str:
        return f"{self.attribute}={self.label}"


@dataclass(frozen=True)
class RuleCounts:
    """Of `total` instances, how many have a rule's premise, its consequence, and both (`count`)."""

    premise_count: int
    consequence_count: int
    count: int
    total: int

    @property
    def support(self) -> float:
        return self.count / self.total

    @property
    def confidence(self) -> float:
        return self.count / self.premise_count

    @property
    def lift(self) -> float:
        return self.count * self.total / (self.premise_count * self.consequence_count)

    @property
    def leverage(self) -> float:
        return (self.count * self.total - self.premise_count * self.consequence_count) / self.total**2

    @property
    def conviction(self) -> float:
        """With one exception added, as in Weka, which keeps it finite."""
        exceptions = self.premise_count - self.count + 1
        return self.premise_count * (self.total - self.consequence_count) / (self.total * exceptions)


class Rule(RuleCounts, Stored, stored_as="AssociationRule", eq=True, typed=True):
    """Instances with all items of the `premise` tend to have those of the `consequence`.

    Of `total` instances, `premise_count` have the first, `consequence_count` the second, and `count` both.

    >>> rule = Rule(4, 9, 4, 14, (Item("outlook", "overcast"),), (Item("play", "yes"),))
    >>> rule.confidence, round(rule.lift, 2)
    (1.0, 1.56)
    """

    premise: tuple[Item, ...]
    consequence: tuple[Item, ...]

    def rows(self, data: Dataset) -> tuple[Array, Array]:
        """Masks of the instances that bear the rule out, and of its exceptions."""
        covered, follows = (
            np.all([data.column(name) == data.schema[name].codes[label] for name, label in side], axis=0)
            for side in (self.premise, self.consequence)
        )
        return covered & follows, covered & ~follows


class Rules(Stored, stored_as="AssociationRules", eq=True, typed=True):
    """The `rules`, best first by `metric`, which is a property of a rule.

    No rule with less than `least_support` was looked at. `description` is the text report's account of the
    search, and `notes` are shown with the result.

    >>> found = wb.associate(wb.open_sample("weather.nominal")).found
    >>> len(found.rules), found.metric
    (10, 'confidence')
    """

    rules: tuple[Rule, ...]
    metric: str
    least_support: float
    description: str
    notes: tuple[Note, ...] = ()


class Associator(Plugin):
    """Finds rules about labels that occur together.

    >>> class Silent(Associator):
    ...     def mine(self, data, progress):
    ...         return Rules((), "confidence", 1.0, "No rule was looked for.")
    >>> Silent().mine(wb.open_sample("vote"), Progress()).rules
    ()
    """

    kind = "associator"
    group = "Association rules"
    capabilities = Capabilities(attributes=[Kind.NOMINAL], weights=False)

    def uses_class(self) -> bool:
        """Without this, the class is an attribute like any other."""
        return False

    def skips_first_labels(self) -> bool:
        """Whether it takes each first label for "absent". It is then given data whose "no" comes first."""
        return False

    def prepare(self, data: Dataset, progress: Progress) -> Dataset:
        """The table that it is to mine and that its rules are about, where it makes one. `data` has its class."""
        return data

    def mine(self, data: Dataset, progress: Progress) -> Rules:
        """`data` suits the capabilities and has a row. It has a class only where that is used."""
        raise NotImplementedError
