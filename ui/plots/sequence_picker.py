"""Which of a result's sequences a picture shows."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from workbench.language import tr
from workbench.plugins.sequences import Sequences

from ..widgets.layout import row
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import ElidedLabel, label, shortened


class SequencePicker(QWidget):
    """`show` is called with the sequence's position whenever another is picked."""

    def __init__(self, sequences: Sequences, show: Callable[[int], None]) -> None:
        super().__init__()
        self._sequences, self._name = sequences, ElidedLabel(role="muted")
        self.box = whole_number_box(1, 1, len(sequences))
        self.box.setSuffix(" " + tr("of {count:,}", count=len(sequences)))
        self.box.setAccessibleName(tr("Sequence"))
        self.box.setEnabled(len(sequences) > 1)
        self.box.valueChanged.connect(self._describe)
        self.box.valueChanged.connect(lambda number: show(number - 1))
        self.setLayout(row(label(tr("Sequence")), self.box, self._name))
        self._describe(1)

    def _describe(self, number: int) -> None:
        name = self._sequences.names[number - 1]
        self._name.setText("" if name == str(number) else shortened(name, 30))
