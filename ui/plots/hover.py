"""What a plot says about the instance under the pointer."""

from collections.abc import Iterable

from workbench.data import INVENTED_ROW, Dataset
from workbench.data.cells import cell_text
from workbench.language import tr


def instance_name(row_id: int) -> str:
    return tr("Made-up instance") if row_id == INVENTED_ROW else tr("Instance {row_id:,}", row_id=row_id + 1)


def cells_text(data: Dataset, row: int, indices: Iterable[int | None]) -> str:
    """A line for each of these attributes, and one for the class."""
    shown = dict.fromkeys(index for index in [*indices, data.schema.class_index] if index is not None)
    return "\n".join(f"{data.schema.names[j]}: {cell_text(data.schema[j], data.cell(row, j))}" for j in shown)
