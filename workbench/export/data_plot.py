"""A plot of the data itself, for a report."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from workbench.analyses.method import UsedData


@dataclass(frozen=True, eq=False)
class DataPlot:
    """`key` names one of Visualize's plots, and `choices` are what its controls are set to."""

    key: str
    title: str
    source: UsedData
    choices: Mapping[str, Any]
