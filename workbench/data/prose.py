"""Telling sentences from names, codes and labels."""

import re
from collections.abc import Sequence

import numpy as np

from .arrays import Array
from .dataset import Dataset
from .schema import Kind

UNSPACED_LETTERS = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese and Khmer
    "\u3005-\u3007\u3041-\u30fa\u30fc-\u30ff\uff66-\uff9f"  # Japanese
    "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"  # Chinese characters
)
"""Of the scripts that have no spaces between words, for a character class."""
_WORD = re.compile(rf"[{UNSPACED_LETTERS}]{{1,2}}|[^\s{UNSPACED_LETTERS}]+")
_SAMPLE_ROWS, _SAMPLE_LENGTH, _FEWEST_WORDS = 200, 200, 3
_MOST_RATINGS = 11


def is_prose(values: Array | Sequence[str]) -> bool:
    """Whether the cells of a text column have several words, on the whole."""
    texts = [text[:_SAMPLE_LENGTH] for text in values[:_SAMPLE_ROWS] if text]
    return sum(len(_WORD.findall(text)) for text in texts) >= _FEWEST_WORDS * len(texts) > 0


def prose_inputs(data: Dataset) -> list[str]:
    schema = data.schema
    if Kind.STRING not in schema.kinds:
        return []
    return [
        schema.names[j] for j in schema.inputs if schema[j].kind is Kind.STRING and is_prose(data.column(j))
    ]


def usual_class(data: Dataset) -> int | None:
    """The last attribute. Sentences cannot be predicted, so before those it is the last with a few values."""
    schema, last = data.schema, len(data.schema) - 1
    if not _has_sentences(data, last):
        return last
    labelled = [j for j in range(last) if schema[j].is_nominal and not _has_sentences(data, j)]
    numbers = (j for j in range(last) if schema[j].kind is Kind.NUMERIC)
    rated = [j for j in numbers if 1 < len(np.unique(data.column(j))) <= min(_MOST_RATINGS, len(data) / 2)]
    return max(labelled or rated, default=None)


def _has_sentences(data: Dataset, index: int) -> bool:
    """In a short file they are read as labels, each used once."""
    attribute = data.schema[index]
    if attribute.kind is Kind.STRING:
        return len(data.schema) == 1 or is_prose(data.column(index))
    is_alone = len(data.schema) == 1
    return (is_alone or len(attribute.labels) == len(data) > 5) and is_prose(attribute.labels)
