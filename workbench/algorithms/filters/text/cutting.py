"""From a text to the words that are counted."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from workbench.plugins import Scheme

from .languages import NONE, stemmer_of


@dataclass(frozen=True)
class WordCutter:
    """With a `stemmer`, words are in lower case, and `stop_words` go first, since a stem is on no list."""

    tokenizer: Scheme
    lower_case: bool
    cuts_unspaced: bool
    stemmer: str = NONE
    stop_words: tuple[str, ...] = ()

    def build(self) -> Callable[[str], Iterable[str]]:
        tokenizer = self.tokenizer.build()
        cut = tokenizer.tokens_in_any_script if self.cuts_unspaced else tokenizer.tokens
        if self.stemmer == NONE:
            return (lambda text: map(str.lower, cut(text))) if self.lower_case else cut
        stem, stop_words = stemmer_of(self.stemmer), set(self.stop_words)

        def stems(text: str) -> Iterator[str]:
            kept = (token for token in map(str.lower, cut(text)) if token not in stop_words)
            return filter(None, (" ".join(map(stem, token.split(" "))) for token in kept))

        return stems
