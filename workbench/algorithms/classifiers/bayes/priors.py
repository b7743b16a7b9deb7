"""How likely each class is before any attribute is seen."""

import math
import re
from typing import Any

import numpy as np

from workbench.algorithms.numerics import class_counts, shares
from workbench.data import Array
from workbench.language import tr, trn
from workbench.plugins import Classifier, Dataset, Objection, Option, Schema, Switch
from workbench.wording import exact, listed


class Priors(Option[tuple[float, ...]]):
    """Positive numbers as people type them: `0.9,0.1`, `90% 10%`, `9:1` or `0,9; 0,1`."""

    def parse(self, text: str) -> tuple[float, ...]:
        plain = text.replace("%", "").strip()
        words = re.split(r",?[;:\s]+", plain)
        words = words if len(words) > 1 else plain.split(",")
        try:
            return self.checked([float(word.replace(",", ".")) for word in words if word])
        except ValueError:
            raise self.refusal(text, tr("a number for each class, such as 0.9,0.1")) from None

    def checked(self, value: Any) -> tuple[float, ...]:
        if isinstance(value, str):
            return self.parse(value)
        numbers = tuple(map(float, value))
        if not all(0 < number < math.inf for number in numbers):
            raise self.refusal(self.text(numbers), tr("numbers above 0"))
        return numbers

    def text(self, value: tuple[float, ...]) -> str:
        return ",".join(map(exact, value))

    def write(self, value: tuple[float, ...], full: bool) -> list[str]:
        return super().write(value, full) if value else []


class BayesLearner(Classifier):
    group = "Bayes"

    equal_priors = Switch(
        "-equal-priors",
        False,
        tr("Equal priors"),
        tr("Takes all classes as equally common, so that the likelihood alone decides (maximum likelihood)."),
    )
    priors = Priors(
        "-priors",
        (),
        tr("Own priors"),
        tr(
            "How common each class really is, in the order of its labels, such as 0.9,0.1. Empty takes the "
            "data's shares."
        ),
        only_if=lambda learner: not learner.equal_priors,
    )

    def objection(self, schema: Schema) -> Objection | None:
        if (found := super().objection(schema)) or self.equal_priors or not self.priors:
            return found
        labels = schema.class_attribute.labels
        if len(labels) == len(self.priors):
            return None
        return Objection(
            trn(
                "The class has {n} label, but {title} was given {priors}.",
                "The class has {n} labels, but {title} was given {priors}.",
                len(labels),
                title=self.title(),
                priors=trn("{n} prior", "{n} priors", len(self.priors)),
            ),
            tr("Give one for each of {labels}, in that order.", labels=listed(labels, 12)),
        )

    def priors_of(self, data: Dataset) -> Array:
        counts = class_counts(data)
        if self.equal_priors:
            # A class without instances fits anything about as well, and would win wherever the others fit badly.
            return shares(np.sign(counts))
        return shares(np.array(self.priors) if self.priors else counts + 1)


def log_priors(priors: Array) -> Array:
    return np.log(priors, out=np.full(len(priors), -np.inf), where=priors > 0)
