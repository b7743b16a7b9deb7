"""Picks the label of the class that figures, curves and thresholds are about."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from workbench.language import tr
from workbench.models.outcome import outcome_of
from workbench.models.recipe import Prepared

from .layout import combo, row
from .long_box import set_texts
from .schemes.fields import ignoring_wheel
from .text import label, label_text, tip


class OutcomeChooser(QWidget):
    """It shows only for a class with labels. `chosen` gives a label, or None for averages."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._offered: tuple[str | None, ...] = ()
        self.box = ignoring_wheel(combo(tr("Outcome that matters"), 8))
        hint = tr(
            "The label that you want to find, such as the customers who leave. Recall, precision, "
            "curves and thresholds are about it. It does not change what is learned."
        )
        self.box.setToolTip(tip(hint))
        self.box.activated.connect(lambda position: self.chosen.emit(self._offered[position]))
        self.setLayout(row(label(tr("Outcome that matters")), (self.box, 1)))
        self.hide()

    def show_for(self, prepared: Prepared | None) -> None:
        schema = None if prepared is None else prepared.data.schema
        labels = schema.class_attribute.labels if schema and schema.class_name is not None else ()
        self.setVisible(len(labels) > 1)
        if prepared is None or len(labels) < 2:
            return
        if (offered := labels if len(labels) == 2 else (None, *labels)) != self._offered:
            self._offered = offered
            set_texts(
                self.box, [tr("(all alike)") if each is None else label_text(each, 60) for each in offered]
            )
        self.box.setCurrentIndex(offered.index(outcome_of(prepared)))
