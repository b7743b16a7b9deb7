"""Runs to and from their facts. Metrics, readings, reports and views are worked out again."""

from dataclasses import replace
from typing import Any

from workbench.analyses.associate.reading import association_report, read_association
from workbench.analyses.associate.result import Association
from workbench.analyses.classify.reading import read_classification
from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.text import text_report
from workbench.analyses.cluster.result import Clustering
from workbench.analyses.select.reading import read_selection, selection_report
from workbench.analyses.select.result import Selection
from workbench.analyses.sequences.decoding import Decoded
from workbench.analyses.sequences.reading import read_classified, read_decoded
from workbench.analyses.sequences.text import sequence_report
from workbench.evaluation.metrics import measure
from workbench.plugins.training import suitable_columns

from ..cluster_runs import described_clustering
from ..runs import Run
from ..sequence_runs import SequenceRun
from .records import SavedRun

SHARED_FIELDS = ("data_title", "origin_key", "tested_key", "finished", "prepared", "refit", "key", "origin")


def saved_run(run: Run) -> SavedRun:
    result: Any = run.result
    return SavedRun(
        result=result,
        request=run.request if isinstance(run, SequenceRun) else None,
        name=str(result.scheme),
        score=run.reading.score,
        report=run.report,
        **{name: getattr(run, name) for name in SHARED_FIELDS},
    )


def restored_run(saved: SavedRun, file_name: str) -> Run:
    result, facts = saved.result, {name: getattr(saved, name) for name in SHARED_FIELDS}
    if isinstance(result, Classification | Clustering):
        result = replace(result, model=replace(result.model, file_name=file_name))
    match result:
        case Classification(predictions=predictions):
            result = replace(
                result,
                views=tuple(result.model.learner.views(result.data.labelled())),
                metrics=measure(predictions),
                baseline=measure(predictions.baseline()),
            )
            return Run(result, read_classification(result), text_report(result), **facts)
        case Clustering():
            assert saved.prepared is not None
            rows = suitable_columns(result.scheme.build(), result.clustered)
            result = replace(result, views=tuple(result.learner.views(rows)))
            run = described_clustering(result, saved.prepared, saved.data_title, saved.origin_key)
            return replace(run, **facts)
        case Selection():
            return Run(result, read_selection(result), selection_report(result), **facts)
        case Association():
            return Run(result, read_association(result), association_report(result), **facts)
    assert saved.request is not None
    reading = read_decoded(result) if isinstance(result, Decoded) else read_classified(result)
    report = sequence_report(result, reading)
    return SequenceRun(result=result, reading=reading, report=report, request=saved.request, **facts)
