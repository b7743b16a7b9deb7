"""Where the sequences come from, and what to do with them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QPlainTextEdit, QWidget

from workbench.analyses.sequences.request import Request
from workbench.language import tr, trc
from workbench.models.sequences.layout import READINGS, Layout
from workbench.wording import listed

from ..widgets.honesty import AsWekaBox
from ..widgets.layout import column, combo, panel, row
from ..widgets.long_box import set_texts
from ..widgets.schemes.attributes_field import AttributePicker
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label, shortened, tip
from ..workspace import Workspace
from ..zoom import scaled


class SourceForm(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._observed = workspace, tuple[str, ...]()
        self.source = self._box(tr("Sequences from"), tr("The open data, or what you type here"))
        self.source.addItems([tr("The open data"), tr("Typed in")])
        self.reading = self._box(
            tr("Read as"), tr("Whether a row is one step, or a text that is a whole sequence")
        )
        titles = (
            tr("Guess"),
            tr("Symbols"),
            tr("Numbers"),
            tr("Text of letters"),
            tr("Text of words"),
            tr("Text of numbers"),
        )
        self.reading.addItems(titles)
        self.observed = self._box(tr("Observed"), tr("What is seen at each step, or a text of symbols"))
        self.sequence = self._box(tr("Id"), tr("Tells the sequences apart. With none, all rows are one."))
        self.order = self._box(tr("Order"), tr("Puts the steps in order. With none, the file's order holds."))
        self.states = self._box(
            tr("True states"),
            tr("Where the hidden states are known: to count a model, or to score one"),
        )
        self.goal = self._box(tr("Task"), tr("Classifying fits a model for each label of the class"))
        self.goal.addItems([tr("Find the hidden states"), tr("Classify whole sequences")])
        self.folds = whole_number_box(10, 2, 1000)
        self.folds.setSuffix(" " + trc("after their number", "folds"))
        self.folds.setAccessibleName(tr("Folds"))
        self.typed = QPlainTextEdit(tabChangesFocus=True)
        self.typed.setPlaceholderText(
            tr("A sequence on each line: yes yes no, or ACGTTA. ? is a missing step.")
        )
        self.typed.setAccessibleName(tr("Typed sequences"))
        self.typed.setFixedHeight(scaled(88))

        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.setHorizontalSpacing(6)
        for number, box in enumerate((self.observed, self.states, self.sequence, self.order)):
            line, side = divmod(number, 2)
            grid.addWidget(label(box.accessibleName()), line, 2 * side)
            grid.addWidget(box, line, 2 * side + 1)
            grid.setColumnStretch(2 * side + 1, 1)
        grid.addWidget(label(tr("Task")), 2, 0)
        grid.addLayout(row((self.goal, 1), self.folds, gap=4), 2, 1, 1, 3)
        self._table = panel(grid)
        top = row((self.source, 1), label(tr("Read as")), (self.reading, 1), gap=4)
        heading = row(label(tr("Sequences"), "heading"), None, AsWekaBox(workspace))
        self.setLayout(column(heading, top, self._table, self.typed, gap=4))
        self.observed.activated.connect(self._choose_observed)
        self.source.currentIndexChanged.connect(self._arrange)
        self.goal.currentIndexChanged.connect(self._arrange)
        self.show_request(Request(Layout(()), None if workspace.state else ""))

    @property
    def is_typed(self) -> bool:
        return self.source.currentIndex() == 1

    def request(self) -> Request:
        places = (box.currentIndex() for box in (self.sequence, self.order, self.states))
        sequence, order, states = (self._names[place - 1] if place > 0 else None for place in places)
        layout = Layout(self._observed, sequence, order, states, READINGS[self.reading.currentIndex()])
        if self.is_typed:
            return Request(layout, self.typed.toPlainText())
        return Request(layout, folds=self.folds.value() if self.goal.currentIndex() else None)

    def show_request(self, request: Request) -> None:
        """Columns that the data no longer has are dropped."""
        schema, layout = self._workspace.schema(), request.layout
        self._names: tuple[str, ...] = schema.names if schema else ()
        names = self._names
        for box, chosen in (
            (self.sequence, layout.sequence),
            (self.order, layout.order),
            (self.states, layout.states),
        ):
            _fill(box, tr("(none)"), names)
            box.setCurrentIndex(names.index(chosen) + 1 if chosen in names else 0)
        self._show_observed(tuple(name for name in layout.observed if name in names))
        self.reading.setCurrentIndex(READINGS.index(layout.reading))
        self.source.setCurrentIndex(request.typed is not None)
        self.goal.setCurrentIndex(request.folds is not None)
        self.folds.setValue(request.folds or self.folds.value())
        if request.typed not in (None, self.typed.toPlainText()):
            self.typed.setPlainText(request.typed or "")
        self._arrange()

    def _box(self, name: str, hint: str) -> QComboBox:
        box = combo(name, 4)
        box.setToolTip(tip(hint))
        box.view().setMinimumWidth(scaled(200))
        return box

    def _show_observed(self, chosen: tuple[str, ...]) -> None:
        schema, self._observed = self._workspace.schema(), chosen
        self._workspace.edited.emit()
        names = schema.names if schema else ()
        title = tr("{count} columns…", count=len(chosen)) if len(chosen) > 1 else tr("Several…")
        _fill(self.observed, title, names)
        self.observed.setCurrentIndex(names.index(chosen[0]) + 1 if len(chosen) == 1 else 0)
        self.observed.setToolTip(tip(tr("What is seen at each step: {chosen}", chosen=listed(chosen, 20))))

    def _choose_observed(self, position: int) -> None:
        if (schema := self._workspace.schema()) is None:
            return
        if position:
            self._show_observed((schema.names[position - 1],))
            return
        self._show_observed(self._observed)
        picker = AttributePicker(tr("Observed columns"), schema, [*map(schema.index, self._observed)], self)
        picker.accepted.connect(lambda: self._show_observed(tuple(schema.names[j] for j in picker.ticked())))
        picker.open()

    def _arrange(self, *_: object) -> None:
        self._table.setVisible(not self.is_typed)
        self.typed.setVisible(self.is_typed)
        self.folds.setVisible(self.goal.currentIndex() == 1)
        self.changed.emit()


def _fill(box: QComboBox, first: str, names: tuple[str, ...]) -> None:
    set_texts(box, [first, *(shortened(name, 60) for name in names)])
