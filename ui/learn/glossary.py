"""The searchable glossary, in a window that can stay open beside the work."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QWidget

from workbench.language import tr
from workbench.lessons.glossary import Term, search
from workbench.lessons.texts import course
from workbench.wording import with_commas

from ..theme import GAP
from ..widgets.dialog import Dialog
from ..widgets.layout import column, row
from ..widgets.lesson_link import LessonLink, main_window
from ..widgets.text import label


class Glossary(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Glossary"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setStyleSheet(f"QWidget {{ font-size: {round(self.font().pointSizeF() * 4 / 3)}pt; }}")
        self._found: list[Term] = []
        self.search = QLineEdit(placeholderText=tr("Search the words and their meanings"))
        self.search.setAccessibleName(tr("Search"))
        self.search.setClearButtonEnabled(True)
        self.search.installEventFilter(self)
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Terms"))
        self.names.setWordWrap(True)
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.name, self.meaning = label(role="heading", wrap=True), label(wrap=True)
        self.also, self.link = label(role="muted", wrap=True), LessonLink(with_title=True)
        entry = column(self.name, self.meaning, self.also, row(self.link, None), None)
        self.setLayout(
            column(self.search, (row((self.names, 1), (entry, 1), gap=2 * GAP), 1), margin=2 * GAP)
        )
        self.resize(720, 440)
        self.search.textChanged.connect(self._list)
        self.names.currentRowChanged.connect(self._explain)
        self._list("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys go through the list while the user types."""
        if isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            return QApplication.sendEvent(self.names, event)
        return False

    def _list(self, wanted: str) -> None:
        self.names.clear()
        self._found = search(wanted)
        self.names.addItems([term.title for term in self._found])
        self.names.setCurrentRow(0)
        self._explain(self.names.currentRow())

    def _explain(self, place: int) -> None:
        nothing = Term(tr("Nothing found"), tr("Try a shorter word, or another one."))
        term = self._found[place] if 0 <= place < len(self._found) else nothing
        self.name.setText(term.title)
        self.meaning.setText(term.meaning)
        others = [name for name in term.also if not name.casefold().startswith(term.name.casefold()[:-1])]
        self.also.setText(tr("Also found under: {others}", others=with_commas(others)) if others else "")
        self.link.point_at(course().get(term.lesson))


def show_glossary(asker: QWidget, wanted: str = "") -> None:
    window = main_window(asker)
    dialog = window.findChild(Glossary) or Glossary(window)
    dialog.search.setText(wanted)
    dialog.show()
    dialog.raise_()
