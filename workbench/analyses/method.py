"""How a result was made, and the calls and the command that repeat it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any

from workbench.analyses.cluster.assessment import ClassesToClusters
from workbench.data import Note
from workbench.evaluation.folds import CrossValidation, PercentageSplit, SuppliedTest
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


def test_facts(test: Any) -> dict[str, str]:
    facts = {tr("Test"): str(test)[0].upper() + str(test)[1:]}
    if isinstance(test, SuppliedTest) and (test.path or test.sample):
        facts[tr("Test set")] = (
            tr("The sample {sample}", sample=test.sample) if test.sample else PureWindowsPath(test.path).name
        )
    is_seeded = isinstance(test, CrossValidation) or (isinstance(test, PercentageSplit) and test.shuffle)
    return facts | ({tr("Seed of the test"): str(test.seed)} if is_seeded else {})


def test_flags(test: Any) -> Iterator[Any]:
    match test:
        case CrossValidation():
            yield "--leave-one-out" if test.folds is None else Flag("--folds", test.folds)
            yield Flag("--seed", test.seed)
        case PercentageSplit():
            yield Flag("--split", test.percent)
            yield Flag("--seed", test.seed) if test.shuffle else "--in-order"
        case SuppliedTest():
            yield Flag("--test", test)
        case ClassesToClusters():
            yield "--classes-to-clusters" if test.name is None else Flag("--against", test.name)
        case _:
            yield "--train"
