"""Each shell hands a command's words on as they were."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sharing.results import FILE, LABELS, NAMES
from workbench import WorkbenchError
from workbench.export.shells import SHELLS

PLAIN = [
    FILE,
    "=ls",
    "~",
    "*",
    "--class=-x.y",
    "1,2",
    "007",
    "1e3",
    "@a",
    "a\u2019b",
    "{a,b}",
    "#",
    "$x\n`y\tz",
    "é€",
]
QUOTED = [*NAMES, *LABELS, 'A -F "B -W \\"C -R 1\\""', "a b\\", "\u201ca\u201d | b && c", ""]
WORDS = [PLAIN, PLAIN + QUOTED, QUOTED[-4:]]
PROGRAMS = [("bash", "bash"), ("bash", "zsh"), ("fish", "fish"), ("powershell", "pwsh")]


@pytest.mark.parametrize(("shell", "program"), PROGRAMS)
def test_a_real_shell(shell, program, tmp_path):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")
    echo = tmp_path / "echo words.py"
    echo.write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    lines = [SHELLS[shell].line([sys.executable, str(echo), *words]) for words in WORDS]
    assert not any(re.search(r"[\n\t]", line) for line in lines)
    printed = subprocess.check_output([program, "-c", "\n".join(lines)], text=True)
    assert [*map(json.loads, printed.splitlines())] == WORDS


def through_command_prompt(line):
    """Its documented rules: quotes shield all but %, and outside them ^ shields one character."""
    parts = line.split('"')
    assert not re.search("[&|<>()]", "".join(parts[::2])) and "%" not in "".join(parts[1::2])
    assert line.count("%") == line.count("^%")
    return '"'.join(part if number % 2 else part.replace("^", "") for number, part in enumerate(parts))


def as_a_windows_program_splits(line):
    words, word, quoted, place = [], None, False, 0
    while place < len(line):
        if match := re.compile(r'(\\*)"').match(line, place):
            word, place = (word or "") + "\\" * (len(match[1]) // 2), match.end()
            if len(match[1]) % 2:
                word += '"'
            elif quoted and line[place : place + 1] == '"':
                word, place = word + '"', place + 1
            else:
                quoted = not quoted
            continue
        if line[place] == " " and not quoted:
            words, word = [*words, word], None
        else:
            word = (word or "") + line[place]
        place += 1
    return [*words, word]


@given(st.lists(st.text('a "\\%^&|<>()!', max_size=8), min_size=1, max_size=4))
def test_command_prompt(words):
    assert as_a_windows_program_splits(through_command_prompt(SHELLS["cmd"].line(words))) == words


@pytest.mark.parametrize(
    ("shell", "word", "reason"),
    [
        ("cmd", "a\nb", "line break"),
        ("cmd", "a" * 9_000, "too long"),
        ("bash", "a\0b", "no command can hold"),
    ],
    ids=["break", "long", "nul"],
)
def test_what_a_shell_cannot_take_is_said(shell, word, reason):
    with pytest.raises(WorkbenchError, match=reason):
        SHELLS[shell].line(["workbench", word])
