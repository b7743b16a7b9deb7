"""The contract of results. The window, commands, reports, scripts and projects ask a result nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, TypeVar

from workbench.data import Dataset
from workbench.evaluation.diagnostics import Diagnosis
from workbench.language import in_english, tr
from workbench.models.recipe import Prepared
from workbench.plugins import View

from .method import Call, Method, UsedData
from .reading import Reading
from .readings_switch import have_readings

R = TypeVar("R")
Parts = Callable[..., Any]
"""Gives a field of a saved result, or a field's field, by name. It does so too where the whole cannot be built."""

ANALYSES: dict[type, type["Analysis[Any]"]] = {}


@dataclass(frozen=True)
class Offer:
    """What gives an analysis of one scheme its command and its tab, with no code for either.

    `name` is the command's, and the tab's in saved projects. `kind` is the kind of plugin that it runs, and
    `first` the scheme to begin with. `run(prepared, scheme, progress=...)` gives the result.
    """

    name: str
    title: str
    summary: str
    kind: str
    first: str
    run: Callable[..., Any]
    takes_as_weka: bool = False
    """Whether `run` has the keyword `as_weka`."""


class Analysis(ABC, Generic[R]):
    """How one kind of result is read, drawn and repeated: `class Mine(Analysis[MyResult], of=MyResult)`.

    The result itself is plain `Stored` data with a `scheme` and `notes`, and checks itself after loading.
    Without an `offer`, a subclass also gives `method` and `job`.
    """

    offer: ClassVar[Offer | None] = None
    says_why: ClassVar[bool] = False
    in_short: ClassVar[tuple[str, ...]] = ()
    """The names of the pictures in a short report. Without any it has those that lead, or else the first."""

    def __init_subclass__(cls, of: type | None = None) -> None:
        super().__init_subclass__()
        if of is not None:
            ANALYSES[of] = cls

    def __init__(self, result: R) -> None:
        self.result = result

    @abstractmethod
    def read(self) -> Reading:
        """The result in plain words."""

    @abstractmethod
    def text_report(self, predictions: bool = False) -> str:
        """In English. With `predictions` it lists the answers, where there are any."""

    @abstractmethod
    def figures(self) -> dict[str, Any]:
        """What a command prints with --json."""

    def pictures(self) -> Iterable[View]:
        """The tabs of its page, in order, and a report's tables and plots. Slow ones are `LazyView`s."""
        return ()

    def pictures_with(self, opened: Dataset) -> Iterable[View]:
        """The same, where the data before any step is at hand, so that rows can be shown as they came."""
        return self.pictures()

    def why(self, prepared: Prepared) -> Diagnosis | None:
        """What its model goes by, where `says_why`. This fits models again, so it is for a worker."""
        return None

    def method(self, inputs: Sequence[UsedData]) -> Method:
        """`inputs` are the data sets that it was run on."""
        offer, scheme = self._offer(), self.result.scheme  # type: ignore[attr-defined]
        call, facts = Call("analyse", offer.name, *inputs, scheme), {tr("Algorithm"): scheme.full_text}
        return Method(offer.title, str(scheme), facts, [call], [offer.name, *inputs, scheme])

    @classmethod
    def job(cls, saved: Parts) -> partial[R]:
        """What makes such a result again, when called with prepared data and `progress`. It has a `scheme`."""
        return partial(cls._offer().run, scheme=saved("scheme"))

    def restored(self, file_name: str) -> R:
        """The result from a project, with what is not saved worked out again."""
        return self.result

    @property
    def uses_data(self) -> bool:
        """Whether it was run on the open data."""
        return True

    @property
    def tests_other_rows(self) -> bool:
        """Whether its test rows come from another file than its training rows."""
        return False

    def work_out(self) -> None:
        """Called in the worker, to do ahead what would hold up the window."""
        _ = self.reading, self.report

    @property
    def reading(self) -> Reading:
        return self._whole_reading.as_switched(getattr(self.result, "notes", ()))

    @property
    def report(self) -> str:
        """Some reports quote the reading, so one is kept for each way of that switch."""
        if (is_read := have_readings()) not in self._reports:
            with in_english():
                self._reports[is_read] = self.text_report()
        return self._reports[is_read]

    @cached_property
    def _whole_reading(self) -> Reading:
        return self.read()

    @cached_property
    def _reports(self) -> dict[bool, str]:
        return {}

    @classmethod
    def _offer(cls) -> Offer:
        if cls.offer is None:
            raise NotImplementedError(f"{cls.__name__} needs an offer, or its own method and job")
        return cls.offer
