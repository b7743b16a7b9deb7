"""What an experiment means, and what it does not."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from workbench.analyses.reading import Reading
from workbench.data import Note
from workbench.wording import counted, listed, quoted

from .comparison import Cell, Comparison
from .significance import critical_difference
from .words import in_sentence, level_text, method_text, part_name, score

_ENOUGH_RUNS = 10
_MOST_NOTES = 6


def read_comparison(comparison: Comparison) -> Reading:
    experiment, measure = comparison.experiment, comparison.measure
    rows = sorted({cell.row for cell in comparison.cells if math.isfinite(cell.mean)})
    if not rows:
        has_run = any(cell.runs or cell.failure for cell in comparison.cells)
        headline = f"There is no {in_sentence(measure)} to compare" if has_run else "Nothing has run yet"
        sentences = [
            f"The experiment is {method_text(experiment)}. Every algorithm gets the same {part_name(experiment)}s."
        ]
    else:
        headline, sentences = _on_one(comparison, rows[0]) if len(rows) == 1 else _on_several(comparison)
        sentences += _against_baseline(comparison)
        if any(len(cell.runs) < experiment.runs and not cell.failure for cell in comparison.cells):
            headline += " so far"
    notes = (*_cautions(comparison), *_of_runs(comparison))
    size = f"{len(experiment.subjects)} × {len(experiment.schemes)}"
    return Reading(headline, size, " ".join(sentences), (), notes)


def _on_one(comparison: Comparison, row: int) -> tuple[str, list[str]]:
    measure, names = comparison.measure, comparison.experiment.names
    cells = [cell for cell in comparison.cells_of(row) if math.isfinite(cell.mean)]
    best, *others = sorted(cells, key=lambda cell: cell.mean, reverse=not measure.lower_is_better)
    name, value, metric = names[best.column], score(best.mean, measure), in_sentence(measure)
    if not others:
        return f"{name} scores {value}", [f"That is its mean {metric} on {quoted(best.data)}."]
    differences = [comparison.difference(best, other) for other in others]
    close = [
        names[other.column]
        for other, difference in zip(others, differences, strict=True)
        if difference is None or difference.p_value > comparison.significance
    ]
    text = f"On {quoted(best.data)}, {name} has the best mean {metric}, {value}"
    if not close:
        return f"{name} is ahead, with {value}", [
            f"{text}, and is significantly better than each of the others."
        ]
    return "No clear winner", [f"{text}, but this experiment cannot tell it apart from {listed(close)}."]


def _on_several(comparison: Comparison) -> tuple[str, list[str]]:
    rows, columns, ranks = comparison.ranking
    if len(rows) < 2 or len(columns) < 2:
        return f"Mean {in_sentence(comparison.measure)} on each data set", []
    averages = ranks.mean(axis=0)
    leaders = [comparison.experiment.names[columns[n]] for n in np.flatnonzero(averages == averages.min())]
    headline = f"{leaders[0]} ranks first on average" if len(leaders) == 1 else "First place is shared"
    least = critical_difference(len(columns), len(rows), comparison.significance)
    is_clear = np.sort(averages)[1] - averages.min() > least
    return headline, [
        f"By {in_sentence(comparison.measure)} on {counted(len(rows), 'data set')}, {listed(leaders)} "
        f"{'has' if len(leaders) == 1 else 'have'} the best average rank, {averages.min():.2f} of {len(columns)}. "
        + (
            "That lead is more than chance."
            if is_clear
            else "The lead could be chance, and other data may differ."
        )
    ]


def _against_baseline(comparison: Comparison) -> list[str]:
    verdicts = [cell.verdict for cell in comparison.cells if cell.difference]
    if not verdicts:
        return []
    better, worse, unclear = verdicts.count("better"), verdicts.count("worse"), verdicts.count("unclear")
    return [
        f"Against the baseline, {comparison.experiment.names[comparison.baseline]}, the table has "
        f"{counted(better, 'significant win')} (▲), {counted(worse, 'significant loss', 'significant losses')} (▼) "
        f"and {counted(unclear, 'difference')} too small to call."
        + " Too small to call does not mean equal: the data may be too few to show a real gap."
        * bool(unclear)
    ]


def _cautions(comparison: Comparison) -> Iterator[Note]:
    experiment, measure, level = comparison.experiment, comparison.measure, comparison.significance
    cells, part = comparison.cells, part_name(experiment)
    tested = [cell for cell in cells if cell.difference]
    if failed := [cell for cell in cells if cell.failure]:
        assert failed[0].failure
        more = f" {counted(len(failed) - 1, 'other cell')} failed too." * (len(failed) > 1)
        yield Note(f"{_named(comparison, failed[0])} failed. {failed[0].failure.reason}{more}", warning=True)
    if not any(cell.runs for cell in cells):
        return
    if left := sum(experiment.runs - len(cell.runs) for cell in cells if not cell.failure):
        text = f"{counted(left, 'run')} of {experiment.runs * len(cells):,} still to do, so figures and verdicts may change."
        yield Note(text, warning=True)
    if experiment.runs < _ENOUGH_RUNS and len(experiment.schemes) > 1:
        effect = "other seeds may give other verdicts" if tested else "there is little to test"
        yield Note(f"With only {counted(experiment.runs, 'run')}, {effect}. Ten are usual.", warning=True)
    if partly := [cell for cell in cells if 0 < len(cell.defined) < len(cell.values)]:
        first = partly[0]
        yield Note(
            f"The {in_sentence(measure)} of {_named(comparison, first)} is undefined in "
            f"{len(first.values) - len(first.defined):,} of {counted(len(first.values), part)}, which are left out"
            + f", and likewise in {counted(len(partly) - 1, 'other cell')}" * (len(partly) > 1)
            + ". The rest may not be typical.",
            warning=True,
        )
    if unsuited := [
        t
        for t, s in zip(experiment.titles, experiment.subjects, strict=True)
        if not measure.suits(s.is_nominal)
    ]:
        yield Note(
            f"{measure.title} does not apply to the class of {listed(unsuited, 3)}. "
            "The relative absolute error suits every class."
        )
    if measure.read is None:
        yield Note(
            "Times depend on the machine and on what else it was doing, so they differ from run to run."
        )
    if len(tested) > 1:
        yield Note(_on_many_tests(tested, level))
    if len(experiment.schemes) > 2 and tested:
        yield Note(
            "The best of many scores is partly luck, so expect the winner to do a little worse on new data."
        )


def _on_many_tests(tested: list[Cell], level: float) -> str:
    text = (
        f"This table makes {len(tested):,} tests at the {level_text(level)} level, "
        f"so luck alone could give about {len(tested) * level:.2g} false marks."
    )
    if marked := [cell for cell in tested if cell.verdict != "unclear"]:
        firm = sum(cell.adjusted_p <= level for cell in marked)
        text += f" Allowing for that (Holm's method), {firm:,} of {counted(len(marked), 'mark')} would stay."
    return text


def _of_runs(comparison: Comparison) -> list[Note]:
    """What the runs remarked, such as which steps were refitted."""
    places: dict[Note, dict[str, None]] = defaultdict(dict)
    for cell in comparison.cells:
        for note in {note: None for run in cell.runs for note in run.notes}:
            places[note][cell.data] = None
    several = len(comparison.experiment.subjects) > 1
    notes = [
        Note(f"{listed([*titles], 3)}: " * several + note.text, warning=note.warning)
        for note, titles in sorted(places.items(), key=lambda pair: not pair[0].warning)
    ]
    more = [Note(f"There are {counted(len(notes) - _MOST_NOTES, 'more note')} like these.")]
    return notes if len(notes) <= _MOST_NOTES + 1 else notes[:_MOST_NOTES] + more


def _named(comparison: Comparison, cell: Cell) -> str:
    return f"{comparison.experiment.names[cell.column]} on {quoted(cell.data)}"
