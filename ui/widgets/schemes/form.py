"""A chooser with the form of the chosen algorithm. A nested algorithm gets one of its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.lessons.texts import lesson_on
from workbench.plugins import Attributes, Number, Option, Scheme, SchemeList, SchemeOption, Text
from workbench.plugins.costs import CostMatrixOption
from workbench.plugins.label_pairs import LabelPairs
from workbench.plugins.markov_tables import Tables
from workbench.plugins.other_table import OtherAttributes, TableOption
from workbench.plugins.ranges import OneColumn
from workbench.plugins.searches import SearchList
from workbench.plugins.weka_names import options_called, weka_aside, weka_text

from ...theme import GAP
from ..layout import Holder, button, column, panel, row
from ..lesson_link import LessonLink
from ..text import ElidedLabel, label, tip
from .attributes_field import AttributesField
from .chooser import Chooser, SchemaSource
from .costs_field import CostsField
from .fields import SIMPLE_FIELDS, Context, Field, TextField
from .finder import OptionFinder, bring_into_view, mark
from .label_pairs_field import LabelPairsField
from .pairing import pick_fitting_search
from .reshape_fields import OneColumnField, OtherAttributesField, OtherTableField
from .searches_field import SearchesField
from .tables_field import TablesField

FieldKinds = Mapping[type, Callable[[Option[Any], Any, Context], Field]]


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(
        self,
        scheme: Scheme,
        schema: SchemaSource,
        searchable: bool = False,
        own_fields: FieldKinds | None = None,
    ) -> None:
        super().__init__()
        self._name, self._at_first = scheme.name, scheme
        self.fields: dict[str, Field] = {}
        self._widgets: dict[str, list[QWidget]] = {}
        context = Context(schema, lambda name: self.fields[name].value())
        usual, advanced = _grid(), _grid()
        for name, option in scheme.plugin.options().items():
            self._add(
                advanced if option.advanced else usual,
                _field_for(option, scheme.value(name), context, own_fields or {}),
            )
        self._advanced = panel(advanced)
        self.more = button("", lambda: self._show_advanced(self._advanced.isHidden()), role="link")
        self.finder = OptionFinder(self.find_options)
        self.setLayout(column(usual, row(self.more, None, self.finder), self._advanced, gap=4))
        # Only where an option may be out of sight.
        if not (searchable and (advanced.count() or self.findChildren(OptionsForm))):
            self.finder.hide()
        if not advanced.count():
            self.more.hide()
        self._show_advanced(any(self.fields[name].option.advanced for name, _ in scheme.changed))
        nested = {
            getattr(f.option, "kind", ""): f.form for f in self.fields.values() if isinstance(f, NestedField)
        }
        if "evaluator" in nested and "search" in nested:
            nested["evaluator"].changed.connect(
                lambda: pick_fitting_search(nested["evaluator"], nested["search"])
            )
        for field in self.fields.values():
            field.siblings_ready()
            field.changed.connect(self._field_changed)
        self._enable_what_applies()

    def scheme(self) -> Scheme:
        return Scheme.of(self._name, **{name: field.value() for name, field in self.fields.items()})

    def usable_scheme(self) -> Scheme:
        """With an earlier value for each field that cannot be used."""
        try:
            return Scheme.of(
                self._name, **{name: field.usable_value() for name, field in self.fields.items()}
            )
        except WorkbenchError:
            return self._at_first

    def unfinished(self) -> dict[str, Any] | None:
        typed = {name: field.unfinished() for name, field in self.fields.items()}
        return {name: each for name, each in typed.items() if each is not None} or None

    def resume(self, unfinished: dict[str, Any] | None) -> None:
        for name, typed in (unfinished or {}).items():
            self.fields[name].resume(typed)

    def point_out(self, names: Sequence[str]) -> list[Field]:
        """Mark these options and no others, and unfold any that is advanced."""
        for name, widgets in self._widgets.items():
            for widget in widgets if self.fields[name].has_own_label else widgets[1:]:
                mark(widget, name in names)
        if any(self.fields[name].option.advanced for name in names):
            self._show_advanced(True)
        return [self.fields[name] for name in names]

    def find_options(self, words: Sequence[str]) -> list[Field]:
        """`point_out` by name, in the forms within it too."""
        forms = [self, *self.findChildren(OptionsForm)]
        return [field for f in forms for field in f.point_out(options_called(f._at_first.plugin, words))]

    def _add(self, grid: QGridLayout, field: Field) -> None:
        option, line, plugin = field.option, grid.rowCount(), self._at_first.plugin
        widgets: list[QWidget] = [field] if field.has_own_label else [field, label(option.label, wrap=True)]
        title = widgets[-1]
        if aside := weka_aside(plugin, option.name):
            widgets.append(ElidedLabel(aside, "aside"))
        if field.has_own_label or field.wide:
            grid.addLayout(row((title, 1), *widgets[widgets.index(title) + 1 :], gap=4), line, 0, 1, 2)
        else:
            grid.addLayout(column(*widgets[1:], gap=0), line, 0)
        if not field.has_own_label:
            grid.addWidget(field, *((line + 1, 0, 1, 2) if field.wide else (line, 1, 1, 1)))
        hint = [option.help, f"{tr('Flag')}: {' '.join(option.flags)}"]
        hint += [tr("In Weka: {name}", name=weka_text(plugin, option.name))] if aside else []
        for widget in widgets:
            widget.setToolTip(tip("\n".join(hint)))
        self.fields[option.name], self._widgets[option.name] = field, widgets

    def _show_advanced(self, shown: bool) -> None:
        self._advanced.setVisible(shown)
        self.more.setText(tr("Fewer options") if shown else tr("More options"))

    def _field_changed(self) -> None:
        for field in self.fields.values():
            if field is not self.sender():
                field.sibling_changed()
        self._enable_what_applies()
        self.changed.emit()

    def _enable_what_applies(self) -> None:
        try:
            plugin = self.scheme().build()
        except WorkbenchError:
            return
        for name, field in self.fields.items():
            for widget in self._widgets[name] if field.option.only_if else ():
                widget.setEnabled(field.option.only_if is not None and field.option.only_if(plugin))


class SchemeForm(QWidget):
    """`own_fields` are a tab's fields for kinds of option that need more than a schema. Nested forms lack them."""

    changed = Signal()

    def __init__(self, kind: str, scheme: Scheme, schema: SchemaSource, summary: bool = False) -> None:
        super().__init__()
        self._schema, self._is_outermost = schema, summary
        self.own_fields: FieldKinds = {}
        self._set_aside: dict[str, tuple[Scheme, dict[str, Any] | None]] = {}
        self.chooser = Chooser(kind, schema)
        self.chooser.chosen.connect(self._choose)
        self.chooser.pasted.connect(self.set_scheme)
        self.chooser.sought.connect(self.point_out)
        self.summary = label(role="muted", wrap=True)
        self._holder = Holder()
        self.under_summary = column()
        self.lesson_link = LessonLink()
        self.setLayout(
            column(
                row((self.chooser, 1), self.lesson_link),
                self.summary,
                self.under_summary,
                self._holder,
                gap=GAP - 2,
            )
        )
        self.summary.setVisible(summary)
        self.set_scheme(scheme)

    def scheme(self) -> Scheme:
        """Raises a WorkbenchError while a field holds something that cannot be used."""
        return self.options.scheme()

    def showEvent(self, event: QShowEvent) -> None:
        self._link_lesson()

    def _link_lesson(self) -> None:
        """Only in view, since reading the lessons would delay the launch."""
        self.lesson_link.point_at(lesson_on(Scheme(self._name).title))

    def set_scheme(self, scheme: Scheme) -> None:
        self._name = scheme.name
        self.chooser.show_plugin(scheme.plugin)
        self.chooser.setToolTip(tip(scheme.plugin.summary))
        self.summary.setText(scheme.plugin.summary)
        if self.isVisible():
            self._link_lesson()
        self.options = OptionsForm(scheme, self._schema, self._is_outermost, self.own_fields)
        self.options.changed.connect(self.changed)
        self._holder.hold(self.options)
        self.changed.emit()

    def point_out(self, options: Sequence[str]) -> None:
        if found := self.options.point_out(options):
            bring_into_view(found[0])

    def _choose(self, name: str) -> None:
        """Going back to an algorithm brings back what was typed for it, such as a model's tables."""
        if name != self._name:
            self._set_aside[self._name] = self.options.usable_scheme(), self.options.unfinished()
            scheme, unfinished = self._set_aside.get(name, (Scheme(name), None))
            self.set_scheme(scheme)
            self.options.resume(unfinished)


class NestedField(Field):
    wide = True

    def build(self, value: Scheme) -> QWidget:
        assert isinstance(self.option, SchemeOption)
        self.form = SchemeForm(self.option.kind, value, self.context.schema)
        self.form.changed.connect(self.announce)
        return _indented(self.form)

    def value(self) -> Scheme:
        return self.form.scheme()

    def usable_value(self) -> Scheme:
        return self.form.options.usable_scheme()

    def unfinished(self) -> Any:
        return self.form.options.unfinished()

    def resume(self, unfinished: Any) -> None:
        self.form.options.resume(unfinished)


class NestedListField(Field):
    wide = True

    def build(self, value: tuple[Scheme, ...]) -> QWidget:
        self.forms: list[SchemeForm] = []
        self._members = column()
        for scheme in value:
            self._add(scheme)
        add = button(tr("Add another"), lambda: self._add(self.option.default[0]), role="link")
        return panel(column(self._members, row(add, None), gap=2))

    def value(self) -> tuple[Scheme, ...]:
        return self.option.checked([form.scheme() for form in self.forms])

    def usable_value(self) -> tuple[Scheme, ...]:
        return tuple(form.options.usable_scheme() for form in self.forms)

    def unfinished(self) -> Any:
        typed = tuple(form.options.unfinished() for form in self.forms)
        return typed if any(typed) else None

    def resume(self, unfinished: Any) -> None:
        for form, typed in zip(self.forms, unfinished, strict=False):
            form.options.resume(typed)

    def _add(self, scheme: Scheme) -> None:
        assert isinstance(self.option, SchemeList)
        form = SchemeForm(self.option.kind, scheme, self.context.schema)
        form.changed.connect(self.announce)

        def remove() -> None:
            self.forms.remove(form)
            member.deleteLater()
            self.announce()

        member = _indented(panel(column(form, row(None, button(tr("Remove"), remove, role="link")), gap=0)))
        self.forms.append(form)
        self._members.addWidget(member)
        self.announce()


_FIELDS: dict[type, type[Field]] = SIMPLE_FIELDS | {
    Attributes: AttributesField,
    OneColumn: OneColumnField,
    TableOption: OtherTableField,
    OtherAttributes: OtherAttributesField,
    SchemeOption: NestedField,
    SchemeList: NestedListField,
    CostMatrixOption: CostsField,
    SearchList: SearchesField,
    Tables: TablesField,
    LabelPairs: LabelPairsField,
}


def _field_for(option: Option[Any], value: Any, context: Context, own: FieldKinds) -> Field:
    kinds: FieldKinds = {**_FIELDS, **own}
    kind = next((kinds[base] for base in type(option).__mro__ if base in kinds), TextField)
    field = kind(option, value, context)
    field.wide |= (
        kind is TextField
        and not isinstance(option, Number)
        and not (type(option) is Text and len(value) in range(1, 12))
    )
    return field


def _grid() -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 1)
    return grid


def _indented(content: QWidget) -> QWidget:
    box = column(content)
    box.setContentsMargins(GAP, 0, 0, 0)
    return panel(box, "nested")
