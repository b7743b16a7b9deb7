"""All that can be done with a model, be it a classifier or a clusterer."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from workbench.analyses.model_result import ModelResult
from workbench.data import Dataset
from workbench.formats.destinations import Holds
from workbench.language import tr
from workbench.models.description import saving_notes
from workbench.models.model import Model
from workbench.project import using
from workbench.project.runs import Run

from ...selection import Link
from ...tasks import Task
from ...widgets.busy import Busy
from ...widgets.layout import button, column, panel, row
from ...widgets.notice import Notice
from ...widgets.saving import ask_save_path
from ...widgets.tabs import SubTabs
from ...widgets.text import info_mark, label, tip
from ...workspace import Workspace
from .new_rows import NewRows
from .typed_rows import TypedRows
from .what_if import WhatIf


class UsePage(QWidget):
    """`data` is the training data before any step, and `link` tells which of its instances are picked.

    What is typed for the model is kept under `key`.
    """

    def __init__(
        self,
        model: Model,
        workspace: Workspace,
        name: str,
        key: str,
        data: Dataset | None = None,
        link: Link | None = None,
    ) -> None:
        super().__init__()
        self._model, self._name, self._workspace = model, name, workspace
        typed = TypedRows(workspace, key)
        self.tabs, self.notice = SubTabs(inner=True), Notice(closable=True)
        self.tabs.add(tr("New rows"), lambda: NewRows(model, workspace, typed))
        self.tabs.add(tr("What if"), lambda: WhatIf(model, workspace.pool, data, link, typed))
        self._saving, self._saving_to = Task(workspace.pool, self), Path()
        self._saving.done.connect(self._report_save)
        self._saving.failed.connect(self.notice.fail)
        hint = tr("Keep the model with its preparation steps in a file, for File > Open model…")
        save = button(tr("Save model…"), self._save, hint)
        self._cautions = [note.text for note in saving_notes(model)]
        caution = label(
            tr("holds training rows  {mark}", mark=info_mark()) if self._cautions else "", "muted"
        )
        caution.setToolTip(tip("\n".join(self._cautions)))
        self._corner = panel(row(caution, save))
        self.tabs.setCornerWidget(self._corner)
        self.setLayout(column(self.notice, Busy(self._saving, doing=tr("Saving…")), (self.tabs, 1)))

    def ask_for_rows(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.tabs.shown.ask()

    def _save(self) -> None:
        kinds = {using.MODEL_SUFFIX: tr("Explorer Workbench model")}
        if path := ask_save_path(
            self, tr("Save the model"), self._name, kinds, self.notice.fail, Holds.MODEL
        ):
            self._saving_to = path
            self._saving.start(using.save_model, self._model, path)

    def _report_save(self) -> None:
        self._workspace.settings.remember_file(self._saving_to)
        saved = tr("Saved {name}.", name=self._saving_to.name)
        self.notice.say(" ".join([saved, *self._cautions]), "warning" if self._cautions else "note")


def use_page(run: Run, workspace: Workspace) -> UsePage:
    """The sub-tab "Use" of a classifier's or a clusterer's result."""
    assert isinstance(run.result, ModelResult)
    model = run.result.model
    data = run.prepared.after_reshaping().raw if run.prepared else None if model.steps else run.result.data
    name = f"{run.result.data.name} {model.scheme.title}"
    return UsePage(model, workspace, name, run.key, data, workspace.link(run.origin_key))
