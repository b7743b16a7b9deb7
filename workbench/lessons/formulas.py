"""Formulas in a lesson's text: $inline$ and $$on a line of their own$$, in LaTeX."""

import re
from functools import lru_cache

from workbench.language.catalogues import FORMULA

_WORDS = re.compile(r"\\text\{([^{}]*)\}")
_WIDE = re.compile("[\u3000-\ud7a3\uff01-\uff60]")
_ROOM = re.compile(r'<path d="(?P<path>[^"]*)" fill="#01(?P<code>[3-9a-f][0-9a-f]{3})" />')
_DASH_LENGTH, _DASH_RISE = 0.94, 0.23
"""In ems."""


def typeset(markdown: str, pixels: float, colour: str) -> list[str]:
    """An SVG drawing of each formula, whose baseline is at y = 0."""
    return [
        _drawing(found["inline"] or found["shown"], bool(found["inline"]), pixels, colour)
        for found in FORMULA.finditer(markdown)
    ]


@lru_cache(maxsize=256)
def _drawing(latex: str, inline: bool, pixels: float, colour: str) -> str:
    import ziamath

    # Qt draws SVG Tiny, which has no <symbol>.
    ziamath.config.svg2 = False
    with_room = _WORDS.sub(_with_room, latex.strip())
    drawing = ziamath.Latex(with_room, size=pixels, inline=inline, color=colour).svg()
    return _ROOM.sub(lambda room: _character(room, colour), drawing)


def _with_room(words: re.Match[str]) -> str:
    """The formulas' typeface has no Chinese. A dash is as wide, and its colour says what it stands for."""
    if not _WIDE.search(words[1]):
        return words[0]
    # The strut gives a character's height.
    return "{" + "".join(map(_part, re.findall(r"[!-~]+|.", words[1]))) + r"\vphantom{(}}"


def _part(part: str) -> str:
    if _WIDE.fullmatch(part):
        return rf"{{\color{{#01{ord(part):04x}}}{{\text{{—}}}}}}"
    # A space that is text would give its colour to the dash before it.
    return r"\hspace{0.25em}" if part.isspace() else rf"\text{{{part}}}"


def _character(room: re.Match[str], colour: str) -> str:
    """As text, which Qt draws with a font of the system's."""
    numbers = [float(each) for each in re.findall(r"-?[\d.]+", room["path"])]
    across, down = numbers[::2], numbers[1::2]
    em = (max(across) - min(across)) / _DASH_LENGTH
    place = f'x="{min(across):.2f}" y="{max(down) + _DASH_RISE * em:.2f}" font-size="{0.9 * em:.2f}"'
    return f'<text {place} fill="{colour}">{chr(int(room["code"], 16))}</text>'
