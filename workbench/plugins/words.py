"""A scheme's text as words, quoted as Weka quotes them."""

import re
from collections.abc import Iterable

from workbench.errors import WorkbenchError
from workbench.language import tr

_WORD = re.compile(r'"((?:[^"\\]++|\\.)*+)"|(\S+)', re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", '"': '"', "'": "'", "%": "%"}
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def split_words(text: str) -> list[str]:
    words = []
    for match in _WORD.finditer(text):
        inside, bare = match.groups()
        if bare and bare.startswith('"'):
            raise WorkbenchError(tr("A double quote in the scheme is never closed."))
        words.append(bare or re.sub(r"\\(.)", lambda m: _ESCAPED.get(m[1], m[0]), inside))
    return words


def join_words(words: Iterable[str]) -> str:
    return " ".join(
        f'"{word.translate(_ESCAPES)}"' if re.search(r'[\s"]|^$', word) else word for word in words
    )
