"""The script and the command that repeat a result."""

import importlib.util
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from workbench.analyses.method import Call
from workbench.errors import FileError, WorkbenchError
from workbench.evaluation.test_options import TestOption, TestSet
from workbench.formats.files import check_writable, replacing_file
from workbench.language import tr
from workbench.plugins.progress import SILENT, Progress

from .command import command_words
from .data_places import locate, locate_test
from .script import script_text
from .shared_result import SharedResult
from .shells import SHELLS, program
from .side_files import SideFiles


@dataclass(frozen=True)
class Repetition:
    """`beside` has a sentence for each file that the script needs. `words` is empty where `no_command` says why."""

    script: str
    beside: tuple[str, ...]
    words: tuple[str, ...]
    no_command: tuple[str, str] | None
    saved_as: Path | None

    def command(self, shell: str) -> str:
        """For a key of `SHELLS`. The error says why there is none."""
        if self.no_command:
            raise WorkbenchError(*self.no_command)
        return SHELLS[shell].line([*program(), *self.words])


def repetition(
    shared: SharedResult, path: Path | None = None, with_copy: bool = False, progress: Progress = SILENT
) -> Repetition:
    """With `path` the script is saved there. `with_copy` puts the data beside it though its file is at hand."""
    if path is not None:
        _check_name(path)
        check_writable(path)
    beside, inputs = SideFiles(path and path.absolute()), {}
    for number, source in enumerate(shared.inputs):
        progress(number / len(shared.inputs), tr("Checking that the data can be made again"))
        inputs[source] = locate(source, beside, with_copy)
    tests = {
        test: locate_test(test, inputs[shared.inputs[0]], beside, with_copy)
        for test in _supplied_tests(shared.method.calls)
    }
    script = script_text(shared, inputs, tests, beside)
    try:
        words, no_command = command_words(shared, inputs, tests), None
    except WorkbenchError as fault:
        words, no_command = [], (fault.message, fault.advice)
    if path is not None:
        # The script goes last, so that it is never there without its files.
        # A copy that is there already has this very content, and may be an input or read-only.
        new = [(name, content) for name, content in beside.files.items() if not path.with_name(name).exists()]
        for name, content in (*new, (path.name, script.encode())):
            with replacing_file(path.with_name(name)) as stream:
                stream.write(content)
    return Repetition(script, tuple(beside.reasons), tuple(words), no_command, path)


def _supplied_tests(value: Any) -> Iterator[TestSet]:
    if isinstance(value, TestOption) and value.test_set:
        yield value.test_set
    elif isinstance(value, Call):
        yield from _supplied_tests([*value.arguments, *value.keywords.values()])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _supplied_tests(item)


def _check_name(path: Path) -> None:
    if not path.stem.isidentifier() or path.stem == "__main__":
        return
    spec = importlib.util.find_spec(path.stem)
    if spec and spec.origin and Path(spec.origin).parent != path.absolute().parent:
        raise FileError(
            tr("Python would take a script called {name} for its own library of that name.", name=path.name),
            tr("Call it something else, such as my-{name}.", name=path.name),
        )
