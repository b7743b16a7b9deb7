"""Ways to cut a text into the pieces that are counted."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from workbench.data.prose import UNSPACED_LETTERS
from workbench.language import tr
from workbench.plugins import Capabilities, Integer, Kind, Plugin, Text, WorkbenchError

LONGEST_RUN = 10
_SPELLED_OUT = {"\r": r"\r", "\n": r"\n", "\t": r"\t"}
_UNSPACED = re.compile(f"([{UNSPACED_LETTERS}]+)")
_WIDE_PUNCTUATION = re.compile(
    "[\u3000-\u3004\u3008-\u303f\u30fb\uff01-\uff0f\uff1a-\uff20\uff5b-\uff65“”‘’…—]"
)


class Characters(Text):
    """Tabs and line breaks are spelled out, so that a one-line field shows them."""

    def parse(self, text: str) -> str:
        for character, spelling in _SPELLED_OUT.items():
            text = text.replace(spelling, character)
        return text

    def text(self, value: str) -> str:
        return value.translate(str.maketrans(_SPELLED_OUT))

    def write(self, value: str, full: bool) -> list[str]:
        return [self.flag, value]


class Tokenizer(Plugin):
    kind = "tokenizer"
    group = "Text"
    capabilities = Capabilities(attributes=[Kind.STRING])

    def tokens(self, text: str) -> Iterable[str]:
        raise NotImplementedError

    def tokens_in_any_script(self, text: str) -> Iterable[str]:
        """Override it where `tokens` would take a sentence without spaces for one word."""
        return self.tokens(text)


class _Words(Tokenizer):
    def tokens_in_any_script(self, text: str) -> Iterable[str]:
        """Most words of such scripts have one or two characters, so each character and each pair counts."""
        if not _UNSPACED.search(text):
            yield from self.tokens(text)
            return
        for place, part in enumerate(_UNSPACED.split(_WIDE_PUNCTUATION.sub(" ", text))):
            yield from [*part, *map(str.__add__, part, part[1:])] if place % 2 else self.tokens(part)


class WordTokenizer(_Words):
    name = "weka.core.tokenizers.WordTokenizer"
    summary = tr("Cuts text into single words, at spaces and punctuation.")
    recommended = True

    delimiters = Characters(
        "-delimiters",
        " \r\n\t.,;:'\"()?!",
        tr("Separators"),
        tr("The characters that end a word. \\t is a tab, and \\r and \\n are line breaks."),
        advanced=True,
        weka="delimiters",
    )

    @cached_property
    def _word(self) -> re.Pattern[str]:
        return re.compile(f"[^{re.escape(self.delimiters)}]+" if self.delimiters else "(?s).+")

    def words(self, text: str) -> list[str]:
        return self._word.findall(text)

    def tokens(self, text: str) -> Iterable[str]:
        return self.words(text)


class AlphabeticTokenizer(_Words):
    name = "weka.core.tokenizers.AlphabeticTokenizer"
    summary = tr("Keeps runs of letters, and drops digits and all other signs.")

    def tokens(self, text: str) -> Iterable[str]:
        return re.findall(r"[^\W\d_]+", text)


class _Runs(Tokenizer):
    shortest = Integer(
        "-min",
        1,
        tr("Shortest run"),
        tr("The fewest in a row."),
        low=1,
        high=LONGEST_RUN,
        weka="NGramMinSize",
    )
    longest = Integer(
        "-max", 3, tr("Longest run"), tr("The most in a row."), low=1, high=LONGEST_RUN, weka="NGramMaxSize"
    )

    def spans(self, length: int) -> Iterator[slice]:
        if self.shortest > self.longest:
            raise WorkbenchError(
                tr(
                    "The shortest run ({shortest}) is longer than the longest ({longest}).",
                    shortest=self.shortest,
                    longest=self.longest,
                ),
                "Lower -min or raise -max.",
            )
        sizes = range(self.shortest, self.longest + 1)
        return (slice(start, start + size) for size in sizes for start in range(length - size + 1))


class NGramTokenizer(_Runs, WordTokenizer):
    name = "weka.core.tokenizers.NGramTokenizer"
    summary = tr("Counts runs of words (n-grams), so that 'not good' differs from 'good'.")
    recommended = False

    def tokens(self, text: str) -> Iterable[str]:
        words = self.words(text)
        return (" ".join(words[span]) for span in self.spans(len(words)))

    def tokens_in_any_script(self, text: str) -> Iterable[str]:
        """Where there are no spaces, each character is a word."""
        if _UNSPACED.search(text):
            text = _UNSPACED.sub(lambda run: f" {' '.join(run[0])} ", _WIDE_PUNCTUATION.sub(" ", text))
        return self.tokens(text)


class CharacterNGramTokenizer(_Runs):
    name = "weka.core.tokenizers.CharacterNGramTokenizer"
    summary = tr("Counts runs of characters (n-grams), which survive misspellings and need no spaces.")

    def tokens(self, text: str) -> Iterable[str]:
        return (text[span] for span in self.spans(len(text)))
