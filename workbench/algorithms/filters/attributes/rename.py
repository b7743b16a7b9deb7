"""Give attributes other names."""

import re
from collections.abc import Mapping
from dataclasses import replace

from workbench.data import Array
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Attributes,
    Column,
    Dataset,
    Progress,
    Schema,
    Switch,
    Text,
    WorkbenchError,
)
from workbench.plugins.ranges import picked_names
from workbench.wording import quoted

from ..picking import FixedColumnFilter
from ..rules import ColumnRule, ColumnRules
from .patterns import timed_pattern


class NewName(ColumnRule, stored_as="NewName"):
    name: str

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        return [Column(replace(attribute, name=self.name), values)]

    def wider_input(self, name: str, later: Mapping[str, Attribute]) -> Attribute | None:
        return replace(later[self.name], name=name) if self.name in later else None


class Rename(FixedColumnFilter):
    name = "workbench.filters.unsupervised.attribute.Rename"
    group = "Attributes"
    summary = tr("Gives one attribute a new name.")

    attributes = Attributes("-R", "", tr("Attribute"), tr("The attribute to rename."))
    new_name = Text("-N", "", tr("New name"), tr("What to call it."))

    def chosen(self, schema: Schema) -> list[int]:
        if len(chosen := super().chosen(schema)) > 1:
            raise WorkbenchError(
                tr("Rename works on one attribute at a time."), tr("For several, use RenameAttribute.")
            )
        return chosen

    def name_before(self, name: str) -> str:
        old = picked_names(self.attributes)
        return old[0] if old and name == self.new_name.strip() else name

    def rule(self, data: Dataset, index: int) -> NewName:
        name = self.new_name.strip()
        if not name:
            raise WorkbenchError(tr("The new name is empty."), tr("Set New name (-N)."))
        if name in data.schema and data.schema.index(name) != index:
            raise WorkbenchError(
                tr("Another attribute is already called {name}.", name=quoted(name)),
                tr("Choose another name."),
            )
        return NewName(name)


class RenameAttribute(FixedColumnFilter):
    name = "weka.filters.unsupervised.attribute.RenameAttribute"
    group = "Attributes"
    summary = tr("Finds and replaces text in the names of many attributes at once.")

    find = Text(
        "-find",
        r"([\s\S]+)",
        tr("Find"),
        tr("A regular expression. The default matches the whole name."),
        weka="find",
    )
    replacement = Text(
        "-replace",
        "$0",
        tr("Replace with"),
        tr("$0 stands for what was found, and $1 for its first bracket."),
        only_if=lambda plugin: not plugin.remove,
        weka="replace",
    )
    remove = Switch("-remove", False, tr("Remove it"), tr("Take out what was found."))
    everywhere = Switch(
        "-all",
        False,
        tr("Every match"),
        tr("Replace each match in a name, not only the first."),
        weka="replaceAll",
    )

    def takes_carried(self) -> bool:
        return True

    def fit(self, data: Dataset, progress: Progress) -> ColumnRules:
        names, count = [data.schema.names[j] for j in self.chosen(data.schema)], 0 if self.everywhere else 1
        with timed_pattern(self.find) as (pattern, time_left):
            new = {old: pattern.sub(self._replaced, old, count, timeout=time_left()) for old in names}
        if blank := [old for old, name in new.items() if not name]:
            raise WorkbenchError(
                tr("{name} would be left without a name.", name=quoted(blank[0])), tr("Change Find (-find).")
            )
        return ColumnRules({old: NewName(name) for old, name in new.items()})

    def _replaced(self, found: re.Match[str]) -> str:
        template = "" if self.remove else self.replacement
        return re.sub(r"\\(.)|\$([0-9])", lambda part: part[1] or found[int(part[2])] or "", template)
