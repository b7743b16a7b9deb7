"""From any type to any other."""

from dataclasses import replace

import numpy as np

from workbench.data.cells import DAY
from workbench.formats.inference.spelling import is_missing_number, tidy
from workbench.language import tr
from workbench.plugins import Attribute, Attributes, Choice, Dataset, Kind, Switch, WorkbenchError
from workbench.plugins.capabilities import TABULAR
from workbench.wording import listed, quoted

from ..picking import FixedColumnFilter
from ..rules import ColumnRule
from .conversions import Retype, distinct_texts, to_nominal, to_string
from .reading import is_day_first, number_style


class ChangeType(FixedColumnFilter):
    name = "workbench.filters.unsupervised.attribute.ChangeType"
    group = "Types"
    summary = tr("Reads attributes as numbers, labels, text or dates.")
    kinds = (*TABULAR, Kind.STRING)

    attributes = Attributes("-R", "", tr("Attributes"), tr("The attributes to convert."))
    type = Choice(
        "-T", "nominal", tr("New type"), tr("What they become."), {str(kind): str(kind) for kind in kinds}
    )
    misfits_missing = Switch(
        "-M",
        False,
        tr("Make misfits missing"),
        tr("A value that cannot be converted becomes missing. Otherwise the change is refused."),
        only_if=lambda plugin: plugin.type in ("numeric", "date"),
    )
    order = Choice(
        "-order",
        "automatic",
        tr("Day and month"),
        tr("Which comes first in a date such as 01/02/2024."),
        {"automatic": "auto", "day first": "day", "month first": "month"},
        only_if=lambda plugin: plugin.type == "date",
    )
    decimal = Choice(
        "-decimal",
        "automatic",
        tr("Decimal mark"),
        tr("What stands before the decimals. Automatic takes the point, unless the comma reads more values."),
        {"automatic": "auto", "point": "point", "comma": "comma"},
        advanced=True,
        only_if=lambda plugin: plugin.type == "numeric",
    )

    def rule(self, data: Dataset, index: int) -> ColumnRule | None:
        attribute, kind = data.schema[index], Kind(self.type)
        if kind is attribute.kind:
            return None
        if kind is Kind.NOMINAL:
            return to_nominal(attribute, data.column(index))
        if kind is Kind.STRING:
            return to_string(attribute)
        rule = Retype(Attribute(attribute.name, kind), attribute.is_nominal)
        if attribute.kind is Kind.DATE:
            return rule
        texts, codes = distinct_texts(attribute, data.column(index))
        present = [texts[code] for code in np.unique(codes[codes >= 0])]
        return self._reading(rule, [text for text in present if not is_missing_number(tidy(text))])

    def _reading(self, rule: Retype, texts: list[str]) -> Retype:
        wanted = rule.attribute
        if wanted.kind is Kind.NUMERIC:
            mark, unit = number_style(texts, {"point": ".", "comma": ","}.get(self.decimal, ".,"))
            rule = replace(rule, attribute=replace(wanted, unit=unit), decimal=mark, unit=unit)
        elif self.order == "automatic":
            rule = replace(rule, day_first=is_day_first(texts, tr("Say which with Day and month (-order).")))
        else:
            rule = replace(rule, day_first=self.order == "day first")
        if self.misfits_missing and wanted.kind is Kind.NUMERIC:
            return rule
        values = rule.read(texts)
        misfits = [texts[position] for position in np.flatnonzero(np.isnan(values))]
        if misfits and not self.misfits_missing:
            facts = {"name": quoted(wanted.name), "values": listed(misfits)}
            raise WorkbenchError(
                tr("In {name}, {values} cannot be read as a number like the rest.", **facts)
                if wanted.kind is Kind.NUMERIC
                else tr("In {name}, {values} cannot be read as a date like the rest.", **facts),
                tr("Correct what is wrong, or use the filter ChangeType with Make misfits missing (-M) on."),
            )
        if wanted.kind is Kind.DATE and not np.nansum(values % DAY):
            return replace(rule, attribute=replace(wanted, date_format="yyyy-MM-dd"))
        return rule
