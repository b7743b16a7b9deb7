"""An experiment's tables and pictures, as plain data."""

from dataclasses import dataclass

import numpy as np

from workbench.analyses.explore.spreads import Spread, spread_of
from workbench.plugins import BarsView, TableView, View
from workbench.views.kinds import Cell as Value
from workbench.wording import counted, listed, quoted

from .comparison import Comparison
from .measures import MEASURES, SIZES
from .significance import critical_difference
from .words import MARKS, VERDICTS, axis_title, cell_text, in_sentence, level_text, part_name

TALLY = "Wins / unclear / losses"
_FEW_DATA_SETS = 10


@dataclass(frozen=True, eq=False)
class BoxPlotsView(View):
    """A box for each scheme that has figures. A spread's `code` is its scheme's position among `names`."""

    value_label: str
    names: list[str]
    spreads: list[Spread]
    verdicts: list[str | None]


def overview(comparison: Comparison, schemes_down: bool = True, marks: dict[str, str] = MARKS) -> TableView:
    experiment, measure = comparison.experiment, comparison.measure
    columns = range(len(experiment.schemes))
    names = [name + " (baseline)" * (n == comparison.baseline) for n, name in enumerate(experiment.names)]
    lines = [
        ["Algorithm" if schemes_down else "Data set", *names],
        *(
            [title, *(cell_text(comparison, cell, marks) for cell in comparison.cells_of(row))]
            for row, title in enumerate(experiment.titles)
        ),
    ]
    if len(columns) > 1:
        tallies = (comparison.tally(n) for n in columns)
        lines.append([TALLY, *(" / ".join(map(str, tally)) if any(tally) else "" for tally in tallies)])
    headers, *rows = zip(*lines, strict=True) if schemes_down else lines
    caption = (
        f"{axis_title(measure)}: the mean ± the standard deviation over the {part_name(experiment)}s. "
        f"{'Lower' if measure.lower_is_better else 'Higher'} is better. {marks['better']} is significantly better "
        f"than the baseline, and {marks['worse']} worse, at the {level_text(comparison.significance)} level."
    )
    hint = "On how many data sets it is significantly better than the baseline, not clearly different, and worse."
    return TableView("Table", headers, rows, {TALLY: hint}, caption=caption)


def differences(comparison: Comparison) -> TableView:
    experiment, level = comparison.experiment, comparison.significance
    sure = level_text(1 - level)
    hints = {
        "Data set": "",
        "Algorithm": "",
        "Mean": f"The mean {in_sentence(comparison.measure)}.",
        "Deviation": f"The standard deviation from {part_name(experiment)} to {part_name(experiment)}.",
        "Verdict": "Against the baseline, by the corrected resampled t-test.",
        "Difference": "This figure less the baseline's, on the rows that both were tested on.",
        "From": f"The lower end of the difference's {sure} confidence interval.",
        "To": f"The upper end of the difference's {sure} confidence interval.",
        "p": "How often two equally good algorithms would show a gap at least this large.",
        "Adjusted p": "The same, allowing for all the tests in this table by Holm's method.",
        "Runs": "How many have ended.",
        "Metric": "",
        "Failure": "Why the cell failed.",
    }
    rows: list[list[Value]] = []
    for cell in comparison.cells:
        gap = cell.difference
        tested = (gap.mean, *gap.interval(level), gap.p_value, cell.adjusted_p) if gap else (None,) * 5
        verdict = "failed" if cell.failure else VERDICTS.get(cell.verdict or "")
        own = (cell.data, experiment.names[cell.column], _known(cell.mean), _known(cell.deviation), verdict)
        reason = cell.failure.reason if cell.failure else None
        rows.append([*own, *tested, len(cell.runs), axis_title(comparison.measure), reason])
    caption = (
        f"Each cell against the baseline. Where the {sure} interval takes in 0, either may be the better."
    )
    return TableView("Differences", [*hints], rows, {k: v for k, v in hints.items() if v}, caption=caption)


def every_fold(comparison: Comparison) -> TableView:
    experiment = comparison.experiment
    measures = [m for m in MEASURES.values() if any(m.suits(each.is_nominal) for each in experiment.subjects)]
    names = [*SIZES, *(measure.name for measure in measures)]
    rows: list[tuple[Value, ...]] = []
    for cell in comparison.cells:
        own = (cell.data, experiment.names[cell.column])
        for run in cell.runs:
            figures = np.array([run.values(name) for name in names]).T
            folds = np.where(np.isnan(figures), None, figures).tolist()  # type: ignore[call-overload]
            rows += [(*own, run.seed, number, *values) for number, values in enumerate(folds, 1)]
    headers = ["Data set", "Algorithm", "Seed", "Fold", "Training instances", "Test instances"]
    hints = {axis_title(measure): f"{measure.title}: {measure.meaning}." for measure in measures}
    caption = f"Every figure of every {part_name(experiment)}, to take to other software."
    return TableView("Every fold", [*headers, *hints], rows, hints, caption=caption)


def box_plots(comparison: Comparison, row: int) -> BoxPlotsView:
    experiment, cells = comparison.experiment, comparison.cells_of(row)
    spreads = [
        spread_of(cell.column, np.arange(len(cell.defined)), cell.defined, np.ones(len(cell.defined)))
        for cell in cells
        if np.isfinite(cell.mean)
    ]
    part = part_name(experiment)
    caption = (
        f"The {in_sentence(comparison.measure)} of each {part} on {quoted(experiment.titles[row])}. A box holds the "
        "middle half, and whiskers reach the furthest figures within 1.5 box lengths. Boxes may overlap though a "
        f"difference is significant, because the test compares the algorithms {part} by {part}."
    )
    title, verdicts = f"Box plots: {experiment.titles[row]}", [cell.verdict for cell in cells]
    return BoxPlotsView(
        title, axis_title(comparison.measure), experiment.names, spreads, [*verdicts], caption=caption
    )


def average_ranks(comparison: Comparison) -> BarsView | None:
    """None until two schemes have figures on one data set."""
    experiment, (rows, columns, ranks) = comparison.experiment, comparison.ranking
    if not rows or len(columns) < 2:
        return None
    averages = ranks.mean(axis=0)
    order = np.argsort(averages, kind="stable")
    names = [experiment.names[columns[n]] for n in order]
    caption = (
        f"On each data set the best mean {in_sentence(comparison.measure)} gets rank 1, however small its lead. "
        f"These are the averages over {counted(len(rows), 'data set')}."
    )
    if len(rows) > 1:
        least = critical_difference(len(columns), len(rows), comparison.significance)
        behind = [name for name, n in zip(names, order, strict=True) if averages[n] - averages.min() > least]
        caption += (
            f" Two averages must be {least:.2f} apart to differ at the {level_text(comparison.significance)} level "
            f"(Nemenyi's test), so {listed(behind) or 'none'} {'are' if len(behind) > 1 else 'is'} "
            f"clearly behind {names[0]}."
        )
    if len(rows) < _FEW_DATA_SETS:
        caption += " It takes about ten unrelated data sets to say which algorithm is better in general."
    left_out = [title for n, title in enumerate(experiment.titles) if n not in rows]
    if left_out := left_out + [name for n, name in enumerate(experiment.names) if n not in columns]:
        caption += f" Left out for lack of figures: {listed(left_out)}."
    return BarsView("Average ranks", "Average rank (1 is the best)", names, averages[order], caption=caption)


def _known(value: float) -> float | None:
    return value if value == value else None
