"""A command as each shell needs it to be typed."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.language import tr

from .command import USE_SCRIPT

_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_BARE_ON_WINDOWS = re.compile(r"(--)?[A-Za-z][A-Za-z0-9_-]*|-m|[1-9][0-9]{0,8}|0|sample:[\w-]+")


@dataclass(frozen=True)
class Shell:
    """`longest` is in characters, a little under what it and its system take."""

    title: str
    join: Callable[[Sequence[str]], str]
    longest: int

    def line(self, words: Sequence[str]) -> str:
        if any(re.search("[\0\ud800-\udfff]", word) for word in words):
            raise WorkbenchError(tr("A name has a character in it that no command can hold."), USE_SCRIPT)
        if len(text := self.join(words)) > self.longest:
            raise WorkbenchError(
                tr("The command would be too long for {title}.", title=self.title), USE_SCRIPT
            )
        return text


def python_program() -> str:
    """The one that has this product, with a console."""
    path = Path(sys.executable)
    return str(path.with_name(path.name.replace("pythonw", "python")))


def program() -> list[str]:
    return ["workbench"] if shutil.which("workbench") else [python_program(), "-m", "workbench"]


def usual_shell() -> str:
    if sys.platform == "win32":
        return "powershell"
    return "fish" if os.environ.get("SHELL", "").endswith("fish") else "bash"


def _spelled(match: re.Match[str]) -> str:
    return f"\\x{ord(match[0]):02x}"


def _for_bash(word: str) -> str:
    if _CONTROL.search(word):
        # A terminal would act on a pasted tab or line break.
        return "$'" + _CONTROL.sub(_spelled, re.sub(r"(['\\])", r"\\\1", word)) + "'"
    # zsh takes =name for the path of a program.
    return f"'{word}'" if word.startswith("=") and shlex.quote(word) == word else shlex.quote(word)


def _for_fish(word: str) -> str:
    if re.fullmatch(r"[\w./:=-]+", word):
        return word
    inside = re.sub(r"(['\\])", r"\\\1", word)
    return "'" + _CONTROL.sub(lambda match: f"'{_spelled(match)}'", inside) + "'"


def _for_windows(word: str) -> str:
    """As a Windows program splits its line. A quote is doubled, so that the shell stays inside quotes too."""
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    return '"' + re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word) + '"'


def _cmd_line(words: Sequence[str]) -> str:
    if any(map(_CONTROL.search, words)):
        raise WorkbenchError(
            tr("Command Prompt cannot take a name with a line break or a tab."), tr("Choose PowerShell.")
        )
    # A per cent sign can only be escaped outside quotes.
    return " ".join(
        "^%".join(part and _for_windows(part) for part in word.split("%")) or '""' for word in words
    )


def _for_powershell(word: str) -> str:
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    if _CONTROL.search(word):
        inside = re.sub('([`$"\u201c-\u201e])', r"`\1", word)
        return '"' + _CONTROL.sub(lambda match: f"$([char]{ord(match[0])})", inside) + '"'
    return "'" + re.sub("(['\u2018-\u201b])", r"\1\1", word) + "'"


def _powershell_line(words: Sequence[str]) -> str:
    first, *others = words
    start = first if _BARE_ON_WINDOWS.fullmatch(first) else f"& {_for_powershell(first)}"
    if not any('"' in word or word.endswith("\\") or not word for word in others):
        return " ".join([start, *map(_for_powershell, others)])
    # Its versions hand such words on differently. In the old way, all pass what follows --% as it stands,
    # but for filling in %NAME%, which they do only once.
    line = _for_powershell(" ".join(map(_for_windows, others)))
    call = (
        f"$env:WORKBENCH_WORDS = {line}; {start} '--%' '%WORKBENCH_WORDS%'"
        if "%" in line
        else f"{start} '--%' {line}"
    )
    # English on purpose: code.
    return f"& {{ $PSNativeCommandArgumentPassing = 'Legacy'; {call} }}"


SHELLS = {
    "bash": Shell(tr("bash or zsh"), lambda words: " ".join(map(_for_bash, words)), 30_000),
    "fish": Shell("fish", lambda words: " ".join(map(_for_fish, words)), 30_000),
    "powershell": Shell(tr("PowerShell"), _powershell_line, 30_000),
    "cmd": Shell(tr("Command Prompt"), _cmd_line, 8_000),
}
