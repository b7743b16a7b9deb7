"""Turn text into an attribute per word."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Attributes,
    Choice,
    Dataset,
    Filter,
    FittedFilter,
    Integer,
    Kind,
    Objection,
    Progress,
    Schema,
    Scheme,
    SchemeOption,
    Switch,
    Text,
    WorkbenchError,
)
from workbench.plugins.ranges import ALL, by_name, pick
from workbench.plugins.words import join_words
from workbench.wording import listed

from .cutting import WordCutter
from .languages import (
    GUESSED,
    NONE,
    STEMMED,
    WITH_STOP_WORDS,
    Language,
    Stemmer,
    choices,
    language_of,
    stop_words_of,
)
from .tokenizers import WordTokenizer
from .vocabulary import attribute_names, commonest, count_words
from .word_vectors import WordVectors, row_lengths

_SAMPLE_TEXTS, _SAMPLE_LENGTH = 300, 500


class StringToWordVector(Filter):
    name = "weka.filters.unsupervised.attribute.StringToWordVector"
    group = "Text"
    summary = tr("Turns text into an attribute for each common word, so that any learner can use it.")
    paper = "Salton and Buckley (1988), Term-weighting approaches in automatic text retrieval."
    weka_defaults = {"-prune-rate": "-1.0"}

    attributes = Attributes(
        "-R",
        ALL,
        tr("Attributes"),
        tr("The text attributes, whose words are counted together."),
        weka="attributeIndices",
    )
    words_to_keep = Integer(
        "-W",
        1000,
        tr("Words to keep"),
        tr("How many of each class's commonest words to keep. Ties stay too."),
        low=1,
        weka="wordsToKeep",
    )
    counts = Switch(
        "-C",
        False,
        tr("Count words"),
        tr("Give how often a word occurs, instead of 1 if it does."),
        weka="outputWordCounts",
    )
    logarithm = Switch(
        "-T",
        False,
        tr("Damp counts (TF)"),
        tr("Use log(1 + count), so that repeats matter less."),
        weka="TFTransform",
    )
    favour_rare = Switch(
        "-I",
        False,
        tr("Favour rare words (IDF)"),
        tr("Multiply by log(all texts / texts with the word). With counts, this is TF-IDF."),
        weka="IDFTransform",
    )
    lower_case = Switch(
        "-L",
        False,
        tr("Lower case"),
        tr("Treat 'Free', 'FREE' and 'free' as one word."),
        weka="lowerCaseTokens",
    )
    stop_words = Language(
        "-stopwords-handler",
        NONE,
        tr("Stop words"),
        tr("Leave out words that say little, such as 'the' and 'of'."),
        choices(WITH_STOP_WORDS),
        weka="stopwordsHandler",
    )
    stemmer = Stemmer(
        "-stemmer",
        NONE,
        tr("Stemmer"),
        tr("Cut words down to their stems, so that 'walks' and 'walked' are one word."),
        choices(STEMMED),
        weka="stemmer",
    )
    tokenizer = SchemeOption(
        "-tokenizer",
        "WordTokenizer",
        tr("Cut text into"),
        tr("Single words, or runs (n-grams) of words or characters."),
        kind="tokenizer",
        weka="tokenizer",
    )
    more_stop_words = Text(
        "-stopwords",
        "",
        tr("More stop words"),
        tr("Your own words to leave out, with commas between."),
        advanced=True,
    )
    fewest_uses = Integer(
        "-M",
        1,
        tr("Fewest uses"),
        tr("Keep a word only if it occurs this often in a class."),
        low=1,
        advanced=True,
        weka="minTermFreq",
    )
    ignore_class = Switch(
        "-O",
        False,
        tr("Ignore the class"),
        tr("Choose the commonest words of all texts together."),
        advanced=True,
        weka="doNotOperateOnPerClassBasis",
    )
    lengths = Choice(
        "-N",
        "as they are",
        tr("Text lengths"),
        tr("Scale every instance to the average length, so that long texts do not outweigh short ones."),
        {"as they are": "0", "made equal": "1"},
        advanced=True,
        weka="normalizeDocLength",
    )
    prefix = Text(
        "-P",
        "",
        tr("Name prefix"),
        tr("Put before each word in the attributes' names."),
        advanced=True,
        weka="attributeNamePrefix",
    )
    invert = Switch(
        "-V",
        False,
        tr("Use the others"),
        tr("Use the text attributes not picked."),
        advanced=True,
        weka="invertSelection",
    )

    keeps_unspaced = Switch(
        "-keep-unspaced",
        False,
        tr("Leave text without spaces whole"),
        tr("As Weka does. Otherwise Chinese, Japanese and Thai are cut into characters and pairs of them."),
        advanced=True,
    )

    def as_in_weka(self, schema: Schema) -> dict[str, bool]:
        return {"keeps_unspaced": True}

    def uses_class(self, schema: Schema) -> bool:
        return not self.ignore_class and schema.class_index is not None and schema.class_attribute.is_nominal

    def objection(self, schema: Schema) -> Objection | None:
        return self.text_objection(schema, self.title())

    def text_objection(self, schema: Schema, title: str) -> Objection | None:
        if self._picked(schema, Kind.STRING):
            return None
        reason = tr("{title} needs a text (string) attribute that is not the class.", title=title)
        if not (nominal := self._picked(schema, Kind.NOMINAL)):
            return Objection(reason, tr("Pick one, or open data that has text."))
        wordiest = max(nominal, key=lambda name: sum(map(len, schema[name].labels)))
        advice = tr("If {name} holds text, convert it with NominalToString first.", name=listed([wordiest]))
        return Objection(reason, advice, join_words(["NominalToString", "-C", by_name([wordiest])]))

    def _picked(self, schema: Schema, kind: Kind) -> tuple[str, ...]:
        picked = set(pick(self.attributes, schema))
        return tuple(
            schema.names[j] for j in schema.inputs if schema[j].kind is kind and (j in picked) != self.invert
        )

    def fit(self, data: Dataset, progress: Progress) -> FittedFilter:
        return self.apply(data, progress)[0]

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        sources = self._picked(data.schema, Kind.STRING)
        cutter, stop_words, language = self.cutter_for(data, sources)
        stemmer, early = cutter.stemmer, cutter.stop_words
        words, counts = count_words(data, sources, cutter)
        progress(0.8)
        groups = self._groups(data)
        known = groups >= 0
        allowed = np.array([bool(early) or word.lower() not in stop_words for word in words], dtype=bool)
        kept = commonest(counts[known], groups[known], allowed, self.words_to_keep, self.fewest_uses)
        if not len(kept):
            raise WorkbenchError(
                tr("No word is left to count in {sources}.", sources=listed(sources)),
                tr("Check that there is text, and that Fewest uses and Stop words do not rule it all out."),
            )
        words, counts = tuple(words[column] for column in kept), counts[:, kept]
        rarity = np.log(known.sum() / counts[known].sign().sum(axis=0))
        names = attribute_names([self.prefix + word for word in words], set(data.schema.names) - set(sources))
        factors = rarity if self.favour_rare else np.ones(len(words))
        fitted = WordVectors(
            sources, self.tokenizer, self.lower_case, words, names, self.counts, self.logarithm, factors
        )
        fitted = replace(
            fitted, cuts_unspaced=cutter.cuts_unspaced, stemmer=stemmer, stop_words=early, language=language
        )
        if self.lengths == "made equal":
            fitted = replace(fitted, length=float(row_lengths(fitted.values(counts)).mean()))
        return fitted, fitted.with_counts(data, counts)

    def cutter_for(self, data: Dataset, sources: tuple[str, ...]) -> tuple[WordCutter, set[str], str]:
        """With the stop words, which only a cutter that stems drops itself, and the guessed language."""
        language = self._language(data, sources)
        stemmer = self.stemmer if self.stemmer != GUESSED else language if language in STEMMED else NONE
        stop_words = self._stop_words(language)
        early = () if stemmer == NONE else tuple(sorted(stop_words))
        cutter = WordCutter(self.tokenizer, self.lower_case, not self.keeps_unspaced, stemmer, early)
        return cutter, stop_words, language

    def _groups(self, data: Dataset) -> Array:
        """The class whose words each row counts towards. As in Weka, a row without one has no say."""
        if self.uses_class(data.schema) and (data.class_values >= 0).any():
            return data.class_values
        return np.zeros(len(data), dtype=np.intp)

    def _language(self, data: Dataset, sources: tuple[str, ...]) -> str:
        if GUESSED not in (self.stop_words, self.stemmer):
            return NONE
        cut = WordCutter(Scheme.of(WordTokenizer.name), True, True).build()
        step = max(1, len(data) // _SAMPLE_TEXTS)
        texts = (text for name in sources for text in data.column(name)[::step] if text)
        return language_of([word for text in texts for word in cut(text[:_SAMPLE_LENGTH])])

    def _stop_words(self, language: str) -> set[str]:
        own = {word.strip().lower() for word in self.more_stop_words.split(",")}
        return own | stop_words_of(language if self.stop_words == GUESSED else self.stop_words)
