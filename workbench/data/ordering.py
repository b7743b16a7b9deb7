"""Sorting and searching the rows of a table."""

import numpy as np

from .arrays import Array, is_missing
from .cells import cell_text
from .dataset import Dataset
from .schema import Kind


def sorted_rows(data: Dataset, index: int, descending: bool = False) -> Array:
    """Row positions by one attribute, with words in alphabetical order and missing values last."""
    attribute, values = data.schema[index], data.column(index)
    if attribute.is_nominal:
        keys = np.append(_ranks(list(attribute.labels)), np.nan)[values]
    elif attribute.kind is Kind.STRING:
        keys = np.where(is_missing(values), np.nan, _ranks([text or "" for text in values]))
    elif attribute.kind is Kind.RELATIONAL:
        keys = np.array([np.nan if bag is None else len(bag) for bag in values], dtype=float)
    else:
        keys = values
    return np.argsort(-keys if descending else keys, kind="stable")


def matching_rows(data: Dataset, text: str) -> Array:
    """Which rows have `text` in a label, text or date, have it as a number, or for ? have a gap."""
    wanted, found = text.casefold(), np.zeros(len(data), dtype=bool)
    try:
        number = float(text)
    except ValueError:
        number = np.nan
    for index, attribute in enumerate(data.schema):
        if text == "?":
            found |= is_missing(data.column(index))
        elif attribute.is_nominal:
            found |= np.array([*(wanted in label.casefold() for label in attribute.labels), False])[
                data.column(index)
            ]
        elif attribute.kind is Kind.STRING:
            found |= np.array(
                [cell is not None and wanted in cell.casefold() for cell in data.column(index)], dtype=bool
            )
        elif attribute.kind is Kind.DATE and text[0].isdigit():
            moments, codes = np.unique(data.column(index), return_inverse=True)
            found |= np.array([wanted in cell_text(attribute, moment) for moment in moments], dtype=bool)[
                codes
            ]
        elif attribute.kind is Kind.NUMERIC and number == number:
            found |= data.column(index) == number
    return found


def _ranks(words: list[str]) -> Array:
    ranks = {
        word: rank for rank, word in enumerate(sorted(set(words), key=lambda word: (word.casefold(), word)))
    }
    return np.array([ranks[word] for word in words], dtype=float)
