"""A tab's results that could not be opened: why, their old report, and the way to get them back."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal

from workbench.language import tr
from workbench.project.runs import Run
from workbench.project.saved.lost import LostRun

from ..theme import GAP
from .dialog import Dialog
from .layout import column
from .notice import Action, Notice
from .text import shortened
from .text_page import TextPage


class LostResults(Notice):
    fit_wanted = Signal(object)
    deleted = Signal()

    def __init__(self) -> None:
        super().__init__(stacked=True)
        self._places: dict[LostRun, int] = {}
        self._shown = 0

    def take_from(self, results: Sequence[Any]) -> list[Run]:
        """Returns those that did open."""
        self._places = {item: place for place, item in enumerate(results) if isinstance(item, LostRun)}
        self._turn_to(0)
        return [item for item in results if isinstance(item, Run)]

    def among(self, runs: Sequence[Run]) -> tuple[Run | LostRun, ...]:
        """Back in their places."""
        results: list[Run | LostRun] = list(runs)
        for lost, place in self._places.items():
            results.insert(place, lost)
        return tuple(results)

    def forget(self, run: Run) -> None:
        """It has been fitted again."""
        for lost in [lost for lost in self._places if lost.text("key") == run.key]:
            self._delete(lost)

    def _turn_to(self, number: int) -> None:
        if not (count := len(self._places)):
            self.hide()
            return
        self._shown = number % count
        lost = list(self._places)[self._shown]
        actions: list[Action] = []
        if lost.can_be_fitted:
            actions.append((tr("Fit it again"), lambda: self.fit_wanted.emit(lost)))
        if lost.text("report"):
            actions.append((tr("Show its report"), lambda: self._show_report(lost)))
        actions.append((tr("Delete it"), lambda: self._delete(lost)))
        if count > 1:
            title = tr("Next ({shown} of {count})", shown=self._shown + 1, count=count)
            actions.append((title, lambda: self._turn_to(self._shown + 1)))
        name, data, score = (shortened(lost.text(part), 60) for part in ("name", "data_title", "score"))
        text = tr(
            "The result of {name} on {data} ({score}) could not be opened, and stays in the project. {reason}",
            name=name,
            data=data,
            score=score,
            reason=lost.reason,
        )
        self.say(text, "warning", actions)

    def _delete(self, lost: LostRun) -> None:
        del self._places[lost]
        self._turn_to(self._shown)
        self.deleted.emit()

    def _show_report(self, lost: LostRun) -> None:
        dialog = Dialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(tr("The report as it was saved"))
        dialog.setLayout(column(TextPage(lost.text("report"), tr("Report")), margin=GAP))
        dialog.resize(self.window().size() * 0.75)
        dialog.show()
