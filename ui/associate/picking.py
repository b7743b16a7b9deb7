"""The rules that are picked in the table or the plot, and the instances that follow from them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.analyses.associate.reading import explained
from workbench.analyses.associate.result import Association
from workbench.analyses.associate.rule_table import instances_of
from workbench.analyses.readings_switch import if_read
from workbench.data import Array
from workbench.language import tr, trn

from ..selection import Link, Selection
from ..tasks import Background
from ..widgets.layout import row
from ..widgets.text import label, tip


class PickedRules(Selection):
    """Its ids are the positions of rules. Their instances go to the selection that all tabs share."""

    told = Signal()

    def __init__(self, result: Association, instances: Link, parent: QWidget) -> None:
        super().__init__(parent)
        self.link, self.exceptions = Link(self, "rules"), False
        self.text = tr("Click a rule to pick its instances in the tables and plots of the other tabs.")
        self._result, self._instances, self._invitation = result, instances, self.text
        self._background = Background(self)
        self.changed.connect(self._find_instances)

    def want_exceptions(self, wanted: bool) -> None:
        self.exceptions = wanted
        self._find_instances()

    def _find_instances(self) -> None:
        rules, result = [self._result.found.rules[place] for place in self.row_ids], self._result
        exceptions = self.exceptions
        self._background.run(
            lambda: instances_of(rules, result, exceptions),
            self._pick_instances,
            len(rules) * (len(result.data) + 500),
        )

    def _pick_instances(self, row_ids: Array) -> None:
        self._instances.pick(row_ids)
        count = len(self.row_ids)
        about = (
            if_read(explained(self._result.found.rules[self.row_ids[0]]))
            if count == 1
            else trn("{n} rule.", "{n} rules.", count)
        )
        picked = (
            trn("Picked: {n} exception.", "Picked: {n} exceptions.", len(row_ids))
            if self.exceptions
            else trn("Picked: {n} instance.", "Picked: {n} instances.", len(row_ids))
        )
        if self._result.baskets is not None and self._result.baskets.key:
            picked = trn(
                "Picked: {n} row of those baskets.", "Picked: {n} rows of those baskets.", len(row_ids)
            )
        self.text = f"{about} {picked}" if count else self._invitation
        self.told.emit()


class PickedLine(QWidget):
    """Says what is picked."""

    def __init__(self, picked: PickedRules) -> None:
        super().__init__()
        self._picked, self.text = picked, label(role="muted", wrap=True)
        self.text.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.text.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.exceptions = QCheckBox(tr("Pick the exceptions"))
        self.exceptions.setToolTip(tip(tr("The instances that have the “if” side without the “then” side")))
        self.exceptions.clicked.connect(picked.want_exceptions)
        self.setLayout(row((self.text, 1), self.exceptions))
        picked.told.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.text.setText(self._picked.text)
        self.exceptions.setChecked(self._picked.exceptions)
