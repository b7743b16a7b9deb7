"""The one route for text that users read: gettext, with named placeholders.

A process keeps one language, so text may be translated as its module is imported.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from .locations import resource, user_folder

DOMAIN = "workbench"
_ENGLISH = gettext.NullTranslations()
_wants_english = ContextVar("wants_english", default=False)
_originals: dict[str, str] = {}


def tr(text: str, /, **values: object) -> str:
    """`tr("Saved {name}.", name=path.name)`. The text is a literal and a whole sentence or label."""
    translation = _catalogue().gettext(text)
    _originals[translation] = text
    return _filled(translation, values)


def trn(singular: str, plural: str, count: float, /, **values: object) -> str:
    """`trn("{n} row was left out.", "{n} rows were left out.", count)`. A weighted count keeps two decimals."""
    # gettext takes whole numbers only, and a fraction reads as a plural.
    form = int(count) if float(count).is_integer() else 2
    return _filled(_catalogue().ngettext(singular, plural, form), {"n": grouped(count), **values})


def trc(context: str, text: str, /, **values: object) -> str:
    """For a word with several meanings: `trc("of a tree", "Leaves")`."""
    return _filled(_catalogue().pgettext(context, text), values)


def translatable(text: str) -> str:
    """English that serves as a key or is saved, and is shown through `translated`."""
    return text


def translated(text: str) -> str:
    """What is shown for a `translatable` text, a `Choice`'s value, a plugin's group or a text of resources/."""
    # For an empty text, gettext would give the catalogue's header.
    return text and _catalogue().gettext(text)


def translated_paragraphs(markdown: str) -> str:
    """A longer text of resources/. Where one paragraph has changed since, only that one shows in English."""
    return "\n\n".join(map(translated, paragraphs(markdown)))


def paragraphs(markdown: str) -> list[str]:
    return markdown.strip().split("\n\n")


def untranslated(label: str) -> str:
    """The English of a label that `tr` gave on import, such as an option's, where it is to be saved."""
    return _originals.get(label, label)


def grouped(count: float) -> str:
    return f"{count:,.2f}".rstrip("0").rstrip(".")


@contextmanager
def in_english() -> Iterator[None]:
    """For Weka's text report, JSON and saved names, where they share wording with the window.

    It also serves as a decorator. Text that was translated on import stays as it is.
    """
    token = _wants_english.set(True)
    try:
        yield
    finally:
        _wants_english.reset(token)


def _filled(text: str, values: dict[str, object]) -> str:
    return text.format_map(values) if values else text


def _catalogue() -> gettext.NullTranslations:
    return _ENGLISH if _wants_english.get() else _installed()


@cache
def _installed() -> gettext.NullTranslations:
    """The language is the environment's. A catalogue in the user's folder goes before the shipped one."""
    folders = (user_folder() / "languages", resource("languages"))
    own, shipped = (gettext.translation(DOMAIN, folder, fallback=True) for folder in folders)
    own.add_fallback(shipped)
    return own
