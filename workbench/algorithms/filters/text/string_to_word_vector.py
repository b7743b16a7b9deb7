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
    SchemeOption,
    Switch,
    Text,
    WorkbenchError,
)
from workbench.plugins.ranges import ALL, by_name, pick
from workbench.plugins.words import join_words
from workbench.wording import listed

from .vocabulary import attribute_names, commonest, count_words
from .word_vectors import WordVectors, row_lengths


class StopWordList(Choice):
    """Weka's handlers paste in. Its English list is called Rainbow."""

    def parse(self, text: str) -> str:
        handler = text.strip().removeprefix("weka.core.stopwords.").lower()
        # English on purpose: the Choice's values.
        return super().parse({"null": "none", "rainbow": "English"}.get(handler, text))


class StringToWordVector(Filter):
    name = "weka.filters.unsupervised.attribute.StringToWordVector"
    group = "Text"
    summary = tr("Turns text into an attribute for each common word, so that any learner can use it.")
    paper = "Salton and Buckley (1988), Term-weighting approaches in automatic text retrieval."
    weka_defaults = {"-prune-rate": "-1.0", "-stemmer": ["weka.core.stemmers.NullStemmer", "NullStemmer"]}

    attributes = Attributes(
        "-R", ALL, tr("Attributes"), tr("The text attributes, whose words are counted together.")
    )
    words_to_keep = Integer(
        "-W",
        1000,
        tr("Words to keep"),
        tr("How many of each class's commonest words to keep. Ties stay too."),
        low=1,
    )
    counts = Switch(
        "-C", False, tr("Count words"), tr("Give how often a word occurs, instead of 1 if it does.")
    )
    logarithm = Switch(
        "-T", False, tr("Damp counts (TF)"), tr("Use log(1 + count), so that repeats matter less.")
    )
    favour_rare = Switch(
        "-I",
        False,
        tr("Favour rare words (IDF)"),
        tr("Multiply by log(all texts / texts with the word). With counts, this is TF-IDF."),
    )
    lower_case = Switch("-L", False, tr("Lower case"), tr("Treat 'Free', 'FREE' and 'free' as one word."))
    stop_words = StopWordList(
        "-stopwords-handler",
        "none",
        tr("Stop words"),
        tr("Leave out words that say little, such as 'the' and 'of'."),
        {"none": "none", "English": "English"},  # English on purpose: the Choice's values.
    )
    tokenizer = SchemeOption(
        "-tokenizer",
        "WordTokenizer",
        tr("Cut text into"),
        tr("Single words, or runs (n-grams) of words or characters."),
        kind="tokenizer",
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
    )
    ignore_class = Switch(
        "-O",
        False,
        tr("Ignore the class"),
        tr("Choose the commonest words of all texts together."),
        advanced=True,
    )
    lengths = Choice(
        "-N",
        "as they are",
        tr("Text lengths"),
        tr("Scale every instance to the average length, so that long texts do not outweigh short ones."),
        {"as they are": "0", "made equal": "1"},
        advanced=True,
    )
    prefix = Text(
        "-P", "", tr("Name prefix"), tr("Put before each word in the attributes' names."), advanced=True
    )
    invert = Switch(
        "-V", False, tr("Use the others"), tr("Use the text attributes not picked."), advanced=True
    )

    def uses_class(self, schema: Schema) -> bool:
        return not self.ignore_class and schema.class_index is not None and schema.class_attribute.is_nominal

    def objection(self, schema: Schema) -> Objection | None:
        if self._picked(schema, Kind.STRING):
            return None
        reason = tr("StringToWordVector needs a text (string) attribute that is not the class.")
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
        words, counts = count_words(data, sources, self.tokenizer, self.lower_case)
        progress(0.8)
        groups, stop_words = self._groups(data), self._stop_words()
        known = groups >= 0
        allowed = np.array([word.lower() not in stop_words for word in words], dtype=bool)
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
        if self.lengths == "made equal":
            fitted = replace(fitted, length=float(row_lengths(fitted.values(counts)).mean()))
        return fitted, fitted.with_counts(data, counts)

    def _groups(self, data: Dataset) -> Array:
        """The class whose words each row counts towards. As in Weka, a row without one has no say."""
        if self.uses_class(data.schema) and (data.class_values >= 0).any():
            return data.class_values
        return np.zeros(len(data), dtype=np.intp)

    def _stop_words(self) -> set[str]:
        from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

        own = {word.strip().lower() for word in self.more_stop_words.split(",")}
        return own | ENGLISH_STOP_WORDS if self.stop_words == "English" else own
