"""An experiment's runs, and what they say by one metric, baseline and significance level."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np

from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.wording import listed, quoted

from .design import Experiment
from .measures import GROUP_SIZES, MEASURES, SIZES, Measure, measure_named
from .outcomes import FailedCell, FinishedRun, Outcome
from .significance import Difference, corrected_t_test, holm, ranks_of

Verdict = Literal["baseline", "better", "worse", "unclear"]


@dataclass(frozen=True, eq=False)
class Cell:
    """A scheme on a data set, at `row` and `column` among them. `values` has each fold of `runs`.

    `difference` is from the baseline, on the folds that both have. `verdict` is None without a test.
    `adjusted_p` allows for all the tests of the table.
    """

    row: int
    column: int
    data: str
    scheme: Scheme
    runs: tuple[FinishedRun, ...]
    values: Array
    failure: FailedCell | None
    difference: Difference | None = None
    verdict: Verdict | None = None
    adjusted_p: float = np.nan

    @cached_property
    def defined(self) -> Array:
        return self.values[np.isfinite(self.values)]

    @property
    def mean(self) -> float:
        """NaN where the cell failed, since the runs that did end are not a fair sample."""
        return float(self.defined.mean()) if len(self.defined) and not self.failure else np.nan

    @property
    def deviation(self) -> float:
        if len(self.defined) < 2 or self.failure:
            return np.nan
        # From the first value, so that equal ones give 0 rather than rounding error.
        return float((self.defined - self.defined[0]).std(ddof=1))


@dataclass(frozen=True, eq=False)
class Comparison:
    """`finished` and `failed` may also hold what belongs to other experiments. `baseline` is a position."""

    experiment: Experiment
    finished: Mapping[tuple[tuple[str, ...], int], FinishedRun] = field(default_factory=dict)
    failed: Mapping[tuple[str, ...], FailedCell] = field(default_factory=dict)
    metric: str | None = None
    baseline: int = 0
    significance: float = 0.05

    def adding(self, outcomes: Iterable[Outcome]) -> Comparison:
        finished, failed = dict(self.finished), dict(self.failed)
        for outcome in outcomes:
            if isinstance(outcome, FinishedRun):
                finished[outcome.cell, outcome.seed] = outcome
            else:
                failed[outcome.cell] = outcome
        return replace(self, finished=finished, failed=failed)

    def judged(
        self,
        metric: str | None = None,
        baseline: Scheme | str | None = None,
        significance: float | None = None,
    ) -> Comparison:
        """The same runs by another metric, baseline or level. Nothing runs again."""
        if metric is not None:
            measure = measure_named(metric)
            if not any(measure.suits(subject.is_nominal) for subject in self.experiment.subjects):
                kind = tr("nominal") if measure.nominal else tr("numeric")
                raise WorkbenchError(
                    tr(
                        "{title} is for a {kind} class, and no data set has one.",
                        title=measure.title,
                        kind=kind,
                    )
                )
        if significance is not None and not 0 < significance < 1:
            raise WorkbenchError(
                tr("The significance level must be between 0 and 1."), tr("The usual one is 0.05.")
            )
        return replace(
            self,
            metric=metric or self.metric,
            baseline=self.baseline if baseline is None else self._position_of(baseline),
            significance=significance or self.significance,
        )

    @cached_property
    def measure(self) -> Measure:
        has_labels = any(subject.is_nominal for subject in self.experiment.subjects)
        return self.as_shown(measure_named(self.metric or ("accuracy" if has_labels else "mae")))

    def as_shown(self, measure: Measure) -> Measure:
        """Named for the labels that it is about here."""
        if measure.classes != "outcome":
            return measure
        pairs = zip(self.experiment.subjects, self.outcomes, strict=True)
        return replace(measure, about=tuple(label for subject, label in pairs if subject.is_nominal))

    @cached_property
    def outcomes(self) -> list[str | None]:
        """Each data set's label that matters. It is None too where some finished run has only averages."""
        labels = [subject.outcome for subject in self.experiment.subjects]
        for (row, _), key in self.experiment.keys.items():
            name = MEASURES["recall"].key(self._code(row, labels[row]))
            runs = (self.finished.get((key, seed)) for seed in self.experiment.seeds_of(row))
            if any(run is not None and name not in run.names for run in runs):
                labels[row] = None
        return labels

    def key_of(self, measure: Measure, row: int) -> str:
        """What the runs on a data set keep a measure by."""
        return measure.key(self._code(row, self.outcomes[row]))

    def _code(self, row: int, label: str | None) -> int | None:
        schema = self.experiment.subjects[row].prepared.data.schema
        return None if label is None else schema.class_attribute.codes[label]

    @cached_property
    def missing(self) -> list[tuple[int, int, int]]:
        """The data set, scheme and seed of each run still to do, with all cells' first runs first."""
        places = {key: place for place, key in reversed(self.experiment.keys.items())}
        cells = sorted((place, key) for key, place in places.items())
        experiment = self.experiment
        return [
            (*place, seed)
            for seed in experiment.seeds
            for place, key in cells
            if seed in experiment.seeds_of(place[0]) and (key, seed) not in self.finished
        ]

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Data set by data set."""
        plain = {place: self._cell(*place) for place in self.experiment.keys}
        cells = [self._tested(cell, plain[cell.row, self.baseline]) for cell in plain.values()]
        p_values = {n: cell.difference.p_value for n, cell in enumerate(cells) if cell.difference}
        for number, adjusted in zip(p_values, holm([*p_values.values()]), strict=True):
            cells[number] = replace(cells[number], adjusted_p=float(adjusted))
        return tuple(cells)

    def cells_of(self, row: int) -> tuple[Cell, ...]:
        width = len(self.experiment.schemes)
        return self.cells[row * width : (row + 1) * width]

    def tally(self, column: int) -> tuple[int, ...]:
        """On how many data sets a scheme is better than the baseline, not clearly different, and worse."""
        verdicts = [cell.verdict for cell in self.cells[column :: len(self.experiment.schemes)]]
        return verdicts.count("better"), verdicts.count("unclear"), verdicts.count("worse")

    def difference(self, cell: Cell, other: Cell) -> Difference | None:
        theirs = {run.seed: run for run in other.runs}
        pairs = [(run, theirs[run.seed]) for run in cell.runs if run.seed in theirs]
        pairs = [(a, b) for a, b in pairs if a.figures.shape[1] == b.figures.shape[1]]
        if not pairs or cell.failure or other.failure:
            return None
        name = self.key_of(self.measure, cell.row)
        first, second = (
            np.concatenate([run.values(name) for run in side]) for side in zip(*pairs, strict=True)
        )
        sizes = GROUP_SIZES if all(GROUP_SIZES[0] in run.names for run, _ in pairs) else SIZES
        trained, tested = (sum(run.values(size).sum() for run, _ in pairs) for size in sizes)
        return corrected_t_test(first, second, tested / trained, self.experiment.groups_of(cell.row))

    @cached_property
    def ranking(self) -> tuple[list[int], list[int], Array]:
        """The data sets and schemes that take part, and a rank for each pair. Ranks need a full table."""
        size = len(self.experiment.subjects), len(self.experiment.schemes)
        means = np.array([cell.mean for cell in self.cells]).reshape(size)
        columns = np.flatnonzero(~np.isnan(means).all(axis=0))
        rows = np.flatnonzero(~np.isnan(means[:, columns]).any(axis=1) & bool(len(columns)))
        scores = means[np.ix_(rows, columns)] * (-1 if self.measure.lower_is_better else 1)
        return rows.tolist(), columns.tolist(), ranks_of(scores)

    def _cell(self, row: int, column: int) -> Cell:
        experiment, key = self.experiment, self.experiment.keys[row, column]
        runs = tuple(filter(None, (self.finished.get((key, seed)) for seed in experiment.seeds_of(row))))
        values = np.concatenate([np.zeros(0), *(run.values(self.key_of(self.measure, row)) for run in runs)])
        failure = self.failed.get(key) if len(runs) < experiment.runs_of(row) else None
        return Cell(row, column, experiment.titles[row], experiment.schemes[column], runs, values, failure)

    def _tested(self, cell: Cell, baseline: Cell) -> Cell:
        if cell is baseline:
            return replace(cell, verdict="baseline")
        if (difference := self.difference(cell, baseline)) is None:
            return cell
        verdict: Verdict = "unclear"
        if difference.p_value <= self.significance:
            verdict = "better" if (difference.mean < 0) == self.measure.lower_is_better else "worse"
        return replace(cell, difference=difference, verdict=verdict)

    def _position_of(self, baseline: Scheme | str) -> int:
        scheme, schemes = Scheme.parse(baseline, "classifier"), self.experiment.schemes
        namesakes = [number for number, each in enumerate(schemes) if each.name == scheme.name]
        if scheme in schemes:
            return schemes.index(scheme)
        if len(namesakes) == 1 and not scheme.changed:
            return namesakes[0]
        raise WorkbenchError(
            tr(
                "The baseline {baseline} is not one of the experiment's schemes.",
                baseline=quoted(str(baseline)),
            ),
            tr("They are {names}.", names=listed(self.experiment.names, 12)),
        )
