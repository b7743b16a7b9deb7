"""Text that is saved with its message and values, so that it opens in the language of whoever opens it.

A wording is plain JSON: text that stays as it is, `{"figure": "1,200.5"}`, a message with its `values`,
or a list of wordings that stand side by side.
"""

import re
from typing import Any

from . import recent
from .figures import localised
from .messages import closed_up, filled, template
from .recent import Figure, Message

_AFTER_A_MARK = re.compile(r"(?<=[.,;:?!] )|(?<=[.?!][^\w\s] )|(?<=[。，、；：？！])")
_MOST_PIECES, _DEEPEST = 60, 14


class Retellable(str):
    """It is the text as shown."""

    wording: Any


def retellable(text: str, may_be_a_name: bool = False) -> str:
    """Call it soon after the text is made, and in the same process."""
    if type(text) is not str or isinstance(wording := _wording(text, int(may_be_a_name)), str):
        return text
    return _with(text, wording)


def replaced(text: str, old: str, new: str) -> str:
    """`text.replace`, where `old` stood in for a value that was not known yet."""

    def swapped(wording: Any) -> Any:
        match wording:
            case str():
                return _wording(new, 1) if wording == old else wording.replace(old, new)
            case list():
                return [*map(swapped, wording)]
            case {"values": values}:
                return wording | {"values": {key: swapped(value) for key, value in values.items()}}
        return wording

    return _with(text.replace(old, new), swapped(_wording(text, 0)))


def wordings_in(value: object) -> Any:
    """What to save beside a text or a tuple of texts, or None."""
    if type(value) is tuple and value and isinstance(value[0], Retellable):
        return [getattr(each, "wording", each) for each in value]
    return value.wording if isinstance(value, Retellable) else None


def retold(text: Any, wording: Any) -> Any:
    """In this process's language. A wording that is damaged leaves the text as it was saved."""
    try:
        if isinstance(text, tuple):
            return tuple(retold(*pair) for pair in zip(text, wording, strict=True))
        return _with(_told(wording, 10 * len(text) + 100), wording) if isinstance(text, str) else text
    except (KeyError, ValueError, TypeError, AttributeError, RecursionError):
        return text


def _with(text: str, wording: Any) -> Retellable:
    made = Retellable(text)
    made.wording = wording
    return made


def _wording(text: str, depth: int) -> Any:
    if isinstance(text, Retellable):
        return text.wording
    if depth > _DEEPEST:
        return text
    if (whole := _of_whole(text, depth)) is not None:
        return whole
    pieces, parts, start = _AFTER_A_MARK.split(text, _MOST_PIECES), list[Any](), 0
    while start < len(pieces):
        runs = ((end, "".join(pieces[start:end]).strip()) for end in range(len(pieces), start, -1))
        known = ((end, told) for end, run in runs if (told := _of_whole(run, depth + 1)) is not None)
        start, part = next(known, (start + 1, pieces[start]))
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        elif part:
            parts.append(part)
    return text if all(isinstance(part, str) for part in parts) else parts


def _of_whole(text: str, depth: int) -> dict[str, Any] | None:
    match source := recent.source_of(text):
        case Figure():
            return {"figure": source.english}
        # A value of one English word may as well be a name from the user's data.
        case Message() if not (depth and text == source.english and " " not in text):
            values = {key: _wording(value, depth + 1) for key, value in (source.values or {}).items()}
            return {key: part for key, part in (source._asdict() | {"values": values}).items() if part}
    return None


def _told(wording: Any, longest: int) -> str:
    """The wording comes from a file, which could nest a few letters so that they fill the memory."""
    match wording:
        case str():
            text = wording
        case list() if len(wording) <= _MOST_PIECES + 1:
            text = closed_up(" ".join(_told(part, longest).strip() for part in wording))
        case {"figure": str(figure)}:
            text = localised(figure)
        case _:
            message = Message(**wording)
            if f"{message.english}{message.plural}".count("{") > _MOST_PIECES:
                raise ValueError("too many placeholders")
            values = {key: _told(value, longest) for key, value in (message.values or {}).items()}
            text = filled(message, values) if values else template(message)
    if len(text) > longest:
        raise ValueError("too long")
    return text
