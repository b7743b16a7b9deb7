"""How an expression refers to attributes: by name, in square brackets, or by Weka's positions."""

import re
from collections import defaultdict
from difflib import get_close_matches

from workbench.data import Schema
from workbench.language import tr
from workbench.wording import listed

KEYWORDS = ("and", "or", "not", "is", "true", "false")
WORD = re.compile(r"\w+(?:\.\w+)*")
POSITION = re.compile(r"(?:a|att)([0-9]{1,9})", re.IGNORECASE)
HYPHENATED = re.compile(r"[\w. ]*\w(?:-\w[\w. ]*)+")


def spell(name: str) -> str:
    """The text that means this attribute, whatever other attributes there are."""
    special = name[:1].isdigit() or POSITION.fullmatch(name) or name.lower() in KEYWORDS or name == "CLASS"
    return name if WORD.fullmatch(name) and not special else f"[{name.replace(']', ']]')}]"


class LongNames:
    """Finds names of several words, such as `petal width` or `wage-increase`, typed without brackets."""

    def __init__(self, schema: Schema) -> None:
        self._by_first_word: defaultdict[str, list[str]] = defaultdict(list)
        for name in sorted(schema.names, key=len, reverse=True):
            if (first := WORD.match(name)) and (first[0] != name or name[0].isdigit()):
                self._by_first_word[first[0]].append(name)

    def at(self, text: str, start: int) -> list[str]:
        """Those that the text goes on with, the longest first."""
        first = WORD.match(text, start)
        return [
            name
            for name in self._by_first_word.get(first[0] if first else "", ())
            if text.startswith(name, start)
            and not re.match(r"\w\.?\w", text[start + len(name) - 1 : start + len(name) + 2])
        ]


def advice_on_unknown(word: str, schema: Schema) -> str:
    if any(word in attribute.codes for attribute in schema if attribute.is_nominal):
        return tr("A label goes in quotes: '{word}'.", word=word)
    lowered = {name.lower(): name for name in schema.names}
    longer = [name for name in lowered if name.startswith(word.lower())]
    if close := sorted(longer, key=len) or get_close_matches(word.lower()[:100], lowered, 1):
        return tr("Did you mean {name}?", name=spell(lowered[close[0]]))
    return tr("The data has {names}.", names=listed(schema.names, 12))
