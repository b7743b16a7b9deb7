"""Views that stand for others: one that is made later, and several under one title."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .kinds import View


@dataclass(frozen=True, eq=False)
class LazyView(View):
    """A tab of a result's page, whose view is made only when it is looked at.

    `name` is the tab's in saved projects, in lower case and never translated. With many `cells` to go
    through, `make` runs on a thread. A report begins with the views that lead.
    """

    name: str
    make: Callable[[], View]
    cells: int = 0
    leads: bool = False


@dataclass(frozen=True, eq=False)
class ViewGroup(View):
    """Inner tabs on a page, and one after the other in a report."""

    views: Sequence[View]


def one_tab(title: str, name: str, views: Sequence[View]) -> list[LazyView]:
    """One view keeps its own title. Several share `title`, so that a page's tabs always fit."""
    if not views:
        return []
    shown = views[0] if len(views) == 1 else ViewGroup(title, views)
    return [LazyView(shown.title, name, lambda: shown)]


def made(view: View) -> View:
    return made(view.make()) if isinstance(view, LazyView) else view
