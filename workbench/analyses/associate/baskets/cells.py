"""The values of a column as names of baskets or items."""

from typing import NamedTuple

import numpy as np

from workbench.data import MISSING_LABEL, Array, Dataset

_MARKS = "\n\t|;；,，、"


class Names(NamedTuple):
    """Each row's place in `texts`, or -1."""

    codes: Array
    texts: list[str]

    @property
    def counts(self) -> Array:
        return np.bincount(self.codes + 1, minlength=len(self.texts) + 1)[1:]


def names_in(data: Dataset, column: str) -> Names:
    import pandas as pd

    attribute, values = data.schema[column], data.column(column)
    if attribute.is_nominal:
        return Names(values, list(attribute.labels))
    codes, distinct = pd.factorize(values)
    if attribute.is_numeric:
        return Names(codes, [repr(number).removesuffix(".0") for number in distinct.tolist()])
    return Names(codes, list(map(str, distinct)))


def joined(columns: list[Array]) -> Array:
    """A code for each combination of codes, or -1 where one is missing."""
    codes = columns[0].astype(np.int64)
    for more in columns[1:]:
        codes = np.unique((codes + 1) * (int(more.max(initial=0)) + 2) + more + 1, return_inverse=True)[1]
    return np.where(np.any([each == MISSING_LABEL for each in columns], axis=0), MISSING_LABEL, codes)


def list_mark(texts: list[str]) -> str:
    """What stands between the items of a cell, if anything. Commas come last, since names have them too."""
    counts = {mark: sum(mark in text for text in texts) for mark in _MARKS}
    most = max(counts.values())
    return next((mark for mark, count in counts.items() if count and 2 * count >= most), "")


def items_in(text: str, mark: str) -> list[str]:
    """Also from `{a,b}` and `['a', 'b']`, as R and Python write them."""
    text = text.strip()
    is_code = text[:1] + text[-1:] in ("[]", "{}")
    text = text[1:-1] if is_code else text
    parts = (part.strip().strip("'\"" if is_code else "") for part in (text.split(mark) if mark else [text]))
    return list(filter(None, parts))
