"""The few settings of each diagnostic."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit

from workbench.evaluation.diagnostics import Study
from workbench.evaluation.diagnostics.attributes import axis_names
from workbench.evaluation.diagnostics.knobs import knobs_of
from workbench.language import tr

from ...widgets.layout import Part, combo
from ...widgets.long_box import LongBox
from ...widgets.schemes.fields import whole_number_box
from ...widgets.text import label, shortened, tip
from ...zoom import scaled

Settings = Mapping[str, Any]


class Form:
    """`parts` stand in a row. `obstacle` says why the diagnostic cannot run on this result, if it cannot."""

    parts: list[Part]
    obstacle = ""

    def settings(self) -> dict[str, Any]:
        raise NotImplementedError


class CountForm(Form):
    def __init__(self, name: str, title: str, hint: str, value: int, low: int, high: int) -> None:
        self._name, self._box = name, whole_number_box(value, low, high)
        self._box.setAccessibleName(title)
        self._box.setToolTip(tip(hint))
        self.parts = [label(title), self._box, None]

    def settings(self) -> dict[str, Any]:
        return {self._name: self._box.value()}


class OptionForm(Form):
    def __init__(self, study: Study, earlier: Settings) -> None:
        self._knobs = [knob for knob in knobs_of(study.scheme) if knob.active]
        self._option, self._values = combo(tr("Option"), 14), QLineEdit()
        for knob in self._knobs:
            self._option.addItem(knob.both_names, knob.key)
        self._option.view().setMinimumWidth(scaled(300))
        self._values.setAccessibleName(tr("Values"))
        self._values.setToolTip(tip(tr("Values with commas between them, or: lowest highest how-many")))
        self.parts = [label(tr("Option")), (self._option, 1), label(tr("Values")), (self._values, 1)]
        if not self._knobs:
            self.obstacle = tr("{title} has no option to vary.", title=study.scheme.title)
            return
        _choose(self._option, earlier.get("key"))
        self._suggest()
        self._values.setText(earlier.get("values", self._values.text()))
        self._option.currentIndexChanged.connect(lambda _: self._suggest())

    def settings(self) -> dict[str, Any]:
        return {"key": self._option.currentData(), "values": self._values.text()}

    def _suggest(self) -> None:
        knob = self._knobs[self._option.currentIndex()]
        self._option.setToolTip(tip(knob.option.help))
        self._values.setText(knob.suggestion().replace(",", ", "))


class SurfaceForm(Form):
    def __init__(self, study: Study, earlier: Settings) -> None:
        names = axis_names(study)
        if len(names) < 2:
            self.obstacle = tr(
                "A surface needs two attributes of numbers or labels, and this data has fewer."
            )
        x, y = earlier.get("attributes", ("", ""))
        self._x, self._y = _attribute_box(tr("X axis"), names, x), _attribute_box(tr("Y axis"), names, y)
        self._over, self._others = combo(tr("Draw over"), 9), combo(tr("Other attributes"), 8)
        self._over.addItems([tr("Attributes"), tr("Components")])
        self._over.setToolTip(
            tip(
                tr(
                    "Two attributes, or the two mixtures of numeric attributes along which the data spreads most."
                )
            )
        )
        self._others.addItems([tr("Held fixed"), tr("Left out")])
        self._others.setToolTip(
            tip(
                tr(
                    "Held fixed: a cut through this result's model, with the other attributes at their mean or "
                    "commonest label.\nLeft out: a new model that learns from the two axes alone."
                )
            )
        )
        self._over.currentIndexChanged.connect(lambda index: self._x.setEnabled(not index))
        self._over.currentIndexChanged.connect(lambda index: self._y.setEnabled(not index))
        self._over.setCurrentIndex(int(earlier.get("components", False)))
        self._others.setCurrentIndex(int(earlier.get("retrain", False)))
        axes: list[Part] = [label(tr("X")), (self._x, 1), label(tr("Y")), (self._y, 1)]
        self.parts = [self._over, *axes, label(tr("Others")), self._others]

    def settings(self) -> dict[str, Any]:
        return {
            "attributes": (self._x.currentData(), self._y.currentData()),
            "components": bool(self._over.currentIndex()),
            "retrain": bool(self._others.currentIndex()),
        }


class DependenceForm(Form):
    def __init__(self, study: Study, earlier: Settings) -> None:
        if not (names := axis_names(study)):
            self.obstacle = tr("The data has no attribute of numbers or labels to vary.")
        self._attribute = _attribute_box(tr("Attribute"), names, earlier.get("attribute", ""))
        self.parts = [label(tr("Attribute")), (self._attribute, 1), None]

    def settings(self) -> dict[str, Any]:
        return {"attribute": self._attribute.currentData()}


def _attribute_box(title: str, names: list[str], chosen: str) -> QComboBox:
    box = LongBox(title, 6, [tr("(automatic)"), *(shortened(name, 60) for name in names)], ["", *names])
    box.setToolTip(tip(tr("Automatic takes the attribute that sways the model most.")))
    _choose(box, chosen)
    return box


def _choose(box: QComboBox, value: Any) -> None:
    box.setCurrentIndex(max(0, box.findData(value)))
