"""One unit for a column whose cells name several."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from workbench.data import Array
from workbench.data.units import can_convert, convert, is_percent, is_same_unit
from workbench.language import tr
from workbench.wording import listed, quoted

from .findings import COLUMNS
from .numbers import Number
from .raw_columns import RawColumn


def unit_clash(raw: RawColumn, numbers: Sequence[Number]) -> str:
    """Why the cells cannot be brought to one unit, if they cannot."""
    declared = raw.conventions.units.get(raw.name, "")
    units = [unit for unit in dict.fromkeys([declared, *(number.unit for number in numbers)]) if unit]
    if not units:
        return ""
    first = units[0]
    if other := next((unit for unit in units if not can_convert(unit, first)), ""):
        return tr("{first} and {second} cannot be converted.", first=quoted(first), second=quoted(other))
    bare = [] if declared else [abs(number.value) for number in numbers if number.value and not number.unit]
    if not bare:
        return ""
    if other := next((unit for unit in units if not is_same_unit(unit, first)), ""):
        return tr(
            "a number without a unit could be in {first} or in {second}.",
            first=quoted(first),
            second=quoted(other),
        )
    if is_percent(first) and max(bare) <= 1 < np.median([abs(n.value) for n in numbers if n.unit]):
        return tr(
            "beside '%', a number such as {number:g} could be a fraction or a percentage.", number=bare[0]
        )
    return ""


def in_one_unit(raw: RawColumn, numbers: Sequence[Number]) -> tuple[Array, str]:
    """The values in the unit of the units row, or else in the one that most of the distinct cells have."""
    values = np.array([number.value for number in numbers])
    counts = Counter(number.unit for number in numbers if number.unit)
    unit = raw.conventions.units.get(raw.name) or max(counts, key=counts.__getitem__, default="")
    others = [other for other in counts if not is_same_unit(other, unit)]
    for other in others:
        cells = np.array([number.unit == other for number in numbers])
        values[cells] = convert(values[cells], other, unit)
    said = {"columns": COLUMNS, "unit": quoted(unit)}
    if others:
        raw.note(
            tr("In {columns}, values in {others} are converted to {unit}.", others=listed(others), **said)
        )
    elif counts:
        raw.note(tr("In {columns}, the numbers have the unit {unit}.", **said))
    return values, unit
