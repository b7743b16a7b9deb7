"""ARFF text that reads back as the very same data."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.arrays import object_array
from workbench.errors import WorkbenchError
from workbench.wording import exact

from ..java_dates import date_pattern
from .header import DESCRIPTION_COMMENT
from .tokens import quote

_CELLS_AT_ONCE = 500_000
_FULL_DATE = "yyyy-MM-dd'T'HH:mm:ss.SSS"


def write_arff(data: Dataset) -> Iterator[str]:
    """The file's text, a piece at a time. Data with a sparse block gets sparse rows."""
    attributes = [_with_lossless_dates(attribute, data, j) for j, attribute in enumerate(data.schema)]
    if data.description:
        comment = data.description.replace("\r\n", "\n").replace("\r", "\n")
        yield "".join(f"% {line}\n" if line else "%\n" for line in comment.split("\n"))
    yield f"@relation {quote(data.name)}\n\n"
    yield "".join(map(_declaration, attributes))
    yield "\n@data\n"
    step = max(1, _CELLS_AT_ONCE // len(data.parts)) if not data.is_sparse else 50_000
    for start in range(0, len(data), step):
        yield "".join(f"{row}\n" for row in _rows(data.take(slice(start, start + step)), attributes))


def _with_lossless_dates(attribute: Attribute, data: Dataset, index: int) -> Attribute:
    """A filter may have made dates finer than their pattern, as a mean of days is."""
    if attribute.kind is not Kind.DATE:
        return attribute
    pattern = date_pattern(attribute.date_format)
    moments = np.unique(data.column(index))
    try:
        lossless = all(pattern.parse(pattern.format(m)) == m for m in moments[~np.isnan(moments)].tolist())
    except WorkbenchError:
        lossless = False
    return attribute if lossless else replace(attribute, date_format=_FULL_DATE)


def _declaration(attribute: Attribute) -> str:
    name = quote(attribute.name)
    kind = str(attribute.kind)
    if attribute.is_nominal:
        kind = "{" + ",".join(map(quote, attribute.labels)) + "}"
    elif attribute.kind is Kind.DATE:
        kind += f" {quote(attribute.date_format)}"
    weight = "" if attribute.weight == 1 else f" {{{exact(attribute.weight)}}}"
    inner = "" if attribute.inner is None else "".join(map(_declaration, attribute.inner)) + f"@end {name}\n"
    # Weka has no units, and passes over a comment.
    # English on purpose: the file's own text.
    unit = f" % unit: {' '.join(attribute.unit.split())}" if attribute.unit else ""
    about = (
        f"{DESCRIPTION_COMMENT}{' '.join(attribute.description.split())}\n" if attribute.description else ""
    )
    return f"{about}@attribute {name} {kind}{weight}{unit}\n{inner}"


def _rows(data: Dataset, attributes: Sequence[Attribute]) -> list[str]:
    if data.is_sparse:
        rows = _sparse_rows(data, attributes)
    else:
        columns = [_cells(attribute, data.column(j)) for j, attribute in enumerate(attributes)]
        rows = [",".join(cells) for cells in zip(*columns, strict=True)]
    for row in np.flatnonzero(data.weights != 1):
        rows[row] += f",{{{exact(data.weights[row])}}}"
    return rows


def _sparse_rows(data: Dataset, attributes: Sequence[Attribute]) -> list[str]:
    pairs: list[list[str]] = [[] for _ in range(len(data))]
    for index, attribute in enumerate(attributes):
        values = data.column(index)
        rows = np.arange(len(data)) if values.dtype == object else np.flatnonzero(values)
        for row, cell in zip(rows.tolist(), _cells(attribute, values[rows]), strict=True):
            pairs[row].append(f"{index} {cell}")
    return ["{" + ",".join(row) + "}" for row in pairs]


def _cells(attribute: Attribute, values: Array) -> list[str]:
    if attribute.inner is not None:
        inner = attribute.inner.attributes
        return ["?" if bag is None else quote("\n".join(_rows(bag, inner))) for bag in values]
    match attribute.kind:
        case Kind.NOMINAL:
            return object_array([*map(quote, attribute.labels), "?"])[values].tolist()
        case Kind.NUMERIC:
            return ["?" if value != value else exact(value) for value in values.tolist()]
        case Kind.DATE:
            pattern = date_pattern(attribute.date_format)
            return ["?" if value != value else quote(pattern.format(value)) for value in values.tolist()]
    return ["?" if text is None else quote(text) for text in values]
