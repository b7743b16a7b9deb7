"""What to show beside each prediction for new rows: a range, and reasons."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.language import tr
from workbench.models.error_ranges import USUAL_PERCENT
from workbench.models.model import Model
from workbench.models.new_answers import answer_attribute, has_range
from workbench.project.using import Extras

from ...widgets.layout import combo, row
from ...widgets.text import label, tip
from .typed_rows import TypedRows

_PERCENTS = (50, 80, USUAL_PERCENT, 95, 99)


def reasons_box() -> QCheckBox:
    box = QCheckBox(tr("Main reasons"))
    box.setToolTip(tip(tr("Add the three values that move each row's answer most, up or down.")))
    return box


class ExtrasForm(QWidget):
    changed = Signal()

    def __init__(self, model: Model, typed: TypedRows) -> None:
        super().__init__()
        self._typed, self._reasons, self._percent = typed, reasons_box(), combo(tr("Range"))
        self._percent.setToolTip(
            tip(tr("How often the true value lies between the lower and the upper end."))
        )
        for percent in _PERCENTS:
            if has_range(model, percent):
                self._percent.addItem(tr("{percent}% range", percent=percent), percent)
        chosen = self._percent.findData(typed.get("percent") or USUAL_PERCENT)
        self._percent.setCurrentIndex(chosen if chosen >= 0 else self._percent.count() - 1)
        self._reasons.setChecked(bool(typed.get("reasons")))
        lacking = label(tr("No ranges: train the model again, on enough rows."), "muted")
        self.setLayout(row(self._reasons, self._percent, lacking, None))
        self._reasons.setVisible(model.stand_ins is not None)
        self._percent.setVisible(self._percent.count() > 0)
        lacking.setVisible(answer_attribute(model).is_numeric and not self._percent.count())
        self._reasons.toggled.connect(self._keep)
        self._percent.currentIndexChanged.connect(self._keep)

    def value(self) -> Extras:
        return Extras(self._percent.currentData(), self._reasons.isChecked())

    def _keep(self) -> None:
        self._typed.put("percent", self.value().percent)
        self._typed.put("reasons", self.value().reasons or None)
        self.changed.emit()
