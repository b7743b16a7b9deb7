"""A column from the text of its cells, where the file declares its type."""

import math
import re
from collections.abc import Callable, Sequence

import numpy as np

from workbench.data import Attribute, Column, Kind
from workbench.data.arrays import object_array
from workbench.errors import WorkbenchError
from workbench.language import translatable, translated
from workbench.wording import quoted

from .java_dates import DatePattern

_NUMBER = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?|NaN")


class CellError(ValueError):
    """`row` counts from 0, and `cause` continues a sentence that names the place."""

    def __init__(self, row: int, cause: str) -> None:
        super().__init__(row, cause)
        self.row, self.cause = row, cause


def declared_column(attribute: Attribute, texts: Sequence[str | None]) -> Column:
    """None is missing."""
    if attribute.kind is Kind.STRING:
        return Column(attribute, object_array(texts))
    read: Callable[[str], float]
    if attribute.is_nominal:
        read, cause = attribute.codes.__getitem__, translatable("{text} is not one of its declared labels.")
    elif attribute.kind is Kind.DATE:
        read, cause = DatePattern(attribute.date_format).parse, translatable("{text} is not a date.")
    else:
        read, cause = _number, translatable("{text} is not a number.")
    values: dict[str | None, float] = {None: attribute.missing_column(1)[0]}
    for row, text in enumerate(texts):
        if text is not None and text not in values:
            try:
                values[text] = read(text)
            except (KeyError, ValueError, WorkbenchError) as fault:
                raise CellError(row, translated(cause).format(text=quoted(text))) from fault
    return Column(attribute, np.array([values[text] for text in texts], attribute.dtype))


def _number(text: str) -> float:
    if not _NUMBER.fullmatch(text) or math.isinf(number := float(text)):
        raise ValueError(text)
    return number
