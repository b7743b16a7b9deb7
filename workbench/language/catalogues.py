"""Catalogues are `.po` files. Each is compiled once, and kept under a digest of its content."""

import gettext
import hashlib
import io
import os
import re
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from functools import cache
from pathlib import Path
from string import Formatter

from workbench.locations import cache_folder

from .choice import folders

# A dollar before a digit closes no formula, as in "from $5 to $10".
FORMULA = re.compile(r"\$\$(?P<shown>.+?)\$\$|\$(?P<inline>[^$\n]+)\$(?!\d)", re.DOTALL)
STRAY_BRACE = "{"
_COMPILER = b"1"
"""Raise it when `_compiled` comes to leave out other entries."""


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    found = gettext.NullTranslations()
    for folder in folders():
        # A file that is missing, or is no catalogue, leaves the next one or the English.
        with suppress(Exception):
            found.add_fallback(_loaded(folder / f"{language}.po"))
    return found


def fits(english: Sequence[str], translation: str) -> bool:
    """Whether it has the placeholders of the English, which is one text or a singular and a plural."""
    has_formulas = any(map(FORMULA.search, english))
    *forms, own = (
        placeholders(FORMULA.sub("", text) if has_formulas else text) for text in (*english, translation)
    )
    # A form for one thing may spell out its count.
    needed = set.intersection(*forms) - ({"n"} if len(forms) > 1 else set())
    return bool(translation.strip()) and needed <= own <= set.union(*forms)


def placeholders(text: str) -> set[str]:
    """Each with its format, as in "share:.0%". A stray brace counts as one."""
    try:
        fields = list(Formatter().parse(text))
    except ValueError:
        return {STRAY_BRACE}
    return {f"{name}:{form}" if form else name for _, name, form, _ in fields if name is not None}


def _loaded(file: Path) -> gettext.GNUTranslations:
    content = file.read_bytes()
    place = hashlib.sha256(os.fsencode(file)).hexdigest()[:8]
    kept = cache_folder() / "languages" / f"{place}-{hashlib.sha256(_COMPILER + content).hexdigest()[:24]}.mo"
    with suppress(Exception):
        return gettext.GNUTranslations(io.BytesIO(kept.read_bytes()))
    compiled = _compiled(content)
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        for earlier in kept.parent.glob(f"{place}-*.mo"):
            earlier.unlink()
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(compiled)
        draft.replace(kept)
    return gettext.GNUTranslations(io.BytesIO(compiled))


def _compiled(content: bytes) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    # Babel prints what it cannot read, which would spoil a command's JSON.
    with redirect_stdout(io.StringIO()):
        entries = read_po(io.BytesIO(content.removeprefix(b"\xef\xbb\xbf")), ignore_obsolete=True)
    for entry in list(entries):
        english, forms = (
            [each] if isinstance(each, str) else each or [""] for each in (entry.id, entry.string)
        )
        if entry.id and (entry.fuzzy or not all(fits(english, form) for form in forms)):
            entries.delete(entry.id, entry.context)
    entries.fuzzy = False
    write_mo(compiled := io.BytesIO(), entries)
    return compiled.getvalue()
