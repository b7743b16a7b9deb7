"""The options of a learner that are worth a curve, and values to try for them."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Option, Scheme
from workbench.plugins.options import Choice, Integer, Number
from workbench.plugins.searches import (
    SearchList,
    holder_of,
    key_of,
    label_of,
    searchable,
    suggested_values,
    values_of,
)

from .diagnosis import check_count

MOST_VALUES = 30
_ALL_BUT_OFF = 1e-4


@dataclass(frozen=True, eq=False)
class Knob:
    """`value` is the option's in the scheme. It is not `active` where the other options leave it no effect."""

    key: str
    label: str
    option: Option[Any]
    value: Any
    active: bool
    both_names: str

    @property
    def is_numeric(self) -> bool:
        return isinstance(self.option, Number | Integer)

    def suggestion(self) -> str:
        """Values with commas. They span more than a search's, since a curve should show both extremes."""
        option, usual = self.option, suggested_values(self.option)
        if not self.is_numeric:
            return ",".join(option.choices) if isinstance(option, Choice) else usual
        if isinstance(option, Number) and 0 < option.default < _ALL_BUT_OFF:
            wanted = [1e-4, 0.01, 0.1, 1, 10, 100, 1000]
        else:
            wanted = [*map(float, usual.split(",")), *([20, 50] if 1 <= option.default <= 2 else [])]
        values = {self.value}
        for number in wanted:
            with suppress(WorkbenchError):
                values.add(option.checked(number))
        return ",".join(map(option.text, sorted(values)))


def knobs_of(scheme: Scheme) -> list[Knob]:
    """Nested ones too, with the likeliest to matter first."""
    knobs = []
    for key, option in searchable(scheme).items():
        holder = holder_of(scheme, key)
        label = f"{holder.title}: {option.label}" if "." in key else option.label
        active = option.only_if is None or option.only_if(holder.build())
        knobs.append(Knob(key, label, option, holder.value(option.name), active, label_of(scheme, key)))
    return sorted(
        knobs, key=lambda k: (not k.active, k.option.name == "seed", not k.is_numeric, k.option.advanced)
    )


def chosen_values(
    scheme: Scheme, key: str, values: str, attributes: int, instances: int
) -> tuple[Knob, list[Any]]:
    knobs = {knob.key: knob for knob in knobs_of(scheme)}
    if not knobs:
        raise WorkbenchError(tr("{title} has no option to vary.", title=scheme.title))
    key = key_of(scheme, key.strip().lstrip("-")) or next(iter(knobs))
    # An unknown key is left for `values_of` to refuse, with the keys that there are.
    values = values.strip() or (knobs[key].suggestion() if key in knobs else "0")
    search, *more = SearchList("", tr("Values"), "", over="").parse(f"{key} {values}")
    if more:
        raise WorkbenchError(tr("A curve varies one option."), tr("Put commas between its values."))
    tried = values_of(search, scheme, attributes, instances)
    check_count(len(tried), tr("The number of values"), 2, MOST_VALUES)
    return knobs[key], sorted(tried) if knobs[key].is_numeric else tried
