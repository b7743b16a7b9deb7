"""Which language this process speaks: the environment's, the user's choice, or else the system's."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

from workbench.locations import resource, user_folder, window_module

ENGLISH = "en"
VARIABLE = "WORKBENCH_LANGUAGE"
_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([A-Z][a-z]{3}))?(?:[-_]([A-Z]{2}|\d{3}))?(?:[-_.@].*)?")
wants_english = ContextVar("wants_english", default=False)


class Spoken(NamedTuple):
    """`language` names a catalogue. `territory` decides on the form of numbers, and may be empty."""

    language: str
    territory: str = ""


@cache
def spoken() -> Spoken:
    # JSON is for programs, and some of its texts are made on import, before a command sees its flags.
    given = ENGLISH if "--json" in sys.argv[1:] else os.environ.get(VARIABLE)
    found = best_for([given]) if given else next_spoken()
    # Workers inherit it, so they agree with the window though the user has chosen another since.
    os.environ[VARIABLE] = f"{found.language}@{found.territory}"
    return found


def next_spoken() -> Spoken:
    """What a new start would speak."""
    if (language := chosen()) == ENGLISH:
        return Spoken(ENGLISH)
    of_system = best_for(system_tags())
    return Spoken(language) if language in languages() and language != of_system.language else of_system


def best_for(tags: list[str]) -> Spoken:
    """For tags such as es-MX, zh-Hans-SG or es_ES.UTF-8, the most wanted first."""
    offered = languages()
    for tag in tags:
        if (exact := tag.partition("@"))[0] in offered and exact[1]:
            return Spoken(exact[0], exact[2] if exact[2].isupper() or exact[2].isdecimal() else "")
        if not (parts := _TAG.fullmatch(tag)):
            continue
        language, script, territory = parts.groups("")
        names = [f"{language}_{territory}", f"{language}_{script}", language]
        if language == "zh":
            is_traditional = script == "Hant" or (not script and territory in ("TW", "HK", "MO"))
            names = ["zh_TW"] if is_traditional else ["zh_CN"]
        if name := next((name for name in names if name in offered), ""):
            return Spoken(name, territory)
    return Spoken(ENGLISH)


def system_tags() -> list[str]:
    if sys.platform in ("win32", "darwin"):
        return window_module("system_language").system_tags()
    # As gettext reads them. The desktop's own variables need no Qt, which a server may be unable to load.
    messages = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wishes = os.environ.get("LANGUAGE", "").split(":")
    return [messages if messages.startswith(f"{wish}_") else wish for wish in wishes if wish] + [messages]


def languages() -> list[str]:
    return [ENGLISH, *sorted({file.stem for folder in folders() for file in folder.glob("*.po")} - {ENGLISH})]


def folders() -> tuple[Path, Path]:
    """Where catalogues are. One in the user's folder goes before the shipped one."""
    return user_folder() / "languages", resource("languages")


def chosen() -> str:
    """The language that the user chose, or "" to follow the system."""
    with suppress(OSError, ValueError):
        return _choice_file().read_text("ascii").strip()
    return ""


def choose(language: str) -> None:
    """For the next start, and for commands. Raises OSError."""
    user_folder().mkdir(parents=True, exist_ok=True)
    _choice_file().write_text(language, "ascii")


def _choice_file() -> Path:
    return user_folder() / "language.txt"


def speaks_english() -> bool:
    return wants_english.get() or spoken().language == ENGLISH


@contextmanager
def in_english() -> Iterator[None]:
    """For Weka's text report, JSON and saved names, where they share wording or figures with the window.

    It also serves as a decorator. Text that was translated on import stays as it is.
    """
    token = wants_english.set(True)
    try:
        yield
    finally:
        wants_english.reset(token)
