"""What an experiment means, and what it does not."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from workbench.analyses.reading import Reading
from workbench.data import Note
from workbench.language import tr, trn
from workbench.wording import listed, quoted

from .comparison import Cell, Comparison
from .how_tested import testing_notes
from .significance import critical_difference
from .words import cell_name, is_split, level_text, method_text, parts_text, score

_ENOUGH_RUNS = 10
_MOST_NOTES = 6


def read_comparison(comparison: Comparison) -> Reading:
    experiment, measure = comparison.experiment, comparison.measure
    rows = sorted({cell.row for cell in comparison.cells if math.isfinite(cell.mean)})
    if not rows:
        has_run = any(cell.runs or cell.failure for cell in comparison.cells)
        headline = (
            tr("There is no {metric} to compare", metric=measure.in_sentence)
            if has_run
            else tr("Nothing has run yet")
        )
        sentences = [
            (
                tr(
                    "The experiment is {method}. Every algorithm gets the same splits.",
                    method=method_text(experiment),
                )
                if is_split(experiment)
                else tr(
                    "The experiment is {method}. Every algorithm gets the same folds.",
                    method=method_text(experiment),
                )
            )
        ]
    else:
        headline, sentences = _on_one(comparison, rows[0]) if len(rows) == 1 else _on_several(comparison)
        classes = dict.fromkeys(str(experiment.subjects[row].prepared.data.schema.class_name) for row in rows)
        headline = tr("{headline} for {classes}", headline=headline, classes=listed([*classes], 3))
        sentences += _against_baseline(comparison)
        if any(
            len(cell.runs) < experiment.runs_of(cell.row) and not cell.failure for cell in comparison.cells
        ):
            headline = tr("{headline} so far", headline=headline)
    notes = (*_cautions(comparison), *testing_notes(experiment), *_of_runs(comparison))
    size = f"{len(experiment.subjects)} × {len(experiment.schemes)}"
    return Reading(headline, size, " ".join(sentences), (), notes)


def _on_one(comparison: Comparison, row: int) -> tuple[str, list[str]]:
    measure, names = comparison.measure, comparison.experiment.names
    cells = [cell for cell in comparison.cells_of(row) if math.isfinite(cell.mean)]
    best, *others = sorted(cells, key=lambda cell: cell.mean, reverse=not measure.lower_is_better)
    name, value, metric = names[best.column], score(best.mean, measure), measure.in_sentence
    if not others:
        return tr("{name} scores {value}", name=name, value=value), [
            tr(
                "That is its {metric} on {data}, averaged over the splits.",
                metric=metric,
                data=quoted(best.data),
            )
        ]
    differences = [comparison.difference(best, other) for other in others]
    close = [
        names[other.column]
        for other, difference in zip(others, differences, strict=True)
        if difference is None or difference.p_value > comparison.significance
    ]
    data = quoted(best.data)
    if not close:
        return tr("{name} is ahead, with {value}", name=name, value=value), [
            tr(
                "On {data}, {name} has the best {metric} over the splits, {value}, and is significantly "
                "better than each of the others.",
                data=data,
                name=name,
                metric=metric,
                value=value,
            )
        ]
    return tr("No clear winner"), [
        tr(
            "On {data}, {name} has the best {metric} over the splits, {value}, but this experiment cannot "
            "tell it apart from {others}.",
            data=data,
            name=name,
            metric=metric,
            value=value,
            others=listed(close),
        )
    ]


def _on_several(comparison: Comparison) -> tuple[str, list[str]]:
    rows, columns, ranks = comparison.ranking
    if len(rows) < 2 or len(columns) < 2:
        return tr("The {metric} on each data set", metric=comparison.measure.in_sentence), []
    averages = ranks.mean(axis=0)
    leaders = [comparison.experiment.names[columns[n]] for n in np.flatnonzero(averages == averages.min())]
    headline = (
        tr("{leader} ranks first on average", leader=leaders[0])
        if len(leaders) == 1
        else tr("First place is shared")
    )
    least = critical_difference(len(columns), len(rows), comparison.significance)
    is_clear = np.sort(averages)[1] - averages.min() > least
    data_sets = trn("{n} data set", "{n} data sets", len(rows))
    return headline, [
        trn(
            "By {metric} on {data_sets}, {leaders} has the best average rank, {rank:.2f} of {count}.",
            "By {metric} on {data_sets}, {leaders} have the best average rank, {rank:.2f} of {count}.",
            len(leaders),
            metric=comparison.measure.in_sentence,
            data_sets=data_sets,
            leaders=listed(leaders),
            rank=averages.min(),
            count=len(columns),
        ),
        tr("That lead is more than chance.")
        if is_clear
        else tr("The lead could be chance, and other data may differ."),
    ]


def _against_baseline(comparison: Comparison) -> list[str]:
    verdicts = [cell.verdict for cell in comparison.cells if cell.difference]
    if not verdicts:
        return []
    better, worse, unclear = verdicts.count("better"), verdicts.count("worse"), verdicts.count("unclear")
    wins = trn("{n} significant win", "{n} significant wins", better)
    losses = trn("{n} significant loss", "{n} significant losses", worse)
    text = trn(
        "Against the baseline, {baseline}, the table has {wins} (▲), {losses} (▼) and {n} difference "
        "too small to call.",
        "Against the baseline, {baseline}, the table has {wins} (▲), {losses} (▼) and {n} "
        "differences too small to call.",
        unclear,
        baseline=comparison.experiment.names[comparison.baseline],
        wins=wins,
        losses=losses,
    )
    caution = tr("Too small to call does not mean equal: the data may be too few to show a real gap.")
    return [text, caution] if unclear else [text]


def _cautions(comparison: Comparison) -> Iterator[Note]:
    experiment, measure, level = comparison.experiment, comparison.measure, comparison.significance
    cells = comparison.cells
    tested = [cell for cell in cells if cell.difference]
    if failed := [cell for cell in cells if cell.failure]:
        assert failed[0].failure
        text = tr(
            "{cell} failed. {reason}", cell=cell_name(comparison, failed[0]), reason=failed[0].failure.reason
        )
        if len(failed) > 1:
            text += " " + trn("{n} other cell failed too.", "{n} other cells failed too.", len(failed) - 1)
        yield Note(text, warning=True)
    if not any(cell.runs for cell in cells):
        return
    if left := sum(experiment.runs_of(cell.row) - len(cell.runs) for cell in cells if not cell.failure):
        text = trn(
            "{n} run of {total:,} still to do, so figures and verdicts may change.",
            "{n} runs of {total:,} still to do, so figures and verdicts may change.",
            left,
            total=sum(experiment.runs_of(cell.row) for cell in cells),
        )
        yield Note(text, warning=True)
    is_fixed = experiment.test.is_seeded and not any(
        map(experiment.is_worth_repeating, range(len(experiment.subjects)))
    )
    if experiment.runs < _ENOUGH_RUNS and not is_fixed and len(experiment.schemes) > 1:
        yield Note(
            (
                trn(
                    "With only {n} run, other seeds may give other verdicts. Ten are usual.",
                    "With only {n} runs, other seeds may give other verdicts. Ten are usual.",
                    experiment.runs,
                )
                if tested
                else trn(
                    "With only {n} run, there is little to test. Ten are usual.",
                    "With only {n} runs, there is little to test. Ten are usual.",
                    experiment.runs,
                )
            ),
            warning=True,
        )
    if partly := [cell for cell in cells if 0 < len(cell.defined) < len(cell.values)]:
        first = partly[0]
        metric, cell, count = (
            measure.in_sentence,
            cell_name(comparison, first),
            len(first.values) - len(first.defined),
        )
        parts = parts_text(experiment, len(first.values))
        if len(partly) > 1:
            text = trn(
                "The {metric} of {cell} is undefined in {count:,} of {parts}, which are left out, and "
                "likewise in {n} other cell.",
                "The {metric} of {cell} is undefined in {count:,} of {parts}, which are left out, and "
                "likewise in {n} other cells.",
                len(partly) - 1,
                metric=metric,
                cell=cell,
                count=count,
                parts=parts,
            )
        else:
            text = tr(
                "The {metric} of {cell} is undefined in {count:,} of {parts}, which are left out.",
                metric=metric,
                cell=cell,
                count=count,
                parts=parts,
            )
        yield Note(text + " " + tr("The rest may not be typical."), warning=True)
    if unsuited := [
        t
        for t, s in zip(experiment.titles, experiment.subjects, strict=True)
        if not measure.suits(s.is_nominal)
    ]:
        yield Note(
            tr(
                "{title} does not apply to the class of {unsuited}. The relative absolute error suits "
                "every class.",
                title=measure.title,
                unsuited=listed(unsuited, 3),
            )
        )
    pairs = zip(experiment.titles, experiment.subjects, comparison.outcomes, strict=True)
    averaged = [title for title, subject, label in pairs if subject.is_nominal and label is None]
    if measure.classes == "outcome" and averaged:
        yield Note(_on_averages(comparison, averaged))
    if measure.read is None:
        yield Note(
            tr("Times depend on the machine and on what else it was doing, so they differ from run to run.")
        )
    if len(tested) > 1 and any(cell.verdict != "unclear" for cell in tested):
        yield Note(_on_many_tests(tested, level))
    if len(experiment.schemes) > 1 and tested:
        yield Note(
            tr("The best of several scores is partly luck, so the winner's is no estimate for new data.")
        )


def _on_averages(comparison: Comparison, titles: list[str]) -> str:
    subjects = zip(comparison.experiment.subjects, comparison.outcomes, strict=True)
    if any(subject.outcome != label for subject, label in subjects):
        text = tr("The runs on {data} kept only averages over the classes.", data=listed(titles, 3))
    else:
        text = tr(
            "On {data} this is an average over the classes. Choose the outcome that matters to see its own.",
            data=listed(titles, 3),
        )
    same = tr("Recall that is averaged by size equals accuracy.")
    return f"{text} {same}" if comparison.measure.name == "recall" else text


def _on_many_tests(tested: list[Cell], level: float) -> str:
    text = tr(
        "This table makes {count:,} tests at the {level} level, so luck alone could give about "
        "{marks:.2g} false marks.",
        count=len(tested),
        level=level_text(level),
        marks=len(tested) * level,
    )
    if marked := [cell for cell in tested if cell.verdict != "unclear"]:
        firm = sum(cell.adjusted_p <= level for cell in marked)
        text += " " + trn(
            "Allowing for that (Holm's method), {firm:,} of {n} mark would stay.",
            "Allowing for that (Holm's method), {firm:,} of {n} marks would stay.",
            len(marked),
            firm=firm,
        )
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
    more = [
        Note(
            trn(
                "There is {n} more note like these.",
                "There are {n} more notes like these.",
                len(notes) - _MOST_NOTES,
            )
        )
    ]
    return notes if len(notes) <= _MOST_NOTES + 1 else notes[:_MOST_NOTES] + more
