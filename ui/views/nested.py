"""The widgets of views that hold other views."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from workbench.jobs import Failure, WorkerPool
from workbench.language import tr, untranslated
from workbench.plugins import ChoiceView, View
from workbench.project.runs import make_view
from workbench.views.nested import LazyView, ViewGroup

from ..selection import Link
from ..tasks import Task
from ..widgets.busy import Busy
from ..widgets.layout import Holder, column, combo, row
from ..widgets.notice import EmptyPane
from ..widgets.schemes.fields import whole_number_box
from ..widgets.tabs import PreparedPage, SubTabs
from ..widgets.text import label, shortened
from .registry import widget_for


def add_view(tabs: SubTabs, view: View, build: Callable[[View], QWidget]) -> None:
    """As a tab. `build` gets the view itself, once a lazy one has been made."""
    if isinstance(view, LazyView):
        tabs.add_page(view.title, PreparedPage(build, view.make, view.cells), view.name)
    else:
        tabs.add(view.title, partial(build, view), untranslated(view.title).lower())


def inner_tabs(group: ViewGroup, link: Link, pool: WorkerPool) -> SubTabs:
    tabs = SubTabs(inner=True)
    for view in group.views:
        add_view(tabs, view, partial(widget_for, link=link, pool=pool))
    return tabs


def lazy_page(view: LazyView, link: Link, pool: WorkerPool) -> PreparedPage:
    return PreparedPage(partial(widget_for, link=link, pool=pool), view.make, view.cells)


class ChoicePage(QWidget):
    """Asks a worker for the one view that is picked."""

    def __init__(self, view: ChoiceView, link: Link, pool: WorkerPool) -> None:
        super().__init__()
        self._view, self._link, self._pool = view, link, pool
        self.holder = Holder()
        self._task = Task(pool, self)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        if isinstance(view.choices, int):
            self.picker = number = whole_number_box(1, 1, view.choices)
            number.setSuffix(" " + tr("of {count:,}", count=view.choices))
            number.setAccessibleName(view.prompt)
            number.valueChanged.connect(lambda value: self._ask(value - 1))
        else:
            self.picker = names = combo(view.prompt, 22)  # type: ignore[assignment]
            names.addItems([shortened(name, 70) for name in view.choices])
            names.currentIndexChanged.connect(self._ask)
        self._caption = label(view.caption, "muted", wrap=True)
        controls = row(label(view.prompt), self.picker, (self._caption, 1))
        self.setLayout(column(controls, Busy(self._task), (self.holder, 1)))
        if view.choices:
            self._ask(0)

    def _ask(self, position: int) -> None:
        self._task.update(make_view, self._view.make, position)

    def _show(self, view: View) -> None:
        if view.caption == self._view.caption:
            self._caption.clear()
        self.holder.hold(widget_for(view, self._link, self._pool))

    def _fail(self, failure: Failure) -> None:
        self.holder.hold(EmptyPane(failure.message, failure.advice))
