"""A result's reasons, for its page, its report and its rows."""

from workbench.evaluation.diagnostics import Study
from workbench.models.outcome import with_outcome
from workbench.models.recipe import Prepared

from .result import Classification


def study_for(result: Classification, prepared: Prepared) -> Study:
    """`prepared` is what the result was made from. The outcome that matters may have changed since."""
    if (code := result.outcome_code) is not None:
        prepared = with_outcome(prepared, result.predictions.target.labels[code])
    as_weka = result.as_weka is not False
    return Study(
        prepared, result.learner_scheme, result.test, result.refit, result.model.learner, as_weka=as_weka
    )
