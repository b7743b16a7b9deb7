"""Python source in which users' text stays text."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

WIDTH = 110
_INDENT = "    "


@dataclass(frozen=True)
class Group:
    """Items between brackets: on one line where they fit, and else on a line each."""

    opening: str
    items: Sequence["Source"]
    closing: str

    def __str__(self) -> str:
        return f"{self.opening}{', '.join(map(str, self.items))}{self.closing}"


Source = str | Group


def prefixed(prefix: str, source: Source) -> Source:
    if isinstance(source, str):
        return prefix + source
    return Group(prefix + source.opening, source.items, source.closing)


def laid_out(source: Source, indent: str = "") -> str:
    if isinstance(source, str) or len(indent + str(source)) < WIDTH:
        return indent + str(source)
    items = "".join(f"{laid_out(item, indent + _INDENT)},\n" for item in source.items)
    return f"{indent}{source.opening}\n{items}{indent}{source.closing}"


def literal(text: str) -> str:
    written = repr(text)
    return written if '"' in text or "'" in text else f'"{written[1:-1]}"'


def comment(text: str) -> list[str]:
    """A line break, or a mark that turns the direction of writing, is spelled out."""
    shown = "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
    return [f"# {line}" for line in textwrap.wrap(shown, WIDTH - 2)]
