"""The pages of the Help menu."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from workbench.extensions import plugin_folder
from workbench.language import tr, translated_paragraphs
from workbench.locations import APPLICATION, resource
from workbench.plugins.reference import reference_page
from workbench.plugins.registry import registry
from workbench.version import __version__

from .widgets.layout import column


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
    ]
    _show(parent, tr("About"), "\n\n".join(paragraphs), height=260)


def _show(parent: QWidget, title: str, markdown: str, height: int = 600) -> None:
    dialog, browser = QDialog(parent), QTextBrowser(openLinks=False)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    features = QTextDocument.MarkdownFeature
    browser.document().setDocumentMargin(16)
    browser.document().setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
    dialog.setLayout(column(browser))
    dialog.resize(760, height)
    dialog.show()
