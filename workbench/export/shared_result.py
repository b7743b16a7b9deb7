"""All that a report, a script or a command line needs to know of a result."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from workbench.analyses.contract import Analysis
from workbench.analyses.method import Method, UsedData
from workbench.analyses.reading import Reading


@dataclass(frozen=True, eq=False)
class SharedResult:
    analysis: Analysis[Any]
    inputs: tuple[UsedData, ...]
    data_title: str

    @property
    def result(self) -> Any:
        return self.analysis.result

    @property
    def reading(self) -> Reading:
        return self.analysis.reading

    @property
    def report(self) -> str:
        return self.analysis.report

    @cached_property
    def method(self) -> Method:
        return self.analysis.method(self.inputs)
