"""Numbers as students type them."""

import math
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import quoted

_NUMBER = re.compile(r"(?P<sign>[-+]?)(?P<digits>[\d.,' ]+?)(?P<power>e[-+]?\d{1,3})? ?(?P<percent>%?)")
_LOOK_ALIKES = str.maketrans("−–’٫٪。", "--'.%.")


@dataclass(frozen=True)
class TypedNumber:
    value: float
    has_percent: bool = False

    def meanings(self, is_percentage: bool) -> tuple[float, ...]:
        """In the unit of the figure that is asked for. 0.96 and 96% are one number."""
        if is_percentage:
            return (
                (self.value,) if self.has_percent or abs(self.value) > 1 else (self.value, 100 * self.value)
            )
        return (self.value / 100,) if self.has_percent else (self.value,)

    def is_near(self, expected: Any, tolerance: float, is_percentage: bool) -> Any:
        """`expected` is a number, or an array with an answer for each."""
        # 0.3 is within 0.1 of 0.2, though their doubles are not.
        room = tolerance + 1e-9 * abs(expected) + 1e-12
        return np.any([abs(each - expected) <= room for each in self.meanings(is_percentage)], axis=0)


def read_number(typed: str) -> TypedNumber:
    """With a decimal point or comma, groups of thousands and a percent sign. What could mean two is refused."""
    # Normalising would make 102 of 10².
    text = "".join("?" if unicodedata.category(each) == "No" else each for each in typed[:100])
    text = unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES).strip().lower()
    text = "".join(str(unicodedata.decimal(each, each)) for each in text)
    if (found := _NUMBER.fullmatch(text)) and len(typed) <= 100:
        digits = found["digits"].strip()
        if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits) and not found["percent"]:
            both = {"whole": digits.replace(",", ""), "part": digits.replace(",", ".")}
            raise WorkbenchError(
                tr("{text} could mean {whole} or {part}.", text=quoted(typed), **both),
                tr("Type one of those."),
            )
        if (plain := _with_point(digits)) is not None:
            value = float(found["sign"] + plain + (found["power"] or ""))
            if math.isfinite(value):
                return TypedNumber(value, bool(found["percent"]))
    raise WorkbenchError(
        tr("{text} is not a number.", text=quoted(typed)), tr("Type one number, such as 12.5, 12,5 or 12.5%.")
    )


def _with_point(digits: str) -> str | None:
    if re.fullmatch(r"\d+[.,]?\d*|[.,]\d+", digits):
        return digits.replace(",", ".")
    grouped = re.fullmatch(r"([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", digits)
    return f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}" if grouped else None
