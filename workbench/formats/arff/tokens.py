"""ARFF's words: splitting a line into them, and quoting a value so that it stays one."""

import re
from typing import Literal, NamedTuple

from workbench.errors import fault_at
from workbench.language import tr

_WORD = r"""[^\x00-\x20,{}%'"][^\x00-\x20,{}%]*+"""
_OTHERS = r"""(?P<mark>[{},])
    | (?P<quoted>'(?:[^'\\]++|\\.)*+' | "(?:[^"\\]++|\\.)*+")
    | (?P<comment>%.*)
    | (?P<unclosed>['"])"""
_TOKEN, _JOINED_TOKEN = (
    re.compile(f"(?P<word>{word}) | {_OTHERS}", re.VERBOSE | re.DOTALL)
    for word in (_WORD, rf"{_WORD}(?:[\x00-\x20]++{_WORD})*+")
)
_ESCAPE = re.compile(r"\\([0-3][0-7]{2}|[0-7]{1,2}|u001E|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "a": "\a", "b": "\b", "f": "\f", "v": "\v", "u001E": "\x1e"}
_NEEDS_QUOTES = re.compile(r"""[\x00-\x20\s,{}%'"\\\ufeff]|^\??$|^@""")
_ESCAPES = {code: f"\\{code:03o}" for code in range(32)} | str.maketrans(
    {"\\": "\\\\", "'": "\\'", '"': '\\"', "%": "\\%", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
)


class Token(NamedTuple):
    kind: Literal["word", "quoted", "{", "}", ","]
    text: str

    @property
    def is_value(self) -> bool:
        return self.kind in ("word", "quoted")

    @property
    def cell(self) -> str | None:
        """The value, or None for a bare question mark."""
        return None if self.kind == "word" and self.text == "?" else self.text


def split_line(line: str, number: int, join_words: bool = False) -> list[Token]:
    """The line's tokens up to its comment. `join_words` reads `New York` as one value."""
    tokens: list[Token] = []
    for match in (_JOINED_TOKEN if join_words else _TOKEN).finditer(line):
        text = match.group()
        match match.lastgroup:
            case "word":
                tokens.append(Token("word", text))
            case "quoted":
                tokens.append(Token("quoted", _ESCAPE.sub(_unescape, text[1:-1])))
            case "mark":
                tokens.append(Token(text, text))  # type: ignore[arg-type]
            case "unclosed":
                cause = tr(
                    "the quote {quote} at character {position} is never closed.",
                    quote=text,
                    position=match.start() + 1,
                )
                raise fault_at(
                    number,
                    cause,
                    advice=tr("Close it, or write a quote inside a value as \\{quote}.", quote=text),
                )
    return tokens


def quote(text: str) -> str:
    return f"'{text.translate(_ESCAPES)}'" if _NEEDS_QUOTES.search(text) else text


def _unescape(match: re.Match[str]) -> str:
    code = match.group(1)
    return chr(int(code, 8)) if code[0] in "01234567" else _ESCAPED.get(code, code)
