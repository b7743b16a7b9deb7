"""The values of a form's controls, by the names that they have in a saved project."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QAbstractButton, QSpinBox

Control = QSpinBox | QAbstractButton | Mapping[str, QAbstractButton]


class KeptControls:
    """A mapping is a group of radio buttons. What the controls hold at first are their defaults."""

    def __init__(self, **controls: Control) -> None:
        self._controls = controls
        self._defaults = self.keep()

    def keep(self) -> dict[str, Any]:
        return {name: _value(control) for name, control in self._controls.items()}

    def restore(self, kept: Mapping[str, Any]) -> None:
        for name, control in self._controls.items():
            value = kept.get(name, self._defaults[name])
            if isinstance(control, QSpinBox):
                control.setValue(value)
            elif isinstance(control, QAbstractButton):
                control.setChecked(value)
            else:
                control[value].setChecked(True)


def _value(control: Control) -> Any:
    if isinstance(control, QSpinBox):
        return control.value()
    if isinstance(control, QAbstractButton):
        return control.isChecked()
    return next(name for name, radio in control.items() if radio.isChecked())
