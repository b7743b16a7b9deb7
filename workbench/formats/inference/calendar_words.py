"""The words in dates: months, weekdays, halves of the day and time zones."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

# English on purpose: they are looked for in files.
_MONTH_NAMES = "january february march april may june july august september october november december"
ENGLISH_MONTHS = {name[:end]: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for end in (3, None)}
ENGLISH_MONTHS["sept"] = 9
_ENGLISH_WEEKDAY = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}", re.IGNORECASE)
# Where languages disagree, as Polish and Croatian do on listopad, the earlier one is the likelier.
# English on purpose: Babel's codes.
_LANGUAGES = "es fr de de_AT pt it nl ru pl tr uk id sv da nb fi cs sk hu ro el bg ca sl sr_Latn lt lv et hr"
# Excel's own short forms, which Babel lacks.
_ALSO = {"de": {"mrz": 3}}

MORNING = ("vorm.", "上午", "午前", "오전")
AFTERNOON = ("nachm.", "下午", "午後", "오후")
_ZONES_BY_HOURS = {
    -10: "HST", -9: "AKST", -8: "PST AKDT", -7: "MST PDT", -6: "CST MDT", -5: "EST CDT", -4: "EDT AST",
    -3: "ADT BRT", 0: "Z UTC GMT WET", 1: "CET MEZ BST WEST WAT", 2: "CEST MESZ EET OEZ SAST CAT",
    3: "EEST OESZ MSK EAT", 7: "WIB", 8: "SGT HKT AWST", 9: "JST KST", 10: "AEST", 11: "AEDT", 12: "NZST",
    13: "NZDT",
}  # fmt: skip
ZONE_HOURS = {name: hours for hours, names in _ZONES_BY_HOURS.items() for name in names.split()}


def month_number(name: str) -> int | None:
    """In the likeliest language that has this name."""
    return ENGLISH_MONTHS.get(name.lower()) or _any_month().get(_plain(name))


def month_numbers(names: Iterable[str]) -> dict[str, int] | None:
    """For the names of one column, which must all be of one language."""
    names = set(names)
    if all(name.lower() in ENGLISH_MONTHS for name in names):
        return {name: ENGLISH_MONTHS[name.lower()] for name in names}
    wanted = set(map(_plain, names))
    months = next((months for months in _months_by_language() if wanted <= months.keys()), None)
    return None if months is None else {name: months[_plain(name)] for name in names}


def is_weekday(word: str) -> bool:
    return bool(_ENGLISH_WEEKDAY.fullmatch(word)) or _plain(word) in _weekdays()


def _plain(word: str) -> str:
    """Without capitals, accents and points, which people and programs leave out."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", word.casefold().replace("ı", "i"))))


@cache
def _months_by_language() -> list[dict[str, int]]:
    languages = []
    for language in _LANGUAGES.split():
        months = _words(language, "months")
        starts = {(name[:3], n) for name, n in months.items()}
        short = {start: n for start, n in starts if sum(start == other for other, _ in starts) == 1}
        languages.append(short | months | _ALSO.get(language, {}))
    return languages


@cache
def _any_month() -> dict[str, int]:
    return {name: n for months in reversed(_months_by_language()) for name, n in months.items()}


@cache
def _weekdays() -> set[str]:
    return {name for language in _LANGUAGES.split() for name in _words(language, "days")}


def _words(language: str, kind: str) -> dict[str, int]:
    from babel import Locale

    forms = getattr(Locale.parse(language), kind)
    return {
        _plain(name.split()[-1]): number
        for use in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in forms[use][width].items()
    }
