"""A result's page: its summary, a tab for each of its pictures, and its text report."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from workbench.language import tr
from workbench.plugins import View
from workbench.project.runs import Run
from workbench.views.nested import LazyView

from ..selection import Link
from ..views.nested import add_view
from ..views.widgets import widget_for
from ..widgets.notice import Action
from ..widgets.summary import Summary
from ..widgets.tabs import LazyPage, SubTabs
from ..widgets.text_page import TextPage
from ..workspace import Workspace


class ResultPage(SubTabs):
    """A subclass adds the parts in order, with its own tools between them.

    `pictures` are those of `Analysis.pictures` that have no tab yet.
    """

    def __init__(self, run: Run, workspace: Workspace) -> None:
        super().__init__()
        self.run, self.workspace = run, workspace
        self.link = workspace.link(run.origin_key)
        self.pictures = [*run.pictures()]

    def widget_of(self, view: View, link: Link | None = None) -> QWidget:
        return widget_for(view, link or self.link, self.workspace.pool)

    def add_summary(
        self,
        picture: Callable[[], QWidget],
        actions: Sequence[Action] = (),
        next_steps: Sequence[Action] = (),
    ) -> None:
        self.add(tr("Summary"), lambda: Summary(self.run, picture(), actions, next_steps), "summary")

    def add_pictures(
        self,
        before: str = "",
        builders: Mapping[str, Callable[..., QWidget]] = {},
        pages: Mapping[str, LazyPage] = {},
    ) -> None:
        """All that are left, or those `before` a name.

        A picture is shown with more tools by naming it: in `builders`, which get its view, or in `pages`.
        """
        while self.pictures:
            view = self.pictures[0]
            name = view.name if isinstance(view, LazyView) else ""
            if before and name == before:
                return
            del self.pictures[0]
            if name in pages:
                self.add_page(view.title, pages[name], name)
            else:
                add_view(self, view, builders.get(name, self.widget_of))

    def add_text_report(self) -> None:
        self.add(tr("Text report"), partial(TextPage, self.run.report, tr("Text report")), "text report")


def plain_page(run: Run, workspace: Workspace) -> ResultPage:
    """The summary has the first picture."""
    page = ResultPage(run, workspace)
    first = page.pictures[:1]
    page.add_summary(lambda: page.widget_of(first[0]) if first else QWidget())
    page.add_pictures()
    page.add_text_report()
    return page
