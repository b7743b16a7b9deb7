"""A tree with its controls, and its link to the shared selection."""

import numpy as np

from workbench.language import tr, trn
from workbench.plugins import TreeView
from workbench.wording import with_commas

from ...selection import Link
from ...widgets.layout import button
from ...widgets.text import ElidedLabel
from ...zoom import scaled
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
            zoom.setFixedWidth(scaled(28))
            zoom.setAccessibleName(name)
        self.bits_button = button(
            tr("Bits"), self._show_bits, tr("Show entropy, gain and description length")
        )
        self.bits_button.setCheckable(True)
        super().__init__(
            canvas,
            view.title,
            (self.size_label, 1),
            self.bits_button,
            self.open_button,
            self.close_button,
            *zooms,
            caption=view.caption,
        )
        self.view, self._link = view, link
        self.bits_button.setVisible(bool(view.bits))
        self.legend.set_entries(class_entries(view.class_labels, shaped=False))
        canvas.picked.connect(self._pick)
        canvas.rearranged.connect(self._count)
        link.selection.changed.connect(self._show_picked)
        self._count()
        self._show_picked()

    def show_picture_alone(self) -> None:
        """A lesson has no button for the bits, and may be about them."""
        super().show_picture_alone()
        self.canvas.shows_facts = True

    def _show_bits(self) -> None:
        self.canvas.shows_facts = is_on = self.bits_button.isChecked()
        self.hint = tr("Point at a node for its own bits.") if is_on else ""
        self.set_caption(f"{self.view.caption} {self.view.bits}" if is_on else self.view.caption)

    def _count(self) -> None:
        shape, shown = self.canvas.shape, len(self.canvas.nodes)
        text = with_commas(
            [
                trn("{n} node", "{n} nodes", len(shape.sizes)),
                trn("{n} leaf", "{n} leaves", (shape.sizes == 1).sum()),
            ]
        )
        if shown < len(shape.sizes):
            text = trn(
                "{size}. {n} is shown: click a ⊕ to open a branch.",
                "{size}. {n} are shown: click a ⊕ to open a branch.",
                shown,
                size=text,
            )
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
