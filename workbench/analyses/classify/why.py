"""A result's reasons, for its page, its report and its rows."""

from dataclasses import replace

from workbench.data.sampling import sampled
from workbench.evaluation.diagnostics import Study
from workbench.evaluation.folds import Fold
from workbench.models.outcome import with_outcome
from workbench.models.recipe import Prepared
from workbench.models.row_reasons import model_reasons, row_reasons
from workbench.plugins import Progress

from .equipping import stand_ins_of
from .result import Classification


def study_for(result: Classification, prepared: Prepared) -> Study:
    """`prepared` is what the result was made from. The outcome that matters may have changed since."""
    if (code := result.outcome_code) is not None:
        prepared = with_outcome(prepared, result.predictions.target.labels[code])
    as_weka = result.as_weka is not False
    return Study(
        prepared, result.learner_scheme, result.test, result.refit, result.model.learner, as_weka=as_weka
    )


def tested_reasons(result: Classification, prepared: Prepared, progress: Progress) -> list[list[str]]:
    """For each test row, in the order of the predictions, from the very model that answered for it."""
    study, target, test_set = study_for(result, prepared), result.predictions.target, result.test.test_set
    outcome = None if result.outcome_code is None else target.labels[result.outcome_code]
    if not result.test.draws_folds:
        model = replace(result.model, outcome=outcome)
        given = test_set.data if test_set else study.planned.prepared.after_reshaping().raw
        rows = (model if test_set else replace(model, shaping=None)).align(given).before_steps
        assert rows is not None
        texts = model_reasons(model, rows, progress).texts()
        by_id = dict(zip(rows.row_ids.tolist(), texts, strict=True))
        return [by_id.get(row_id, []) for row_id in result.predictions.row_ids.tolist()]
    base = study.plan.base
    stand_ins = stand_ins_of(sampled(base), [base.schema.names[j] for j in base.schema.inputs], target)

    def run(fold: Fold, progress: Progress) -> list[list[str]]:
        predict = study.fit(base.take(fold.train()), progress.between(0, 0.3))
        rest = progress.between(0.3, 1)
        return row_reasons(predict, base.take(fold.test), stand_ins, target, outcome, rest).texts()

    return [row for part in study.each(run, study.planned.folds(), progress) for row in part]
