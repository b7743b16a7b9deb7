"""Weka's More options: what the text reports hold. It holds for the results that there are already, too."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.analyses.classify.report_options import PREDICTION_FORMATS
from workbench.data import Schema
from workbench.language import tr
from workbench.plugins import Attributes

from ..theme import GAP
from ..widgets.dialog import Dialog
from ..widgets.layout import button, column, combo, panel, row
from ..widgets.schemes.attributes_field import AttributesField
from ..widgets.schemes.fields import Context
from ..widgets.text import label, tip
from .result_context import ResultContext


class MoreOptions(Dialog):
    def __init__(self, context: ResultContext, schema: Schema | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("More options"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._context, chosen = context, context.choices.report
        entropy = self._box("entropy", tr("Output entropy evaluation measures"))
        entropy.setToolTip(
            tip(tr("How many bits the model's probabilities save over guessing, for a class with labels."))
        )
        self.format = combo(tr("Format"))
        for name, title in PREDICTION_FORMATS.items():
            self.format.addItem(title, name)
        self.format.setCurrentIndex(self.format.findData(chosen.format))
        self.format.currentIndexChanged.connect(
            lambda: context.change_report(format=self.format.currentData())
        )
        option = Attributes("", "", tr("Attributes to list too"), "")
        self.attributes = AttributesField(option, chosen.attributes, Context(lambda: schema, lambda _: None))
        # Taken at the end, since half a name is no attribute.
        self.finished.connect(lambda: context.change_report(attributes=self.attributes.value()))
        details = column(
            row(label(tr("Format")), (self.format, 1)),
            self._box("distribution", tr("The probability of every class")),
            label(option.label),
            self.attributes,
            gap=4,
        )
        details.setContentsMargins(2 * GAP, 0, 0, 0)
        listing, listed = panel(details), self._box("predictions", tr("Output predictions"))
        listing.setEnabled(chosen.predictions)
        listed.toggled.connect(listing.setEnabled)
        layout = column(
            label(tr("In the Text report of every result"), "heading"),
            self._box("model", tr("Output model")),
            self._box("by_class", tr("Output per-class stats")),
            entropy,
            self._box("confusion", tr("Output confusion matrix")),
            listed,
            listing,
            margin=GAP + 4,
        )
        self.setLayout(layout)
        if schema is not None and schema.class_index is not None and schema.class_attribute.is_nominal:
            costs = context.costs_button(schema.class_attribute, self)
            layout.addLayout(row(label(tr("Cost-sensitive evaluation")), None, costs))
        elsewhere = tr(
            "The random seed is under Test options. So is “Keep the order”, once you choose Percentage split."
        )
        layout.addWidget(label(elsewhere, "muted", wrap=True))
        layout.addLayout(row(None, button(tr("Done"), self.accept, role="primary")))
        self.resize(400, self.heightForWidth(400))

    def _box(self, name: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(getattr(self._context.choices.report, name))
        box.toggled.connect(partial(self._switch, name))
        return box

    def _switch(self, name: str, is_on: bool) -> None:
        self._context.change_report(**{name: is_on})
