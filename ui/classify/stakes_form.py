"""How common a class is, and what its two kinds of mistake cost."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from workbench.analyses.classify.thresholds import CostSettings
from workbench.language import tr

from ..widgets.decimal_box import DecimalBox
from ..widgets.layout import flow, row
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.text import label, tip

_DECIMALS, _DEAREST = 4, 1e9


class PlainNumberBox(DecimalBox):
    """Shows no trailing zeros."""

    def __init__(self, name: str, hint: str, highest: float, step: float) -> None:
        super().__init__(decimals=_DECIMALS, maximum=highest, singleStep=step)
        self.setAccessibleName(name)
        self.setToolTip(tip(hint))
        self.setKeyboardTracking(False)
        self.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("00.0000") + 32)
        ignoring_wheel(self)

    def textFromValue(self, value: float) -> str:
        return f"{value:.{_DECIMALS}f}".rstrip("0").rstrip(".").replace(".", self.locale().decimalPoint())


class StakesForm(QWidget):
    changed = Signal()

    def __init__(self, stakes: CostSettings) -> None:
        super().__init__()
        self.stakes = stakes
        fields = (
            (tr("Its share (%)"), tr("How common this class is where the model will be used."), 100),
            (tr("A miss costs"), tr("The cost of calling an instance of this class something else."), _DEAREST),
            (tr("A false alarm costs"), tr("The cost of taking another instance for this class."), _DEAREST),
        )  # fmt: skip
        self._boxes = [PlainNumberBox(name, hint, highest, 1) for name, hint, highest in fields]
        self._exact = (100 * stakes.prior, stakes.miss, stakes.false_alarm)
        for box, value in zip(self._boxes, self._exact, strict=True):
            box.setValue(value)
        self._first = [box.value() for box in self._boxes]
        for box in self._boxes:
            box.valueChanged.connect(self._read)
        self.setLayout(
            flow(*(row(label(box.accessibleName()), box, gap=5) for box in self._boxes), None, gap=12)
        )

    def _read(self, *_: object) -> None:
        """A box that has not been changed keeps the digits that it has no room to show."""
        share, miss, false_alarm = (
            exact if box.value() == first else box.value()
            for box, first, exact in zip(self._boxes, self._first, self._exact, strict=True)
        )
        self.stakes = CostSettings(share / 100, miss, false_alarm)
        self.changed.emit()
