"""The experiment's algorithms, and the form for one of them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from workbench.language import tr
from workbench.plugins import Scheme

from ..theme import GAP
from ..widgets.dialog import Dialog
from ..widgets.layout import button, column, panel, row, scrolling
from ..widgets.schemes.chooser import SchemaSource
from ..widgets.schemes.editor import SchemeEditor
from ..widgets.text import label
from .bench import Bench
from .lists import NameList


class SchemeDialog(Dialog):
    """It changes `old`, or with None adds an algorithm that starts as `like`."""

    def __init__(
        self, bench: Bench, schema: SchemaSource, like: Scheme, old: Scheme | None, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Add an algorithm") if old is None else tr("Edit the algorithm"))
        self._bench, self._old = bench, old
        self.editor = SchemeEditor("classifier", like, schema)
        self.ok_button = button(tr("Add") if old is None else tr("Apply"), self._apply, role="primary")
        self._twice = label(tr("The experiment has this already."), "muted")
        buttons = row(self._twice, None, button(tr("Cancel"), self.reject), self.ok_button)
        self.setLayout(column((scrolling(panel(column(self.editor, None))), 1), buttons, margin=GAP + 4))
        self.resize(460, 500)
        self.editor.changed.connect(self._refresh)
        self.editor.text.textEdited.connect(self._refresh)
        self._refresh()

    def _refresh(self, *_: object) -> None:
        scheme = self.editor.valid_scheme()
        is_there = scheme != self._old and scheme in self._bench.setup.schemes
        self._twice.setVisible(is_there)
        self.ok_button.setEnabled(scheme is not None and not is_there)

    def _apply(self) -> None:
        if (scheme := self.editor.valid_scheme()) is not None:
            self._bench.change(self._bench.setup.with_schemes([scheme], self._old))
            self.accept()


class SchemeList(QWidget):
    def __init__(self, bench: Bench, schema: SchemaSource) -> None:
        super().__init__()
        self._bench, self._schema = bench, schema
        self.add_button = button(tr("Add…"), lambda: self._open(None))
        self.add_button.setAccessibleName(tr("Add an algorithm"))
        self.edit_button = button(tr("Edit…"), lambda: self._open(self.current))
        self.remove_button = button(
            tr("Remove"), lambda: bench.change(bench.setup.with_schemes([], self.current))
        )
        self.list = NameList(tr("Algorithms"), self.remove_button)
        buttons = (self.add_button, self.edit_button, self.remove_button)
        for each in buttons:
            each.setProperty("role", "small")
        heading = row(label(tr("Algorithms"), "heading"), None, *buttons, gap=4)
        self.setLayout(column(heading, (self.list, 1), gap=4))
        self.list.itemActivated.connect(self.edit_button.click)
        bench.changed.connect(self._refresh)
        self._refresh()

    @property
    def current(self) -> Scheme | None:
        schemes, position = self._bench.setup.schemes, self.list.currentRow()
        return schemes[position] if 0 <= position < len(schemes) else None

    def _refresh(self) -> None:
        experiment = self._bench.comparison.experiment
        self.list.show_names(
            experiment.names, [f"{each}\n{each.plugin.summary}" for each in experiment.schemes]
        )
        for each in (self.edit_button, self.remove_button):
            each.setEnabled(self.current is not None)

    def _open(self, old: Scheme | None) -> None:
        schema = self._schema()
        is_numeric = (
            schema is not None and schema.class_index is not None and schema.class_attribute.is_numeric
        )
        first = Scheme.parse("LinearRegression" if is_numeric else "J48")
        SchemeDialog(self._bench, self._schema, self.current or first, old, self).open()
