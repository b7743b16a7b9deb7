"""The diagnostics of a result, each on an inner tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from workbench.evaluation.diagnostics import Study, bias_variance, error_curves, importance
from workbench.project.diagnosing import study_of
from workbench.project.diagnostic_requests import RunDiagnostics
from workbench.project.runs import Run

from ...widgets.notice import EmptyPane
from ...widgets.tabs import SubTabs
from ...workspace import Workspace
from .forms import CountForm, DependenceForm, Form, OptionForm, Settings, SurfaceForm, tr
from .panel import DiagnosticPanel
from .tasks import task_of


def diagnose_page(run: Run, diagnostics: RunDiagnostics, workspace: Workspace) -> QWidget:
    if (study := study_of(run)) is None:
        return EmptyPane(tr("This result no longer has its data"), tr("Press Start to make it again."))
    tabs = SubTabs(inner=True)

    def build(name: str, form_of: Callable[[Study, Settings], Form], question: str, method: str) -> QWidget:
        task = task_of(run, diagnostics.requests[name], workspace)
        if (form := form_of(study, task.settings)).obstacle:
            return EmptyPane(question, form.obstacle)
        return DiagnosticPanel(task, study, form, (question, method), workspace, link)

    link = workspace.link(run.origin_key, shows_scores=True)
    for title, name, *parts in _pages():
        tabs.add(title, partial(build, name, *parts), name)  # type: ignore[arg-type]
    tabs.open(diagnostics.in_view)
    tabs.currentChanged.connect(lambda index: setattr(diagnostics, "in_view", tabs.names[index]))
    return tabs


def _pages() -> list[tuple[str, str, Callable[[Study, Settings], Form], str, str]]:
    return [
        (
            tr("Complexity"),
            "option",
            OptionForm,
            tr("Is the model too simple, or does it overfit?"),
            tr("Choose an option and press Run. The model is built and tested again for each value."),
        ),
        (
            tr("Learning curve"),
            "learning",
            _sizes,
            tr("Would more data help?"),
            tr("Press Run. The model is built and tested again on more and more of the instances."),
        ),
        (
            tr("Bias and variance"),
            "bias-variance",
            _resamples,
            tr("Does it always make the same errors, or different ones each time?"),
            tr(
                "Press Run. Many models learn from random halves of the data, and their answers are compared."
            ),
        ),
        (
            tr("Decision surface"),
            "surface",
            SurfaceForm,
            tr("Where does the model give which answer?"),
            tr("Press Run to see its answers as a map over two attributes, with the instances on it."),
        ),
        (
            tr("Importance"),
            "importance",
            _shuffles,
            tr("Which attributes does the model rely on?"),
            tr(
                "Press Run. Each attribute in turn is shuffled in the test rows, to see how far the error rises."
            ),
        ),
        (
            tr("Dependence"),
            "dependence",
            DependenceForm,
            tr("How does the answer change with one attribute?"),
            tr("Choose an attribute and press Run. The model is asked again with each of its values."),
        ),
    ]


def _sizes(study: Study, earlier: Settings) -> Form:
    hint, value = tr("How many amounts of data to try."), earlier.get("points", error_curves.SIZES)
    return CountForm("points", tr("Sizes"), hint, value, 2, error_curves.MOST_SIZES)


def _resamples(study: Study, earlier: Settings) -> Form:
    hint, value = (
        tr("More give steadier figures, and take longer."),
        earlier.get("rounds", bias_variance.ROUNDS),
    )
    return CountForm("rounds", tr("Resamples"), hint, value, 2, bias_variance.MOST_ROUNDS)


def _shuffles(study: Study, earlier: Settings) -> Form:
    hint, value = (
        tr("More give steadier figures, and take longer."),
        earlier.get("repeats", importance.REPEATS),
    )
    return CountForm("repeats", tr("Shuffles"), hint, value, 1, importance.MOST_REPEATS)
