"""Asks for the web address of a data file."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from workbench.language import tr

from ..widgets.dialog import Dialog
from ..widgets.layout import button, column, row
from ..widgets.text import label
from ..zoom import scaled


class AddressDialog(Dialog):
    def __init__(self, address: str, take: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open URL"))
        # English on purpose: it is the form of an address.
        self.address = QLineEdit(address, placeholderText="https://…")
        self.address.setAccessibleName(tr("Address"))
        self.address.setMinimumWidth(scaled(460))
        self.address.selectAll()
        open_button = button(tr("Open"), self.accept, role="primary")
        cancel = button(tr("Cancel"), self.reject)
        open_button.setDefault(True)
        open_button.setEnabled(bool(address))
        hint = tr(
            "The address of the file itself, and not of a page that links to it. A copy is kept on this computer."
        )
        parts = label(tr("Address")), self.address, label(hint, "muted", wrap=True)
        self.setLayout(column(*parts, row(None, cancel, open_button)))
        self.layout().setContentsMargins(14, 14, 14, 14)  # type: ignore[union-attr]
        self.address.textChanged.connect(lambda text: open_button.setEnabled(bool(text.strip())))
        self.accepted.connect(lambda: take(self.address.text()))
        self.finished.connect(self.deleteLater)
