"""Numbers and times in the form of the user's language and territory.

Thousands are never parted by a point, so a point is a decimal mark wherever it shows.
"""

import re
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from typing import TYPE_CHECKING

from . import recent
from .choice import speaks_english, spoken

if TYPE_CHECKING:
    from babel import Locale

SPACE = "\N{NO-BREAK SPACE}"
_FIGURE = r"(?<![\d.,])(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+\.\d+)(?![.,]?\d)"
_ANY_FIGURE = re.compile(_FIGURE)
# What is quoted or follows a flag is to be typed just so.
_FIGURE_IN_PROSE = re.compile(
    r"""«[^»]*»|“[^”]*”|„[^“]*“|"[^"]*"|`[^`]*`|\$[^$]*\$|(?<!\w)'[^']*'|(?<!\w)-[A-Za-z]+ [\d.,]+"""
    rf"|(?P<figure>{_FIGURE})"
)
_ONLY_FIGURES = re.compile(r"(?:[-+−–±×÷<>≤≥≈=~%‰°*()/\[\]\s]|\d+(?:\.\d+)?(?:e[-+]?\d+)?k?(?![\d.]))+")


def localised(value: object, form: str = "") -> str:
    """As `format`, in the local form. Text with figures as Python writes them will do, but only once."""
    figures = format(value, form)
    shown = figures if decimal_mark() == "." else _ANY_FIGURE.sub(lambda found: _local(found[0]), figures)
    if "." in figures or "," in figures:
        recent.remember(shown, recent.Figure(figures))
    return shown


def grouped(count: float) -> str:
    return localised(f"{count:,.2f}".rstrip("0").rstrip("."))


def with_local_point(text: str) -> str:
    """For a cell or a value that may be anything. Only text that is nothing but figures changes."""
    if "." in text and decimal_mark() != "." and is_figures(text):
        return text.replace(".", decimal_mark())
    return text


def is_figures(text: str) -> bool:
    return len(text) < 60 and bool(_ONLY_FIGURES.fullmatch(text))


def with_local_figures(translation: str) -> str:
    """A translation keeps the figures of its English, since Spain and Mexico share it."""
    if decimal_mark() == ".":
        return translation
    return _FIGURE_IN_PROSE.sub(lambda found: _local(found[0]) if found["figure"] else found[0], translation)


def decimal_mark() -> str:
    return "." if speaks_english() else _decimal_mark()


def day_text(day: date) -> str:
    if speaks_english():
        return f"{day.day} {day:%B %Y}"
    from babel.dates import format_date

    return format_date(day, "long", locale())


def time_text(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if speaks_english() else f"{day_text(moment)} {moment:%H:%M}"


@cache
def locale() -> "Locale":
    """Babel's. A language that it does not know has the numbers of English."""
    from babel import Locale, UnknownLocaleError

    language, territory = spoken()
    for name in (f"{language.partition('_')[0]}_{territory}", language)[not territory :]:
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(name)
    return Locale("en")


@cache
def _decimal_mark() -> str:
    return "," if locale().number_symbols["latn"]["decimal"] == "," else "."


def _local(figure: str) -> str:
    is_short = len(figure.partition(".")[0]) <= len("1,000")
    return figure.replace(",", "" if is_short else SPACE).replace(".", ",")
