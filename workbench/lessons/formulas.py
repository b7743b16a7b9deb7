"""Formulas in a lesson's text: $inline$ and $$on a line of their own$$, in LaTeX."""

from functools import lru_cache

from workbench.language.catalogues import FORMULA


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
    return ziamath.Latex(latex.strip(), size=pixels, inline=inline, color=colour).svg()
