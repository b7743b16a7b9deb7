"""What the latest texts were made from, so that one which is saved can be said again in another language."""

from contextlib import suppress
from typing import NamedTuple

_MOST = 2_000


class Figure(NamedTuple):
    english: str


class Message(NamedTuple):
    """`values` has the text of each placeholder, by its name and format."""

    english: str
    context: str = ""
    plural: str = ""
    number: int = 0
    values: dict[str, str] | None = None


fixed: dict[str, Message] = {}
"""Those without values. There are only so many, and some are made on import."""
_filled: dict[str, Message | Figure] = {}


def remember(text: str, source: Message | Figure) -> None:
    _filled.pop(text, None)
    _filled[text] = source
    if len(_filled) > 2 * _MOST:
        for old in list(_filled)[:_MOST]:
            # Another thread may be at it too.
            with suppress(KeyError):
                del _filled[old]


def source_of(text: str) -> Message | Figure | None:
    return _filled.get(text) or fixed.get(text)
