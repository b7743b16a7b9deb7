"""Lists text for users that would not be translated: `python -m tests.language.unmarked [--words] PATH...`

Where text must stay as it is, write "English on purpose" and the reason. In a docstring that holds
for the module, class or function, and in a comment for what starts on that line or the next.
"""

import argparse
import ast
import sys
from pathlib import Path

from tests.language.misuse import misuses
from tests.language.prose import unmarked_literals
from tests.language.source import Source


def faults_in(text, lone_words=False):
    """The line, the fault and the code of each."""
    source = Source(text)
    found = [(node, "unmarked") for node in unmarked_literals(source, lone_words)]
    found += [
        (node, fault)
        for node, fault in misuses(source)
        if fault.startswith("use ") or not source.is_english(node)
    ]
    return sorted((node.lineno, fault, ast.unparse(node)) for node, fault in found)


def modules_in(paths):
    return [module for path in paths for module in (sorted(path.rglob("*.py")) if path.is_dir() else [path])]


def report(paths, lone_words=False):
    return [
        f"{module}:{line}: {fault}: {code[:120]}"
        for module in modules_in(paths)
        for line, fault, code in faults_in(module.read_text("utf-8"), lone_words)
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument(
        "--words", action="store_true", help="also lone words in lower case, most of them keys"
    )
    arguments = parser.parse_args()
    lines = report(arguments.paths, arguments.words)
    print(*lines, f"{len(lines)} found", sep="\n")
    sys.exit(bool(lines))
