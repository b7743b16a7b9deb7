"""The question of what is to become of the user's steps when other data comes in."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QListWidget, QListWidgetItem, QWidget

from workbench.language import tr, trn
from workbench.project.current import CurrentProject
from workbench.project.repeating import Results
from workbench.wording import quoted

from ..theme import GAP
from ..widgets.dialog import Dialog
from ..widgets.layout import button, column
from ..widgets.text import label, shortened, tip
from ..zoom import scaled
from .question import Then

Role = QDialogButtonBox.ButtonRole
_MOST_IN_VIEW = 6


class OtherDataDialog(Dialog):
    """`repeat` is given the results that are ticked. Without `afresh` that choice is not offered.

    For data that `is_unrelated`, starting afresh is the usual answer.
    """

    def __init__(
        self,
        window: QWidget,
        current: CurrentProject,
        title: str,
        is_file: bool,
        repeat: Callable[[Results], None],
        afresh: Then | None,
        is_unrelated: bool = False,
    ) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Open other data"))
        self._results, self.list = current.results_on_data(), self._result_list(current.results_on_data())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        use = tr("Use my steps on this file") if is_file else tr("Use my steps on this data")
        usual = button(use, lambda: self._answer(lambda: repeat(self._ticked())))
        buttons.addButton(usual, Role.ActionRole)
        parts = [label(tr("Use your steps on {name}?", name=quoted(title)), "heading", wrap=True)]
        parts.append(label(_what_is_carried(current, is_unrelated), wrap=True))
        parts.append(label(tr("Tick the results to run again as well:")))
        ending = [tr("The results that you have stay in their lists.")] if self._results else []
        if afresh is not None:
            fresh = button(tr("Start afresh"), lambda: self._answer(afresh))
            buttons.addButton(fresh, Role.ActionRole)
            usual = fresh if is_unrelated else usual
            ending.insert(0, tr("Start afresh opens it with no steps."))
        usual.setProperty("role", "primary")
        remark = label(" ".join(ending), "muted", wrap=True)
        self.setLayout(column(*parts, (self.list, 1), remark, buttons, margin=GAP + 8))
        if not self._results:
            parts[-1].hide()
            self.list.hide()
        usual.setDefault(True)
        usual.setFocus()
        self.setMinimumWidth(scaled(500))
        self.resize(520, self.heightForWidth(520))

    def _result_list(self, results: Results) -> QListWidget:
        box = QListWidget()
        box.setAccessibleName(tr("Results to run again"))
        box.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for _, run in results:
            item = QListWidgetItem(f"{shortened(run.title, 48)}   ({run.reading.score})", box)
            item.setToolTip(tip(run.title))
            item.setCheckState(Qt.CheckState.Checked)
        box.setFixedHeight(max(0, box.sizeHintForRow(0)) * min(len(results), _MOST_IN_VIEW) + GAP)
        return box

    def _ticked(self) -> Results:
        states = (self.list.item(row).checkState() for row in range(self.list.count()))
        return [
            each for each, state in zip(self._results, states, strict=True) if state == Qt.CheckState.Checked
        ]

    def _answer(self, then: Then) -> None:
        self.accept()
        then()


def _what_is_carried(current: CurrentProject, is_unrelated: bool) -> str:
    assert current.now.state is not None
    old, count = quoted(current.now.state.origin.title), len(current.now.state.prepared.recipe.steps)
    if is_unrelated:
        return tr("It has none of the columns of {old}, so you will probably want to start afresh.", old=old)
    if not count:
        return tr("It gets the class and the import settings of {old}, where they fit.", old=old)
    return trn(
        "It gets the class, the import settings and the {n} step of {old}. You are told what does not fit.",
        "It gets the class, the import settings and the {n} steps of {old}. You are told what does not fit.",
        count,
        old=old,
    )
