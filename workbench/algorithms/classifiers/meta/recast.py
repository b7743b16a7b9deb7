"""Models whose members learned another class than the data's own, such as one label against the rest."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Capabilities,
    ChoiceView,
    Classifier,
    Column,
    Dataset,
    FittedClassifier,
    Objection,
    Schema,
    Scheme,
    SchemeOption,
    View,
)
from workbench.plugins.capabilities import class_objection

from ..member_reasons import reasons_of
from .ensemble import member_view
from .wrapping import Wrapper


def with_target(data: Dataset, target: Attribute, values: Array | None = None) -> Dataset:
    """With these values, or none, in place of the class. `target` has the class's name."""
    values = target.missing_column(len(data)) if values is None else values
    return data.replacing({data.schema.index(target.name): [Column(target, values)]})


def with_numbers(data: Dataset, values: Array) -> Dataset:
    """In the place of the class, under its name."""
    return with_target(data, Attribute(data.schema.class_attribute.name), values)


def schema_with(schema: Schema, target: Attribute) -> Schema:
    attributes = tuple(target if each.name == target.name else each for each in schema)
    return Schema(attributes, schema.class_index, schema.roles)


class Recast(FittedClassifier):
    members: tuple[FittedClassifier, ...]

    def names(self) -> Sequence[str]:
        """What each member answers."""
        raise NotImplementedError

    def task(self, data: Dataset, index: int) -> Dataset:
        """The training data as this member saw it."""
        raise NotImplementedError

    def check(self) -> None:
        if not self.members or any(
            member.schema != schema_with(self.schema, member.schema.class_attribute)
            for member in self.members
        ):
            raise ValueError("the members do not match")

    def outputs(self, data: Dataset) -> list[Array]:
        asked = {
            target: with_target(data, target) for target in {m.schema.class_attribute for m in self.members}
        }
        return [member.predict(asked[member.schema.class_attribute]) for member in self.members]

    def member_choice(self, data: Dataset) -> ChoiceView:
        caption = tr("Pick a member to see what it learned.")
        return ChoiceView(
            tr("One member"), tr("Member"), self.names(), partial(self._view, data), caption=caption
        )

    def _view(self, data: Dataset, index: int) -> View:
        return member_view(self.members, self.task(data, index), index)

    def views(self, data: Dataset) -> list[View]:
        return [self.member_choice(data)]

    def explain(self, row: Dataset) -> list[View]:
        return [ChoiceView(tr("One member"), tr("Member"), self.names(), partial(self._reasons, row))]

    def _reasons(self, row: Dataset, index: int) -> View:
        return reasons_of(self.members, with_target(row, self.members[index].schema.class_attribute), index)


class Recasting(Wrapper):
    """It hands `base` another class than the data's own."""

    base: SchemeOption

    def target(self, schema: Schema) -> Attribute:
        """A class like those that the base is given."""
        raise NotImplementedError

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def handles(self) -> Capabilities:
        return replace(super().handles(), classes=self.capabilities.classes)

    def objection(self, schema: Schema) -> Objection | None:
        if objection := class_objection(self.title(), self.capabilities, schema):
            return objection
        recast = schema_with(schema, self.target(schema))
        base: Classifier = self.base.build()
        if class_objection(self.base.title, base.handles(), recast):
            is_nominal = recast.class_attribute.is_nominal
            reason = (
                tr("{title} needs a classifier that predicts labels.", title=self.title())
                if is_nominal
                else tr("{title} needs a classifier that predicts numbers.", title=self.title())
            )
            return Objection(reason, tr("Choose one such as {title}.", title="J48" if is_nominal else "M5P"))
        return base.objection(recast)

    def memory_needed(self, data: Dataset) -> float:
        target = self.target(data.schema)
        return super().memory_needed(
            with_target(data, target, np.zeros_like(target.missing_column(len(data))))
        )
