"""Decode or classify sequences, from a table or typed in."""

from dataclasses import replace
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.evaluation.honesty import plan_test, with_usual_roles
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.models.sequences.fitting import fit_model
from workbench.models.sequences.sources import from_table, from_typed
from workbench.models.sequences.using import load_sequence_model, typed_scheme
from workbench.plugins import Progress, Scheme

from .classes import Classified, classify_sequences
from .decoding import Decoded, decode
from .request import Request

FIRST_SCHEME = "BaumWelch"


def study(
    prepared: Prepared | None, scheme: Scheme, request: Request, progress: Progress, as_weka: bool = False
) -> Decoded | Classified:
    planned = None
    if request.typed is not None:
        source = from_typed(request.typed, _typed_reading(scheme, request.layout.reading))
    elif prepared is None:
        raise WorkbenchError(tr("No data is open."), tr("Open a file, or type sequences in."))
    elif request.folds is None:
        source = from_table(with_usual_roles(prepared, as_weka).data, request.layout)
    else:
        planned = plan_test(prepared, as_weka=as_weka)
        source = from_table(planned.steps.transformed, request.layout)
    if prepared is not None and request.typed is None:
        source = replace(source, notes=(*prepared.sample_notes(), *source.notes))
    if request.folds is None:
        return replace(decode(source, scheme, progress, as_weka), request=request, as_weka=as_weka)
    result = classify_sequences(source, scheme, request.folds, request.seed, progress, as_weka, planned)
    return replace(result, request=request, as_weka=as_weka)


def scheme_from_file(path: Path) -> Scheme:
    return typed_scheme(load_sequence_model(path).tables)


def _typed_reading(scheme: Scheme, reading: str) -> str:
    """A given model settles that a lone `yes` is one step, and not three letters."""
    if reading != "auto" or scheme.build().learns:
        return reading
    tables = fit_model(scheme, from_typed("").sequences).tables
    if not tables.is_discrete:
        return "series"
    return "words" if max(map(len, tables.symbols)) > 1 else reading
