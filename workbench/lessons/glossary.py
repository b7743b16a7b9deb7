"""The field's words, each explained once, for the Learn tab and for tooltips everywhere."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from workbench.language import folded, translated
from workbench.locations import resource


@dataclass(frozen=True)
class Term:
    """`also` are other names for it, and `lesson` is the name of the lesson that shows it.

    Links and code find it by its `english` names, in any language.
    """

    name: str
    meaning: str
    also: tuple[str, ...] = ()
    lesson: str = ""
    english: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        """With the English, which books and Weka use."""
        is_other = self.english and folded(self.english[0]) != folded(self.name)
        return f"{self.name} ({self.english[0]})" if is_other else self.name

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.also, *self.english)


@cache
def glossary() -> tuple[Term, ...]:
    entries = tomllib.loads(resource("glossary.toml").read_text("utf-8"))
    terms = (_term(name, entry) for name, entry in entries.items())
    return tuple(sorted(terms, key=_place))


def look_up(name: str) -> Term | None:
    return _by_name().get(_plain(name))


def meaning_of(name: str) -> str:
    """For the window's own words, which are known to be there."""
    return _by_name()[_plain(name)].meaning


def search(wanted: str) -> list[Term]:
    """Terms with all the words: an exact name first, then other names, then meanings."""
    words, exact = _plain(wanted).split(), look_up(wanted)

    def has_all(*texts: str) -> bool:
        return all(word in _plain(" ".join(texts)) for word in words)

    found = [term for term in glossary() if has_all(*term.names, term.meaning)]
    return sorted(found, key=lambda term: (term is not exact, not has_all(*term.names)))


@cache
def _by_name() -> dict[str, Term]:
    shown = {_plain(name): term for term in glossary() for name in term.names}
    return shown | {_plain(name): term for term in glossary() for name in term.english}


def _term(name: str, entry: dict[str, Any]) -> Term:
    english = (name, *entry.get("also", ()))
    shown, *also = dict.fromkeys(map(translated, english))
    return Term(shown, translated(entry["is"]), tuple(also), entry.get("lesson", ""), english)


def _place(term: Term) -> str:
    """Chinese characters have no alphabet to go by, so there the English leads."""
    name = folded(term.name)
    return name if name.isascii() else folded(term.english[0])


def _plain(name: str) -> str:
    return " ".join(folded(name).replace("-", " ").replace("’", "'").split())
