"""Keeps a search that fits the evaluator beside it."""

from contextlib import suppress
from typing import Protocol

from workbench.errors import WorkbenchError
from workbench.plugins import Scheme
from workbench.plugins.attribute_choice import search_fits, usual_search


class HoldsScheme(Protocol):
    def scheme(self) -> Scheme: ...
    def set_scheme(self, scheme: Scheme) -> None: ...


def pick_fitting_search(evaluator: HoldsScheme, search: HoldsScheme) -> None:
    # A form that holds something unusable says so itself.
    with suppress(WorkbenchError):
        if not search_fits(evaluator.scheme(), search.scheme()):
            search.set_scheme(usual_search(evaluator.scheme()))
