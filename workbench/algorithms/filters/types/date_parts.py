"""The year, month, weekday and so on of a date."""

import numpy as np

from workbench.data import MISSING_LABEL, Array
from workbench.data.growth import Pieces
from workbench.language import tr
from workbench.plugins import Attribute, Column, Dataset, Kind, Schema, Switch, Text
from workbench.wording import listed

from ..picking import ColumnFilter
from ..rules import ColumnRule

# English on purpose: labels of the data.
_LABELS = {
    "month": ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"),
    "weekday": ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"),
}


def _since_1970(moments: Array, unit: str) -> Array:
    return moments.astype(f"datetime64[{unit}]").astype(np.int64)


def _days_into(moments: Array, unit: str) -> Array:
    return _since_1970(moments, "D") - _since_1970(moments.astype(f"datetime64[{unit}]"), "D") + 1


_PARTS = {
    "year": lambda moments: _since_1970(moments, "Y") + 1970,
    "quarter": lambda moments: _since_1970(moments, "M") % 12 // 3 + 1,
    "month": lambda moments: _since_1970(moments, "M") % 12,
    "day": lambda moments: _days_into(moments, "M"),
    "yearday": lambda moments: _days_into(moments, "Y"),
    # 1970 began on a Thursday.
    "weekday": lambda moments: (_since_1970(moments, "D") + 3) % 7,
    "hour": lambda moments: _since_1970(moments, "h") % 24,
    "minute": lambda moments: _since_1970(moments, "m") % 60,
}


class PartNames(Text):
    def parse(self, text: str) -> str:
        names = dict.fromkeys(text.lower().replace(",", " ").split())
        if not names or names.keys() - _PARTS.keys():
            raise self.refusal(text, tr("some of {parts}", parts=listed(list(_PARTS), len(_PARTS))))
        return ",".join(names)


class SplitDate(ColumnRule, stored_as="SplitDate"):
    parts: tuple[str, ...]
    keep: bool

    def check(self) -> None:
        if set(self.parts) - _PARTS.keys():
            raise ValueError("not a part of a date")

    def apply(self, attribute: Attribute, values: Array) -> Pieces:
        missing, moments = np.isnan(values), np.nan_to_num(values).astype(np.int64).astype("datetime64[ms]")
        columns = [Column(attribute, values)] if self.keep else []
        for part in self.parts:
            name = f"{attribute.name}_{part}"
            made = Attribute.nominal(name, _LABELS[part]) if part in _LABELS else Attribute(name)
            blank = MISSING_LABEL if made.is_nominal else np.nan
            columns.append(Column(made, np.where(missing, blank, _PARTS[part](moments))))
        return columns


class DateParts(ColumnFilter):
    name = "workbench.filters.unsupervised.attribute.DateParts"
    group = "Types"
    summary = tr(
        "Splits dates into year, month, weekday and the like, so that learners can find seasons and habits."
    )
    kinds = (Kind.DATE,)

    parts = PartNames(
        "-P", "year,month,day,weekday", tr("Parts"), tr("Any of {parts}.", parts=", ".join(_PARTS))
    )
    keep = Switch("-K", False, tr("Keep the date"), tr("Keep the date itself beside its parts."))

    def takes_class(self, picked_alone: bool) -> bool:
        return False

    def learns(self, schema: Schema) -> bool:
        return False

    def rule(self, data: Dataset, index: int) -> SplitDate:
        return SplitDate(tuple(self.parts.split(",")), self.keep)
