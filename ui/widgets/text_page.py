"""A page of fixed-width text to read, copy and save."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from workbench.formats.files import replacing_file
from workbench.language import tr

from .layout import Part, button, column, row
from .saving import ask_save_path
from .text import fixed_font

_MOST_SHOWN = 400_000


class TextPage(QWidget):
    def __init__(self, text: str, name: str, *controls: Part) -> None:
        super().__init__()
        self.editor = QPlainTextEdit(
            readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap, tabChangesFocus=True
        )
        self.editor.setFont(fixed_font())
        self.editor.setAccessibleName(name)
        copy = button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(self.text))
        self.setLayout(
            column(row(*(controls or [None]), copy, button(tr("Save…"), self._save)), (self.editor, 1))
        )
        self.set_text(text)

    def set_text(self, text: str) -> None:
        """The middle of a very long text is left out on screen only."""
        self.text = text
        if len(text) > _MOST_SHOWN:
            head, tail = (
                text[: _MOST_SHOWN // 2].rpartition("\n")[0],
                text[-_MOST_SHOWN // 2 :].partition("\n")[2],
            )
            hidden = text.count("\n") - head.count("\n") - tail.count("\n") - 1
            gap = tr("[{hidden:,} lines are not shown here. Copy and Save give all of them.]", hidden=hidden)
            text = f"{head}\n\n{gap}\n\n{tail}"
        self.editor.setPlainText(text)

    def _save(self) -> None:
        if path := ask_save_path(
            self, tr("Save the text"), self.editor.accessibleName(), {".txt": tr("Text")}
        ):
            with replacing_file(path) as stream:
                stream.write(self.text.encode())
