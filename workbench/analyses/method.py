"""How a result was made, and the calls and the command that repeat it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from workbench.data import Note
from workbench.evaluation.test_options import TestOption
from workbench.evaluation.test_options.ways import Task
from workbench.formats import ImportSettings
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Scheme


@dataclass(frozen=True, eq=False)
class UsedData:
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
class Method:
    """`task` is the kind of work, and `facts` has the schemes, the test and the seeds by title.

    Each of `calls` gives the script's `result`. `command` has words, schemes, flags and inputs, unless
    `no_command` says why there is none.
    """

    task: str
    title: str
    facts: Mapping[str, str]
    calls: Sequence[Call]
    command: Sequence[str | Scheme | Flag | UsedData] = ()
    no_command: str = ""

    def as_in_weka(self, as_weka: bool | None) -> "Method":
        """With the switch in the first call and the command. None, from before there was one, needs it too."""
        if as_weka is False:
            return self
        first, *others = self.calls
        calls = [Call(first.name, *first.arguments, **first.keywords, as_weka=True), *others]
        fact = {tr("As in Weka"): tr("Every attribute is an input, and the rows are shuffled as they are.")}
        facts = {**self.facts, **fact} if as_weka else self.facts
        return replace(self, facts=facts, calls=calls, command=[*self.command, "--as-weka"])


def test_flags(test: TestOption, task: Task) -> list[str | Flag]:
    """Nothing where the task's command does not offer this test, as `why_no_flags` then says."""
    flags = test.flags() if test.is_offered_for(task) else {}
    return [name if value is None else Flag(name, value) for name, value in flags.items()]


def why_no_flags(test: TestOption, task: Task) -> str:
    return (
        ""
        if test.is_offered_for(task)
        else tr("This command has no flag for {test}.", test=test.description())
    )
