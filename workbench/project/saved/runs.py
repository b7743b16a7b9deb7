"""Runs to and from their facts. Metrics, readings, reports and views are worked out again."""

from dataclasses import fields, replace
from datetime import datetime
from typing import Any

from workbench.analyses.registry import analysis_of
from workbench.models.recipe import Prepared
from workbench.storage.stored import Stored

from ..document import Origin
from ..runs import Run, make_run


class SavedRun(Stored, stored_as="Run", typed=True):
    """`data_title`, `name`, `score` and `report` are only read where the result cannot be.

    The first release kept `refit` and `request` here and not in the result. The two keys follow from the
    rest, and stay because a file with a field that is not known is refused.
    """

    result: Stored
    origin: Origin | None
    prepared: Prepared | None
    key: str
    finished: datetime
    data_title: str
    name: str
    score: str
    report: str
    refit: Any = None
    request: Any = None
    origin_key: str = ""
    tested_key: str = ""
    given_name: str = ""
    remark: str = ""


def saved_run(run: Run) -> SavedRun:
    said = (run.data_title, str(run.result.scheme), run.reading.score, run.report)
    saved = SavedRun(run.result, run.origin, run.prepared, run.key, run.finished, *said)
    return replace(
        saved, origin_key=run.origin_key, tested_key=run.tested_key, given_name=run.name, remark=run.remark
    )


def restored_run(saved: SavedRun, file_name: str) -> Run:
    result: Any = saved.result
    moved = {"refit": saved.refit, "request": saved.request}
    result = replace(
        result, **{each.name: moved[each.name] for each in fields(result) if moved.get(each.name)}
    )
    restored = analysis_of(result).restored(file_name)
    run = make_run(restored, saved.origin, saved.prepared, saved.key, saved.finished)
    return replace(run, name=saved.given_name, remark=saved.remark)
