"""What a result tells about itself, so that it can be reported and repeated."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from workbench.analyses.reading import Reading
from workbench.data import Note
from workbench.formats import ImportSettings
from workbench.models.recipe import Prepared
from workbench.plugins import Scheme, View


@dataclass(frozen=True, eq=False)
class Input:
    """A data set as a result used it. With no `path`, `sample` or `generator`, only its rows are known."""

    title: str
    prepared: Prepared
    path: Path | None = None
    settings: ImportSettings = field(default_factory=ImportSettings)
    sample: str | None = None
    generator: Scheme | None = None
    notes: tuple[Note, ...] = ()


class Call:
    """A call of a name in `workbench.__all__`.

    Arguments are plain values, lists, schemes, test options, inputs, other calls or `RESULT`.
    """

    def __init__(self, name: str, /, *arguments: Any, **keywords: Any) -> None:
        self.name, self.arguments, self.keywords = name, arguments, keywords


class Code(str):
    """Python, to be written as it stands."""


RESULT = Code("result")


@dataclass(frozen=True)
class Flag:
    """A flag of a command. Its value may be a supplied test set."""

    name: str
    value: Any


@dataclass(frozen=True, eq=False)
class Account:
    """It is quick to make, since `views` is only called for a report.

    `task` is the kind of work, and `method` has the schemes, the test and the seeds by title. `text` is the
    text report. Each of `calls` gives the script's `result`, and `shown` is what the script prints.
    `command` has words, schemes, flags and inputs, unless `no_command` says why there is none.
    """

    task: str
    title: str
    inputs: Sequence[Input]
    method: Mapping[str, str]
    reading: Reading
    views: Callable[[], Iterable[View]]
    text: str
    calls: Sequence[Call]
    command: Sequence[str | Scheme | Flag | Input] = ()
    no_command: str = ""
    shown: Call = field(default_factory=lambda: Call("text_report", RESULT))

    @property
    def data_title(self) -> str:
        return ", ".join(each.title for each in self.inputs) or "typed text"
