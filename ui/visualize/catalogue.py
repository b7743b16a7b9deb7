"""The views that there are, and the list that offers them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pkgutil import resolve_name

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
from .scene import Scene, tr

_INSET = 9


@dataclass(frozen=True)
class Offer:
    """`page` names a module here and its class, which is imported only when it is needed."""

    key: str
    title: str
    purpose: str
    page: str

    def build(self, scene: Scene) -> QWidget:
        """Raises a `WorkbenchError` where the data does not suit the view."""
        return resolve_name(f"{__package__}.{self.page}")(scene)


def offers() -> list[Offer]:
    return [
        Offer("matrix", tr("Scatter matrix"), tr("All pairs at a glance"), "matrix:MatrixPage"),
        Offer("telling", tr("Telling attributes"), tr("What goes with the class"), "telling:TellingPage"),
        Offer("scatter", tr("Scatter plot"), tr("One pair, large, to pick from"), "scatter:ScatterPage"),
        Offer("pairs", tr("Telling pairs"), tr("Find the plots that part classes"), "pairs:PairsPage"),
        Offer("means", tr("Means and rates"), tr("A bar for each group"), "means:MeansPage"),
        Offer("boxes", tr("Box plots"), tr("Compare a number by class"), "boxes:BoxesPage"),
        Offer("histograms", tr("Histograms"), tr("Is each class a bell curve?"), "histograms:HistogramsPage"),
        Offer("mosaic", tr("Mosaic"), tr("Do two labels go together?"), "mosaic_tables:MosaicPage"),
        Offer(
            "correlations",
            tr("Correlations"),
            tr("Which numbers move together?"),
            "correlations:CorrelationsPage",
        ),
        Offer(
            "parallel",
            tr("Parallel coordinates"),
            tr("Many attributes side by side"),
            "parallel:ParallelPage",
        ),
        Offer("gaps", tr("Missing values"), tr("Where the gaps are"), "gaps:GapsPage"),
        Offer("pca", tr("PCA"), tr("All attributes in one flat picture"), "projections:ComponentsPage"),
        Offer("tsne", tr("t-SNE"), tr("A map of similar instances"), "projections:TsnePage"),
        Offer("images", tr("Images"), tr("Rows of pixels as pictures"), "images:ImagesPage"),
        Offer("eigen", tr("Eigen-images"), tr("Pictures from a few numbers"), "eigen_images:EigenImagesPage"),
        Offer("series", tr("Series"), tr("Rows of readings as curves"), "series:SeriesPage"),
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
        theme, box = colours(), option.rect.adjusted(_INSET, 5, 0, 0)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            width = 5 if option.state & QStyle.StateFlag.State_HasFocus else 3
            painter.fillRect(option.rect, QColor(theme.note))
            painter.fillRect(option.rect.adjusted(0, 0, width - option.rect.width(), 0), QColor(theme.accent))
        # By baselines, since a Chinese font's taller lines would run into each other.
        baseline, line = box.top() + option.fontMetrics.ascent(), option.fontMetrics.height() + 2
        painter.setPen(QColor(theme.muted))
        painter.drawText(box.left(), baseline + line, index.data(Role.AccessibleDescriptionRole))
        heading = QFont(option.font)
        heading.setWeight(QFont.Weight.DemiBold)
        painter.setFont(heading)
        painter.setPen(QColor(theme.text))
        painter.drawText(box.left(), baseline, index.data())
        painter.restore()
