"""One control for each simple kind of option."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from workbench.data.number_text import with_point
from workbench.errors import WorkbenchError
from workbench.language import translated, with_local_point
from workbench.plugins import Choice, Integer, Number, Option, Switch

from ...zoom import scaled
from ..layout import combo, row
from ..text import caption
from .chooser import SchemaSource

_INT_LIMIT = 2**31 - 1


@dataclass(frozen=True)
class Context:
    """What a field may need to know: the data's schema, and the value of another option in its form."""

    schema: SchemaSource
    sibling: Callable[[str], Any]


class Field(QWidget):
    """`value` raises a WorkbenchError for what cannot be used. A `wide` field goes under its label."""

    changed = Signal()
    wide = False
    has_own_label = False

    def __init__(self, option: Option[Any], value: Any, context: Context) -> None:
        super().__init__()
        self.option, self.context, self._at_first = option, context, value
        self.control = self.build(value)
        self.control.setAccessibleName(option.label)
        self.setLayout(row(self.control))

    def build(self, value: Any) -> QWidget:
        raise NotImplementedError

    def value(self) -> Any:
        raise NotImplementedError

    def put(self, value: Any) -> None:
        """Show another value. Only a field that outlives its values needs it."""
        raise NotImplementedError

    def usable_value(self) -> Any:
        """The value, or while there is none the one that it began with."""
        try:
            return self.value()
        except WorkbenchError:
            return self._at_first

    def unfinished(self) -> Any:
        """Plain data for what is typed here and is not in `usable_value`, or None."""

    def resume(self, unfinished: Any) -> None:
        """Show what `unfinished` gave."""

    def is_usable(self) -> bool:
        try:
            self.value()
        except WorkbenchError:
            return False
        return True

    def siblings_ready(self) -> None:
        """Called once the form has all its fields."""

    def sibling_changed(self) -> None:
        """Called when another field of the form has changed."""

    def announce(self, *_: object) -> None:
        self.changed.emit()


class TextField(Field):
    def build(self, value: Any) -> QWidget:
        self.edit = QLineEdit(maxLength=_INT_LIMIT)
        self.put(value)
        self.edit.setCursorPosition(0)
        self.edit.textChanged.connect(self.announce)
        return self.edit

    def value(self) -> Any:
        text = with_point(self.edit.text()) if isinstance(self.option, Number) else self.edit.text()
        # A decimal comma, unless it could be the comma of 1,000.
        if isinstance(self.option, Number) and re.fullmatch(r"\s*-?(0?,\d+|\d+,(\d\d?|\d{4,}))\s*", text):
            text = text.replace(",", ".")
        return self.option.parse(text)

    def put(self, value: Any) -> None:
        text = self.option.text(value)
        self.edit.setText(with_local_point(text) if isinstance(self.option, Number) else text)

    def unfinished(self) -> str | None:
        return None if self.is_usable() else self.edit.text()

    def resume(self, unfinished: str) -> None:
        self.edit.setText(unfinished)


class SwitchField(Field):
    has_own_label = True

    def build(self, value: bool) -> QWidget:
        self.box = QCheckBox(caption(self.option.label))
        self.box.setChecked(value)
        self.box.toggled.connect(self.announce)
        return self.box

    def value(self) -> bool:
        return self.box.isChecked()

    def put(self, value: bool) -> None:
        self.box.setChecked(value)


class IntegerField(Field):
    def build(self, value: int) -> QWidget:
        option = self.option
        assert isinstance(option, Integer)
        low = option.low if option.above is None else option.above + 1
        self.box = whole_number_box(value, int(max(low, -_INT_LIMIT)), int(min(option.high, _INT_LIMIT)))
        self.box.setSpecialValueText(option.low_means)
        self.box.valueChanged.connect(self.announce)
        return self.box

    def value(self) -> int:
        return self.box.value()

    def put(self, value: int) -> None:
        self.box.setValue(value)


class ChoiceField(Field):
    def build(self, value: str) -> QWidget:
        assert isinstance(self.option, Choice)
        names = {value: translated(value) for value in self.option.choices}
        self.wide = max(map(len, names.values())) > 20
        self.box = ignoring_wheel(combo(self.option.label, 6))
        for choice, name in names.items():
            self.box.addItem(name, choice)
        self.box.setCurrentIndex(self.box.findData(value))
        self.box.currentIndexChanged.connect(self.announce)
        return self.box

    def value(self) -> str:
        return self.box.currentData()

    def put(self, value: str) -> None:
        self.box.setCurrentIndex(self.box.findData(value))


SIMPLE_FIELDS: dict[type, type[Field]] = {Switch: SwitchField, Integer: IntegerField, Choice: ChoiceField}


def whole_number_box(value: int, low: int, high: int = _INT_LIMIT) -> QSpinBox:
    box = QSpinBox(minimum=low, maximum=high, value=value)
    box.setMinimumWidth(scaled(56))
    return ignoring_wheel(box)


class _WheelGuard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False


def ignoring_wheel(control: Any) -> Any:
    """Scrolling past a control must not change its value."""
    control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    control.installEventFilter(_WheelGuard(control))
    return control
