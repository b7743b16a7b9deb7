"""The one route for text that users read: gettext, with named placeholders.

A process keeps one language, so text may be translated as its module is imported.
"""

from .choice import in_english
from .figures import grouped, localised, with_local_point
from .messages import (
    closed_up,
    folded,
    paragraphs,
    tr,
    translatable,
    translated,
    translated_paragraphs,
    trc,
    trn,
    untranslated,
)

__all__ = [
    "closed_up",
    "folded",
    "grouped",
    "in_english",
    "localised",
    "paragraphs",
    "tr",
    "translatable",
    "translated",
    "translated_paragraphs",
    "trc",
    "trn",
    "untranslated",
    "with_local_point",
]
