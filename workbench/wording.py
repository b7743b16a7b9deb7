"""Small helpers for the sentences and figures that users read."""

import math
from collections.abc import Sequence
from functools import reduce
from unicodedata import east_asian_width

from .language import localised, tr, trc, trn

_REMAINS = 1e-13


def size_text(instances: int, attributes: int) -> str:
    return with_commas(
        [trn("{n} instance", "{n} instances", instances), trn("{n} attribute", "{n} attributes", attributes)]
    )


def quoted(text: str, longest: int = 60) -> str:
    """A user's name or value, set apart from the sentence around it. Long names often differ at the end."""
    if len(text) > longest:
        text = f"{text[: longest - longest // 4 - 1]}…{text[-(longest // 4) :]}"
    return text if len(text) > 2 and text[0] == text[-1] == "'" else f"'{text}'"


def listed(names: Sequence[str], most: int = 6) -> str:
    """ "'a', 'b' and 'c'", cut short where the list is long."""
    words = [quoted(name) for name in names[:most]]
    if len(names) > most:
        words.append(trn("{n} more", "{n} more", len(names) - most))
    return joined(words)


def with_commas(words: Sequence[str]) -> str:
    """ "a, b, c"."""
    return (
        reduce(
            lambda first, second: trc("items of a list", "{first}, {second}", first=first, second=second),
            words,
        )
        if words
        else ""
    )


def joined(words: Sequence[str]) -> str:
    """ "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return tr("{others} and {last}", others=with_commas(words[:-1]), last=words[-1])


def all_of(words: Sequence[str]) -> str:
    """ "a and b and c"."""
    return (
        reduce(lambda first, second: tr("{first} and {second}", first=first, second=second), words)
        if words
        else ""
    )


def either(words: Sequence[str]) -> str:
    """ "a or b or c"."""
    return reduce(lambda first, second: tr("{first} or {second}", first=first, second=second), words)


def letters_wide(text: str) -> int:
    """A Chinese character takes the room of two letters."""
    return len(text) + (0 if text.isascii() else sum(east_asian_width(each) in "WF" for each in text))


def heading(title: str) -> str:
    """Of a section in a report for a terminal."""
    return f"=== {title} ==="


def exact(number: float) -> str:
    """The shortest text that reads back as this very number."""
    return repr(float(number)).removesuffix(".0")


def rounded(number: float, decimals: int = 4) -> str:
    """At most this many decimals, as in Weka's reports; '?' where undefined."""
    if math.isnan(number):
        return "?"
    text = f"{number:.{decimals}f}"
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text


def with_digits(number: float, decimals: int = 4, among: float = 0.0) -> str:
    """As `rounded`, for a figure in a column's unit: a small one keeps its digits.

    `among` is the size of the values that it comes from, and tells a small figure from rounding's remains.
    """
    text = rounded(number, decimals)
    if without_remains(number, among) and (max(abs(number), among) < 0.001 or text == "0"):
        return f"{number:.{max(3, decimals)}g}"
    return text


def without_remains(number: float, among: float) -> float:
    """0 for what rounding leaves when values of the size of `among` cancel out."""
    return 0.0 if abs(number) < _REMAINS * among else number


def readable(number: float) -> str:
    """Three decimals, or three significant digits where those would show nothing."""
    return f"{number:.3g}" if 0 < abs(number) < 0.01 or abs(number) >= 1e12 else rounded(number, 3)


def shown_number(number: float) -> str:
    """`readable`, in the local form."""
    return localised(readable(number))


def roughly(number: float, spread: float = 0.0) -> str:
    """As a person would say it: 961, 32.4, 0.271 or 12,500. Whole numbers keep all their digits.

    `spread` is how far the values that it stands among differ, so that a latitude keeps the digits that matter.
    """
    if not 0.01 <= abs(number) < 1e12:
        return shown_number(number)
    size = min(abs(number), spread) if spread > 0 else abs(number)
    decimals = max(0, 2 - math.floor(math.log10(size)))
    text = f"{number:,.{decimals if size < abs(number) else min(decimals, 3)}f}"
    return localised(text.rstrip("0").rstrip(".") if "." in text else text)


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if chance == 0 or chance > 1 - 1e-12:
        return f"{chance:.0%}"
    return localised("<0.1%" if chance < 0.0005 else ">99.9%" if chance > 0.9995 else f"{chance:.1%}")
