"""Colours and spacing, light and dark."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

Appearance = Literal["system", "light", "dark"]
GAP = 8


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    stripe: str
    button: str
    line: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    note: str
    warning: str
    error: str
    picked: str
    pointer: str


LIGHT = Colours(
    window="#f3f4f6", surface="#ffffff", stripe="#f7f8fa", button="#fbfbfc", line="#d3d7de",
    text="#1c2128", muted="#59626e", disabled="#9aa1ab", accent="#1565b8", on_accent="#ffffff",
    note="#e6f0fa", warning="#fdf1d3", error="#fce4e2", picked="#ffe9a8", pointer="#d55e00",
)  # fmt: skip
DARK = Colours(
    window="#25282d", surface="#1a1c20", stripe="#202328", button="#363a41", line="#474c55",
    text="#e7e9ec", muted="#a5adb8", disabled="#6f7680", accent="#62aaf2", on_accent="#0d1620",
    note="#21364b", warning="#4a3d18", error="#532826", picked="#5c4b12", pointer="#ffa340",
)  # fmt: skip

# Rules belong here: a sheet of a widget's own doubles the time that it takes to build.
_STYLE = """
ElidingCombo {{ combobox-popup: 0; }}
QHeaderView[role="columns"]::section {{ padding: 3px 6px; }}
QLabel[role="title"] {{ font-size: {title}pt; font-weight: 600; }}
QLabel[role="heading"] {{ font-weight: 600; }}
QLabel[role="muted"] {{ color: {c.muted}; }}
QLabel[role="aside"] {{ color: {c.muted}; font-size: {small}pt; }}
QLabel[found="true"], *[found="true"] > QCheckBox {{ background: {c.picked}; }}
QFrame[role="note"] {{ background: {c.note}; border-radius: 6px; }}
QFrame[role="warning"] {{ background: {c.warning}; border-radius: 6px; }}
QFrame[role="error"] {{ background: {c.error}; border-radius: 6px; }}
QFrame[role="card"] {{ background: {c.surface}; border: 1px solid {c.line}; border-radius: 6px; }}
QFrame[role="nested"] {{ border: none; border-left: 2px solid {c.line}; }}
QPushButton[role="primary"] {{
    background: {c.accent}; color: {c.on_accent}; font-weight: 600;
    border: 2px solid {c.accent}; border-radius: 4px; padding: 3px 16px;
}}
QPushButton[role="primary"]:focus, QPushButton[role="primary"]:hover {{ border-color: {c.text}; }}
QPushButton[role="primary"]:disabled {{ background: {c.line}; border-color: {c.line}; color: {c.disabled}; }}
QPushButton[role="small"] {{ padding: 4px 10px; }}
QPushButton[role="tile"]:checked {{ border: 2px solid {c.accent}; }}
QPushButton[role="tile"] {{ background: {c.surface}; border: 1px solid {c.line}; border-radius: 6px; }}
QPushButton[role="tile"]:hover, QPushButton[role="tile"]:focus {{ border: 1px solid {c.accent}; background: {c.note}; }}
QPushButton[role="link"] {{ border: none; color: {c.accent}; padding: 2px 0; text-align: left; }}
QPushButton[role="link"]:hover {{ text-decoration: underline; }}
QPushButton[role="link"]:disabled {{ color: {c.disabled}; }}
QTabWidget::pane {{ border: none; border-top: 1px solid {c.line}; top: -1px; }}
QTabWidget[role="inner"]::pane {{ border: none; }}
QTabWidget[role="inner"]::right-corner {{ top: 1px; }}
QTableView {{ gridline-color: {c.window}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QSplitter::handle {{ background: transparent; }}
QToolTip {{ background: {c.surface}; color: {c.text}; border: 1px solid {c.line}; padding: 4px; }}
"""
# Fusion outlines these in a darker shade of the window, which vanishes on a dark one.
_DARK_STYLE = """
QCheckBox::indicator:unchecked, QAbstractItemView::indicator:unchecked, QRadioButton::indicator:unchecked {{
    width: 12px; height: 12px; border: 1px solid {c.disabled}; border-radius: 2px; background: {c.surface};
}}
QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
QLineEdit {{ border: 1px solid {c.line}; border-radius: 2px; padding: 2px; }}
QLineEdit:focus {{ border-color: {c.accent}; }}
QAbstractSpinBox QLineEdit {{ border: none; padding: 0; }}
"""

_current = LIGHT


def colours() -> Colours:
    return _current


@contextmanager
def drawing_in(wanted: Colours) -> Iterator[None]:
    """For a picture that is saved. No event may be handled meanwhile, or the window would be painted so too."""
    global _current
    before, _current = _current, wanted
    try:
        yield
    finally:
        _current = before


def apply_theme(appearance: Appearance, with_style_sheet: bool = True) -> None:
    """Widgets are put together three times as fast without the style sheet, which a later call can add."""
    global _current
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if appearance == "dark" or (appearance == "system" and system_is_dark) else LIGHT
    style = _STYLE + (_DARK_STYLE if wanted is DARK else "")
    points = application.font().pointSizeF()
    sheet = style.format(c=wanted, title=round(points * 1.6), small=round(points * 0.85, 1))
    if wanted is _current and application.styleSheet() == sheet:
        return
    _current = wanted
    if application.styleSheet() or application.style().name() != "fusion":
        application.setStyleSheet("")
        application.setStyle("Fusion")
    application.setPalette(_palette(wanted))
    if with_style_sheet:
        application.setStyleSheet(sheet)


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.button), QColor(c.window))
    for colour, roles in (
        (c.surface, (role.Base, role.ToolTipBase)),
        (c.stripe, (role.AlternateBase,)),
        (c.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (c.disabled, (role.PlaceholderText,)),
        (c.accent, (role.Highlight, role.Accent, role.Link)),
        (c.on_accent, (role.HighlightedText,)),
        (c.line, (role.Mid,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.disabled))
    return palette
