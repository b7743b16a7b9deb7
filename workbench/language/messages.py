"""Looking messages up, and filling in their values."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from numbers import Real
from string import Formatter

from . import recent
from .catalogues import catalogue
from .choice import speaks_english, spoken
from .figures import grouped, is_figures, localised, with_local_figures
from .recent import Message

_AFTER_WIDE_MARK = re.compile("(?<=[。，、；：？！]) (?! )")
_SPACED_CHINESE = re.compile("[\u4e00-\u9fff] [\u4e00-\u9fff]")


def tr(text: str, /, **values: object) -> str:
    """`tr("Saved {name}.", name=path.name)`. The text is a literal and a whole sentence or label."""
    return _said(Message(text), values)


def trn(singular: str, plural: str, count: float, /, **values: object) -> str:
    """`trn("{n} row was left out.", "{n} rows were left out.", count)`. A weighted count keeps two decimals."""
    # gettext takes whole numbers only, and a fraction reads as a plural.
    number = int(count) if float(count).is_integer() else 2
    return _said(Message(singular, "", plural, number), {"n": grouped(count), **values})


def trc(context: str, text: str, /, **values: object) -> str:
    """For a word with several meanings: `trc("of a tree", "Leaves")`."""
    return _said(Message(text, context), values)


def translatable(text: str) -> str:
    """English that serves as a key or is saved, and is shown through `translated`."""
    return text


def translated(text: str) -> str:
    """What is shown for a `translatable` text, a `Choice`'s value, a plugin's group or a text of resources/."""
    # For an empty text, gettext would give the catalogue's header.
    return text and _said(Message(text), {})


def translated_paragraphs(markdown: str) -> str:
    """A longer text of resources/. Where one paragraph has changed since, only that one shows in English."""
    return "\n\n".join(map(translated, paragraphs(markdown)))


def paragraphs(markdown: str) -> list[str]:
    return markdown.strip().split("\n\n")


def untranslated(label: str) -> str:
    """The English of a text without values, such as an option's label, to save it or to search in it."""
    return recent.fixed[label].english if label in recent.fixed else label


def folded(text: str) -> str:
    """For a search, which minds neither capitals nor accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return (
        letters if letters.isascii() else "".join(each for each in letters if not unicodedata.combining(each))
    )


def closed_up(text: str) -> str:
    """Sentences are set side by side with a space, which Chinese punctuation has in it already."""
    return text if text.isascii() else _AFTER_WIDE_MARK.sub("", text)


def filled(message: Message, values: Mapping[str, str]) -> str:
    """Raises KeyError or ValueError where the values are not those of the message."""
    try:
        text = _with_values(template(message), values)
    except (KeyError, ValueError):
        # A user's catalogue may be older than the plural of a message.
        text = _with_values(_english(message), values)
    recent.remember(text, message._replace(values=dict(values)))
    return text


def template(message: Message) -> str:
    return _english(message) if speaks_english() else _translation(*message[:4])


def _said(message: Message, values: Mapping[str, object]) -> str:
    if not values:
        recent.fixed[text := template(message)] = message
        return text
    pieces = _pieces(message.english) + _pieces(message.plural)
    return filled(message, {key: _shown(values[name], form) for _, key, name, form in pieces if key})


def _with_values(template: str, values: Mapping[str, str]) -> str:
    """Chinese has a space beside a value, which may be Latin. Where it is Chinese too, the space goes."""
    parts = [part for before, key, _, _ in _pieces(template) for part in (before, key and values[key])]
    if not template.isascii():
        for place in range(1, len(parts), 2):
            value, after = parts[place], "".join(parts[place + 1 : place + 2])
            if _SPACED_CHINESE.fullmatch(parts[place - 1][-2:] + value[:1]):
                parts[place - 1] = parts[place - 1][:-1]
            if _SPACED_CHINESE.fullmatch(value[-1:] + after[:2]):
                parts[place + 1] = after[1:]
    return "".join(parts)


def _shown(value: object, form: str) -> str:
    text = format(value, form)
    is_figure = ("." in text and is_figures(text)) if isinstance(value, str) else isinstance(value, Real)
    return localised(text) if is_figure else text


def _english(message: Message) -> str:
    return message.plural if message.plural and message.number != 1 else message.english


@lru_cache(maxsize=20_000)
def _translation(english: str, context: str, plural: str, number: int) -> str:
    entries = catalogue(spoken().language)
    if plural:
        return with_local_figures(entries.ngettext(english, plural, number))
    found = entries.pgettext(context, english) if context else entries.gettext(english)
    return found if found == english else with_local_figures(found)


@lru_cache(maxsize=20_000)
def _pieces(text: str) -> tuple[tuple[str, str, str, str], ...]:
    """The text before each placeholder, and its key, name and format."""
    return tuple(
        (before, f"{name}:{form}" if form else name or "", name or "", form or "")
        for before, name, form, _ in Formatter().parse(text)
    )
