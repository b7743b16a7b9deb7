"""The ways to test, as radio buttons with their fields, made from what the test options declare."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from workbench.data import Schema
from workbench.evaluation.test_options import SEED, Setting, TestOption, Way, built, suits, ways_for
from workbench.evaluation.test_options.ways import Task

from ..workspace import Workspace
from ..zoom import scaled
from .layout import column, flow, panel, row
from .schemes.fields import SIMPLE_FIELDS, Context, IntegerField, TextField
from .text import caption, label, tip

_INDENT = 20


class TestChooser(QWidget):
    """A way's first field stands beside it, further ones below it while it is chosen, and the seed on top.

    `hints` and `labels` reword ways, by their names. Settings in `without` keep their defaults. `own` has
    controls for settings that no plain field can show: each has a field's `value`, `usable_value` and `put`,
    and a signal `chosen` that picks its way.
    """

    __test__ = False
    changed = Signal()

    def __init__(
        self,
        task: Task,
        title: str,
        hints: Mapping[str, str],
        labels: Mapping[str, str] = {},
        without: Collection[str] = (),
        own: Mapping[str, Any] = {},
    ) -> None:
        super().__init__()
        self._ways, self._own = ways_for(task), own
        self._schemas: Sequence[Schema] = ()
        self._settings: dict[str, Setting] = {}
        self._placed: list[list[QWidget]] = []
        self.radios: dict[str, QRadioButton] = {}
        self.fields: dict[str, Any] = {}
        self._lines: dict[str, QWidget] = {}
        for way in self._ways:
            radio = self.radios[way.name] = QRadioButton(caption(labels.get(way.name, way.label)), self)
            radio.setToolTip(tip(hints.get(way.name, way.hint)))
            for setting in way.settings:
                if setting.name not in (*without, *self.fields):
                    self._add(setting, radio)
        self.heading, self._grid = flow(label(title, "heading"), None), QGridLayout()
        if seed := self.fields.get(SEED.name):
            seed.setMaximumWidth(scaled(70))
            self.heading.addWidget(label(SEED.option.label))
            self.heading.addWidget(seed)
        self._grid.setVerticalSpacing(2)
        for side in (0, 1):
            self._grid.setColumnStretch(side, 1)
        self.setLayout(column(self.heading, self._grid, gap=4))
        self.radios[self._ways[0].name].setChecked(True)
        for radio in self.radios.values():
            radio.toggled.connect(self._toggled)
        self._refresh()

    def add_to_heading(self, control: QWidget) -> None:
        """Before the seed."""
        self.heading.insertWidget(2, control)
        self.heading.insertSpacing(3, 4)

    def way(self) -> Way:
        return next(way for way in self._ways if self.radios[way.name].isChecked())

    def test(self) -> TestOption:
        way = self.way()
        return built(
            way, {s.name: self.fields[s.name].value() for s in way.settings if s.name in self.fields}
        )

    def usable_values(self) -> dict[str, Any]:
        return {name: field.usable_value() for name, field in self.fields.items()}

    def keep(self) -> dict[str, Any]:
        return self.usable_values() | {"test": self.way().name}

    def restore(self, kept: Mapping[str, Any]) -> None:
        """A way whose plugin is gone gives way to the usual one."""
        for name, field in self.fields.items():
            value = kept.get(name, self._settings[name].option.default)
            # What is being typed stays as it is.
            if name in self._own or value != field.usable_value():
                field.put(value)
        self.radios.get(kept.get("test", ""), self.radios[self._ways[0].name]).setChecked(True)

    def follow(self, workspace: Workspace) -> None:
        self._workspace = workspace
        workspace.changed.connect(self._data_changed)
        self._data_changed()

    def offer_for(self, schemas: Sequence[Schema]) -> None:
        """Only ways that suit them all are shown. The chosen one stays, and says what is wrong when run."""
        self._schemas = schemas
        self._refresh()

    def _data_changed(self) -> None:
        schema = self._workspace.schema()
        self.offer_for([] if schema is None else [schema])

    def _add(self, setting: Setting, radio: QRadioButton) -> None:
        name, option = setting.name, setting.option
        if (field := self._own.get(name)) is not None:
            field.chosen.connect(radio.click)
        else:
            kind = next((SIMPLE_FIELDS[b] for b in type(option).__mro__ if b in SIMPLE_FIELDS), TextField)
            context = Context(
                lambda: next(iter(self._schemas), None), lambda other: self.fields[other].value()
            )
            field = kind(option, option.default, context)
            field.control.setToolTip(tip(option.help) if option.help else "")
            field.changed.connect(self._edited)
            if isinstance(field, IntegerField):
                field.box.setSuffix(setting.suffix)
        self._settings[name], self.fields[name] = setting, field
        if name != SEED.name:
            speaks_for_itself = name in self._own or setting.suffix or field.has_own_label
            line = row(field) if speaks_for_itself else row(label(option.label), (field, 1))
            self._lines[name] = panel(line)
            self._lines[name].setParent(self)

    def _toggled(self, is_on: bool) -> None:
        if is_on:
            self._edited()

    def _edited(self) -> None:
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        applying = [setting.name for setting in self.way().applying(self.usable_values())]
        for name, field in self.fields.items():
            field.setEnabled(name in applying or name in self._own)
        if (rows := self._rows()) == self._placed:
            return
        self._placed = rows
        movable = (*self.radios.values(), *self._lines.values())
        for widget in movable:
            self._grid.removeWidget(widget)
        for number, widgets in enumerate(rows):
            for place, widget in enumerate(widgets):
                self._grid.addWidget(widget, number, place, 1, 3 - len(widgets))
                if widget in self._lines.values():
                    widget.setContentsMargins(0 if place else _INDENT, 0, 0, 0)
        # Showing a widget lays the form out at once, so the grid must be whole by now.
        for widget in movable:
            widget.setVisible(any(widget in widgets for widgets in rows))
        self.updateGeometry()

    def _rows(self) -> list[list[QWidget]]:
        """A field that several ways share goes with the chosen one. Ways without a field pair up."""
        chosen = self.way()
        taken = self._lines_of(chosen)
        rows: list[list[QWidget]] = []
        has_room = False
        for way in self._ways:
            if way is not chosen and not all(suits(way, schema) for schema in self._schemas):
                continue
            radio, lines = self.radios[way.name], self._lines_of(way)
            if way is chosen and lines:
                rows += [[radio, lines[0]], *([line] for line in lines[1:])]
            elif has_room and not lines:
                rows[-1].append(radio)
            else:
                rows.append([radio, *(line for line in lines[:1] if line not in taken)])
                taken += lines[:1]
            has_room = not lines and not has_room
        return rows

    def _lines_of(self, way: Way) -> list[QWidget]:
        return [self._lines[setting.name] for setting in way.settings if setting.name in self._lines]
