"""Columns and texts as symbols."""

import re

import numpy as np

from workbench.data import Attribute, Column, Dataset
from workbench.data.arrays import is_missing
from workbench.data.cells import plain_values
from workbench.wording import exact

UNKNOWN = "?"
_WORD = re.compile(r"[^\s,;]+")


def labelled(data: Dataset, name: str) -> Column:
    """Any column as labels. Numbers come in rising order, and texts as they first appear."""
    attribute, cells = data.schema[name], data.column(name)
    if attribute.is_nominal:
        return Column(attribute, cells)
    if not attribute.is_numeric:
        return coded(name, cells.tolist())
    known, codes = ~np.isnan(cells), np.full(len(cells), -1, np.int32)
    found, codes[known] = np.unique(cells[known], return_inverse=True)
    labels = (v if isinstance(v, str) else exact(v) for v in plain_values(attribute, found))
    return Column(Attribute.nominal(name, labels), codes)


def texts_of(data: Dataset, name: str) -> list[str]:
    attribute, codes = labelled(data, name)
    return [attribute.labels[code].strip() if code >= 0 else "" for code in codes]


def has_words(texts: list[str]) -> bool:
    return any(re.search(r"[\s,;]", text) for text in texts)


def split_text(text: str, words: bool) -> list[str]:
    return _WORD.findall(text) if words else [*"".join(text.split())]


def coded(name: str, cells: list[str | None] | list[str], in_order: bool = False) -> Column:
    labels = [cell for cell in dict.fromkeys(cells) if cell is not None and cell != UNKNOWN]
    attribute = Attribute.nominal(name, sorted(labels) if in_order else labels)
    codes = attribute.codes
    return Column(attribute, np.array([codes.get(cell, -1) for cell in cells], np.int32))  # type: ignore[arg-type]


def joined(columns: list[Column]) -> Column:
    """Each combination of labels that occurs is a symbol."""
    if len(columns) == 1:
        return columns[0]
    known = ~np.any([is_missing(column.values) for column in columns], axis=0)
    codes = np.full(len(known), -1, np.int32)
    found, codes[known] = np.unique(
        np.array([c.values for c in columns]).T[known], axis=0, return_inverse=True
    )
    labels = (
        "+".join(c.attribute.labels[code] for c, code in zip(columns, row, strict=True)) for row in found
    )
    return Column(Attribute.nominal("+".join(column.attribute.name for column in columns), labels), codes)
