"""Testing on another file."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any, Self

from workbench.data import Dataset
from workbench.language import tr, trn
from workbench.plugins.options import Option

from .contract import TestOption, TestSet
from .ways import Setting, Way


class TestFile(Option[TestSet | None]):
    """The command line and the window open the file, since it is read as the training data was."""

    __test__ = False


TEST_SET = Setting("test_set", TestFile("--test", None, tr("Test set"), ""), metavar="FILE", parse=Path)


class SuppliedTest(TestOption, stored_as="SuppliedTest", eq=False):
    """Test on the rows of `data`, given as they were opened: they pass through the fitted steps.

    `path` or `sample` says where the rows came from, for scripts and reports.

    >>> iris = wb.open_sample("iris")
    >>> test = SuppliedTest(iris.take(slice(1, None, 2)))
    >>> len(wb.classify(iris.take(slice(0, None, 2)), "J48", test).predictions.row_ids)
    75
    """

    data: Dataset
    path: str = ""
    sample: str = ""

    judges_clusters = True
    ways = (
        Way(
            "supplied",
            tr("Supplied test set"),
            tr("Learn from all the data, and test on another file."),
            "--test",
            (TEST_SET,),
            ("classify", "cluster"),
            place=30,
        ),
    )

    @cached_property
    def test_set(self) -> TestSet:
        return TestSet(self.data, self.path, self.sample)

    def description(self) -> str:
        return trn(
            "user supplied test set: {n} instance", "user supplied test set: {n} instances", len(self.data)
        )

    def heading(self, is_nominal: bool) -> str:
        return "Evaluation on test set"

    def tested_on(self, count: float) -> str:
        return trn("the {n} instance of the test set", "the {n} instances of the test set", count)

    def short_name(self) -> str:
        rows, name = len(self.data), self.data.name
        return trn("test set {name}, {n} instance", "test set {name}, {n} instances", rows, name=name)

    def facts(self) -> dict[str, str]:
        source = tr("The sample {name}", name=self.sample) if self.sample else PureWindowsPath(self.path).name
        return super().facts() | ({tr("Test set"): source} if source else {})

    @classmethod
    def of(cls, way: Way, values: Mapping[str, Any]) -> Self:
        rows: TestSet = values["test_set"]
        return cls(rows.data, rows.path, rows.sample)

    def asked(self) -> tuple[Way, dict[str, Any]]:
        return self.ways[0], {"test_set": self.test_set}

    def call(self) -> tuple[str, tuple[Any, ...], dict[str, Any]]:
        return "SuppliedTest", (self.test_set,), {}
