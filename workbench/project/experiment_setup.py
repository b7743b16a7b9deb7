"""All that the Compare tab's user has chosen."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from workbench.analyses.compare.comparison import Comparison
from workbench.analyses.compare.design import MAX_RUNS, Experiment
from workbench.analyses.compare.measures import MEASURES, Measure, average_of
from workbench.analyses.compare.outcomes import Outcome
from workbench.evaluation.honesty import usual_refit
from workbench.evaluation.test_options import TestOption, built, ways_for
from workbench.models.outcome import with_outcome, with_outcomes_of
from workbench.models.refitting import REFIT_CHOICES, Refit
from workbench.plugins import Scheme

from .document import State
from .experiments import ExperimentData
from .saved.refit import REFITS_ALL, chosen_refit

LEVELS = (0.1, 0.05, 0.01, 0.001)
_ALLOWED: dict[str, Any] = {
    "runs": range(1, MAX_RUNS + 1),
    "weka_refit": REFIT_CHOICES,
    "metric": tuple(MEASURES),
    "significance": LEVELS,
}


@dataclass(frozen=True)
class Setup:
    """Its fields are the keys in a project. A metric or baseline that no longer fits gives way to the usual."""

    data: tuple[ExperimentData, ...] = ()
    schemes: tuple[Scheme, ...] = ()
    test: str = "cross-validation"
    test_settings: Mapping[str, Any] = field(default_factory=dict)
    runs: int = 10
    refit: Refit | None = None
    metric: str | None = None
    baseline: Scheme | None = None
    significance: float = 0.05
    as_weka: bool = False
    weka_refit: Refit | None = None
    """Takes the place of `refit` as in Weka. Only the first release's experiments have one."""

    @classmethod
    def of(cls, kept: Mapping[str, Any]) -> Setup:
        """From a project, without what the controls could not show."""
        values = {key: kept[key] for key, allowed in _ALLOWED.items() if kept.get(key) in allowed}
        data = [each for each in kept.get("data", ()) if isinstance(each, ExperimentData)]
        schemes = [
            s for s in kept.get("schemes", ()) if isinstance(s, Scheme) and s.plugin.kind == "classifier"
        ]
        # A project from before the switch holds runs that were made in Weka's way.
        values["as_weka"] = bool(kept.get("as_weka", any(each.prepared.guesses is None for each in data)))
        values["refit"] = chosen_refit(kept)
        if values["as_weka"] and REFITS_ALL not in kept and kept.get("refit") in REFIT_CHOICES:
            values["weka_refit"] = kept["refit"]
        if (
            "as_weka" not in kept
            and (metric := MEASURES.get(values.get("metric", "")))
            and metric.classes == "outcome"
        ):
            # There it meant the average.
            values["metric"] = average_of(metric).name
        setup = cls(tuple(data), tuple(schemes), baseline=kept.get("baseline"), **values)
        # Earlier projects say only whether it is a split.
        return setup.with_test(kept.get("test", "split" if kept.get("is_split") else ""), kept)

    def with_test(self, name: str, values: Mapping[str, Any]) -> Setup:
        """Only settings that were changed are held, so that an untouched set-up equals a new one."""
        ways = ways_for("compare")
        changed = {
            setting.name: value
            for way in ways
            for setting in way.settings
            if (value := values.get(setting.name, setting.option.default)) != setting.option.default
            and setting.allows(value)
        }
        is_known = any(way.name == name for way in ways)
        return replace(self, test=name if is_known else ways[0].name, test_settings=changed)

    def kept(self) -> dict[str, Any]:
        own = {each.name: getattr(self, each.name) for each in fields(self) if each.name != "test_settings"}
        return {**self.test_settings, **own, REFITS_ALL: True}

    def test_option(self) -> TestOption:
        return built(next(way for way in ways_for("compare") if way.name == self.test), self.test_settings)

    def measures(self) -> list[Measure]:
        kinds = {each.subject.is_nominal for each in self.data} or {True}
        return [measure for measure in MEASURES.values() if any(map(measure.suits, kinds))]

    def with_data(self, new: ExperimentData, old: ExperimentData | None = None) -> Setup:
        """`new` takes the place of `old`, or goes last. The same data is never there twice."""
        data = [new if each is old else each for each in self.data] if old in self.data else [*self.data, new]
        first = {each.digest: each for each in reversed(data)}
        return replace(self, data=tuple(each for each in data if first[each.digest] is each))

    def with_outcome(self, data: ExperimentData, label: str | None) -> Setup:
        return self.with_data(replace(data, prepared=with_outcome(data.prepared, label)), data)

    def following(self, state: State) -> Setup:
        """With the outcomes that are chosen for the open data, on the data sets that came from it."""
        setup = self
        for each in self.data:
            prepared = with_outcomes_of(each.prepared, state.prepared)
            if each.origin.key == state.origin.key and prepared is not each.prepared:
                setup = setup.with_data(replace(each, prepared=prepared), each)
        return setup

    def with_schemes(self, new: Sequence[Scheme], old: Scheme | None = None) -> Setup:
        place = self.schemes.index(old) if old in self.schemes else len(self.schemes)
        schemes = (*self.schemes[:place], *new, *self.schemes[place + 1 :])
        baseline = new[0] if new and old is not None and old == self.baseline else self.baseline
        return replace(self, schemes=tuple(dict.fromkeys(schemes)), baseline=baseline)

    def comparison(self, outcomes: Iterable[Outcome]) -> Comparison:
        test = self.test_option()
        runs = self.runs if test.is_seeded else 1
        subjects = tuple(each.subject for each in self.data)
        refit = (self.weka_refit if self.as_weka else self.refit) or usual_refit(self.as_weka)
        experiment = Experiment(subjects, self.schemes, test, runs, refit, self.as_weka)
        return Comparison(
            experiment,
            metric=self.metric if self.metric in [each.name for each in self.measures()] else None,
            baseline=self.schemes.index(self.baseline) if self.baseline in self.schemes else 0,
            significance=self.significance,
        ).adding(outcomes)
