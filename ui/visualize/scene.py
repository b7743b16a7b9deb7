"""What every view is built from, and the user's choices, which outlive a change to the data."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider, QSpinBox

from workbench.analyses.explore.cases import Cases, cases_of
from workbench.analyses.explore.relevance import has_plottable_class, plottable
from workbench.data import Array, Dataset
from workbench.data.ties import RowTies
from workbench.errors import WorkbenchError
from workbench.evaluation.honesty import ties_in
from workbench.jobs import WorkerPool
from workbench.language import tr, translated
from workbench.models.recipe import Prepared

from ..selection import Link
from ..widgets.layout import Part, combo
from ..widgets.text import label, tip

Control = QComboBox | QCheckBox | QSlider | QSpinBox


@dataclass(frozen=True, eq=False)
class Scene:
    """Controls made here keep their value in `choices` under `key`. Attributes are kept by name.

    `open_view` goes to a view by its key, and is told whether to build it afresh from the choices.
    """

    prepared: Prepared
    link: Link
    pool: WorkerPool
    choices: dict[str, Any]
    open_view: Callable[[str, bool], None]

    @property
    def data(self) -> Dataset:
        return self.prepared.data

    def cases(self, values: Array, codes: Array, are_labels: bool = False) -> Cases:
        """Slow for large data, since it looks for copies."""
        return cases_of(self.data, values, codes, self._ties, are_labels)

    @cached_property
    def _ties(self) -> RowTies | None:
        return ties_in(self.prepared, self.data)

    @property
    def usual_colour(self) -> int | None:
        """The class, or the first attribute with labels where the class is text or a nested table."""
        schema = self.data.schema
        if schema.class_index is None or has_plottable_class(self.data):
            return schema.class_index
        return next((index for index, attribute in enumerate(schema) if attribute.is_nominal), None)

    def open_pair(self, x: int, y: int) -> None:
        # English on purpose: saved keys.
        self.choices.update({"scatter x": self.data.schema.names[x], "scatter y": self.data.schema.names[y]})
        self.open_view("scatter", True)

    def numeric(self, fewest: int) -> list[int]:
        """The numeric attributes, or an error that says what to do without them."""
        schema = self.data.schema
        indices = [index for index in plottable(self.data) if schema[index].is_numeric]
        if len(indices) < fewest:
            raise WorkbenchError(
                tr("This view needs a numeric attribute.")
                if fewest == 1
                else tr("This view needs {fewest} numeric attributes.", fewest=fewest),
                tr(
                    "For attributes with labels, use the mosaic. If numbers were read as labels, "
                    "change their type on the Preprocess tab."
                ),
            )
        return indices

    def attribute_box(
        self, key: str, name: str, usual: int | None, among: Sequence[int] | None = None, none: str = ""
    ) -> QComboBox:
        from ..plots.attribute_scatter import attribute_box

        schema, choices = self.data.schema, self.choices
        box = attribute_box(name, self.data, usual, among, none)
        if (kept := choices.get(key, False)) is None and none:
            box.setCurrentIndex(0)
        elif kept in schema and (place := box.findData(schema.index(kept))) >= 0:
            box.setCurrentIndex(place)

        def keep() -> None:
            choices[key] = None if box.currentData() is None else schema.names[box.currentData()]

        box.currentIndexChanged.connect(keep)
        return box

    def colour_box(self, key: str, name: str = "") -> QComboBox:
        return self.attribute_box(key, name or tr("Colour"), self.usual_colour, none=tr("(none)"))

    def option_box(
        self,
        key: str,
        name: str,
        options: Sequence[tuple[str, Any]],
        usual: int = 0,
        of_data: Collection[str] = (),
    ) -> QComboBox:
        """`options` are each item's text and value. It is kept by its place, or if its text is `of_data` by that."""
        box = combo(name, min(26, max(len(text) for text, _ in options)))
        for text, value in options:
            box.addItem(text, value)
        kept, keep = self.choices.get(key, usual), self._keeper(key)
        # The first release kept every item by its English text.
        place = kept if isinstance(kept, int) else max(box.findText(kept), box.findText(translated(kept)))
        box.setCurrentIndex(place if 0 <= place < len(options) else usual)
        box.currentIndexChanged.connect(
            lambda now: keep(options[now][0] if options[now][0] in of_data else now)
        )
        return box

    def switch(self, key: str, name: str, hint: str, usual: bool = False) -> QCheckBox:
        made = QCheckBox(name)
        made.setToolTip(tip(hint))
        made.setChecked(self.choices.get(key, usual))
        made.toggled.connect(self._keeper(key))
        return made

    def number(self, key: str, name: str, hint: str, usual: int, low: int, high: int) -> QSpinBox:
        made = QSpinBox(minimum=low, maximum=high, value=self.choices.get(key, usual))
        made.setKeyboardTracking(False)
        made.setAccessibleName(name)
        made.setToolTip(tip(hint))
        made.valueChanged.connect(self._keeper(key))
        return made

    def count_box(self, key: str, available: int, usual: int, most: int) -> QSpinBox:
        hint = tr(
            "How many attributes to show, up to {most:,}. Those that go most with the class come first.",
            most=most,
        )
        return self.number(f"{key} count", tr("Attributes"), hint, usual, 2, min(available, most))

    def chosen_remark(self, shown: int, available: int) -> str:
        if shown == available:
            return ""
        if not has_plottable_class(self.data):
            return " " + tr(
                "These are the first {shown:,} of {available:,} attributes.", shown=shown, available=available
            )
        remark = " " + tr(
            "These are the {shown:,} of {available:,} attributes that go most with the class.",
            shown=shown,
            available=available,
        )
        return remark + (
            " " + tr("Among so many, some do by chance.") if available > len(self.data) / 2 else ""
        )

    def jitter(self) -> QSlider:
        from ..plots.attribute_scatter import jitter_slider

        slider = jitter_slider()
        slider.setValue(self.choices.get("jitter", 0))
        slider.valueChanged.connect(self._keeper("jitter"))
        return slider

    def _keeper(self, key: str) -> Callable[[Any], None]:
        choices = self.choices
        return lambda value: choices.update({key: value})


def named(*controls: Control, stretch: int = 1) -> list[Part]:
    """Each control after a label with its name. Combo boxes take the spare room."""
    return [
        part
        for control in controls
        for part in (
            label(control.accessibleName()),
            (control, stretch if isinstance(control, QComboBox) else 0),
        )
    ]


def on_change(action: Callable[[], None], *controls: Control) -> None:
    for control in controls:
        if isinstance(control, QComboBox):
            control.currentIndexChanged.connect(lambda _: action())
        elif isinstance(control, QCheckBox):
            control.toggled.connect(lambda _: action())
        else:
            control.valueChanged.connect(lambda _: action())
