"""The pages of the Help menu."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLayout, QPlainTextEdit, QTextBrowser, QWidget

from workbench.extensions import plugin_folder
from workbench.language import tr, translated_paragraphs
from workbench.language.choice import folders
from workbench.locations import APPLICATION, resource
from workbench.notices import notices
from workbench.plugins.reference import reference_page
from workbench.plugins.registry import registry
from workbench.version import __version__

from .widgets.dialog import Dialog
from .widgets.layout import button, column, row
from .widgets.text import fixed_font


def show_first_steps(parent: QWidget) -> None:
    _show(parent, tr("First steps"), translated_paragraphs(resource("first-steps.md").read_text("utf-8")))


def show_algorithms(parent: QWidget) -> None:
    _show(parent, tr("Algorithms"), reference_page(registry().plugins()))


def show_about(parent: QWidget) -> None:
    paragraphs = [
        f"# {APPLICATION} {__version__}",
        tr(
            "A machine-learning workbench for the classroom, modelled on the Explorer of Weka (University of Waikato)."
        ),
        tr("It is built on Qt for Python, pyqtgraph, NumPy, pandas, SciPy, scikit-learn and Numba."),
        tr("Plugins of your own go in this folder:") + f"\n\n    {plugin_folder()}",
        tr(
            "The Spanish and Chinese texts are model-translated. To correct one, or to add a language, "
            "copy a .po file from the first folder to the second, edit it in any .po editor, and restart."
        )
        + "\n\n    {1}\n    {0}".format(*folders()),
    ]
    link = button(tr("Credits and licences"), lambda: show_notices(parent), role="link")
    _open(
        parent,
        tr("About"),
        column(_page("\n\n".join(paragraphs)), row(link, None, margin=12), gap=0),
        height=380,
    )


def show_notices(parent: QWidget) -> None:
    text = QPlainTextEdit(notices(), readOnly=True)
    text.setAccessibleName(title := tr("Credits and licences"))
    text.setFont(fixed_font())
    _open(parent, title, column(text))


def _show(parent: QWidget, title: str, markdown: str) -> None:
    _open(parent, title, column(_page(markdown)))


def _page(markdown: str) -> QTextBrowser:
    browser, features = QTextBrowser(openLinks=False), QTextDocument.MarkdownFeature
    browser.setAccessibleName(tr("Text"))
    browser.document().setDocumentMargin(16)
    browser.document().setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
    return browser


def _open(parent: QWidget, title: str, layout: QLayout, height: int = 600) -> None:
    dialog = Dialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(layout)
    dialog.resize(760, height)
    dialog.show()
