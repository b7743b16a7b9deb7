"""Multinomial naive Bayes straight on text."""

from dataclasses import replace
from typing import Any

import numpy as np

from workbench.algorithms.filters.text.cutting import WordCutter
from workbench.algorithms.filters.text.string_to_word_vector import StringToWordVector
from workbench.algorithms.filters.text.vocabulary import count_words
from workbench.algorithms.numerics import softmax
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Capabilities, Dataset, Kind, Number, Progress, Schema, Scheme, Switch, View
from workbench.plugins.capabilities import TABULAR
from workbench.storage.stored import Stored

from .evidence import bayes_evidence
from .priors import BayesLearner, log_priors
from .word_model import WordModel
from .words import NaiveBayesMultinomial, by_class


class Counting(Stored, stored_as="NaiveBayesMultinomialText.Counting"):
    """How texts become numbers. With a `length` above 0, each row is scaled to it, by this `power`."""

    tokenizer: Scheme
    lower_case: bool
    cuts_unspaced: bool
    stemmer: str
    stop_words: tuple[str, ...]
    counts_repeats: bool
    length: float
    power: float

    def counts(self, data: Dataset, words: tuple[str, ...] = ()) -> tuple[tuple[str, ...], Any]:
        """Of these words, or of all that occur and are no stop words."""
        cutter = WordCutter(
            self.tokenizer, self.lower_case, self.cuts_unspaced, self.stemmer, self.stop_words
        )
        found, counts = count_words(data, _texts(data.schema), cutter, words)
        stop_words = set(self.stop_words)
        kept = [place for place, word in enumerate(found) if word.lower() not in stop_words]
        counts = counts[:, kept] if self.counts_repeats else counts[:, kept].sign()
        if self.length:
            lengths = counts.power(self.power).sum(axis=1) ** (1 / self.power)
            counts.data *= self.length / np.repeat(lengths, np.diff(counts.indptr))
        return tuple(found[place] for place in kept), counts


class TextModel(WordModel, stored_as="NaiveBayesMultinomialText"):
    counting: Counting
    vocabulary: tuple[str, ...]

    def check(self) -> None:
        if self.counts.shape != (len(self.priors), len(self.vocabulary)):
            raise ValueError("the counts do not match the words")

    @property
    def words(self) -> list[str]:
        return list(self.vocabulary)

    def predict(self, data: Dataset) -> Array:
        scores = np.tile(log_priors(self.priors), (len(data), 1))
        if self.vocabulary:
            scores += self.counting.counts(data, self.vocabulary)[1] @ np.log(self.chances).T
        return softmax(scores)

    def explain(self, row: Dataset) -> list[View]:
        if not self.vocabulary:
            return []
        counts = self.counting.counts(row, self.vocabulary)[1]
        logs = counts.data[:, None] * np.log(self.chances[:, counts.indices]).T
        return bayes_evidence(row, self.priors, logs, [self.vocabulary[place] for place in counts.indices])

    def describe(self) -> str:
        if not self.vocabulary:
            return (
                "Dictionary size: 0\n\nNo text attribute has a common word, so it goes by the classes' sizes."
            )
        return f"Dictionary size: {len(self.vocabulary)}\n\n{super().describe()}"


class NaiveBayesMultinomialText(BayesLearner):
    name = "weka.classifiers.bayes.NaiveBayesMultinomialText"
    summary = tr("Naive Bayes on the words of text attributes, with no filter needed. It reads nothing else.")
    paper = NaiveBayesMultinomial.paper
    capabilities = Capabilities([Kind.STRING, *TABULAR], [Kind.NOMINAL])
    weka_defaults = {"-P": "0"}

    counts = Switch(
        "-W",
        False,
        tr("Count words"),
        tr("Give how often a word occurs, instead of 1 if it does."),
        weka="useWordFrequencies",
    )
    fewest_uses = Number(
        "-M",
        3.0,
        tr("Fewest uses"),
        tr("Keep a word only if its count in a class, plus 1, reaches this."),
        low=0,
        weka="minWordFrequency",
    )
    lower_case = Switch(
        "-lowercase",
        False,
        StringToWordVector.lower_case.label,
        StringToWordVector.lower_case.help,
        weka="lowercaseTokens",
    )
    stop_words = StringToWordVector.stop_words
    stemmer = StringToWordVector.stemmer
    tokenizer = StringToWordVector.tokenizer
    normalize = Switch(
        "-normalize",
        False,
        tr("Make lengths equal"),
        tr("Scale each text's counts, so that long texts do not outweigh short ones."),
        advanced=True,
        weka="normalizeDocLength",
    )
    length = Number(
        "-norm", 1.0, tr("Length"), tr("What each text is scaled to."),
        above=0, high=1e9, advanced=True, only_if=lambda learner: learner.normalize, weka="norm",
    )  # fmt: skip
    power = Number(
        "-lnorm", 2.0, tr("Power of the length"), tr("1 adds the counts up, and 2 their squares."),
        low=0.1, high=20, advanced=True, only_if=lambda learner: learner.normalize, weka="LNorm",
    )  # fmt: skip
    keeps_unspaced = StringToWordVector.keeps_unspaced
    prunes_by_class = Switch(
        "-prune-by-class",
        False,
        tr("Forget rare words by class"),
        tr("As Weka does. It favours a class that has little text."),
        advanced=True,
    )

    def as_in_weka(self, schema: Schema) -> dict[str, bool]:
        return {"keeps_unspaced": True, "prunes_by_class": True}

    def fit(self, data: Dataset, progress: Progress) -> TextModel:
        data = data.without_weightless()
        shared = ("stop_words", "stemmer", "tokenizer", "lower_case", "keeps_unspaced")
        cutting = StringToWordVector(**{name: getattr(self, name) for name in shared})
        cutter, stop_words, _ = cutting.cutter_for(data, _texts(data.schema))
        counting = Counting(
            **vars(replace(cutter, stop_words=tuple(sorted(stop_words)))),
            counts_repeats=self.counts,
            length=self.length * self.normalize,
            power=self.power,
        )
        words, values = counting.counts(data)
        progress(0.9)
        counts = by_class(values, data)
        common = counts + 1 >= self.fewest_uses
        kept = np.flatnonzero(common.any(axis=0))
        counts, common, outcomes = counts[:, kept], common[:, kept], len(kept)
        totals = counts.sum(axis=1, keepdims=True)
        if self.prunes_by_class:
            counts, outcomes = counts * common, 0
            totals = np.maximum((counts + common).sum(axis=1, keepdims=True), 1)
        progress(1)
        vocabulary = tuple(words[place] for place in kept)
        return TextModel(
            data.schema, self.priors_of(data), counts, totals, 1.0, outcomes, counting, vocabulary
        )


def _texts(schema: Schema) -> tuple[str, ...]:
    return tuple(schema.names[index] for index in schema.inputs if schema[index].kind is Kind.STRING)
