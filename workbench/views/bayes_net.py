"""A Bayesian network to put questions to."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.data import Array

from .kinds import View


@dataclass(frozen=True, eq=False)
class BayesNetView(View):
    """For each node: its name, its values, its parents' positions, and its table.

    A table has a column per value and a row per combination of the parents' values, the last changing fastest.
    """

    network_name: str
    names: Sequence[str]
    values: Sequence[tuple[str, ...]]
    parents: Sequence[tuple[int, ...]]
    tables: Sequence[Array]
