"""The field's words, each explained once, for the Learn tab and for tooltips everywhere."""

import tomllib
from dataclasses import dataclass
from functools import cache

from workbench.locations import resource


@dataclass(frozen=True)
class Term:
    """`also` are other names for it, and `lesson` is the name of the lesson that shows it."""

    name: str
    meaning: str
    also: tuple[str, ...] = ()
    lesson: str = ""


@cache
def glossary() -> tuple[Term, ...]:
    entries = tomllib.loads(resource("glossary.toml").read_text("utf-8"))
    terms = (
        Term(name, entry["is"], tuple(entry.get("also", ())), entry.get("lesson", ""))
        for name, entry in entries.items()
    )
    return tuple(sorted(terms, key=lambda term: term.name.casefold()))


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

    found = [term for term in glossary() if has_all(term.name, *term.also, term.meaning)]
    return sorted(found, key=lambda term: (term is not exact, not has_all(term.name, *term.also)))


@cache
def _by_name() -> dict[str, Term]:
    return {_plain(name): term for term in glossary() for name in (term.name, *term.also)}


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").replace("’", "'").split())
