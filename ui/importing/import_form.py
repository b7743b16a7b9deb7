"""Controls for each guess that reading a file takes."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from workbench.formats import SEPARATORS, ImportSettings
from workbench.formats.encodings import ENCODINGS
from workbench.formats.settings import MAX_HEADER_ROWS
from workbench.language import tr, translated

from ..widgets.layout import combo
from ..widgets.schemes.fields import ignoring_wheel, whole_number_box
from ..widgets.text import label, shortened

_PICTURE_SIZES = (8, 12, 16, 24, 32, 48, 64, 100)
_ONLY_IF_ASKED_FOR = ("query", "picture_size", "colour")


def words_of(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(",") if word.strip())


class ImportForm(QWidget):
    """Each list starts with the guess, which says what it came to."""

    changed = Signal()

    def __init__(self, settings: ImportSettings) -> None:
        super().__init__()
        self._form = QFormLayout(self)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._form.setContentsMargins(0, 0, 4, 0)
        self._form.setVerticalSpacing(4)
        self.boxes: dict[str, QComboBox] = {}
        self._titles: dict[str, str] = {}
        yes_no = {True: tr("yes"), False: tr("no")}
        for name, title, choices in (
            ("sheet", tr("Sheet or table"), {settings.sheet: settings.sheet} if settings.sheet else {}),
            ("encoding", tr("Letters"), ENCODINGS),
            (
                "separator",
                tr("Separator"),
                {mark: translated(name) for mark, name in SEPARATORS.items()} | {":": tr("colon")},
            ),
            ("decimal", tr("Decimal mark"), {".": tr("point, 1.5"), ",": tr("comma, 1,5")}),
            ("day_first", tr("01/02 is"), {True: tr("1 February"), False: tr("January 2")}),
            ("header", tr("Names in first row"), yes_no),
            ("header_rows", tr("Rows of names"), {n: str(n) for n in range(1, MAX_HEADER_ROWS + 1)}),
            ("row_names", tr("Header is one short"), yes_no),
            ("single_quotes", tr("Values in 'quotes'"), yes_no),
            ("units_row", tr("Units below names"), yes_no),
            ("totals_row", tr("Totals in last row"), yes_no),
            ("lists", tr("A list on each line"), yes_no),
            ("picture_size", tr("Pixels"), {size: f"{size} × {size}" for size in _PICTURE_SIZES}),
            ("colour", tr("In colour"), yes_no),
        ):
            self._add_box(name, title, choices, getattr(settings, name))
        self.query = QLineEdit(settings.query or "", placeholderText=tr("optional: SELECT …"))
        self.query.setAccessibleName(tr("Query"))
        self.query.textChanged.connect(lambda _: self.changed.emit())
        self._form.insertRow(1, tr("Query"), self.query)
        self.skip_rows = whole_number_box(
            -1 if settings.skip_rows is None else settings.skip_rows, -1, 100_000
        )
        self.skip_rows.setSpecialValueText(tr("guess"))
        self.skip_rows.valueChanged.connect(lambda _: self.changed.emit())
        self.skip_rows.setAccessibleName(tr("Lines above table"))
        self._form.addRow(self.skip_rows.accessibleName(), self.skip_rows)
        self.missing = QLineEdit(", ".join(settings.missing or ()), placeholderText=tr("the usual: NA, ?, …"))
        self.missing.textChanged.connect(lambda _: self.changed.emit())
        self.missing.setAccessibleName(tr("Words for missing"))
        self._form.addRow(self.missing.accessibleName(), self.missing)
        self._offer((), has_sheets=False)

    def values(self) -> dict[str, Any]:
        """By the names of `ImportSettings`, with None for a guess."""
        return {name: box.currentData() for name, box in self.boxes.items()} | {
            "skip_rows": None if self.skip_rows.value() < 0 else self.skip_rows.value(),
            "missing": words_of(self.missing.text()) or None,
            "query": self.query.text().strip() or None,
        }

    def _offer(self, choices: tuple[str, ...], has_sheets: bool) -> None:
        """Only the settings that the format heeds: its `import_choices`, or with none those of a table."""
        controls = {**self.boxes, "skip_rows": self.skip_rows, "missing": self.missing, "query": self.query}
        usual = controls.keys() - {
            *_ONLY_IF_ASKED_FOR,
            *(("encoding", "separator", "lists", "row_names", "single_quotes") if has_sheets else ()),
        }
        for name, control in controls.items():
            self._form.setRowVisible(control, name in (choices or usual) and (has_sheets or name != "sheet"))

    def show_guesses(
        self,
        used: ImportSettings,
        sheets: tuple[str, ...],
        doubts: tuple[str, ...],
        choices: tuple[str, ...] = (),
    ) -> None:
        self._offer(choices, bool(sheets))
        for sheet in sheets:
            if self.boxes["sheet"].findData(sheet) < 0:
                self.boxes["sheet"].addItem(shortened(sheet, 40), sheet)
        for name, box in self.boxes.items():
            found = box.findData(getattr(used, name)) if getattr(used, name) is not None else -1
            if box.currentIndex() == 0:
                box.setItemText(
                    0, tr("guess: {choice}", choice=box.itemText(found)) if found > 0 else tr("guess")
                )
            self._form.labelForField(box).setProperty(
                "text", ("⚠ " if name in doubts else "") + self._titles[name]
            )
        if self.skip_rows.value() < 0:
            self.skip_rows.setSpecialValueText(tr("guess: {skip_rows}", skip_rows=used.skip_rows or 0))

    def _add_box(self, name: str, title: str, choices: Mapping[Any, Any], chosen: object) -> None:
        box = self.boxes[name] = ignoring_wheel(combo(title, 14))
        box.addItem(tr("guess"), None)
        for value, text in choices.items():
            box.addItem(text, value)
        if chosen is not None and box.findData(chosen) < 0:
            box.addItem(str(chosen), chosen)
        box.setCurrentIndex(0 if chosen is None else box.findData(chosen))
        box.currentIndexChanged.connect(lambda _: self.changed.emit())
        self._titles[name] = title
        self._form.addRow(label(title), box)
