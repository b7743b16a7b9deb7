"""The fields of steps that reshape: one column from a list, another table, and columns of that table."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from workbench.data import Schema
from workbench.jobs import Failure
from workbench.language import tr
from workbench.plugins import Option
from workbench.plugins.other_table import OtherTable
from workbench.plugins.ranges import OneColumn, by_name
from workbench.wording import size_text

from ...tasks import Background
from ..layout import button, column, combo, panel, row
from ..long_box import set_texts
from ..opening import ask_data_file
from ..text import ElidedLabel, label, shortened
from .attributes_field import AttributesField
from .fields import Context, Field, ignoring_wheel


class OneColumnField(Field):
    wide = True

    def build(self, value: str) -> QWidget:
        assert isinstance(self.option, OneColumn)
        schema = self.context.schema()
        names = schema.names if schema else ()
        texts = {"": self.option.blank or tr("Choose…")} | {by_name([n]): shortened(n, 60) for n in names}
        # What was typed may be a position, or a name that the data no longer has.
        texts.setdefault(value, shortened(value, 60))
        self._values = list(texts)
        self.box = ignoring_wheel(combo(self.option.label, 6))
        set_texts(self.box, list(texts.values()))
        self.box.setCurrentIndex(self._values.index(value))
        self.box.currentIndexChanged.connect(self.announce)
        return self.box

    def value(self) -> str:
        return self._values[self.box.currentIndex()]


class OtherTableField(Field):
    """It reads the file at once, so that the other fields can offer its columns."""

    wide = True

    def build(self, value: OtherTable) -> QWidget:
        self._name, self._about = ElidedLabel(), label(role="muted", wrap=True)
        self._reading = Background(self)
        self._reading.failed.connect(self._fail)
        self._take(value)
        return panel(
            column(row((self._name, 1), button(tr("Choose…"), self._ask), gap=4), self._about, gap=0)
        )

    def value(self) -> OtherTable:
        return self._table

    def _ask(self) -> None:
        if path := ask_data_file(self, self.option.label):
            self._take(OtherTable(str(path)))

    def _take(self, table: OtherTable) -> None:
        self._table, data = table, table.data
        self._name.setText(table.title or tr("None yet"))
        self._about.setText("" if data is None else size_text(len(data), len(data.schema)))
        if table.path and data is None:
            self._about.setText(tr("Reading {title}", title=table.title))
            self._reading.run(table.read, self._take)
        else:
            self.announce()

    def _fail(self, failure: Failure) -> None:
        """The preview tells why."""
        self._about.setText(tr("It could not be read."))
        self.announce()


class OtherAttributesField(AttributesField):
    def __init__(self, option: Option[Any], value: str, context: Context) -> None:
        def schema() -> Schema | None:
            data = context.sibling("table").data
            return None if data is None else data.schema

        super().__init__(option, value, replace(context, schema=schema))
