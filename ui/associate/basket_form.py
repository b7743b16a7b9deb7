"""Whether the data is taken for shopping baskets, and which of its columns have them."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from workbench.analyses.associate.baskets.guessing import evident_baskets, guessed_baskets
from workbench.analyses.associate.baskets.settings import LAYOUTS, ORDERS, Baskets
from workbench.data import Dataset
from workbench.language import tr

from ..tasks import Background
from ..widgets.layout import column, combo, panel
from ..widgets.long_box import set_texts
from ..widgets.text import shortened, tip
from ..workspace import Workspace


class BasketForm(QWidget):
    """`chosen` holds only what the user said, so the rest follows the data. `offer` is what the data looks like."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._looking, self._guessing = workspace, Background(self), Background(self)
        self._seen: Dataset | None = None
        self._names: tuple[str, ...] = ()
        self.chosen: Baskets | None = None
        self.offer: Baskets | None = None
        self._found = Baskets()
        self.switch = QCheckBox(tr("The data is shopping baskets"))
        self.switch.setToolTip(tip(tr("Rules are then about what was bought, and not about what was not.")))
        self.switch.clicked.connect(lambda on: self.choose(Baskets() if on else None))
        self._form = QFormLayout()
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(4)
        self._layout = self._box(tr("Layout"))
        self._layout.addItems(list(LAYOUTS.values()))
        self._layout.activated.connect(lambda place: self.choose(Baskets(list(LAYOUTS)[place])))
        self._columns = [self._box(title) for title in (tr("Basket"), tr("together with"), tr("Item"))]
        for box in self._columns:
            box.activated.connect(self._choose_columns)
        self._details = panel(self._form)
        self.setLayout(column(self.switch, self._details, gap=4))
        self._details.hide()

    def choose(self, baskets: Baskets | None) -> None:
        self.chosen = baskets
        self.switch.setChecked(baskets is not None)
        self._guess()
        self._workspace.edited.emit()
        self.changed.emit()

    def follow_data(self) -> None:
        data = self._workspace.state.data if self._workspace.state else None
        if data is self._seen:
            return
        self._seen, self.offer = data, None
        self.setEnabled(data is not None)
        if data is None:
            return
        if self.chosen is not None and not all(name in data.schema for name in self.chosen.columns):
            self.choose(Baskets())
        self._looking.run(lambda: evident_baskets(data), self._make_offer, data.size_in_bytes(dense=True))
        self._guess()

    def _box(self, title: str) -> QComboBox:
        self._form.addRow(title, box := combo(title))
        return box

    def _make_offer(self, offer: Baskets | None) -> None:
        self.offer = offer
        self.changed.emit()

    def _guess(self) -> None:
        data, chosen = self._seen, self.chosen
        self._details.setVisible(data is not None and chosen is not None)
        if data is not None and chosen is not None:
            self._guessing.run(
                lambda: guessed_baskets(data, chosen), self._show, data.size_in_bytes(dense=True)
            )

    def _show(self, found: Baskets) -> None:
        self._found, is_orders = found, found.layout == ORDERS
        self._layout.setCurrentIndex(list(LAYOUTS).index(found.layout) if found.layout else -1)
        self._names = ("", *self._seen.schema.names) if self._seen is not None and is_orders else ("",)
        names = [*(*found.key, "", "")[:2], (*found.items, "")[0]]
        for box, name in zip(self._columns, names, strict=True):
            self._form.setRowVisible(box, is_orders)
            set_texts(box, [shortened(each, 60) or tr("(none)") for each in self._names])
            box.setCurrentIndex(self._names.index(name) if name in self._names else 0)

    def _choose_columns(self) -> None:
        *key, item = (self._names[box.currentIndex()] for box in self._columns)
        self.choose(replace(self._found, key=tuple(filter(None, key)), items=(item,) if item else ()))
