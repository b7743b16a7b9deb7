"""A data set from the tree of an XRFF file."""

import math
from dataclasses import replace
from xml.etree.ElementTree import Element

import numpy as np

from workbench.data import Attribute, Column, Dataset, Kind, Schema
from workbench.data.arrays import object_array
from workbench.data.schema import ISO_DATE_FORMAT
from workbench.errors import FileError, fault_at
from workbench.language import tr
from workbench.limits import MAX_RELATIONAL_DEPTH
from workbench.wording import quoted

from ..declared import CellError, declared_column
from ..records import check_size
from ..retyping import fault_in_instance


def read_xrff(root: Element) -> Dataset:
    declared = root.findall("HEADER/ATTRIBUTES/ATTRIBUTE")
    if root.tag != "DATASET" or not declared:
        raise FileError(tr("It is XML, but declares no attributes as XRFF does."))
    check_size(sum(1 for _ in root.iter("INSTANCE")), sum(1 for _ in root.iter("ATTRIBUTE")))
    data = _table(_schema(declared, 0), root.findall("BODY/INSTANCES/INSTANCE"))
    marked = next((place for place, each in enumerate(declared) if each.get("class") == "yes"), -1)
    return replace(data, description=(root.findtext("HEADER/NOTES") or "").strip()).with_class(marked)


def _schema(declared: list[Element], depth: int) -> Schema:
    return Schema(tuple(_attribute(each, depth) for each in declared))


def _attribute(element: Element, depth: int) -> Attribute:
    name, kind, inner = element.get("name", ""), element.get("type"), element.findall("ATTRIBUTES/ATTRIBUTE")
    labels = tuple(label.text or "" for label in element.findall("LABELS/LABEL")) if kind == "nominal" else ()
    is_whole = kind != "relational" or (inner and depth < MAX_RELATIONAL_DEPTH)
    if not (name and kind in tuple(Kind) and is_whole and len(set(labels)) == len(labels)):
        raise FileError(tr("The attribute {name} is not declared as XRFF wants it.", name=quoted(name)))
    return Attribute(
        name,
        Kind(kind or ""),
        labels,
        (element.get("format") if kind == "date" else None) or ISO_DATE_FORMAT,
        _schema(inner, depth + 1) if kind == "relational" else None,
        _weight(element.findtext("METADATA/PROPERTY[@name='weight']")),
    )


def _table(schema: Schema, instances: list[Element]) -> Dataset:
    rows = [_values(each, len(schema), number) for number, each in enumerate(instances, 1)]
    columns = []
    for place, attribute in enumerate(schema):
        try:
            columns.append(_column(attribute, [row.get(place) for row in rows]))
        except CellError as fault:
            raise fault_in_instance(fault_at(fault.row + 1, fault.cause, quoted(attribute.name))) from fault
    return Dataset.of(columns, weights=np.array([_weight(each.get("weight")) for each in instances]))


def _values(instance: Element, width: int, number: int) -> dict[int, Element]:
    """By position from 0. A sparse instance counts from 1."""
    values = instance.findall("VALUE")
    if instance.get("type") == "sparse":
        indices = [value.get("index", "") for value in values]
        places = [int(index) - 1 if index.isdecimal() and len(index) < 9 else -1 for index in indices]
        if len(set(places)) == len(places) and all(0 <= place < width for place in places):
            return dict(zip(places, values, strict=True))
    elif len(values) == width:
        return dict(enumerate(values))
    raise FileError(
        tr("The values of instance {number} do not match the {count} attributes.", number=number, count=width)
    )


def _column(attribute: Attribute, values: list[Element | None]) -> Column:
    """A value that a sparse instance omits is 0, the first label or empty text."""
    if (inner := attribute.inner) is not None:
        bags = [
            None
            if value is None or _is_missing(value)
            else _table(inner, value.findall("INSTANCES/INSTANCE"))
            for value in values
        ]
        return Column(attribute, object_array(bags))
    texts = [None if value is None or _is_missing(value) else value.text or "" for value in values]
    if attribute.kind is not Kind.STRING:
        texts = [text if text is None or text in attribute.codes else text.strip() for text in texts]
    cells = declared_column(attribute, texts).values
    if attribute.labels or not attribute.is_nominal:
        cells[[value is None for value in values]] = "" if attribute.kind is Kind.STRING else 0
    return Column(attribute, cells)


def _is_missing(value: Element) -> bool:
    return value.get("missing") == "yes" or (value.text == "?" and value.get("missing") != "no")


def _weight(text: str | None) -> float:
    try:
        weight = 1.0 if text is None else float(text)
    except ValueError:
        weight = math.nan
    if not 0 <= weight < math.inf:
        raise FileError(tr("{text} is not a weight.", text=quoted(text or "")))
    return weight
