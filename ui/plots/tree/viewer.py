"""A tree with its controls, and its link to the shared selection."""

import numpy as np

from workbench.language import tr, trn
from workbench.plugins import TreeView

from ...selection import Link
from ...widgets.layout import button
from ...widgets.text import ElidedLabel
from ..frame import PlotFrame
from ..legend import class_entries
from .canvas import TreeCanvas


class TreeViewer(PlotFrame):
    """A click on a node picks its training instances, and the leaves of picked instances are outlined."""

    def __init__(self, view: TreeView, link: Link) -> None:
        canvas = TreeCanvas(view)
        self.size_label = ElidedLabel(role="muted")
        self.open_button = button(tr("Expand all"), lambda: canvas.set_all_open(True))
        self.close_button = button(tr("Collapse"), lambda: canvas.set_all_open(False))
        zooms = [
            button("−", lambda: canvas.zoom(2 / 3), tr("Zoom out")),
            button("+", lambda: canvas.zoom(1.5), tr("Zoom in")),
        ]
        for zoom, name in zip(zooms, (tr("Zoom out"), tr("Zoom in")), strict=True):
            zoom.setFixedWidth(28)
            zoom.setAccessibleName(name)
        super().__init__(
            canvas,
            view.title,
            (self.size_label, 1),
            self.open_button,
            self.close_button,
            *zooms,
            caption=view.caption,
        )
        self.view, self._link = view, link
        self.legend.set_entries(class_entries(view.class_labels, shaped=False))
        canvas.picked.connect(self._pick)
        canvas.rearranged.connect(self._count)
        link.selection.changed.connect(self._show_picked)
        self._count()
        self._show_picked()

    def _count(self) -> None:
        shape, shown = self.canvas.shape, len(self.canvas.nodes)
        text = ", ".join(
            [
                trn("{n} node", "{n} nodes", len(shape.sizes)),
                trn("{n} leaf", "{n} leaves", (shape.sizes == 1).sum()),
            ]
        )
        if shown < len(shape.sizes):
            text += tr(". {shown:,} are shown: click a ⊕ to open a branch.", shown=shown)
        self.size_label.setText(text)
        self.open_button.setEnabled(shown < len(shape.sizes))
        self.close_button.setEnabled(bool(shape.depths[self.canvas.nodes].max() > 1))

    def _pick(self, node: int) -> None:
        rows, ends = self.view.row_ids, self.view.row_nodes
        if rows is not None and ends is not None:
            self._link.pick(
                rows[(node >= 0) & (ends >= node) & (ends < node + self.canvas.shape.sizes[node])]
            )
        self.canvas.chosen = node if node >= 0 else None
        self.canvas.update()

    def _show_picked(self) -> None:
        self.canvas.chosen = None
        if self.view.row_ids is not None and self.view.row_nodes is not None:
            ends = self.view.row_nodes[self._link.mask(self.view.row_ids)]
            self.canvas.marked = np.bincount(ends, minlength=len(self.view.parents)) > 0
        self.canvas.update()
