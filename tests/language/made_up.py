"""A made-up language, ⟦ín whích áll márkéd téxt lóóks líké thís⟧, so that what is left in English stands out.

A process keeps one language, so run what is to be looked at with `env=environment(tmp_path)`.
To see the window in it: `python -m tests.language.made_up`.
"""

import io
import os
import re
import subprocess
import sys
import tempfile
from copy import deepcopy
from functools import cache
from pathlib import Path

CODE = "eo"
"""Esperanto's, for its decimal comma."""
OPEN, CLOSE = "⟦", "⟧"
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
# Placeholders, formulas, links' targets, tags, file patterns and a menu's letter must stay as they are.
_KEPT = re.compile(r"(\{[^{}]*\}|\$\$?[^$]+\$\$?|\]\([^)]*\)|</?[a-z][^>]*>|\*\.\w+|&\w+;|&\w)")


def made_up(text):
    pieces = _KEPT.split(text)
    pieces[::2] = [piece.translate(_ACCENTS) for piece in pieces[::2]]
    heading, rest = re.fullmatch(r"(#+ |\d+\. |- )?(.*)", "".join(pieces), re.DOTALL).groups("")
    return f"{heading}{OPEN}{rest}{CLOSE}"


def english_words(text):
    """The words of three letters or more that no translation has touched, inside the marks too."""
    words = re.findall(r"[^\W\d_]{3,}", _KEPT.sub(lambda kept: "é" if kept[0][0] == "&" else " ", text))
    return {word for word in words if word.isascii() and word != word.translate(_ACCENTS)}


def is_english(text):
    return OPEN not in text


def environment(home):
    """Puts the catalogue into the folder `home`, and gives the environment of a process that speaks it."""
    folder = Path(home, "languages")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{CODE}.po").write_bytes(_catalogue())
    return os.environ | {"WORKBENCH_HOME": str(home), "WORKBENCH_LANGUAGE": CODE, "PYTHONUTF8": "1"}


@cache
def _catalogue():
    from babel.messages.pofile import write_po

    from tests.language.messages import template

    catalogue, file = deepcopy(template()), io.BytesIO()
    for message in catalogue:
        if message.id:
            message.string = tuple(map(made_up, message.id)) if message.pluralizable else made_up(message.id)
    write_po(file, catalogue, width=0)
    return file.getvalue()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        subprocess.run([sys.executable, "-m", "workbench", *sys.argv[1:]], env=environment(home))
