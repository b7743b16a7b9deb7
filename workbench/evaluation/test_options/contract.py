"""What a test option says of itself, so that nothing else has to tell one from another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Self

from workbench.data import Attribute, Dataset, Schema
from workbench.data.ties import RowTies
from workbench.errors import WorkbenchError
from workbench.language import in_english, tr, trn
from workbench.plugins.options import Switch
from workbench.storage.stored import Stored

from ..folds import Fold
from .ways import Task, Way

WAYS: dict[Way, type[TestOption]] = {}


@dataclass(frozen=True, eq=False)
class TestSet:
    """Rows that a test brings along. `path` or `sample` says where they came from."""

    __test__ = False

    data: Dataset
    path: str = ""
    sample: str = ""


class TestOption(Stored, ABC):
    """A way to test. Its fields are saved, and one called `seed` is what an experiment varies."""

    __test__ = False

    ways: ClassVar[tuple[Way, ...]] = ()
    public_name: ClassVar[str] = ""
    """Its name in `workbench.__all__`, if it has one."""
    draws_folds: ClassVar[bool] = False
    """Whether it trains further models on parts of the data. If not, the model of all the data is tested."""
    is_partition: ClassVar[bool] = False
    """Whether every row is tested once, by a model of all the rows outside its fold."""
    is_one_split: ClassVar[bool] = False
    judges_clusters: ClassVar[bool] = False

    def __init_subclass__(cls, stored_as: str = "", eq: bool = True, typed: bool = True) -> None:
        super().__init_subclass__(stored_as, eq, typed)
        others = {way: kind for way, kind in WAYS.items() if kind.stored_as != cls.stored_as}
        for way in vars(cls).get("ways", ()):
            if any(way.name == other.name or way.flag == other.flag for other in others):
                raise ValueError(f"the name {way.name} or the flag {way.flag} is taken")
            others[way] = cls
        WAYS.clear()
        WAYS.update(others)

    # What it does

    @classmethod
    def objection(cls, schema: Schema) -> str:
        """Why it cannot test such data, in a sentence, or nothing. The window offers it only where it can."""
        return ""

    def draw(self, data: Dataset) -> list[Fold]:
        return []

    def folds_for(self, data: Dataset, in_experiment: bool = False) -> list[Fold]:
        if objection := self.objection(data.schema):
            raise WorkbenchError(objection, tr("Choose another test option."))
        folds = self.draw_in_experiment(data) if in_experiment else self.draw(data)
        if self.draws_folds and not (folds and all(len(fold.test) for fold in folds)):
            raise WorkbenchError(tr("There are too few instances for {test}.", test=self.description()))
        return folds

    def honest_for(self, ties: RowTies | None) -> TestOption:
        """What takes its place where rows are tied by group or time. One with folds of its own stays."""
        return self

    def promise(self) -> str:
        """What a test from `honest_for` does beyond what was asked, in a short sentence to read beforehand."""
        return ""

    def draw_in_experiment(self, data: Dataset) -> list[Fold]:
        return self.draw(data)

    def fold_count(self, data: Dataset) -> int:
        """For an estimate of the work. Override it where drawing is slow."""
        try:
            return len(self.folds_for(data))
        except WorkbenchError:
            return 0

    def at_most(self, folds: int) -> Self:
        """The same test with no more folds than this, where a field called `folds` says how many."""
        has_more = hasattr(self, "folds") and (self.folds is None or self.folds > folds)
        return self._with(folds=folds) if has_more else self

    @property
    def test_set(self) -> TestSet | None:
        return None

    def compared_with(self, data: Dataset) -> Attribute | None:
        """The attribute that clusters are found without, and then compared with."""
        return None

    @property
    def holds_rows_out(self) -> bool:
        """Whether it scores on rows that the model has not learned from."""
        return self.draws_folds or self.test_set is not None

    @property
    def suits_experiments(self) -> bool:
        return self.draws_folds

    @property
    def is_seeded(self) -> bool:
        """Whether another seed gives other folds, so that repeating it tells more."""
        return hasattr(self, "seed")

    @property
    def random_seed(self) -> int:
        return getattr(self, "seed", 1)

    def with_seed(self, seed: int) -> Self:
        return self._with(seed=seed) if self.is_seeded else self

    def _with(self, **values: Any) -> Self:
        return replace(self, **values)

    # Its wording

    @abstractmethod
    def description(self) -> str:
        """As within a sentence, with every setting but the seed: "10-fold cross-validation"."""

    @abstractmethod
    def heading(self, is_nominal: bool) -> str:
        """Over the figures of the text report, in English."""

    @abstractmethod
    def tested_on(self, count: float) -> str:
        """The rows that were scored, as in "It predicted the class for …"."""

    def __str__(self) -> str:
        with in_english():
            return self.description()

    def report_line(self) -> str:
        return f"{self}, seed {self.random_seed}" if self.is_seeded else str(self)

    def selection_heading(self, folds: int, is_nominal: bool) -> str:
        return f"Attribute selection by {self.report_line()}"

    def short_name(self) -> str:
        """For a cell of a table."""
        text = self.description()
        return tr("{test}, seed {seed}", test=text, seed=self.random_seed) if self.is_seeded else text

    def one_run(self) -> str:
        """As in "10 runs of …"."""
        return self.description()

    def facts(self) -> dict[str, str]:
        text = self.description()
        seed = {tr("Seed of the test"): str(self.random_seed)} if self.is_seeded else {}
        return {tr("Test"): text[0].upper() + text[1:], **seed}

    # How it is asked for, and repeated

    @classmethod
    def of(cls, way: Way, values: Mapping[str, Any]) -> Self:
        """From a value for each of the way's settings."""
        return cls(**values)

    def asked(self) -> tuple[Way, dict[str, Any]]:
        """What `of` makes it from."""
        way = self.ways[0]
        return way, {setting.name: getattr(self, setting.name) for setting in way.settings}

    def is_offered_for(self, task: Task) -> bool:
        return bool(self.ways) and task in self.asked()[0].tasks

    def for_class(self, class_name: str | None) -> Self:
        """The same test as it is most simply asked for, on data with this class."""
        return self

    def flags(self) -> dict[str, Any]:
        """Each with its value, or with None where it stands alone."""
        way, values = self.asked()
        flags: dict[str, Any] = {way.flag: None}
        for setting in way.applying(values):
            option, value = setting.option, values[setting.name]
            if not isinstance(option, Switch):
                flags[option.flag] = value if setting.parse else option.text(value)
            elif value != option.default:
                flags[option.flag] = None
        return flags

    def call(self) -> tuple[str, tuple[Any, ...], dict[str, Any]]:
        """The name in `workbench.__all__` that makes it in a script, the arguments and the keywords."""
        parts = [(each, getattr(self, each.name)) for each in fields(self)]
        given = {each.name: value for each, value in parts if (value, each.default) != (None, None)}
        return (self.public_name, (), given) if self.public_name else ("make_test", (self.stored_as,), given)

    def run_key(self) -> str:
        """All that decides its folds but the seed. Finished runs are saved by it, so it never changes."""
        return (
            f"{self.stored_as} {[(e.name, getattr(self, e.name)) for e in fields(self) if e.name != 'seed']}"
        )


class FoldTest(TestOption):
    """A test that draws folds. They need not cover the rows, nor train on all that they do not test."""

    draws_folds = True

    @abstractmethod
    def draw(self, data: Dataset) -> list[Fold]: ...

    def heading(self, is_nominal: bool) -> str:
        return f"Evaluation by {self}"

    def tested_on(self, count: float) -> str:
        return trn(
            "{n} instance held out of training ({test})",
            "{n} instances held out of training ({test})",
            count,
            test=self.description(),
        )
