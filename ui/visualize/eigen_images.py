"""Eigenfaces, and their like for any pictures."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from workbench.analyses.explore.eigen_images import eigen_images, pixels_in
from workbench.views.sketch import ImagesView

from ..plots.strips import StripsPlot
from ..widgets.text import shortened
from .job_page import JobPage
from .scene import Scene, named, on_change, tr


class EigenImagesPage(JobPage):
    def __init__(self, scene: Scene) -> None:
        pixels_in(scene.data)
        schema = scene.data.schema
        labels = () if schema.class_index is None else schema.class_attribute.labels
        classes = [(shortened(label, 40), code) for code, label in enumerate(labels)]
        options = [(tr("All classes"), None), *classes]
        self._only = scene.option_box("eigen class", tr("Learn from"), options, of_data=dict(classes))
        hint = tr("How many numbers are kept for each picture.")
        self._kept = scene.number("eigen components", tr("Components"), hint, 16, 1, 200)
        invitation = tr("PCA finds the ways in which the pictures differ most.")
        super().__init__(scene, tr("Start"), invitation, *named(self._only, self._kept, stretch=0))
        on_change(self.start, self._only, self._kept)
        self.start()

    def job(self) -> tuple[Callable[..., Any], *tuple[Any, ...]]:
        return eigen_images, self.scene.data, self._only.currentData(), self._kept.value()

    def page_for(self, outcome: ImagesView) -> QWidget:
        return StripsPlot(outcome)
