"""What the steps that reshape share: picking columns, and building a table with rows of its own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Array, Role
from workbench.data.arrays import check_cells
from workbench.language import tr
from workbench.limits import MAX_COLUMNS
from workbench.plugins import Column, Dataset, Kind, Schema, WorkbenchError
from workbench.plugins.ranges import pick
from workbench.wording import quoted


def names_in(text: str, schema: Schema) -> tuple[str, ...]:
    """A step that went on without one of its keys would make another table, so none may be absent."""
    return tuple(schema.names[j] for j in pick(text, schema, strict=True))


def keys_in(text: str, schema: Schema) -> tuple[str, ...]:
    names = names_in(text, schema)
    for name in names:
        if schema[name].kind is Kind.RELATIONAL:
            raise WorkbenchError(tr("A nested table such as {name} cannot be a key.", name=quoted(name)))
    return names


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise WorkbenchError(
            tr("{count:,} attributes are more than the limit of {limit:,}.", count=columns, limit=MAX_COLUMNS)
        )
    check_cells(rows, columns)


def unused(wanted: str, taken: set[str]) -> str:
    """A name that is not among `taken`, to which it is added."""
    name, number = wanted, 1
    while name in taken:
        number += 1
        name = f"{wanted}_{number}"
    taken.add(name)
    return name


def cells_at(data: Dataset, name: str, rows: Array) -> Column:
    """A column at these rows, and missing where one is -1."""
    attribute = data.schema[name]
    return Column(attribute, np.concatenate([data.column(name), attribute.missing_column(1)])[rows])


def fresh_ids(data: Dataset, count: int) -> Array:
    return data.row_ids.max(initial=-1) + 1 + np.arange(count, dtype=np.int64)


def new_table(old: Dataset, columns: Sequence[Column], class_name: str | None) -> Dataset:
    """With rows of its own, the class last, and the roles that its columns had."""
    table = Dataset.of(sorted(columns, key=lambda column: column.attribute.name == class_name), old.name)
    table = replace(table, row_ids=fresh_ids(old, len(table)), description=old.description)
    return table.with_class(class_name if class_name in table.schema else None).with_roles(old.schema.roles)


def before_the_class(data: Dataset, columns: Iterable[Column]) -> Dataset:
    """A class that is last stays last, where a saved file is expected to have it."""
    kept = range(len(data.schema))
    place = len(kept) - (data.schema.class_index == len(kept) - 1)
    return data.select([*kept[:place], *columns, *kept[place:]])


def adding_roles(data: Dataset, roles: Mapping[str, Role]) -> Dataset:
    return data.with_roles({**dict(data.schema.roles), **roles})
