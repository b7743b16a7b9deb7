"""A widget for each control of a lesson."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSlider, QWidget

from workbench.language import tr
from workbench.lessons.controls import Control, controls_of
from workbench.lessons.lesson import Lesson

from ..widgets.layout import button, column, combo, flow, row
from ..widgets.text import ElidedLabel, caption, tip
from ..zoom import scaled

_LONGEST_WORDS = 500


class Knob(QWidget):
    """`field` is what the user works, under a heading that has a slider's value in it."""

    moved = Signal(object)

    def __init__(self, control: Control) -> None:
        super().__init__()
        self.control, self.values = control, list[Any]()
        self.heading = ElidedLabel(control.label if control.kind in ("choice", "words") else " ")
        self.play_button = button(tr("Play"), self._play, tr("Go through the steps one by one"))
        self.play_button.setCheckable(True)
        self.field: Any = self._build()
        self.field.setAccessibleName(control.label)
        self.setToolTip(tip(control.hint))
        self.setLayout(column(self.heading, row((self.field, 1), self.play_button, gap=6), gap=2))
        self.play_button.setVisible(control.kind == "player")

    def follow(self, lesson: Lesson, value: Any) -> None:
        options, field = self.control.options(lesson), self.field
        with QSignalBlocker(field):
            if isinstance(field, QSlider):
                self.values = list(options)
                # As wide as its longest heading, so that no figure is cut and nothing moves in a drag.
                longest = f"{self.control.label}: {max(options.values(), key=len)}  "
                self.heading.keep_room_for(longest)
                field.setMaximum(len(options) - 1)
                # A gesture may leave a value between the stops.
                field.setValue(place := min(range(len(options)), key=lambda n: abs(self.values[n] - value)))
                self.heading.setText(f"{self.control.label}: {options[self.values[place]]}")
            elif isinstance(field, QComboBox):
                if self.values != list(options):
                    self.values = list(options)
                    field.clear()
                    field.addItems(list(options.values()))
                    # Qt counts in Xs, and a Chinese character is wider.
                    width_of = field.fontMetrics().horizontalAdvance
                    field.setMinimumContentsLength(
                        min(16, max(map(width_of, options.values())) // width_of("X") + 1)
                    )
                field.setCurrentIndex(self.values.index(value) if value in options else -1)
            elif isinstance(field, QCheckBox):
                field.setChecked(value)
            elif isinstance(field, QLineEdit) and field.text() != value:
                field.setText(value)
                field.setCursorPosition(0)
        self.heading.setToolTip(tip(self.control.hint))

    def step(self) -> None:
        """If it is playing."""
        if self.play_button.isChecked():
            self.field.setValue(self.field.value() + 1)
            self.play_button.setChecked(self.field.value() < self.field.maximum())

    def _build(self) -> QWidget:
        match self.control.kind:
            case "slider" | "player":
                slider = QSlider(Qt.Orientation.Horizontal)
                slider.setPageStep(1)
                slider.setMinimumHeight(scaled(28))
                slider.valueChanged.connect(self._choose)
                return slider
            case "choice":
                box = combo(self.control.label)
                box.currentIndexChanged.connect(self._choose)
                return box
            case "switch":
                tick = QCheckBox(caption(self.control.label))
                tick.setMinimumHeight(scaled(28))
                tick.toggled.connect(self.moved.emit)
                return tick
            case "words":
                line = QLineEdit(maxLength=_LONGEST_WORDS)
                line.setMinimumWidth(scaled(170))
                line.textEdited.connect(self.moved.emit)
                return line
        return button(caption(self.control.label), partial(self.moved.emit, None))

    def _choose(self, place: int) -> None:
        self.moved.emit(self.values[place])

    def _play(self) -> None:
        if self.play_button.isChecked() and self.field.value() == self.field.maximum():
            self.field.setValue(0)
        else:
            self.step()


class Knobs(QWidget):
    """`moved` gives the control's name and its value."""

    moved = Signal(str, object)

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.knobs = {name: Knob(control) for name, control in controls_of(lesson).items()}
        stretch = {"slider": 20, "player": 30, "words": 40}
        parts = [(knob, stretch.get(knob.control.kind, 0)) for knob in self.knobs.values()]
        self.setLayout(flow(*parts, None, gap=16))
        for name, knob in self.knobs.items():
            knob.moved.connect(partial(self.moved.emit, name))

    def follow(self, lesson: Lesson) -> None:
        for name, knob in self.knobs.items():
            knob.setVisible(knob.control.is_shown(lesson))
            knob.follow(lesson, getattr(lesson, name))

    def step(self) -> None:
        for knob in self.knobs.values():
            if knob.isVisible():
                knob.step()

    def stop_playing(self) -> None:
        for knob in self.knobs.values():
            knob.play_button.setChecked(False)
