"""What a model takes along from its test and its data, to give ranges and reasons for new rows."""

from contextlib import suppress
from dataclasses import replace

from workbench.data import Attribute, Dataset, align
from workbench.data.sampling import sampled
from workbench.errors import WorkbenchError
from workbench.evaluation.diagnostics.attributes import by_relatedness
from workbench.evaluation.diagnostics.shuffling import MOST_ATTRIBUTES
from workbench.evaluation.honesty import plan_test
from workbench.evaluation.predictions import Predictions
from workbench.evaluation.test_options import CrossValidation
from workbench.evaluation.testing import pooled, try_fold, with_ties
from workbench.language import tr
from workbench.models.error_ranges import ErrorRanges
from workbench.models.recipe import Prepared
from workbench.models.stand_ins import StandIns
from workbench.plugins import Progress, Scheme

from .result import Classification

_FOLDS, _ENOUGH_ERRORS, _FEW_ERRORS, _MOST_OF_MANY = 5, 1_000, 50, 40


def equipped(result: Classification, prepared: Prepared, progress: Progress) -> Classification:
    model = result.model
    rows = align(sampled(prepared.after_reshaping().raw_kept), model.input_schema).data
    model = replace(
        model,
        stand_ins=stand_ins_of(rows, model.asked_names, result.predictions.target),
        outcome=result.outcome,
    )
    if not result.predictions.target.is_nominal:
        # Too few rows to hold any out leave the model without ranges, which asking for one says.
        with suppress(WorkbenchError):
            held = _held_out(result, prepared, progress)
            model = replace(model, ranges=ErrorRanges.of(held.output, held.actual, held.weights, held.units))
    return replace(result, model=model)


def stand_ins_of(rows: Dataset, names: list[str], target: Attribute) -> StandIns:
    """Of very many attributes, only those most related to the class can be reasons."""
    wanted = dict.fromkeys(map(rows.schema.index, names))
    has_class = rows.schema.class_index is not None and rows.schema.class_attribute.dtype != object
    ranked = [index for index in by_relatedness(rows) if index in wanted] if has_class else []
    indices = list(dict.fromkeys([*ranked, *wanted]))
    return StandIns.of(rows, indices if len(indices) <= MOST_ATTRIBUTES else indices[:_MOST_OF_MANY], target)


def _held_out(result: Classification, prepared: Prepared, progress: Progress) -> Predictions:
    """The test's own errors, unless they flatter the model, or are few where the data has more to give."""
    tested = int(result.predictions.scored.sum())
    is_few = tested < _FEW_ERRORS and 2 * tested < len(result.data)
    has_leak = result.is_leaky or (result.refit == "none" and bool(result.departures))
    if result.holds_rows_out and not (has_leak or is_few):
        return result.predictions
    return _cross_validated(prepared, result.learner_scheme, progress)


def _cross_validated(prepared: Prepared, scheme: Scheme, progress: Progress) -> Predictions:
    planned = plan_test(prepared, CrossValidation(max(2, min(_FOLDS, len(prepared.data)))))
    folds = planned.folds()
    if not planned.is_tied:
        folds = folds[: 1 + _ENOUGH_ERRORS // max(1, len(folds[0].test))]
    tested = []
    for number, fold in enumerate(folds):
        progress(number / len(folds), tr("Measuring errors on unseen rows"))
        part = progress.between(number / len(folds), (number + 1) / len(folds))
        tested.append(try_fold(scheme, planned.steps, fold, part))
    predictions = pooled(planned.shown, tested)
    return with_ties(predictions, planned.steps.base, folds) if planned.is_tied else predictions
