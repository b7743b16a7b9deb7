"""The generator that Weka's manual describes for a data set: its seed is mixed with the text of one row."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.cells import cell_text

from .randomness import JavaRandom

_ESCAPES = str.maketrans({c: f"\\{c}" for c in "\\'\"%"} | {"\n": "\\n", "\r": "\\r", "\t": "\\t"})
_SIX_DECIMALS, _ANY_SIZE = Decimal("1e-6"), Context(prec=400, rounding=ROUND_HALF_UP)


def seeded_by_row(data: Dataset, seed: int, among: Array | None = None) -> JavaRandom:
    """`among` has the positions of the rows that count, if not all."""
    place = JavaRandom(seed).next_int(len(data if among is None else among))
    row = data.take([place if among is None else among[place]])
    cells = [(index, attribute, row.column(index)[0]) for index, attribute in enumerate(data.schema)]
    if data.is_sparse:
        text = (
            "{" + ",".join(f"{j} {_text(attribute, value)}" for j, attribute, value in cells if value) + "}"
        )
    else:
        text = ",".join(_text(attribute, value) for _, attribute, value in cells)
    return JavaRandom(_java_hash(text) + seed)


def _text(attribute: Attribute, value: float) -> str:
    if attribute.kind is Kind.NUMERIC and math.isfinite(value):
        return f"{_ANY_SIZE.quantize(Decimal(repr(float(value))), _SIX_DECIMALS):f}".rstrip("0").rstrip(".")
    text = cell_text(attribute, value)
    if attribute.is_nominal and value >= 0:
        escaped = text.translate(_ESCAPES)
        if escaped != text or text in ("", "?") or not set(text).isdisjoint("{}, "):
            return f"'{escaped}'"
    return text


def _java_hash(text: str) -> int:
    """As documented for java.lang.String."""
    total = 0
    for unit in memoryview(text.encode("utf-16", "surrogatepass")).cast("H")[1:]:
        total = (31 * total + unit) % 2**32
    return (total + 2**31) % 2**32 - 2**31
