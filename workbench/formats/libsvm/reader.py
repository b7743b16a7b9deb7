"""Lines such as `+1 3:0.5 7:2`: the class, and the attributes that are not 0."""

import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Note, SparseBlock
from workbench.errors import FileError, fault_at
from workbench.language import tr
from workbench.wording import exact, listed

from ..opened import Opened
from ..records import check_size

_MOST_CLASSES, _MOST_DENSE = 30, 100


def numbers_in(names: Iterable[str]) -> list[int]:
    return [int(found[1]) for name in names if (found := re.fullmatch(r"att_([0-9]{1,6})", name))]


def read_libsvm(text: str, expected: Sequence[int] = ()) -> Opened:
    """An attribute is named after its number in the file, so that files agree. It has the `expected` too."""
    lines = text.encode().splitlines()
    if (loaded := _loaded(lines)) is None:
        cause = tr("expected a number for the class, and then pairs such as 3:0.5 in rising order.")
        raise fault_at(_first_faulty(lines), cause)
    matrix, classes = loaded
    if not len(classes):
        raise FileError(tr("It is empty."))
    used = [*expected, *([int(matrix.indices.min()), int(matrix.indices.max())] if matrix.nnz else [])]
    first, last = min([1, *used]), max([1, *used])
    check_size(0, last)
    matrix.resize(len(classes), last + 1)
    matrix = matrix.tocsc()[:, first:]
    attributes = tuple(Attribute(f"att_{number}") for number in range(first, last + 1))
    columns: list[Column | SparseBlock] = [SparseBlock(attributes, matrix)]
    if len(attributes) <= _MOST_DENSE and not np.prod(matrix.shape) > 20 * max(matrix.nnz, 100_000):
        columns = [Column(*each) for each in zip(attributes, matrix.T.toarray(), strict=True)]
    target = _class(classes)
    notes = []
    if labels := target.attribute.labels:
        text = tr(
            "The class is read as labels: {labels}. If it is an amount, make it numeric.",
            labels=listed(labels),
        )
        notes.append(Note(text))
    return Opened(Dataset.of([*columns, target]).with_class(-1), tuple(notes))


def _loaded(lines: list[bytes]) -> tuple[Any, Array] | None:
    from sklearn.datasets import load_svmlight_file

    try:
        matrix, classes = load_svmlight_file(io.BytesIO(b"\n".join(lines)), zero_based=True)
    except (ValueError, OverflowError):
        return None
    return None if np.isinf(matrix.data).any() or np.isinf(classes).any() else (matrix, classes)


def _first_faulty(lines: list[bytes]) -> int:
    """The library names no line, so the half with the fault is halved again."""
    low, high = 0, len(lines)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if _loaded(lines[low:middle]) is None else (middle, high)
    return high


def _class(values: Array) -> Column:
    distinct, codes = np.unique(values + 0.0, return_inverse=True)
    if len(distinct) > _MOST_CLASSES or (distinct % 1 != 0).any():
        return Column(Attribute("class"), values)
    return Column(Attribute.nominal("class", map(exact, distinct.tolist())), codes)
