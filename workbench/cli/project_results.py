"""The results that a project holds, for `info`."""

from typing import Any

from workbench.language import tr
from workbench.plugins.text_tables import aligned
from workbench.project.runs import Run
from workbench.project.saved.lost import LostRun
from workbench.project.saved.project import RESULTS, Project


def results_in(project: Project) -> list[dict[str, Any]]:
    """Tab by tab, the oldest first."""
    held = [(tab, run) for tab, values in project.tabs.items() for run in values.get(RESULTS) or ()]
    return [{"tab": tab, **_described(run)} for tab, run in held if isinstance(run, Run | LostRun)]


def _described(run: Run | LostRun) -> dict[str, Any]:
    if isinstance(run, LostRun):
        said = {"title": run.text("name"), "score": run.text("score"), "data": run.text("data_title")}
        return said | {"test": "", "figures": None, "fault": run.reason}
    said = {"title": run.title, "score": run.reading.score, "data": run.data_title, "test": run.how_tested}
    return said | {"figures": run.analysis.figures(), "fault": None}


def results_report(results: list[dict[str, Any]]) -> str:
    if not results:
        return tr("The project holds no results.")
    headers = [tr("Result"), tr("Tab"), tr("Data"), tr("Test"), tr("Score")]
    rows = [[each["title"][:70], each["tab"], each["data"], each["test"], each["score"]] for each in results]
    faults = [f"{each['title']}: {each['fault']}" for each in results if each["fault"]]
    return "\n".join([aligned([headers], rows), *faults])
