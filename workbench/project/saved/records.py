"""The types that a project holds beyond those of a model, under the names that they have in files.

Neither a name nor a field may change. A field that is added later needs a default.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from workbench.analyses.associate.result import Association
from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.thresholds import CostSettings
from workbench.analyses.cluster.assessment import Assigned, ClassMatch, HeldOut
from workbench.analyses.cluster.result import Clustering
from workbench.analyses.select.result import Selection, Tally
from workbench.analyses.sequences.classes import Classified
from workbench.analyses.sequences.decoding import Agreement, Decoded
from workbench.data import Column
from workbench.evaluation.diagnostics import Diagnosis
from workbench.formats import ImportSettings, Opened
from workbench.models.recipe import Prepared, Stage
from workbench.models.refitting import Refit
from workbench.models.sequences.sources import Source
from workbench.plugins.association import Item, Rule, Rules
from workbench.plugins.evaluators import Found
from workbench.plugins.sequences import Decoding, Sequences
from workbench.views.kinds import BarsView, CurvesView, Series, SurfaceView

from .. import experiments  # noqa: F401 (it defines stored types)
from ..document import Origin, State
from ..sequence_runs import Request
from ..using import OpenedModel


@dataclass(frozen=True, eq=False)
class SavedRun:
    """The facts of a `Run`. `name`, `score` and `report` are only read where the result cannot be."""

    result: Classification | Clustering | Selection | Association | Decoded | Classified
    data_title: str
    origin_key: str
    tested_key: str
    finished: datetime
    prepared: Prepared | None
    refit: Refit
    key: str
    origin: Origin | None
    request: Request | None
    name: str
    score: str
    report: str


@dataclass(frozen=True)
class Record:
    """`fields` are saved. Those in `blank` are worked out again, and hold these values until then."""

    kind: type
    fields: str
    blank: dict[str, Any] = field(default_factory=dict)


_RESULT = "data recipe model notes build_seconds test"
RECORDS = {
    "ImportSettings": Record(
        ImportSettings,
        "encoding separator decimal header skip_rows sheet missing column_missing day_first types "
        "units_row totals_row",
    ),
    "Opened": Record(Opened, "data notes settings sheets columns doubts"),
    "Origin": Record(Origin, "title opened path pasted settings key sample generator", {"as_saved": None}),
    "Stage": Record(Stage, "scheme fitted before after"),
    "Prepared": Record(Prepared, "source recipe stages data habits"),
    "State": Record(State, "origin prepared action notes lost_class"),
    "Run": Record(
        SavedRun,
        "result data_title origin_key tested_key finished prepared refit key origin request name score report",
    ),
    "Column": Record(Column, "attribute values"),
    "ClassificationResult": Record(
        Classification,
        f"{_RESULT} predictions texts test_data test_positions on_training",
        {"views": (), "metrics": None, "baseline": None},
    ),
    "Stakes": Record(CostSettings, "prior miss false_alarm"),
    # A diagnosis takes many fits, so its picture is saved, where a model's is drawn again.
    "Diagnosis": Record(Diagnosis, "view reading notes columns figures"),
    "CurvesView": Record(CurvesView, "title caption x_label y_label series marks x_ticks"),
    "CurveSeries": Record(Series, "name x y class_code dashed"),
    "BarsView": Record(BarsView, "title caption value_label names values"),
    "SurfaceView": Record(SurfaceView, "title caption points x y answers sureness"),
    "OpenedModel": Record(OpenedModel, "path model", {"summary": "", "text": ""}),
    "ClusteringResult": Record(Clustering, f"{_RESULT} ignored assigned held_out class_match", {"views": ()}),
    "AssignedClusters": Record(Assigned, "clusters cluster_count sampled silhouettes log_likelihood"),
    "HeldOutClusters": Record(HeldOut, "learner trained tested"),
    "ClassMatch": Record(ClassMatch, "target counts classes"),
    "AssociationResult": Record(Association, "data recipe scheme found notes"),
    "AssociationRules": Record(Rules, "rules metric least_support description notes"),
    "AssociationRule": Record(Rule, "premise_count consequence_count count total premise consequence"),
    "AssociationItem": Record(Item, "attribute label"),
    "SelectionResult": Record(Selection, "data recipe scheme search found tally notes"),
    "FoundAttributes": Record(Found, "selected scores description ranking merit evaluated"),
    "SelectionTally": Record(
        Tally, "test folds times_chosen mean_score score_deviation mean_rank rank_deviation"
    ),
    "SequenceRequest": Record(Request, "layout typed folds seed"),
    "SequenceSource": Record(Source, "sequences data layout rows notes"),
    "Sequences": Record(Sequences, "observed values lengths names states"),
    "DecodingResult": Record(Decoded, "scheme source sequences model decoding agreement notes"),
    "Decoding": Record(Decoding, "filtered smoothed path log_likelihoods path_log_probability"),
    "StateAgreement": Record(Agreement, "states is_by_name path filtered smoothed commonest"),
    "SequenceClassesResult": Record(
        Classified, "scheme source test target actual probabilities baseline models notes"
    ),
}
RECORD_NAMES = {record.kind: name for name, record in RECORDS.items()}


def check_types(kind: type, values: dict[str, Any]) -> None:
    """Raises a ValueError unless each value is what the field of its name is annotated with."""
    hints = _hints(kind)
    if wrong := [name for name, value in values.items() if not _is_a(value, hints[name])]:
        raise ValueError(f"the {wrong[0]} of a {kind.__name__} is of the wrong type")


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _is_a(value: Any, hint: Any) -> bool:
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if origin in (UnionType, Union):
        return any(_is_a(value, each) for each in arguments)
    if origin is Literal:
        return value in arguments
    if origin is Sequence:
        return hasattr(value, "__len__")
    if origin is tuple and arguments[1:] == (...,):
        return isinstance(value, tuple) and all(_is_a(item, arguments[0]) for item in value)
    if origin is float:
        return isinstance(value, int | float)
    return origin is Any or not isinstance(origin, type) or isinstance(value, origin)
