"""The data as a table that can be edited. Each edit becomes a step of the recipe."""

import numpy as np

from workbench.data import INVENTED_ROW, Dataset
from workbench.data.number_text import with_point
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.project import editing, steps

from ..widgets.data_table import DataTablePanel
from ..widgets.layout import button
from ..workspace import Workspace


class TablePage(DataTablePanel):
    def __init__(self, workspace: Workspace, data: Dataset) -> None:
        self.remove_button = button(
            tr("Remove picked rows"), self._remove_picked, tr("Undo brings them back.")
        )
        super().__init__(data, workspace.link(), data.name, self.remove_button, editable=True)
        self._workspace = workspace
        self.table.setAccessibleDescription(tr("Double-click a cell to edit it."))
        self.model.edited.connect(self._edit)
        workspace.selection.changed.connect(self._allow_removal)
        self._allow_removal()

    def takes(self, data: Dataset) -> bool:
        """Show this data in place if only cells have changed, so that an edit keeps the user's place."""
        old = self.model.dataset
        same_columns = (old.schema.names, old.schema.class_index) == (
            data.schema.names,
            data.schema.class_index,
        )
        if (
            self._link.key == self._workspace.link().key
            and same_columns
            and np.array_equal(old.row_ids, data.row_ids)
        ):
            self.set_data(data)
            return True
        return False

    def _edit(self, source_row: int, column: int, text: str) -> None:
        data = self.model.dataset
        if (row_id := int(data.row_ids[source_row])) == INVENTED_ROW:
            self.notice.fail(
                Failure(
                    tr("A step made this row up, so it cannot be edited."),
                    tr("Edit the rows that it came from."),
                )
            )
            return
        try:
            text = with_point(text) if self.model.is_number(column) else text
        except WorkbenchError as fault:
            self.notice.fail(Failure.of(fault))
        else:
            self._workspace.change(editing.add_step, steps.edit_cell(row_id, data.schema.names[column], text))

    def _allow_removal(self) -> None:
        self.remove_button.setEnabled(not self._link.is_empty)
        by_score = self._workspace.selection.is_by_score and not self._link.is_empty
        self.remove_button.setText(tr("Remove from training") if by_score else tr("Remove picked rows"))

    def _remove_picked(self) -> None:
        picked = self._workspace.selection
        scheme = steps.remove_rows(picked.row_ids.tolist(), picked.is_by_score)
        self._workspace.change(editing.add_row_step, scheme)
        picked.clear()
