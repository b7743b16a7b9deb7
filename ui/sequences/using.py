"""Save a model, carry it to other sequences, or generate some from it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from workbench.errors import WorkbenchError
from workbench.formats.destinations import Holds
from workbench.jobs import Failure
from workbench.language import tr
from workbench.models.sequences.using import MODEL_SUFFIX, generate_table, save_sequence_model
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.sequences import FittedSequenceModel
from workbench.project.sequences import open_generated

from ..files import Files
from ..tasks import Background
from ..widgets.layout import button, column, row
from ..widgets.notice import Notice
from ..widgets.saving import ask_save_path
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label
from ..workspace import Workspace


class UsePage(QWidget):
    def __init__(
        self,
        model: FittedSequenceModel,
        workspace: Workspace,
        files: Files,
        edit_copy: Callable[[MarkovTables], None],
    ) -> None:
        super().__init__()
        self._model, self._files = model, files
        self.notice, self._background = Notice(closable=True), Background(self)
        self._background.failed.connect(self.notice.fail)
        self._boxes = {
            tr("Sequences"): whole_number_box(1, 1, 1_000_000),
            tr("Steps in each"): whole_number_box(100, 1, 10_000_000),
            tr("Seed"): whole_number_box(1, 0),
        }
        for name, box in self._boxes.items():
            box.setAccessibleName(name)
        keeping = tr("A saved model opens again with the link under the form, on any sequences.")
        making = tr("The model makes up sequences, with their true states. Undo brings back the open data.")
        self.setLayout(
            column(
                self.notice,
                label(tr("Keep the model"), "heading"),
                label(keeping, "muted", wrap=True),
                row(
                    button(tr("Save the model…"), self._save),
                    button(tr("Edit it, or use it on other sequences"), partial(edit_copy, model.tables)),
                    None,
                ),
                label(),
                label(tr("Generate sequences"), "heading"),
                label(making, "muted", wrap=True),
                row(*(part for name, box in self._boxes.items() for part in (label(name), box)), None),
                row(
                    button(tr("Open as data"), lambda: workspace.open(open_generated, model, *self._sizes())),
                    button(tr("Save as a table…"), self._save_generated),
                    None,
                ),
                None,
            )
        )

    def _sizes(self) -> list[int]:
        return [box.value() for box in self._boxes.values()]

    def _save(self) -> None:
        kinds = {MODEL_SUFFIX: tr("Sequence model")}
        if path := ask_save_path(
            self, tr("Save the model"), tr("model"), kinds, self.notice.fail, Holds.MODEL
        ):
            try:
                save_sequence_model(self._model, path)
            except WorkbenchError as fault:
                self.notice.fail(Failure.of(fault))
            else:
                self.notice.say(tr("Saved {name}.", name=path.name))

    def _save_generated(self) -> None:
        self._background.run(
            partial(generate_table, self._model, *self._sizes()),
            lambda data: self._files.ask_and_save_table(data, tr("Save the sequences"), data.name),
        )
