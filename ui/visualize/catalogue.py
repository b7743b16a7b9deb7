"""The views that there are, and the list that offers them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ..theme import colours
from ..widgets.table import Index, Role
from .boxes import BoxesPage
from .correlations import CorrelationsPage
from .eigen_images import EigenImagesPage
from .gaps import GapsPage
from .histograms import HistogramsPage
from .images import ImagesPage
from .matrix import MatrixPage
from .means import MeansPage
from .mosaic_tables import MosaicPage
from .pairs import PairsPage
from .parallel import ParallelPage
from .projections import ComponentsPage, TsnePage
from .scatter import ScatterPage
from .scene import Scene, tr
from .series import SeriesPage
from .telling import TellingPage

_INSET = 9


@dataclass(frozen=True)
class Offer:
    """`build` raises a `WorkbenchError` where the data does not suit the view."""

    key: str
    title: str
    purpose: str
    build: Callable[[Scene], QWidget]


def offers() -> list[Offer]:
    return [
        Offer("matrix", tr("Scatter matrix"), tr("All pairs at a glance"), MatrixPage),
        Offer("telling", tr("Telling attributes"), tr("What goes with the class"), TellingPage),
        Offer("scatter", tr("Scatter plot"), tr("One pair, large, to pick from"), ScatterPage),
        Offer("pairs", tr("Telling pairs"), tr("Find the plots that part classes"), PairsPage),
        Offer("means", tr("Means and rates"), tr("A bar for each group"), MeansPage),
        Offer("boxes", tr("Box plots"), tr("Compare a number by class"), BoxesPage),
        Offer("histograms", tr("Histograms"), tr("Is each class a bell curve?"), HistogramsPage),
        Offer("mosaic", tr("Mosaic"), tr("Do two labels go together?"), MosaicPage),
        Offer("correlations", tr("Correlations"), tr("Which numbers move together?"), CorrelationsPage),
        Offer("parallel", tr("Parallel coordinates"), tr("Many attributes side by side"), ParallelPage),
        Offer("gaps", tr("Missing values"), tr("Where the gaps are"), GapsPage),
        Offer("pca", tr("PCA"), tr("All attributes in one flat picture"), ComponentsPage),
        Offer("tsne", tr("t-SNE"), tr("A map of similar instances"), TsnePage),
        Offer("images", tr("Images"), tr("Rows of pixels as pictures"), ImagesPage),
        Offer("eigen", tr("Eigen-images"), tr("Pictures from a few numbers"), EigenImagesPage),
        Offer("series", tr("Series"), tr("Rows of readings as curves"), SeriesPage),
    ]


class OfferList(QListWidget):
    def __init__(self, offered: Sequence[Offer]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Views"))
        self.setItemDelegate(_TwoLines(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for offer in offered:
            QListWidgetItem(offer.title, self).setData(Role.AccessibleDescriptionRole, offer.purpose)
        widest = max(self.fontMetrics().horizontalAdvance(offer.purpose) for offer in offered)
        self.setFixedWidth(widest + 2 * _INSET + 16)
        self.setCurrentRow(0)


class _TwoLines(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, 2 * option.fontMetrics.height() + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, box = colours(), option.rect.adjusted(_INSET, 6, 0, -6)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            width = 5 if option.state & QStyle.StateFlag.State_HasFocus else 3
            painter.fillRect(option.rect, QColor(theme.note))
            painter.fillRect(option.rect.adjusted(0, 0, width - option.rect.width(), 0), QColor(theme.accent))
        painter.setPen(QColor(theme.muted))
        painter.drawText(box, Qt.AlignmentFlag.AlignBottom, index.data(Role.AccessibleDescriptionRole))
        heading = QFont(option.font)
        heading.setWeight(QFont.Weight.DemiBold)
        painter.setFont(heading)
        painter.setPen(QColor(theme.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignTop, index.data())
        painter.restore()
