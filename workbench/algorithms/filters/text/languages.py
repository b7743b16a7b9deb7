"""Stop words and stemmers, by language."""

from collections.abc import Callable, Iterable
from functools import cache

from workbench.language import translatable
from workbench.plugins import Choice

from . import lovins

NONE, GUESSED = translatable("none"), translatable("guess the language")
ENGLISH, PORTER = translatable("English"), translatable("English (Porter)")
LOVINS, ITERATED_LOVINS = translatable("English (Lovins)"), translatable("English (Lovins, repeated)")
_WITH_BOTH = (
    *(translatable("Arabic"), translatable("Catalan"), translatable("Czech"), translatable("Danish")),
    *(translatable("Dutch"), ENGLISH, translatable("Finnish"), translatable("French")),
    *(translatable("German"), translatable("Greek"), translatable("Hindi"), translatable("Hungarian")),
    *(translatable("Indonesian"), translatable("Italian"), translatable("Norwegian"), translatable("Polish")),
    *(translatable("Portuguese"), translatable("Romanian"), translatable("Russian"), translatable("Spanish")),
    *(translatable("Swedish"), translatable("Turkish")),
)
STEMMED = (*_WITH_BOTH, PORTER, LOVINS, ITERATED_LOVINS)
WITH_STOP_WORDS = (
    *_WITH_BOTH,
    *(translatable("Chinese"), translatable("Japanese"), translatable("Korean"), translatable("Ukrainian")),
)
# The lists have these words for "good", which are what tells one review from another.
_TELLING = {"bon", "bien", "bueno", "buena", "buenos", "buenas", "bom", "boa", "bem", "buono", "bene", "好"}
_TELLING |= {"хорошо", "dobrze", "dobře", "god", "bra", "hyvä", "jó"}
_LEAST_SHARE = 0.1


class Language(Choice):
    """Weka's classes paste in. Its English stop words are called Rainbow, and its usual stemmer is Porter's."""

    def parse(self, text: str) -> str:
        # English on purpose: the names of Weka's classes.
        name = text.strip().lower().removeprefix("weka.core.stopwords.").removeprefix("weka.core.stemmers.")
        known = {"null": NONE, "nullstemmer": NONE, "rainbow": ENGLISH, "snowballstemmer": PORTER}
        known |= {"lovinsstemmer": LOVINS, "iteratedlovinsstemmer": ITERATED_LOVINS}
        return super().parse(known.get(name, name.removeprefix("snowballstemmer -s ")))


class Stemmer(Language):
    def write(self, value: str, full: bool) -> list[str]:
        return [] if value == NONE == self.default else super().write(value, full)


def choices(languages: Iterable[str]) -> dict[str, str]:
    # English on purpose: the words of a scheme.
    words = {PORTER: "Porter", LOVINS: "Lovins", ITERATED_LOVINS: "IteratedLovins"}
    return {NONE: NONE, GUESSED: "guess"} | {n: words.get(n, n) for n in sorted(languages)}


@cache
def stop_words_of(language: str) -> frozenset[str]:
    if language == ENGLISH:
        from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

        return ENGLISH_STOP_WORDS
    if language not in WITH_STOP_WORDS:
        return frozenset()
    from stop_words import get_stop_words

    return frozenset(word.lower() for word in get_stop_words(language.lower())) - _TELLING


def language_of(words: list[str]) -> str:
    """The one whose stop words make up most of these, in lower case, or none if that is few."""
    shares = {name: sum(map(stop_words_of(name).__contains__, words)) for name in (ENGLISH, *WITH_STOP_WORDS)}
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] > _LEAST_SHARE * len(words) else NONE


def stemmer_of(language: str) -> Callable[[str], str]:
    """A new one each time, since it has state and folds run on threads."""
    if language in (LOVINS, ITERATED_LOVINS):
        return cache(lovins.stem if language == LOVINS else lovins.iterated_stem)
    import snowballstemmer

    return cache(snowballstemmer.stemmer("porter" if language == PORTER else language.lower()).stemWord)
