"""ROC curves, for all classes or one."""

from collections.abc import Sequence

import numpy as np

from workbench.plugins import CurvesView, Series
from workbench.reports.pictures import Roc

from ..plots.curves import CurvesPlot
from ..widgets.layout import combo
from ..widgets.text import label, shortened, translator

tr = translator("RocPlot")
_MOST_AT_ONCE = 30


class RocPlot(CurvesPlot):
    def __init__(self, curves: Sequence[Roc], labels: Sequence[str]) -> None:
        self._curves, self._labels = {curve.code: curve for curve in curves}, labels
        self.class_box = combo(tr("Class"), 24)
        if len(curves) <= _MOST_AT_ONCE:
            self.class_box.addItem(tr("All classes"), None)
        for curve in curves:
            self.class_box.addItem(shortened(labels[curve.code], 60), curve.code)
        super().__init__(self._view(), label(tr("Class")), self.class_box, None)
        self.remark = self._threshold
        self.class_box.currentIndexChanged.connect(lambda _: self.show_view(self._view()))

    def _view(self) -> CurvesView:
        series = [
            Series(
                f"{shortened(self._labels[code], 20 if len(self._curves) > 11 else 30)} ({curve.area:.3f})",
                curve.false_positive_rate,
                curve.true_positive_rate,
                code,
            )
            for code, curve in self._curves.items()
            if self.class_box.currentData() in (None, code)
        ]
        chance = Series(
            tr("guessing (0.500)"), np.array([0.0, 1.0]), np.array([0.0, 1.0]), class_code=-1, dashed=True
        )
        caption = tr(
            "Each curve shows how many of a class are found (up) for how many false alarms (right), as the model is asked "
            "to be less sure. The nearer the top left corner, the better. The figure in brackets is the area under it."
        )
        return CurvesView(
            tr("ROC curves"),
            tr("False positive rate"),
            tr("True positive rate"),
            [*series, chance],
            caption=caption,
        )

    def _threshold(self, series: Series, point: int) -> str:
        if series.class_code not in self._curves or not point:
            return ""
        return tr("when a probability of {:.3f} or more counts as this class").format(
            self._curves[series.class_code].thresholds[point]
        )
