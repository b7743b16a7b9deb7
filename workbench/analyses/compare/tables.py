"""An experiment's tables and pictures, as plain data."""

import numpy as np

from workbench.analyses.explore.spreads import spread_of
from workbench.language import tr, trc, trn
from workbench.plugins import BarsView, TableView
from workbench.views.boxes import BoxPlotsView
from workbench.views.kinds import Cell as Value
from workbench.wording import listed, quoted

from .comparison import Comparison
from .measures import MEASURES, SIZES
from .significance import critical_difference
from .words import MARKS, VERDICTS, axis_title, cell_text, is_split, level_text

_FEW_DATA_SETS = 10


def overview(comparison: Comparison, schemes_down: bool = True, marks: dict[str, str] = MARKS) -> TableView:
    experiment, measure = comparison.experiment, comparison.measure
    columns = range(len(experiment.schemes))
    names = [
        tr("{name} (baseline)", name=name) if n == comparison.baseline else name
        for n, name in enumerate(experiment.names)
    ]
    tally_title = tr("Wins / unclear / losses")
    lines = [
        [tr("Algorithm") if schemes_down else tr("Data set"), *names],
        *(
            [title, *(cell_text(comparison, cell, marks) for cell in comparison.cells_of(row))]
            for row, title in enumerate(experiment.titles)
        ),
    ]
    if len(columns) > 1:
        tallies = (comparison.tally(n) for n in columns)
        lines.append([tally_title, *(" / ".join(map(str, tally)) if any(tally) else "" for tally in tallies)])
    headers, *rows = zip(*lines, strict=True) if schemes_down else lines
    sentences = [
        (
            tr("{metric}: the mean ± the standard deviation over the splits.", metric=axis_title(measure))
            if is_split(experiment)
            else tr("{metric}: the mean ± the standard deviation over the folds.", metric=axis_title(measure))
        ),
        (tr("Lower is better.") if measure.lower_is_better else tr("Higher is better.")),
        tr(
            "{better} is significantly better than the baseline, and {worse} worse, at the {level} level.",
            better=marks["better"],
            worse=marks["worse"],
            level=level_text(comparison.significance),
        ),
    ]
    hint = tr(
        "On how many data sets it is significantly better than the baseline, not clearly different, and worse."
    )
    return TableView(tr("Table"), headers, rows, {tally_title: hint}, caption=" ".join(sentences))


def differences(comparison: Comparison) -> TableView:
    experiment, level = comparison.experiment, comparison.significance
    sure = level_text(1 - level)
    hints = {
        tr("Data set"): "",
        tr("Algorithm"): "",
        tr("Mean"): tr("The {metric}, averaged over the splits.", metric=comparison.measure.in_sentence),
        tr("Deviation"): (
            tr("The standard deviation from split to split.")
            if is_split(experiment)
            else tr("The standard deviation from fold to fold.")
        ),
        tr("Verdict"): tr("Against the baseline, by the corrected resampled t-test."),
        tr("Difference"): tr("This figure less the baseline's, on the rows that both were tested on."),
        trc("an interval's end", "From"): tr(
            "The lower end of the difference's {sure} confidence interval.", sure=sure
        ),
        trc("an interval's end", "To"): tr(
            "The upper end of the difference's {sure} confidence interval.", sure=sure
        ),
        "p": tr("How often two equally good algorithms would show a gap at least this large."),
        tr("Adjusted p"): tr("The same, allowing for all the tests in this table by Holm's method."),
        tr("Runs"): tr("How many have ended."),
        tr("Metric"): "",
        tr("Failure"): tr("Why the cell failed."),
    }
    rows: list[list[Value]] = []
    for cell in comparison.cells:
        gap = cell.difference
        tested = (gap.mean, *gap.interval(level), gap.p_value, cell.adjusted_p) if gap else (None,) * 5
        verdict = tr("failed") if cell.failure else VERDICTS.get(cell.verdict or "")
        own = (cell.data, experiment.names[cell.column], _known(cell.mean), _known(cell.deviation), verdict)
        reason = cell.failure.reason if cell.failure else None
        rows.append([*own, *tested, len(cell.runs), axis_title(comparison.measure), reason])
    caption = tr(
        "Each cell against the baseline. Where the {sure} interval takes in 0, either may be the better.",
        sure=sure,
    )
    return TableView(
        tr("Differences"), [*hints], rows, {k: v for k, v in hints.items() if v}, caption=caption
    )


def every_fold(comparison: Comparison) -> TableView:
    experiment = comparison.experiment
    measures = [
        comparison.as_shown(m)
        for m in MEASURES.values()
        if any(m.suits(each.is_nominal) for each in experiment.subjects)
    ]
    # Without an outcome, its figures are the averages.
    measures = [m for m in measures if set(m.about) != {None}]
    rows: list[tuple[Value, ...]] = []
    for cell in comparison.cells:
        own = (cell.data, experiment.names[cell.column])
        names = [*SIZES, *(comparison.key_of(measure, cell.row) for measure in measures)]
        for run in cell.runs:
            figures = np.array([run.values(name) for name in names]).T
            folds = np.where(np.isnan(figures), None, figures).tolist()  # type: ignore[call-overload]
            rows += [(*own, run.seed, number, *values) for number, values in enumerate(folds, 1)]
    headers = [
        tr("Data set"),
        tr("Algorithm"),
        tr("Seed"),
        tr("Fold"),
        tr("Training instances"),
        tr("Test instances"),
    ]
    hints = {axis_title(measure): f"{measure.title}: {measure.meaning}." for measure in measures}
    caption = (
        tr("Every figure of every split, to take to other software.")
        if is_split(experiment)
        else tr("Every figure of every fold, to take to other software.")
    )
    return TableView(tr("Every fold"), [*headers, *hints], rows, hints, caption=caption)


def box_plots(comparison: Comparison, row: int) -> BoxPlotsView:
    experiment, cells = comparison.experiment, comparison.cells_of(row)
    spreads = [
        spread_of(cell.column, np.arange(len(cell.defined)), cell.defined, np.ones(len(cell.defined)))
        for cell in cells
        if np.isfinite(cell.mean)
    ]
    metric, data = comparison.measure.in_sentence, quoted(experiment.titles[row])
    caption = (
        tr(
            "The {metric} of each split on {data}. A box holds the middle half, and whiskers reach the "
            "furthest figures within 1.5 box lengths. Boxes may overlap though a difference is "
            "significant, because the test compares the algorithms split by split.",
            metric=metric,
            data=data,
        )
        if is_split(experiment)
        else tr(
            "The {metric} of each fold on {data}. A box holds the middle half, and whiskers reach the "
            "furthest figures within 1.5 box lengths. Boxes may overlap though a difference is "
            "significant, because the test compares the algorithms fold by fold.",
            metric=metric,
            data=data,
        )
    )
    title, verdicts = tr("Box plots: {title}", title=experiment.titles[row]), [cell.verdict for cell in cells]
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
    caption = trn(
        "On each data set the best {metric} gets rank 1, however small its lead. These are the "
        "averages over {n} data set.",
        "On each data set the best {metric} gets rank 1, however small its lead. These are the "
        "averages over {n} data sets.",
        len(rows),
        metric=comparison.measure.in_sentence,
    )
    if len(rows) > 1:
        least = critical_difference(len(columns), len(rows), comparison.significance)
        behind = [name for name, n in zip(names, order, strict=True) if averages[n] - averages.min() > least]
        level, leader = level_text(comparison.significance), names[0]
        if behind:
            caption += " " + trn(
                "Two averages must be {least:.2f} apart to differ at the {level} level (Nemenyi's test), so "
                "{names} is clearly behind {leader}.",
                "Two averages must be {least:.2f} apart to differ at the {level} level (Nemenyi's test), so "
                "{names} are clearly behind {leader}.",
                len(behind),
                least=least,
                level=level,
                names=listed(behind),
                leader=leader,
            )
        else:
            caption += " " + tr(
                "Two averages must be {least:.2f} apart to differ at the {level} level (Nemenyi's test), so "
                "none is clearly behind {leader}.",
                least=least,
                level=level,
                leader=leader,
            )
    if len(rows) < _FEW_DATA_SETS:
        caption += " " + tr(
            "It takes about ten unrelated data sets to say which algorithm is better in general."
        )
    left_out = [title for n, title in enumerate(experiment.titles) if n not in rows]
    if left_out := left_out + [name for n, name in enumerate(experiment.names) if n not in columns]:
        caption += " " + tr("Left out for lack of figures: {left_out}.", left_out=listed(left_out))
    return BarsView(
        tr("Average ranks"), tr("Average rank (1 is the best)"), names, averages[order], caption=caption
    )


def _known(value: float) -> float | None:
    return value if value == value else None
