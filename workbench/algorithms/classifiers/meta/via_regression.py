"""Labels from a learner of numbers."""

from collections.abc import Sequence

import numpy as np

from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.language import in_english, tr
from workbench.plugins import Attribute, Capabilities, Dataset, Kind, Progress, Schema, train

from .ensemble import described
from .recast import Recast, Recasting, with_numbers
from .wrapping import MEMBERS_DONE, base_option


def membership(data: Dataset, code: int) -> Dataset:
    """The class is 1 for this label, and otherwise 0."""
    return with_numbers(data, (data.class_values == code) * 1.0)


class Memberships(Recast, stored_as="ClassificationViaRegression"):
    """A member for each label."""

    def check(self) -> None:
        super().check()
        if len(self.members) != len(self.names()):
            raise ValueError("not a member for each label")

    def names(self) -> Sequence[str]:
        return self.schema.class_attribute.labels

    def task(self, data: Dataset, index: int) -> Dataset:
        return membership(data, index)

    def predict(self, data: Dataset) -> Array:
        return shares(np.clip(np.nan_to_num(np.column_stack(self.outputs(data))), 0, 1))

    @in_english()
    def describe(self) -> str:
        titles = [
            f"Classifier for class with index {code} ({name}):" for code, name in enumerate(self.names())
        ]
        return f"Classification via Regression\n\n{described(self.members, titles=titles)}"


class ClassificationViaRegression(Recasting):
    name = "weka.classifiers.meta.ClassificationViaRegression"
    group = "Wrappers"
    summary = tr(
        "Predicts labels with a learner of numbers. Each class gets a model that aims at 1 for its own "
        "instances and 0 for the rest, and the highest wins."
    )
    paper = "Frank, Wang, Inglis, Holmes and Witten (1998). Using model trees for classification."
    capabilities = Capabilities(classes=[Kind.NOMINAL])

    base = base_option("M5P", tr("The learner of numbers."))

    def target(self, schema: Schema) -> Attribute:
        return Attribute(schema.class_attribute.name)

    def fit(self, data: Dataset, progress: Progress) -> Memberships:
        codes = range(len(data.schema.class_attribute.labels))
        members = progress.map(
            lambda code, part: train(self.base, membership(data, code), part), codes, MEMBERS_DONE
        )
        return Memberships(data.schema, tuple(members))
