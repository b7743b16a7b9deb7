"""All that a report, a script or a command line needs to know of a result."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from workbench.analyses.contract import Analysis
from workbench.analyses.method import Method, UsedData
from workbench.analyses.reading import Reading, marked_as_weka
from workbench.analyses.readings_switch import have_readings
from workbench.data import Note
from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import TestOption
from workbench.language import tr
from workbench.plugins import View
from workbench.views.nested import LazyView, ViewGroup


@dataclass(frozen=True, eq=False)
class Finding:
    """What was found out about a result after its run, such as a diagnostic. `reading` says what `view` shows."""

    view: View
    reading: str
    notes: tuple[Note, ...] = ()
    name: str = ""
    """What a report knows it by, whatever else is found later."""


@dataclass(frozen=True, eq=False)
class SharedResult:
    """`name` and `remark` are the user's own, if they gave any."""

    analysis: Analysis[Any]
    inputs: tuple[UsedData, ...]
    data_title: str
    findings: tuple[Finding, ...] = field(default=(), kw_only=True)
    name: str = field(default="", kw_only=True)
    remark: str = field(default="", kw_only=True)

    @property
    def result(self) -> Any:
        return self.analysis.result

    @property
    def title(self) -> str:
        """What tells it from other results in a list."""
        name = self.name or self.method.title
        return marked_as_weka(tr("Sample: {name}", name=name) if self.sample_notes else name, self.result)

    @cached_property
    def sample_notes(self) -> list[Note]:
        return [note for each in self.inputs for note in each.prepared.sample_notes()]

    @property
    def how_tested(self) -> str:
        """With the seed. Empty where there was no test."""
        test = getattr(self.result, "test", None)
        return test.short_name() if isinstance(test, TestOption) else ""

    @property
    def why(self) -> Finding | None:
        """What matters most, which way and for whom. It fits models again, so it is for a worker."""
        return self._why if have_readings() else None

    @cached_property
    def _why(self) -> Finding | None:
        try:
            found = self.analysis.why(self.inputs[0].prepared) if self.inputs else None
        except WorkbenchError:
            # Too few rows to hold any out.
            return None
        return None if found is None else Finding(found.view, found.reading, found.notes)

    def pictures(self) -> Iterable[View]:
        if self.analysis.says_why and self.inputs and have_readings():
            yield LazyView(tr("Why"), "why", self._why_view, leads=True)
        yield from self._own_pictures()

    def _why_view(self) -> View:
        if (why := self.why) is None:
            return ViewGroup(tr("Why"), [])
        return replace(
            why.view, caption=" ".join([why.reading, why.view.caption, *(n.text for n in why.notes)])
        )

    def _own_pictures(self) -> Iterable[View]:
        analysis, prepared = self.analysis, self.inputs[0].prepared if self.inputs else None
        # The rows of a test set that was reshaped are no longer those of its file.
        if prepared is None or (prepared.reshaping and analysis.tests_other_rows):
            return analysis.pictures()
        return analysis.pictures_with(prepared.after_reshaping().raw)

    @property
    def reading(self) -> Reading:
        return self.analysis.reading

    @property
    def report(self) -> str:
        return self.analysis.report

    @cached_property
    def method(self) -> Method:
        return self.analysis.method(self.inputs)
