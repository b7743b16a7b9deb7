"""Classification and regression, as the contract of results asks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from workbench.analyses.contract import Analysis, Parts
from workbench.analyses.method import RESULT, Call, Flag, Method, UsedData, test_flags, why_no_flags
from workbench.analyses.reading import Reading
from workbench.data import Dataset, Note
from workbench.errors import WorkbenchError
from workbench.evaluation.diagnostics import Diagnosis, say_why
from workbench.evaluation.honesty import as_before, usual_refit
from workbench.evaluation.metrics import measure, measure_guessing
from workbench.language import tr
from workbench.models.outcome import usual_outcome
from workbench.models.recipe import Prepared
from workbench.models.threshold import Threshold
from workbench.plugins import View
from workbench.wording import quoted

from .json_figures import figures_of
from .pictures import pictures_of
from .reading import read_classification
from .report_options import ReportOptions
from .result import Classification
from .runner import classify
from .side_by_side import result_name
from .text import classification_report
from .thresholds import find_threshold_note, with_threshold
from .why import study_for

_REFITTED = {
    "class-aware": tr("Those that look at the class or invent rows, and the steps after them"),
    "all": tr("All"),
    "none": tr("None"),
}


class ClassifyAnalysis(Analysis[Classification], of=Classification):
    says_why = True

    def read(self) -> Reading:
        return read_classification(self.result)

    def text_report(self, predictions: bool = False) -> str:
        return classification_report(self.result, ReportOptions(predictions=predictions))

    def figures(self) -> dict[str, Any]:
        return figures_of(self.result)

    def pictures(self) -> Iterable[View]:
        return pictures_of(self.result)

    def pictures_with(self, opened: Dataset) -> Iterable[View]:
        test_set = self.result.test.test_set
        return pictures_of(self.result, opened if test_set is None else test_set.data)

    def why(self, prepared: Prepared) -> Diagnosis:
        return say_why(study_for(self.result, prepared))

    def method(self, inputs: Sequence[UsedData]) -> Method:
        result, [data] = self.result, inputs
        scheme, test, target = result.scheme, result.test, result.predictions.target
        facts = {tr("Classifier"): scheme.full_text, **test.facts()}
        if result.leaderboard is not None:
            facts[tr("Winner of the search")] = str(result.learner_scheme)
        as_weka = result.as_weka is not False
        is_usual = not data.prepared.stages or result.refit == usual_refit(as_weka)
        refitting = {} if is_usual else {"refit": result.refit}
        outcome = {} if result.outcome in (None, usual_outcome(data.prepared)) else {"label": result.outcome}
        calls = [Call("classify", data, scheme, test, **refitting, **outcome)]
        command: list[Any] = ["classify", data, scheme, *test_flags(test, "classify")]
        command += (Flag("--refit", refit) for refit in refitting.values())
        if data.prepared.stages and test.draws_folds:
            facts[tr("Steps fitted again in each fold")] = _REFITTED[result.refit]
        if result.outcome is not None:
            facts[tr("Outcome that matters")] = result.outcome
        no_command = why_no_flags(test, "classify")
        if (threshold := result.predictions.threshold) is not None:
            label, probability = target.labels[threshold.code], float(threshold.probability)
            facts[tr("Threshold")] = threshold.in_words(target.labels)
            tuned = {} if result.miss_cost is None else {"tuned": True, "miss_cost": result.miss_cost}
            calls.append(Call("with_threshold", RESULT, label, probability, **tuned))
            command += [Flag("--label", label), Flag("--threshold", probability)]
            command += [Flag("--tuned", result.miss_cost)] if tuned else []
            if not 0 <= probability <= 1:
                no_command = tr("A command takes only thresholds from 0 to 1, and this one lies outside.")
        elif outcome:
            command.append(Flag("--label", result.outcome))
        command += (Flag("--reference", f"{name}={label}") for name, label in result.references)
        task = tr("Classification") if target.is_nominal else tr("Regression")
        return Method(task, result_name(result), facts, calls, command, no_command).as_in_weka(result.as_weka)

    @classmethod
    def job(cls, saved: Parts) -> partial[Classification]:
        settings = {"scheme": saved("model", "scheme"), "test": saved("test"), "refit": saved("refit")}
        settings["as_weka"] = saved("as_weka")
        if isinstance(threshold := saved("predictions", "threshold"), Threshold):
            label = saved("predictions", "target").labels[threshold.code]
            settings["old_note"] = find_threshold_note(saved("threshold_note"), saved("notes"))
            settings["miss_cost"] = saved("miss_cost")
            return partial(_with_threshold_on, label=label, threshold=threshold, **settings)
        return partial(as_before, classify, **settings)

    def restored(self, file_name: str) -> Classification:
        result = self.result
        return replace(
            result,
            model=replace(result.model, file_name=file_name),
            views=tuple(result.model.learner.views(result.data.labelled())),
            metrics=measure(result.predictions),
            baseline=measure_guessing(result.predictions),
        )

    @property
    def tests_other_rows(self) -> bool:
        return self.result.test.test_set is not None


def _with_threshold_on(
    data: Prepared,
    label: str,
    threshold: Threshold,
    miss_cost: float | None,
    old_note: Note | None,
    **settings: Any,
) -> Classification:
    """Another file may have its labels in another order."""
    result = as_before(classify, data, **settings)
    if (code := result.predictions.target.codes.get(label)) is None:
        raise WorkbenchError(
            tr("Its threshold is for {label}, which the class does not have.", label=quoted(label))
        )
    threshold = replace(threshold, code=code)
    if data.guesses is None:
        # The first release had no outcome that matters, so the summary is about the threshold's label.
        result = replace(result, outcome=None)
    if miss_cost is not None:
        return with_threshold(result, threshold, True, miss_cost)
    was_tuned = old_note is not None and old_note.warning
    if old_note and was_tuned and data.guesses is None:
        # The first release scored it on the rows that chose it, and said so.
        result = with_threshold(result, threshold, tuned=False)
        return replace(result, notes=(*result.notes[:-1], old_note), threshold_note=old_note)
    return with_threshold(result, threshold, was_tuned)
