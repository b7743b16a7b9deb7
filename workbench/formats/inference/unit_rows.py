"""A row of units below the header."""

import re
from collections.abc import Sequence

from workbench.data.units import KNOWN_UNITS

from .grid import Row
from .shapes import Shape, typed_columns
from .spelling import meaning

_UNIT = re.compile(
    r"[(\[].{1,20}[)\]]|:?-{3,}:?|[%$€£]|°[CF]?|units?|years?|days?|hours?|count|pcs|USD|EUR|GBP"
    r"|(?:[kcmµ]?[gmlsLWV]|min|h|Hz|k?Pa|kWh|mol|lbs?|ft)[²³23]?(?:/\w{1,3})?|"
    + "|".join(map(re.escape, sorted(KNOWN_UNITS)))
)
_NO_UNIT = re.compile(r"[-:–]*|units?|count|pcs")


def is_units(shapes: Sequence[Shape]) -> bool:
    if len(shapes) < 2 or shapes[0].typed:
        return False
    row, typed = shapes[0], typed_columns(shapes[1:])
    dashes = {j for j, text in row.filled.items() if text == "-" or text.startswith("---")}
    units = row.words or dashes
    return bool(typed & units) and all(_UNIT.fullmatch(row.filled[j]) for j in row.words)


def units_in(row: Row, names: Sequence[str]) -> dict[str, str]:
    found = {
        name: cell[1:-1].strip() if cell[0] in "([" else cell
        for name, cell in zip(names, map(meaning, row.cells), strict=False)
        if _UNIT.fullmatch(cell)
    }
    return {name: unit for name, unit in found.items() if not _NO_UNIT.fullmatch(unit)}
