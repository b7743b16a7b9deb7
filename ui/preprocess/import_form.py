"""Controls for each guess that reading a file takes."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from workbench.formats import SEPARATORS, ImportSettings

from ..widgets.layout import combo
from ..widgets.schemes.fields import ignoring_wheel, whole_number_box
from ..widgets.text import label, shortened

_ENCODINGS = {
    "utf-8": "UTF-8", "utf-16": "UTF-16", "utf-16-le": "UTF-16 without a mark", "cp1252": "Western European",
    "cp1250": "Central European", "cp1251": "Cyrillic", "cp1253": "Greek", "cp1254": "Turkish", "cp1255": "Hebrew",
    "cp1256": "Arabic", "cp1257": "Baltic", "cp874": "Thai", "mac-roman": "Old Macintosh", "cp932": "Japanese",
    "gb18030": "Simplified Chinese", "big5": "Traditional Chinese", "cp949": "Korean",
}  # fmt: skip


def words_of(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(",") if word.strip())


class ImportForm(QWidget):
    """Each list starts with the guess, which says what it came to."""

    changed = Signal()

    def __init__(self, settings: ImportSettings) -> None:
        super().__init__()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 4, 0)
        self._form.setVerticalSpacing(4)
        self.boxes: dict[str, QComboBox] = {}
        self._titles: dict[str, str] = {}
        yes_no = {True: self.tr("yes"), False: self.tr("no")}
        for name, title, choices in (
            ("sheet", self.tr("Sheet"), {settings.sheet: settings.sheet} if settings.sheet else {}),
            ("encoding", self.tr("Letters"), _ENCODINGS),
            ("separator", self.tr("Separator"), SEPARATORS | {":": self.tr("colon")}),
            ("decimal", self.tr("Decimal mark"), {".": self.tr("point, 1.5"), ",": self.tr("comma, 1,5")}),
            ("day_first", self.tr("01/02 is"), {True: self.tr("1 February"), False: self.tr("January 2")}),
            ("header", self.tr("Names in first row"), yes_no),
            ("units_row", self.tr("Units below names"), yes_no),
            ("totals_row", self.tr("Totals in last row"), yes_no),
        ):
            self._add_box(name, title, choices, getattr(settings, name))
        self.skip_rows = whole_number_box(
            -1 if settings.skip_rows is None else settings.skip_rows, -1, 100_000
        )
        self.skip_rows.setSpecialValueText(self.tr("guess"))
        self.skip_rows.valueChanged.connect(lambda _: self.changed.emit())
        self._form.addRow(self.tr("Lines above table"), self.skip_rows)
        self.missing = QLineEdit(
            ", ".join(settings.missing or ()), placeholderText=self.tr("the usual: NA, ?, …")
        )
        self.missing.textChanged.connect(lambda _: self.changed.emit())
        self._form.addRow(self.tr("Words for missing"), self.missing)

    def values(self) -> dict[str, Any]:
        """By the names of `ImportSettings`, with None for a guess."""
        return {name: box.currentData() for name, box in self.boxes.items()} | {
            "skip_rows": None if self.skip_rows.value() < 0 else self.skip_rows.value(),
            "missing": words_of(self.missing.text()) or None,
        }

    def show_guesses(self, used: ImportSettings, sheets: tuple[str, ...], doubts: tuple[str, ...]) -> None:
        for sheet in sheets:
            if self.boxes["sheet"].findData(sheet) < 0:
                self.boxes["sheet"].addItem(shortened(sheet, 40), sheet)
        for name, box in self.boxes.items():
            found = box.findData(getattr(used, name)) if getattr(used, name) is not None else -1
            if box.currentIndex() == 0:
                box.setItemText(
                    0, self.tr("guess: {}").format(box.itemText(found)) if found > 0 else self.tr("guess")
                )
            self._form.labelForField(box).setProperty(
                "text", ("⚠ " if name in doubts else "") + self._titles[name]
            )
        for name, wanted in (("sheet", bool(sheets)), ("encoding", not sheets), ("separator", not sheets)):
            self._form.setRowVisible(self.boxes[name], wanted)
        if self.skip_rows.value() < 0:
            self.skip_rows.setSpecialValueText(self.tr("guess: {}").format(used.skip_rows or 0))

    def _add_box(self, name: str, title: str, choices: Mapping[Any, Any], chosen: object) -> None:
        box = self.boxes[name] = ignoring_wheel(combo(title, 14))
        box.addItem(self.tr("guess"), None)
        for value, text in choices.items():
            box.addItem(text, value)
        box.setCurrentIndex(0 if chosen is None else max(0, box.findData(chosen)))
        box.currentIndexChanged.connect(lambda _: self.changed.emit())
        self._titles[name] = title
        self._form.addRow(label(title), box)
