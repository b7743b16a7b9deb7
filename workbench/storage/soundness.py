"""Whether tables and schemas from a file keep the promises that every algorithm relies on."""

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Dataset, Kind, Role, Schema


def is_sound(value: object) -> bool:
    match value:
        case Attribute():
            return (
                isinstance(value.labels, tuple)
                and all(isinstance(text, str) for text in (value.name, value.date_format, *value.labels))
                and isinstance(value.unit, str)
                and isinstance(value.description, str)
                and isinstance(value.kind, Kind)
                and (value.is_nominal or not value.labels)
                and isinstance(value.inner, Schema) == (value.kind is Kind.RELATIONAL)
            )
        case Schema():
            attributes = isinstance(value.attributes, tuple) and all(isinstance(a, Attribute) for a in value)
            roles = all(name in value and role in tuple(Role) for name, role in value.roles)
            return attributes and roles and type(value.class_index) in (int, type(None))
        case Dataset():
            return isinstance(value.schema, Schema) and _has_sound_columns(value)
    return True


def _has_sound_columns(data: Dataset) -> bool:
    return (
        data.weights.shape == data.row_ids.shape == (len(data),)
        and (data.weights.dtype.kind, data.row_ids.dtype.kind) == ("f", "i")
        and all(
            part.ndim == 1 if isinstance(part, np.ndarray) else part.format == "csc" for part in data.parts
        )
        and all(
            attribute.is_numeric if is_sparse else _holds(attribute, data.column(index))
            for index, (attribute, is_sparse) in enumerate(zip(data.schema, data.sparse_columns, strict=True))
        )
    )


def _holds(attribute: Attribute, values: np.ndarray) -> bool:
    if values.dtype.kind != attribute.dtype.kind:
        return False
    if attribute.is_nominal:
        return bool(((values >= MISSING_LABEL) & (values < len(attribute.labels))).all())
    wanted = str if attribute.kind is Kind.STRING else Dataset
    return attribute.is_numeric or all(cell is None or isinstance(cell, wanted) for cell in values)


def require(*conditions: object) -> None:
    """For `Stored.check`: the parts of a value must fit each other, as views and kernels take for granted."""
    if not all(conditions):
        raise ValueError("its parts do not fit")


def are_places(places: Array, size: int, lowest: int = 0) -> bool:
    return (
        places.ndim == 1 and places.dtype.kind in "iu" and bool(np.all((places >= lowest) & (places < size)))
    )


def has_columns(data: Dataset, schema: Schema) -> bool:
    return all((a.kind, a.labels) == (data.schema[a.name].kind, data.schema[a.name].labels) for a in schema)
