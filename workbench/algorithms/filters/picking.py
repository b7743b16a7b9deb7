"""The bases of filters that work on the attributes which the user picks."""

from collections.abc import Collection
from typing import ClassVar

from workbench.data.growth import check_forecast
from workbench.language import tr, translated, trc
from workbench.plugins import (
    Attribute,
    Attributes,
    Dataset,
    Filter,
    FittedFilter,
    Kind,
    Objection,
    Progress,
    Schema,
    Switch,
    WorkbenchError,
)
from workbench.plugins.ranges import ALL, pick
from workbench.wording import either, listed, quoted

from .rules import ColumnRule, ColumnRules, made_by

NUMBERS = (Kind.NUMERIC, Kind.DATE)


class PickingFilter(Filter):
    """Picked attributes of other `kinds` are passed over, and so is the class unless it alone is picked."""

    kinds: ClassVar[Collection[Kind]] = tuple(Kind)

    attributes = Attributes(
        "-R", ALL, tr("Attributes"), tr("The attributes to work on."), weka="attributeIndices"
    )
    invert = Switch(
        "-V",
        False,
        tr("All but these"),
        tr("Work on the attributes that are not picked."),
        advanced=True,
        weka="invertSelection",
    )

    def takes_class(self, picked_alone: bool) -> bool:
        return picked_alone

    def takes_carried(self) -> bool:
        """Only where it is picked by itself, and not as one of all."""
        return not self.invert and self.attributes != ALL

    def chosen(self, schema: Schema) -> list[int]:
        picked = set(pick(self.attributes, schema))
        if not (picked or self.invert):
            return []
        alone = picked == {schema.class_index} and not self.invert and self.attributes != ALL
        candidates = {*schema.inputs, *([schema.class_index] if self.takes_class(alone) else ())} - {None}
        if self.takes_carried():
            candidates |= {*schema.carried}
        return [
            j
            for j in (range(len(schema)) if self.invert else sorted(picked))
            if j in candidates and (j in picked) != self.invert and schema[j].kind in self.kinds
        ]

    def objection(self, schema: Schema) -> Objection | None:
        return super().objection(schema) or self._nothing_to_do(schema)

    def _nothing_to_do(self, schema: Schema) -> Objection | None:
        if self.invert or self.attributes == ALL or self.chosen(schema):
            return None
        option = self.options()["attributes"]
        suitable = next((schema.names[j] for j in schema.inputs if schema[j].kind in self.kinds), None)
        advice = (
            tr(
                "Set {label} ({flag}), for example to {name}.",
                label=option.label,
                flag=option.flag,
                name=quoted(suitable),
            )
            if suitable is not None
            else tr("Set {label} ({flag}).", label=option.label, flag=option.flag)
        )
        if not self.attributes.strip():
            return Objection(tr("{title} has no attribute to work on.", title=self.title()), advice)
        if not (picked := pick(self.attributes, schema)):
            return None
        names = listed([schema.names[j] for j in picked], 3)
        if any(schema[j].kind in self.kinds for j in picked):
            return Objection(
                tr(
                    "{title} leaves the class alone, and has nothing to do in {names}.",
                    title=self.title(),
                    names=names,
                ),
                advice,
            )
        kinds = either([*map(translated, self.kinds)])
        return Objection(
            tr(
                "{title} works on {kinds} attributes, and not on {names}.",
                title=self.title(),
                kinds=kinds,
                names=names,
            ),
            advice,
        )


class ColumnFilter(PickingFilter):
    """Treats each chosen attribute on its own."""

    def rule(self, data: Dataset, index: int) -> ColumnRule | None:
        """None leaves the attribute as it is."""
        raise NotImplementedError

    def fit(self, data: Dataset, progress: Progress) -> FittedFilter:
        chosen, rules = self.chosen(data.schema), {}
        in_block = data.sparse_columns
        check_forecast(
            data, chosen, lambda j: made_by(self.rule(data, j), data, j, in_block[j]), replacing=True
        )
        for done, index in enumerate(chosen):
            progress(done / len(chosen))
            if (rule := self.rule(data, index)) is not None:
                rules[data.schema.names[index]] = rule
        return ColumnRules(rules)


class InputFilter(ColumnFilter):
    """Meant for all inputs at once. As in Weka, a switch brings the class in."""

    attributes = Attributes("-R", ALL, tr("Attributes"), tr("The attributes to work on."), advanced=True)
    include_class = Switch(
        "-unset-class-temporarily",
        False,
        tr("Include the class"),
        tr("Treat the class like any other attribute."),
        advanced=True,
        weka="ignoreClass",
    )

    def takes_class(self, picked_alone: bool) -> bool:
        return picked_alone or self.include_class


class FixedColumnFilter(ColumnFilter):
    """Follows the user's instructions, for the class too, and learns nothing from the values."""

    def takes_class(self, picked_alone: bool) -> bool:
        return True

    def learns(self, schema: Schema) -> bool:
        return False


def pick_labels(text: str, attribute: Attribute) -> list[int]:
    """The codes of labels that are given as attributes are: by position or by name."""
    try:
        return pick(text, Schema(tuple(map(Attribute, attribute.labels))), strict=True)
    except WorkbenchError as fault:
        raise WorkbenchError(
            tr(
                "{text} does not match the labels of {attribute}.",
                text=quoted(text),
                attribute=quoted(attribute.name),
            ),
            tr(
                "It has {labels}. Give names, or positions from 1. A label that is a number goes in single quotes.",
                labels=listed(attribute.labels, 12) or trc("no labels", "none"),
            ),
        ) from fault
