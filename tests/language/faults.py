"""What a translation must keep of its English."""

import re
from collections import Counter

from workbench.language.catalogues import FORMULA, fits, placeholders

_FIELD = re.compile(r"\{[^{}]*\}")
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
_QUOTED = re.compile(r"«[^»]*»|“[^”]*”|\"[^\"]*\"|'[^']*'|`[^`]*`")
_MNEMONIC = re.compile(r"(?<!&)&(?![a-z]+;)([^\s&])")
# Examples in which a decimal comma would not be read, or would run into the list's own.
_TYPED = re.compile(r"with a point|decimal point|^point, |such as [\d.]+, \d|Write them like")
_KEPT = {
    "the links' targets": re.compile(r"\]\(([^)]*)\)"),
    "the code spans": re.compile(r"`[^`]+`"),
    "the flags": re.compile(r"(?<![A-Za-z0-9-])--[a-z][a-z-]*[a-z]"),
    "the file patterns": re.compile(r"\*\.[a-z]+"),
    "the keys": re.compile(r"Ctrl\+[A-Z0-9]"),
    "the marks of bold text": re.compile(r"\*\*"),
    "the line breaks": re.compile(r"\n"),
    "the marks of headings, lists and tables": re.compile(r"^#+ |^- |^\d+\. |\|", re.MULTILINE),
}


def faults(english, translation, plurals):
    """Both are tuples of forms. `plurals` is how many the language has."""
    wanted = plurals if len(english) > 1 else 1
    if len(translation) != wanted:
        return [f"needs {wanted} form(s), and has {len(translation)}"]
    originals = english if wanted == len(english) else english[-1:] * wanted
    found = [fault for pair in zip(originals, translation, strict=True) for fault in _faults(*pair)]
    if not all(fits(english, form) for form in translation) or not fits(english[-1:], translation[-1]):
        names = " ".join(f"{{{name}}}" for name in sorted(placeholders(FORMULA.sub("", english[-1]))))
        found.append(f"needs exactly these placeholders: {names or 'none'}")
    return list(dict.fromkeys(found))


def _faults(english, translation):
    if _formulas(english) != _formulas(translation):
        yield "must keep the formulas, but for the words in \\text{...}"
    english, translation = (FORMULA.sub("F", text) for text in (english, translation))
    for what, pattern in _KEPT.items():
        if sorted(pattern.findall(english)) != sorted(pattern.findall(translation)):
            yield f"must keep {what}: {pattern.findall(english)}"
    english, translation = (_FIELD.sub("X", text) for text in (english, translation))
    # A number that English spells out may become a figure, so only a loss counts.
    if lost := Counter(_FIGURE.findall(english)) - Counter(_FIGURE.findall(translation)):
        yield f"must keep these figures just as they are written: {' '.join(lost)}"
    if _TYPED.search(english) and re.search(r"\d\.\d", _QUOTED.sub("", translation)):
        yield "must put the example in quotation marks, since it is typed with a point"
    letters = _MNEMONIC.findall(translation)
    if len(letters) != len(_MNEMONIC.findall(english)) or not all(
        c.isascii() and c.isalnum() for c in letters
    ):
        yield "needs an & before a plain letter exactly where the English has one"
    if english.endswith("…") and not translation.endswith("…"):
        yield "must end in …"
    if translation != translation.strip() and english == english.strip():
        yield "begins or ends with a space"
    for before, inside, after in re.findall(r"(?=(.?))(?:^|[^*])\*\*([^*]+)\*\*(?=(.?))", translation):
        if (after.isalnum() and not inside[-1].isalnum()) or (before.isalnum() and not inside[0].isalnum()):
            yield f"**{inside}** would not be bold: move the punctuation outside, or add a space"


def _formulas(text):
    return sorted(re.sub(r"\\text\{[^{}]*\}", "T", found[0]) for found in FORMULA.finditer(text))
