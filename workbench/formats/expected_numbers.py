"""What the training data's numbers tell about those of new rows."""

import math
from collections.abc import Iterable, Mapping

import numpy as np

from workbench.data import Attribute, Dataset, Kind
from workbench.data.units import can_convert, convert
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import quoted

from .inference.numbers import split_unit


def likelier_mark(
    readings: Mapping[str, Dataset], known: Mapping[str, Attribute], typical: Mapping[str, float]
) -> str | None:
    """The decimal mark whose reading is nearer the typical values, where that is plain.

    The two readings of 1,125 differ by a factor of 1000, so the size of a value mostly tells.
    """
    point, comma = readings["."], readings[","]
    leads = []
    for name, wanted in known.items():
        if all(name in data.schema and data.schema[name].kind is Kind.NUMERIC for data in (point, comma)):
            unit = point.schema[name].unit
            first, second = point.column(name), comma.column(name)
            differ = np.abs(first - second) > 0 if len(first) == len(second) else np.zeros(0, bool)
            if differ.any() and (usual := abs(typical.get(wanted.name, 0.0))) > 0:
                sizes = np.array([np.median(np.abs(values[differ])) for values in (first, second)])
                sizes = convert(sizes, unit, wanted.unit) if can_convert(unit, wanted.unit) else sizes
                off = [abs(math.log10(abs(size) or usual) - math.log10(usual)) for size in sizes]
                leads.append(off[1] - off[0])
    return None if abs(sum(leads)) < 1 else "." if sum(leads) > 0 else ","


def check_units_are_named(wanted: Attribute, given: str, texts: Iterable[str]) -> None:
    """Among cells in another unit than the model's, a bare number could be in either."""
    for text in texts:
        if (cell := split_unit(text)) and not cell[1] and cell[0].strip("0.,+-"):
            raise WorkbenchError(
                tr(
                    "In {name}, {text} could be in {given}, as other new rows are, "
                    "or in {wanted}, as in the training data.",
                    name=quoted(wanted.name),
                    text=quoted(text),
                    given=quoted(given),
                    wanted=quoted(wanted.unit),
                ),
                tr("Write the unit in every cell."),
            )
