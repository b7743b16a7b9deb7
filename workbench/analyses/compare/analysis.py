"""An experiment, as the contract of results asks."""

from collections.abc import Iterable, Sequence
from typing import Any

from workbench.analyses.contract import Analysis
from workbench.analyses.method import Call, Flag, Method, UsedData, test_flags, why_no_flags
from workbench.analyses.reading import Reading
from workbench.evaluation.honesty import usual_refit
from workbench.language import tr, trn
from workbench.models.outcome import usual_outcome
from workbench.plugins import View

from .comparison import Comparison
from .json_figures import figures_of
from .measures import average_of
from .reading import read_comparison
from .tables import average_ranks, box_plots, differences, overview
from .text import comparison_report, method_of

_MOST_BOX_PLOTS = 12


class CompareAnalysis(Analysis[Comparison], of=Comparison):
    """A project saves an experiment's finished runs, from which the comparison is put together again."""

    def read(self) -> Reading:
        return read_comparison(self.result)

    def text_report(self, predictions: bool = False) -> str:
        return comparison_report(self.result)

    def figures(self) -> dict[str, Any]:
        return figures_of(self.result, [])

    def pictures(self) -> Iterable[View]:
        comparison, experiment = self.result, self.result.experiment
        yield overview(comparison, len(experiment.schemes) >= len(experiment.subjects))
        yield differences(comparison)
        if len(experiment.subjects) > 1 and (ranks := average_ranks(comparison)):
            yield ranks
        for row in range(min(len(experiment.subjects), _MOST_BOX_PLOTS)):
            if (boxes := box_plots(comparison, row)).spreads:
                yield boxes

    def method(self, inputs: Sequence[UsedData]) -> Method:
        comparison, experiment = self.result, self.result.experiment
        schemes, test = [*experiment.schemes], experiment.test
        settings: dict[str, Any] = {
            "runs": experiment.runs,
            "metric": _metric(comparison),
            "baseline": schemes[comparison.baseline],
            "significance": comparison.significance,
        }
        if any(each.prepared.stages for each in inputs) and experiment.refit != usual_refit(
            experiment.as_weka
        ):
            settings["refit"] = experiment.refit
        labels = [s.outcome if s.outcome != usual_outcome(s.prepared) else None for s in experiment.subjects]
        chosen = {"label": labels} if any(label is not None for label in labels) else {}
        data = dict(zip(experiment.titles, inputs, strict=True))
        call = Call("compare", data, schemes, test, **settings, **chosen)
        command: list[str | Flag] = ["compare", *(Flag("--data", each) for each in inputs)]
        command += [Flag("--scheme", each) for each in schemes]
        command += [flag for flag in test_flags(test, "compare") if flag != Flag("--seed", 1)]
        command += [Flag(f"--{name}", value) for name, value in settings.items()]
        command += [Flag("--label", label or "") for label in labels if chosen]
        data_sets = trn("{n} data set", "{n} data sets", len(inputs))
        title = trn(
            "{n} algorithm on {data_sets}", "{n} algorithms on {data_sets}", len(schemes), data_sets=data_sets
        )
        return Method(
            tr("Comparison"), title, method_of(comparison), [call], command, why_no_flags(test, "compare")
        ).as_in_weka(experiment.as_weka)


def _metric(comparison: Comparison) -> str:
    """Runs that kept only averages are repeated by asking for those."""
    measure, subjects = comparison.measure, comparison.experiment.subjects
    is_averaged = set(measure.about) == {None} and any(each.outcome is not None for each in subjects)
    return average_of(measure).name if is_averaged else measure.name
