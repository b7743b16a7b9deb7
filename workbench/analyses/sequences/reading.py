"""What a decoding or a classification of sequences means, in a few plain sentences."""

import numpy as np

from workbench.analyses.reading import Figure, Reading, close_percent, percent
from workbench.data import Note
from workbench.language import localised, tr, translatable, translated, trn
from workbench.models.sequences.sources import Source
from workbench.plugins.markov_tables import MarkovTables
from workbench.wording import listed, quoted, roughly

from .classes import Classified
from .decoding import Decoded, StateCounts

_FEW_SEQUENCES = 30
_READ_AS = {
    "letters": translatable("letter by letter"),
    "words": translatable("word by word"),
    "series": translatable("as numbers"),
    "numbers": translatable("as numbers"),
    "symbols": translatable("as symbols"),
}


def source_sentence(source: Source) -> str:
    sequences, reading = source.sequences, source.layout.reading
    steps = trn("{n} step", "{n} steps", len(sequences.values))
    return trn(
        "{n} sequence with {steps} of {columns}, read {way}",
        "{n} sequences with {steps} of {columns}, read {way}",
        len(sequences),
        steps=steps,
        columns=listed(source.layout.observed, 3),
        way=translated(_READ_AS.get(reading, reading)),
    )


def read_decoded(result: Decoded) -> Reading:
    tables, steps, agreement = result.model.tables, len(result.sequences.values), result.agreement
    if not steps:
        text = tr("There is no sequence to decode. Type some in, or make some up under Use.")
        return Reading(
            trn("A model with {n} hidden state", "A model with {n} hidden states", len(tables.states)),
            "",
            text,
            (),
            result.notes,
        )
    changes = np.count_nonzero(np.delete(np.diff(result.decoding.path), result.sequences.starts[1:] - 1))
    sentences = [
        trn(
            "In {sequences}, the likeliest path changes state {n} time.",
            "In {sequences}, the likeliest path changes state {n} times.",
            int(changes),
            sequences=source_sentence(result.source),
        )
    ]
    if len(tables.states) in (2, 3):
        sentences += (_character(tables, state) for state in range(len(tables.states)))
    figures = [
        Figure(
            translatable("Log-likelihood"),
            localised(f"{result.log_likelihood:,.2f}"),
            "",
            tr(
                "The logarithm of the chance that the model gives these sequences: {log_likelihood} per "
                "step. Higher is better, between models of the same sequences.",
                log_likelihood=roughly(result.log_likelihood / steps),
            ),
        )
    ]
    if result.scheme.build().learns:
        explanation = tr(
            "The misfit, plus a penalty for each of the {parameter_count:,} numbers that were learned. "
            "Lower is better, and more states do not always lower it.",
            parameter_count=tables.parameter_count,
        )
        figures.append(Figure(translatable("BIC"), localised(f"{result.bic:,.1f}"), "", explanation))
    if agreement is None:
        return Reading(
            trn(
                "The likeliest path through {n} hidden state",
                "The likeliest path through {n} hidden states",
                len(tables.states),
            ),
            figures[0].value,
            " ".join(sentences),
            (*figures,),
            result.notes,
        )
    guessing, right = percent(round(100 * agreement.commonest, 1)), []
    for name, share, how in (
        (
            translatable("Filtering right"),
            agreement.filtered,
            tr("the likeliest state given the steps so far"),
        ),
        (
            translatable("Smoothing right"),
            agreement.smoothed,
            tr("the likeliest state given the whole sequence"),
        ),
        (translatable("Viterbi right"), agreement.path, tr("the state on the likeliest whole path")),
    ):
        value = percent(round(100 * share, 1))
        explanation = tr(
            "At {value} of the steps, {how} is the true one. Always naming the commonest gets {guessing}.",
            value=value,
            how=how,
            guessing=guessing,
        )
        right.append(Figure(name, value, guessing, explanation))
    if not agreement.is_by_name and result.sequences.states is not None:
        pairs = zip(result.sequences.states.attribute.labels, agreement.states, strict=True)
        paired = [
            tr("{state} as {label}", state=quoted(tables.states[state]), label=quoted(label))
            for label, state in pairs
            if state >= 0
        ]
        sentences.append(
            tr(
                "The model never saw the true states; the scores count {pairs}…",
                pairs=", ".join(paired[:4]),
            )
            if len(paired) > 4
            else tr(
                "The model never saw the true states; the scores count {pairs}.",
                pairs=", ".join(paired[:4]),
            )
        )
    headline = tr("The likeliest path is right at {value} of the steps", value=right[-1].value)
    return Reading(
        headline, right[-1].value, " ".join(sentences), (*right, *figures), result.notes, tr("guessing")
    )


def read_classified(result: Classified) -> Reading:
    score, guessing, notes = (
        close_percent(result.accuracy),
        close_percent(result.baseline),
        list(result.notes),
    )
    text = tr(
        "There are {source_sentence}. Each class got its own model, and each sequence went to the "
        "class that makes it likeliest, by models that had not seen it ({test}).",
        source_sentence=source_sentence(result.source),
        test=result.test.description(),
    )
    if result.accuracy <= result.baseline:
        notes.insert(0, Note(tr("This is no better than always naming the commonest class."), warning=True))
    if result.tested < _FEW_SEQUENCES:
        notes.append(
            Note(
                tr(
                    "With only {tested} sequences, the score could be far off by chance.",
                    tested=result.tested,
                ),
                True,
            )
        )
    right = tr("{trace:,} of {tested:,}", trace=result.confusion.trace(), tested=result.tested)
    figures = (
        Figure(
            translatable("Accuracy"),
            score,
            guessing,
            tr(
                "{right} sequences got their class. Naming the commonest gets {guessing}.",
                right=right,
                guessing=guessing,
            ),
        ),
        Figure(
            translatable("Sequences right"),
            right,
            "",
            tr("Each sequence with a class is tested once, as a whole."),
        ),
    )
    return Reading(
        tr(
            "{title} got {score} of the sequences right for {target}",
            title=result.scheme.title,
            score=score,
            target=quoted(result.target.name),
        ),
        score,
        text,
        figures,
        (*notes,),
        tr("guessing"),
    )


def counts_sentence(counts: StateCounts) -> str:
    text = trn("BIC is lowest with {n} state.", "BIC is lowest with {n} states.", counts.best)
    return text + " " + tr("That is the most tried, so try more.") if counts.best == len(counts.bic) else text


def _character(tables: MarkovTables, state: int) -> str:
    outputs, name = tables.outputs[state], quoted(tables.states[state])
    if not tables.is_discrete:
        return tr(
            "In {name}, {column} is about {output}.",
            name=name,
            column=quoted(tables.columns[0]),
            output=roughly(outputs[0]),
        )
    return tr(
        "{name} gives {symbol} most ({share:.0%}).",
        name=name,
        symbol=quoted(tables.symbols[outputs.argmax()]),
        share=outputs.max(),
    )
