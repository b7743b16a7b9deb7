"""What a decoding or a classification of sequences means, in a few plain sentences."""

import numpy as np

from workbench.analyses.reading import Figure, Reading, percent
from workbench.data import Note
from workbench.models.sequences.sources import Source
from workbench.plugins.markov_tables import MarkovTables
from workbench.wording import counted, listed, quoted, readable

from .classes import Classified
from .decoding import Decoded, StateCounts

_FEW_SEQUENCES = 30
_READ_AS = {"letters": "letter by letter", "words": "word by word", "series": "as numbers"}


def source_sentence(source: Source) -> str:
    sequences, reading = source.sequences, source.layout.reading
    size = f"{counted(len(sequences), 'sequence')} with {counted(len(sequences.values), 'step')}"
    return f"{size} of {listed(source.layout.observed, 3)}, read {_READ_AS.get(reading, f'as {reading}')}"


def read_decoded(result: Decoded) -> Reading:
    tables, steps, agreement = result.model.tables, len(result.sequences.values), result.agreement
    states = counted(len(tables.states), "hidden state")
    if not steps:
        text = "There is no sequence to decode. Type some in, or make some up under Use."
        return Reading(f"A model with {states}", "", text, (), result.notes)
    changes = np.count_nonzero(np.delete(np.diff(result.decoding.path), result.sequences.starts[1:] - 1))
    sentences = [
        f"In {source_sentence(result.source)}, the likeliest path changes state {counted(int(changes), 'time')}."
    ]
    if len(tables.states) in (2, 3):
        sentences += (_character(tables, state) for state in range(len(tables.states)))
    figures = [
        Figure(
            "Log-likelihood",
            f"{result.log_likelihood:,.2f}",
            "",
            f"The logarithm of the chance that the model gives these sequences: {readable(result.log_likelihood / steps)} "
            "per step. Higher is better, between models of the same sequences.",
        )
    ]
    if result.scheme.build().learns:
        explanation = (
            f"The misfit, plus a penalty for each of the {tables.parameter_count:,} numbers that were learned. "
            "Lower is better, and more states do not always lower it."
        )
        figures.append(Figure("BIC", f"{result.bic:,.1f}", "", explanation))
    if agreement is None:
        return Reading(
            f"The likeliest path through {states}",
            figures[0].value,
            " ".join(sentences),
            (*figures,),
            result.notes,
        )
    guessing, right = percent(round(100 * agreement.commonest, 1)), []
    for name, share, how in (
        ("Filtering", agreement.filtered, "the likeliest state given the steps so far"),
        ("Smoothing", agreement.smoothed, "the likeliest state given the whole sequence"),
        ("Viterbi", agreement.path, "the state on the likeliest whole path"),
    ):
        value = percent(round(100 * share, 1))
        explanation = (
            f"At {value} of the steps, {how} is the true one. Always naming the commonest gets {guessing}."
        )
        right.append(Figure(f"{name} right", value, guessing, explanation))
    if not agreement.is_by_name and result.sequences.states is not None:
        pairs = zip(result.sequences.states.attribute.labels, agreement.states, strict=True)
        paired = [
            f"{quoted(tables.states[state])} as {quoted(label)}" for label, state in pairs if state >= 0
        ]
        more = "…" if len(paired) > 4 else "."
        sentences.append(
            f"The model never saw the true states; the scores count {', '.join(paired[:4])}{more}"
        )
    headline = f"The likeliest path is right at {right[-1].value} of the steps"
    return Reading(
        headline, right[-1].value, " ".join(sentences), (*right, *figures), result.notes, "Guessing"
    )


def read_classified(result: Classified) -> Reading:
    score, guessing, notes = percent(result.accuracy), percent(result.baseline), list(result.notes)
    text = (
        f"There are {source_sentence(result.source)}. Each class got its own model, and each sequence went to "
        f"the class that makes it likeliest, by models that had not seen it ({result.test})."
    )
    if result.accuracy <= result.baseline:
        notes.insert(0, Note("This is no better than always naming the commonest class.", warning=True))
    if result.tested < _FEW_SEQUENCES:
        notes.append(
            Note(f"With only {result.tested} sequences, the score could be far off by chance.", True)
        )
    right = f"{result.confusion.trace():,} of {result.tested:,}"
    figures = (
        Figure(
            "Accuracy",
            score,
            guessing,
            f"{right} sequences got their class. Naming the commonest gets {guessing}.",
        ),
        Figure("Sequences right", right, "", "Each sequence with a class is tested once, as a whole."),
    )
    return Reading(
        f"{result.scheme.title} got {score} of the sequences right",
        score,
        text,
        figures,
        (*notes,),
        "Guessing",
    )


def counts_sentence(counts: StateCounts) -> str:
    more = " That is the most tried, so try more." if counts.best == len(counts.bic) else ""
    return f"BIC is lowest with {counted(counts.best, 'state')}.{more}"


def _character(tables: MarkovTables, state: int) -> str:
    outputs, name = tables.outputs[state], quoted(tables.states[state])
    if not tables.is_discrete:
        return f"In {name}, {quoted(tables.columns[0])} is about {readable(outputs[0])}."
    return f"{name} gives {quoted(tables.symbols[outputs.argmax()])} most ({outputs.max():.0%})."
