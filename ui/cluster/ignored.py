"""Which attributes take no part in clustering."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.analyses.cluster.ignoring import usually_ignored
from workbench.language import tr
from workbench.wording import listed

from ..widgets.layout import button, column, row
from ..widgets.schemes.attributes_field import AttributePicker
from ..widgets.text import caption, label, shortened, tip
from ..workspace import Workspace


class IgnoredAttributes(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._others: list[str] = []
        self.class_box = QCheckBox()
        self._ignores_class: bool | None = None
        self.class_box.clicked.connect(self._choose_for_class)
        self.class_box.setToolTip(
            tip(
                tr(
                    "Clusters should be found without the answers. Weka lets the class take part unless you ignore it."
                )
            )
        )
        self.others_label = label(role="muted", wrap=True)
        self.pick_button = button(tr("Ignore others…"), self._pick, role="link")
        heading = label(tr("Attributes to ignore"), "heading")
        self.setLayout(column(row(heading, None, self.pick_button), self.class_box, self.others_label, gap=4))
        workspace.changed.connect(self._refresh)
        workspace.as_weka_changed.connect(lambda _: self._refresh())
        self._refresh()

    def names(self) -> tuple[str, ...]:
        schema = self._workspace.schema()
        assert schema is not None
        wanted = {*self._others, *([schema.class_name] if self.class_box.isChecked() else [])}
        return tuple(name for name in schema.names if name in wanted)

    def keep(self) -> dict[str, Any]:
        return {"ignore_class": self._ignores_class, "ignored": tuple(self._others)}

    def restore(self, kept: Mapping[str, Any]) -> None:
        self._ignores_class = kept.get("ignore_class")
        self._set_others(list(kept.get("ignored", ())))

    def _pick(self) -> None:
        schema = self._workspace.schema()
        assert schema is not None
        picker = AttributePicker(tr("Attributes to ignore"), schema, [*map(schema.index, self.names())], self)

        def take() -> None:
            ticked = picker.ticked()
            if (schema.class_index in ticked) != self.class_box.isChecked():
                self._ignores_class = schema.class_index in ticked
            self._set_others([schema.names[index] for index in ticked if index != schema.class_index])

        picker.accepted.connect(take)
        picker.open()

    def _choose_for_class(self, is_ignored: bool) -> None:
        self._ignores_class = is_ignored
        self._workspace.edited.emit()

    def _set_others(self, names: list[str]) -> None:
        self._others = names
        self._workspace.edited.emit()
        self._refresh()

    def _refresh(self) -> None:
        schema = self._workspace.schema()
        self.setEnabled(schema is not None)
        name = None if schema is None else schema.class_name
        if self._ignores_class is not None:
            self.class_box.setChecked(self._ignores_class)
        elif (state := self._workspace.state) is not None:
            self.class_box.setChecked(name in usually_ignored(state.prepared, self._workspace.as_weka))
        self.class_box.setVisible(name is not None)
        self.class_box.setText(caption(tr("Ignore the class ({name})", name=shortened(name or "", 24))))
        self.others_label.setText(
            listed([other for other in self._others if schema is not None and other in schema], 3)
        )
        self.others_label.setVisible(bool(self.others_label.text()))
