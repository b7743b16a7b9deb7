"""How an experiment's figures and verdicts are written."""

import math

from workbench.evaluation.folds import PercentageSplit
from workbench.wording import counted, exact

from .comparison import Cell, Comparison
from .design import Experiment
from .measures import Measure

MARKS = {"better": "▲", "worse": "▼"}
VERDICTS = {"baseline": "baseline", "better": "better", "worse": "worse", "unclear": "no clear difference"}


def figure(value: float, measure: Measure, like: float | None = None) -> str:
    """With as many decimals as suit `like`, so that a mean and its deviation agree."""
    size = abs(value if like is None else like)
    if not math.isfinite(value):
        return "–"
    if not measure.is_percent and (0 < size < 0.001 or size >= 1e9):
        return f"{value:.3g}"
    decimals = 2 if measure.is_percent or size >= 10 else 4 if 0 < size < 0.1 else 3
    return f"{value:z,.{decimals}f}"


def score(value: float, measure: Measure) -> str:
    return figure(value, measure) + "%" * (measure.is_percent and math.isfinite(value))


def p_text(p_value: float) -> str:
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"


def level_text(level: float) -> str:
    return f"{100 * level:g}%"


def in_sentence(measure: Measure) -> str:
    title = measure.title
    return title[0].lower() + title[1:] if title[1].islower() else title


def axis_title(measure: Measure) -> str:
    return measure.title + " (%)" * measure.is_percent


def method_text(experiment: Experiment) -> str:
    test, seeds = experiment.test, experiment.seeds
    way = f"a split with {exact(test.percent)}% to train" if isinstance(test, PercentageSplit) else str(test)
    seeded = f"seeds {seeds[0]} to {seeds[-1]}" if len(seeds) > 1 else f"seed {seeds[0]}"
    return f"{counted(experiment.runs, 'run')} of {way}, with {seeded}"


def part_name(experiment: Experiment) -> str:
    return "split" if isinstance(experiment.test, PercentageSplit) else "fold"


def cell_text(comparison: Comparison, cell: Cell, marks: dict[str, str] = MARKS) -> str:
    measure, experiment = comparison.measure, comparison.experiment
    if cell.failure:
        return "failed"
    if not measure.suits(experiment.subjects[cell.row].is_nominal):
        return "does not apply"
    if not cell.runs:
        return "not run yet"
    if not len(cell.defined):
        return "undefined"
    parts = [figure(cell.mean, measure)]
    parts += [f"± {figure(cell.deviation, measure, cell.mean)}"] * math.isfinite(cell.deviation)
    parts += [marks[cell.verdict]] if cell.verdict in marks else []
    parts += [f"({len(cell.runs)} of {experiment.runs})"] * (len(cell.runs) < experiment.runs)
    return " ".join(parts)
