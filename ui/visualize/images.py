"""Each instance as a small picture, with a run of its attributes as the pixels."""

import math

import numpy as np

from workbench.analyses.explore.runs import MOST_STEPS, picture_width, plain_numbers
from workbench.data.pixels import pixels_of
from workbench.errors import WorkbenchError

from ..plots.frame import PlotFrame
from ..plots.gallery import Gallery
from .run_choice import RunChoice
from .scene import Scene, named, on_change, tr

_FEWEST_PIXELS = 9


class ImagesPage(PlotFrame):
    hint = tr("Click one to pick it, with Ctrl to add more.")

    def __init__(self, scene: Scene) -> None:
        if len(plain_numbers(scene.data.schema)) < _FEWEST_PIXELS:
            raise WorkbenchError(
                tr(
                    "Images need a numeric attribute for each pixel, and at least {fewest_pixels} of them.",
                    fewest_pixels=_FEWEST_PIXELS,
                ),
                tr("Try the digits sample, where each instance is a picture of 8 by 8 pixels."),
            )
        self._scene, self._run = scene, (run := RunChoice(scene, "images"))
        hint = tr("How many pixels make one line of a picture.")
        self._width = scene.number("images width", tr("Width"), hint, 0, 0, 1_000)
        self._width.setSpecialValueText(tr("auto"))
        hint = tr("Show only the instances that were picked, such as a classifier's mistakes.")
        self._picked_only = scene.switch("images picked", tr("Picked only"), hint)
        controls = (*named(run.only), self._picked_only, None)
        super().__init__(Gallery(scene.data, run.groups, scene.link), tr("Images"), *controls)
        self.add_controls(*named(run.first, run.last, self._width))
        self.fit_button.setToolTip(tr("Ctrl and the wheel zoom. This goes back to the usual size."))
        self.legend.set_entries(run.groups.keyed("s"))
        on_change(self._choose_pixels, run.first, run.last, self._width)
        on_change(self._choose_rows, run.only, self._picked_only)
        scene.link.selection.changed.connect(self._follow_selection)
        self._choose_pixels()
        self._choose_rows()

    def _choose_pixels(self) -> None:
        pixels = pixels_of(self._scene.data.schema)
        if pixels and pixels.is_photo and pixels.indices == self._run.indices and not self._width.value():
            self.canvas.set_picture(pixels)
            text = tr(
                "Each picture is an instance of {side} × {side} pixels.",
                side=pixels.side,
            )
            self.set_caption(text)
            return
        indices = self._run.indices[:MOST_STEPS]
        known = self._width.value() or picture_width([self._scene.data.schema.names[j] for j in indices])
        width = min(len(indices), known or math.ceil(len(indices) ** 0.5))
        self.canvas.set_pixels(indices, width)
        text = tr(
            "Each picture is an instance, with {count:,} attributes as its pixels, {width:,} to a line. "
            "Higher values have more ink.",
            count=len(indices),
            width=width,
        )
        if len(indices) < len(self._run.indices):
            text += " " + tr("The attributes after those are left out.")
        if not known:
            text += " " + tr(
                "These attributes make no square, so they may not be pixels. If they are, set From, To and Width."
            )
        self.set_caption(text)

    def _choose_rows(self) -> None:
        picked, only = self.canvas.picked, self._run.only.currentData()
        self._picked_only.setEnabled(bool(picked.any()))
        shown = picked if picked.any() and self._picked_only.isChecked() else np.ones_like(picked)
        self.canvas.set_order(
            np.flatnonzero(shown if only is None else shown & (self._run.groups.codes == only))
        )

    def _follow_selection(self) -> None:
        # A click among the picked pictures must not shrink them to one.
        if not (self.canvas.hasFocus() and self._picked_only.isChecked() and self.canvas.picked.any()):
            self._choose_rows()
