"""One class's ROC curve, with the line of equal cost, its cheapest point and the slider's."""

from PySide6.QtGui import QColor

from workbench.analyses.classify.curves import CURVE_KINDS, Curve
from workbench.analyses.classify.thresholds import CostSettings, OperatingPoint
from workbench.language import tr
from workbench.plugins import CurvesView, Series

from ..plots.chart import pg
from ..plots.colours import NEUTRAL, class_colour
from ..plots.curves import CurvesPlot
from ..plots.legend import Entry
from ..plots.plot_area import Markers
from ..theme import colours
from ..widgets.text import label


class OperatingPlot(CurvesPlot):
    def __init__(self, curve: Curve, code: int) -> None:
        self.curve, kind = curve, CURVE_KINDS["roc"]
        series = Series(kind.title, self.curve.x, self.curve.y, code)
        view = CurvesView(tr("Operating point"), kind.x_label, kind.y_label, [series])
        super().__init__(view, label(tr("ROC curve"), "heading"), None)
        self.remark = lambda series, point: self.curve.remark(point)
        self._code = code
        self.line = self.canvas.plot(pen=pg.mkPen(NEUTRAL, width=1.5, dash=[4, 4]))
        self.best = Markers(symbol="star", size=17, pen=None)
        self.chosen = Markers(symbol="o", size=20, brush=None)
        for item in (self.best, self.chosen):
            self.canvas.addItem(item)
        self.canvas.restyled.connect(self._restyle)
        self._restyle()

    def show_points(self, stakes: CostSettings, best: OperatingPoint, chosen: OperatingPoint) -> None:
        self.line.setData(*stakes.equal_cost_line(best))
        for item, point in ((self.best, best), (self.chosen, chosen)):
            item.setData([point.false_positive_rate], [point.true_positive_rate])

    def threshold_near(self, x: float, y: float) -> float:
        assert self.curve.thresholds is not None
        return float(self.curve.thresholds[((self.curve.x - x) ** 2 + (self.curve.y - y) ** 2).argmin()])

    def _restyle(self) -> None:
        ink = QColor(colours().text)
        self.best.setBrush(ink)
        self.chosen.setPen(pg.mkPen(ink, width=1.5))
        self.legend.set_entries(
            [
                Entry(tr("ROC"), class_colour(self._code), "line"),
                Entry(tr("equal cost"), QColor(NEUTRAL), "dashes"),
                Entry(tr("cheapest"), ink, "star"),
                Entry(tr("slider"), ink, "ring"),
            ]
        )
