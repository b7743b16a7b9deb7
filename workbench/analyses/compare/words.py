"""How an experiment's figures and verdicts are written."""

import math

from workbench.evaluation.test_options import TestOption
from workbench.language import localised, tr, trn
from workbench.wording import quoted

from .comparison import Cell, Comparison
from .design import Experiment
from .measures import Measure

MARKS = {"better": "▲", "worse": "▼"}
VERDICTS = {
    "baseline": tr("baseline"),
    "better": tr("better"),
    "worse": tr("worse"),
    "unclear": tr("no clear difference"),
}


def figure(value: float, measure: Measure, like: float | None = None) -> str:
    """With as many decimals as suit `like`, so that a mean and its deviation agree."""
    size = abs(value if like is None else like)
    if not math.isfinite(value):
        return "–"
    if not measure.is_percent and (0 < size < 0.001 or size >= 1e9):
        return localised(value, ".3g")
    decimals = 2 if measure.is_percent or size >= 10 else 4 if 0 < size < 0.1 else 3
    return localised(value, f"z,.{decimals}f")


def score(value: float, measure: Measure) -> str:
    return figure(value, measure) + "%" * (measure.is_percent and math.isfinite(value))


def p_text(p_value: float) -> str:
    return localised("p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}")


def level_text(level: float) -> str:
    return localised(f"{100 * level:g}%")


def axis_title(measure: Measure) -> str:
    return measure.title + " (%)" * measure.is_percent


def method_text(experiment: Experiment) -> str:
    """Where the data sets are tested differently, it is what was asked for."""
    texts = {method_on(experiment, row) for row in range(len(experiment.subjects))}
    return texts.pop() if len(texts) == 1 else _method(experiment.test, experiment.seeds)


def method_on(experiment: Experiment, row: int) -> str:
    return _method(experiment.test_of(row), experiment.seeds_of(row))


def _method(test: TestOption, seeds: range) -> str:
    way = test.one_run()
    if not test.is_seeded:
        return way
    if len(seeds) == 1:
        return trn(
            "{n} run of {way}, with seed {seed}",
            "{n} runs of {way}, with seed {seed}",
            1,
            way=way,
            seed=seeds[0],
        )
    return trn(
        "{n} run of {way}, with seeds {first} to {last}",
        "{n} runs of {way}, with seeds {first} to {last}",
        len(seeds),
        way=way,
        first=seeds[0],
        last=seeds[-1],
    )


def is_split(experiment: Experiment) -> bool:
    return experiment.test.is_one_split


def parts_text(experiment: Experiment, count: int) -> str:
    return (
        trn("{n} split", "{n} splits", count) if is_split(experiment) else trn("{n} fold", "{n} folds", count)
    )


def cell_name(comparison: Comparison, cell: Cell) -> str:
    return tr(
        "{algorithm} on {data}", algorithm=comparison.experiment.names[cell.column], data=quoted(cell.data)
    )


def cell_text(comparison: Comparison, cell: Cell, marks: dict[str, str] = MARKS) -> str:
    measure, experiment = comparison.measure, comparison.experiment
    if cell.failure:
        return tr("failed")
    if not measure.suits(experiment.subjects[cell.row].is_nominal):
        return tr("does not apply")
    if not cell.runs:
        return tr("not run yet")
    if not len(cell.defined):
        return tr("undefined")
    parts = [figure(cell.mean, measure)]
    parts += [f"± {figure(cell.deviation, measure, cell.mean)}"] * math.isfinite(cell.deviation)
    parts += [marks[cell.verdict]] if cell.verdict in marks else []
    if len(cell.runs) < (runs := experiment.runs_of(cell.row)):
        parts.append(tr("({done} of {runs})", done=len(cell.runs), runs=runs))
    return " ".join(parts)
