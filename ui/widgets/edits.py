"""Hearing of every edit in a form, without its having to wire each control."""

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

_SIGNALS: dict[type[QWidget], str] = {
    QAbstractButton: "toggled",
    QComboBox: "currentIndexChanged",
    QSpinBox: "valueChanged",
    QDoubleSpinBox: "valueChanged",
    QLineEdit: "textChanged",
    QPlainTextEdit: "textChanged",
}


def announce_edits(form: QWidget, edited: SignalInstance) -> None:
    """For the controls that the form has now."""
    for kind, signal in _SIGNALS.items():
        for control in form.findChildren(kind):
            getattr(control, signal).connect(edited)
