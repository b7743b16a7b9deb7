"""Finds the widget that is registered for a view's kind."""

from functools import singledispatch

from PySide6.QtWidgets import QWidget

from workbench.jobs import WorkerPool
from workbench.language import tr
from workbench.plugins import View

from ..selection import Link
from ..widgets.notice import EmptyPane


@singledispatch
def widget_for(view: View, link: Link, pool: WorkerPool) -> QWidget:
    """A subclass of a kind gets that kind's widget."""
    return EmptyPane(tr("This version cannot draw this view"), view.caption)
