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
from .boxes import BoxesView
from .correlations import CorrelationsView
from .gaps import GapsView
from .histograms import HistogramsView
from .images import ImagesView
from .matrix import MatrixView
from .mosaic_tables import MosaicView
from .pairs import PairsView
from .parallel import ParallelView
from .projections import ComponentsView, TsneView
from .scatter import ScatterView
from .scene import Scene, tr
from .series import SeriesView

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
        Offer("matrix", tr("Scatter matrix"), tr("All pairs at a glance"), MatrixView),
        Offer("scatter", tr("Scatter plot"), tr("One pair, large, to pick from"), ScatterView),
        Offer("pairs", tr("Telling pairs"), tr("Find the plots that part classes"), PairsView),
        Offer("boxes", tr("Box plots"), tr("Compare a number by class"), BoxesView),
        Offer("histograms", tr("Histograms"), tr("Is each class a bell curve?"), HistogramsView),
        Offer("mosaic", tr("Mosaic"), tr("Do two labels go together?"), MosaicView),
        Offer("correlations", tr("Correlations"), tr("Which numbers move together?"), CorrelationsView),
        Offer("parallel", tr("Parallel coordinates"), tr("Many attributes side by side"), ParallelView),
        Offer("gaps", tr("Missing values"), tr("Where the gaps are"), GapsView),
        Offer("pca", tr("PCA"), tr("All attributes in one flat picture"), ComponentsView),
        Offer("tsne", tr("t-SNE"), tr("A map of similar instances"), TsneView),
        Offer("images", tr("Images"), tr("Rows of pixels as pictures"), ImagesView),
        Offer("series", tr("Series"), tr("Rows of readings as curves"), SeriesView),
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
