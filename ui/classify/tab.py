"""Build a classifier and test it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from workbench.analyses.classify.beside_weka import weka_notes
from workbench.analyses.classify.best import search_scheme, search_test
from workbench.analyses.classify.runner import classify
from workbench.evaluation.health.target import class_of_codes
from workbench.language import tr
from workbench.plugins import Objection, Scheme
from workbench.plugins.drawn_tree import DrawnTreeOption
from workbench.project.classify_runs import picked_job, with_weka_figure
from workbench.project.document import State
from workbench.project.other_learner import learner_instead_of
from workbench.project.runs import Job, Run, run_on
from workbench.project.saved.project import RESULTS, VIEW

from ..widgets.layout import button
from ..widgets.notice import Action
from ..widgets.run_frame import RunFrame
from ..widgets.tabs import SubTabs
from ..workspace import Workspace
from .drawing.field import DrawingField
from .more_options import MoreOptions
from .result_context import ResultContext
from .searching import Searching
from .side_by_side import SideBySide
from .test_options import TestOptions


class ClassifyTab(RunFrame):
    def __init__(self, workspace: Workspace) -> None:
        self.options = TestOptions(workspace)
        self._asked_weka: Run | None = None
        invitation = tr(
            "Press Start. The algorithm on the left learns to predict the class, "
            "and is tested on instances that it has not seen. Or let “Find the best model” choose one."
        )
        super().__init__(workspace, "classifier", "J48", self.options, invitation)
        self.editor.form.own_fields = {DrawnTreeOption: partial(DrawingField, workspace)}
        self.context = ResultContext(self.results, workspace.pool)
        self.results.share_button.findings = self.context.findings
        self.context.task.failed.connect(self.fault.fail)
        self.context.edited.connect(workspace.edited)
        self.options.more.clicked.connect(lambda: MoreOptions(self.context, workspace.schema(), self).open())
        for signal in (workspace.changed, self.results.added):
            signal.connect(self._follow_outcome)
        self.context.threshold_kept.connect(self._back_to_curves)
        hint = tr("Compare all results in one table")
        self.results.add_action(button(tr("Side by side"), self._side_by_side, hint, "link"))
        self._pick_job: Callable[[Scheme], Job] | None = None
        self.searching = Searching(self, self._search, self._use_from_search)
        hint = tr("Try the algorithms that suit this data, and keep the best")
        self.add_search(tr("Find the best model"), self.searching.begin, hint)

    def job(self, state: State, scheme: Scheme) -> Job:
        test, refit = self.options.test(), self.options.refit()
        self._pick_job = partial(picked_job, state, test, refit, self.workspace.as_weka)
        test = search_test(test) if scheme == search_scheme(scheme) else test
        return run_on, state, self.as_switched(classify), scheme, test, refit

    def use(self, scheme: Scheme, job_for: Callable[[Scheme], Job]) -> None:
        """Make an ordinary result of a learner that was picked from several, and put it in the form."""
        if self.start_beside(*job_for(scheme)) and not self.holds_own_scheme():
            self.editor.set_scheme(scheme)

    def page_for(self, run: Run) -> SubTabs:
        from .result_page import ClassificationPage

        return ClassificationPage(
            run, self.workspace, self.context, partial(self._ask_weka, run), partial(self._use_from, run)
        )

    def way_out(self, objection: Objection) -> tuple[str, list[Action]]:
        state, scheme = self.workspace.state, self.editor.valid_scheme()
        if state is None or scheme is None or (other := learner_instead_of(scheme, state.data)) is None:
            return super().way_out(objection)
        use = tr("Use {algorithm}", algorithm=other.title), partial(self.editor.suggest, other)
        if not class_of_codes(state.data):
            return objection.reason, [use]
        text, fixes = super().way_out(objection)
        return text, [use, *fixes]

    def take(self, run: Run) -> None:
        """Weka's figure joins the result that it was asked for, unless that is gone or revised by now."""
        asked, self._asked_weka = self._asked_weka, None
        if asked is None or asked.key != run.key:
            super().take(run)
        elif any(each.result is asked.result for each in self.results.runs):
            self.results.replace(run)
            if not weka_notes(run.result):
                self.fault.say(tr("Weka would report the same figure."))

    def keep(self) -> dict[str, Any]:
        kept = super().keep() | self.options.keep()
        runs, choices, diagnostics = self.results.runs, self.context.choices, self.context.diagnostics
        return kept | {
            **choices.kept_costs(),
            "diagnoses": diagnostics.kept(runs),
            VIEW: kept[VIEW] | choices.kept_view() | {"diagnostic": diagnostics.kept_pages(runs)},
        }

    def restore(self, kept: Mapping[str, Any]) -> None:
        view = kept.get(VIEW, {})
        self.options.restore(kept)
        self.context.task.stop()
        self.context.choices.restore(kept, view)
        self.context.diagnostics.restore(
            kept.get("diagnoses", ()), view.get("diagnostic", {}), kept.get(RESULTS, ())
        )
        super().restore(kept)

    def _search(self, scheme: Scheme) -> None:
        self.start_job(lambda state: self.job(state, scheme))

    def _use_from_search(self, scheme: Scheme) -> None:
        assert self._pick_job is not None
        self.task.stop()
        self.use(scheme, self._pick_job)

    def _use_from(self, run: Run, scheme: Scheme) -> None:
        result = run.result
        self.use(scheme, partial(picked_job, run.state, result.test, result.refit, bool(result.as_weka)))

    def _ask_weka(self, run: Run) -> None:
        if self.start_beside(with_weka_figure, run):
            self._asked_weka = run

    def _follow_outcome(self) -> None:
        self.context.follow_outcome(self.workspace.state)

    def _back_to_curves(self) -> None:
        from .result_page import ClassificationPage

        if isinstance(page := self.page.content, ClassificationPage):
            page.open("curves")

    def _side_by_side(self) -> None:
        dialog = self.findChild(SideBySide) or SideBySide(self.context, self)
        dialog.show()
        dialog.raise_()
