"""What each kind of algorithm promises. A plugin holds options; what it learns is a separate value."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar

from workbench.data import Array, Attribute, Dataset, Kind, Schema
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.storage.stored import Stored
from workbench.views.kinds import View
from workbench.wording import listed, quoted

from .capabilities import Capabilities, Objection, attribute_objection, class_objection
from .hierarchy import Hierarchy
from .options import Option
from .progress import Progress


class Plugin:
    """An algorithm with `values` for its options. A subclass that sets `name` is registered.

    >>> tree = Scheme.parse("J48 -C 0.1").build()
    >>> tree.title(), tree.kind, tree.confidence
    ('J48', 'classifier', 0.1)
    """

    kind: ClassVar[str]
    name: ClassVar[str]
    """A dotted path, which is Weka's class name where Weka has the algorithm."""
    other_names: ClassVar[Sequence[str]] = ()
    """Dotted paths that lead to it too, as Weka's for another class with the same job. They are not inherited."""
    yields_name: ClassVar[bool] = False
    """Where no kind is asked for, a short name that it shares means the other plugin."""
    group: ClassVar[str] = "Other"
    summary: ClassVar[str] = ""
    """A sentence for a beginner."""
    paper: ClassVar[str] = ""
    capabilities: ClassVar[Capabilities] = Capabilities()
    recommended: ClassVar[bool] = False
    """A good first choice, which choosers list on top."""
    compiled: ClassVar[bool] = False
    """It has numba kernels, so the application tries it out in the background at launch."""
    weka_defaults: ClassVar[Mapping[str, str | Sequence[str]]] = {}
    """Weka's flags that are taken at these values only."""
    weka_ignored: ClassVar[Mapping[str, bool]] = {}
    """Weka's flags that change no result, and whether a value follows each."""
    weka_renamed: ClassVar[Mapping[str, str]] = {}
    """For options that it shares with other plugins: Weka's name here, where that is not the option's `weka`."""

    def __init__(self, **values: Any) -> None:
        options = self.options()
        for name, value in values.items():
            if name not in options:
                advice = (
                    tr("It has {names}.", names=listed(list(options), 20)) if options else tr("It has none.")
                )
                raise WorkbenchError(
                    tr("{title} has no option {name}.", title=self.title(), name=quoted(name)), advice
                )
            self.__dict__[name] = options[name].checked(value)

    @classmethod
    def title(cls) -> str:
        return cls.name.rpartition(".")[2]

    @classmethod
    def all_names(cls) -> tuple[str, ...]:
        return (cls.name, *vars(cls).get("other_names", ()))

    @classmethod
    @cache
    def options(cls) -> dict[str, Option[Any]]:
        """By name, the class's own before those that it inherits."""
        names = dict.fromkeys(name for owner in cls.__mro__ for name in vars(owner))
        return {name: option for name in names if isinstance(option := getattr(cls, name, None), Option)}

    @classmethod
    def weka_name(cls, option: str) -> str:
        """What Weka calls an option, written as an option's `weka` is. Empty where Weka lacks the algorithm."""
        is_wekas = getattr(cls, "name", "").startswith("weka.")
        return cls.weka_renamed.get(option, cls.options()[option].weka) if is_wekas else ""

    def handles(self) -> Capabilities:
        """Override it where the options, such as a base learner, decide what data is handled."""
        return self.capabilities

    def as_in_weka(self, schema: Schema) -> Mapping[str, Any]:
        """The options that give Weka's figures on such data, where the defaults do better."""
        return {}

    def memory_needed(self, data: Dataset) -> float:
        """Roughly the most bytes that one fit takes. Override it where that is more than a few copies."""
        return 3.0 * data.size_in_bytes(dense=not self.handles().sparse)

    def objection(self, schema: Schema) -> Objection | None:
        """Why this cannot run on data of this shape, if it cannot. It must be quick."""
        handles = self.handles()
        return class_objection(self.title(), handles, schema) or attribute_objection(
            self.title(), handles, schema
        )


class Fitted(Stored):
    """What a learner learned. It is given rows in `schema`, and never changes them."""

    schema: Schema

    def predict(self, data: Dataset) -> Array:
        raise NotImplementedError

    def describe(self) -> str:
        """The model as text, for the report."""
        return ""

    def views(self, data: Dataset) -> Sequence[View]:
        """Pictures and tables of the model, the most telling first. `data` is the training data."""
        return ()

    def explain(self, row: Dataset) -> Sequence[View]:
        """Why it answers as it does for this one instance. Without any, users get a general answer."""
        return ()


class FittedClassifier(Fitted):
    """`predict` gives a row of probabilities per instance, or one number for a numeric class.

    A row of zeros, or NaN for a number, leaves the instance unclassified.

    >>> class Constant(FittedClassifier, stored_as="mine.Constant"):
    ...     value: float
    ...     def predict(self, data):
    ...         return np.full(len(data), self.value)
    >>> cpu = wb.open_sample("cpu")
    >>> Constant(cpu.schema, 100.0).predict(cpu.take([0, 1])).tolist()
    [100.0, 100.0]
    """


class FittedClusterer(Fitted):
    """`predict` gives each instance's cluster from 0, or -1 for none.

    >>> class Halves(FittedClusterer, stored_as="mine.Halves"):
    ...     cut: float
    ...     cluster_count = 2
    ...     def predict(self, data):
    ...         return (data.column(0) > self.cut).astype(int)
    >>> iris = wb.open_sample("iris")
    >>> Halves(iris.schema, 6.0).predict(iris.take([0, 50])).tolist()
    [0, 1]
    """

    @property
    def cluster_count(self) -> int:
        raise NotImplementedError

    def figures(self) -> dict[str, float]:
        """Measures of the fit by name, such as `sse`."""
        return {}

    def as_measured(self, data: Dataset) -> Dataset:
        """The instances in the attributes on which it compares them, where it makes its own."""
        return data

    def centres(self) -> Array | None:
        """A row per cluster and a column per attribute, with codes for labels, where it has them."""
        return None

    def means(self) -> Array | None:
        """The `centres`, where they are the clusters' means. Every view then gives these as the means."""
        return None

    def covariances(self, first: int, second: int) -> Array | None:
        """A 2 by 2 matrix per cluster for two numeric attributes, where it models the spread."""
        return None

    def log_densities(self, data: Dataset) -> Array | None:
        """How likely it finds each instance, where it is a model of probabilities."""
        return None

    def hierarchy(self) -> Hierarchy | None:
        """The tree over the training instances, where the clusters are a cut through one."""
        return None


class Classifier(Plugin):
    """Learns to predict the class, whether that is a label or a number.

    >>> class Even(FittedClassifier, stored_as="mine.Even"):
    ...     def predict(self, data):
    ...         return np.full((len(data), 2), 0.5)
    >>> class Coin(Classifier):
    ...     name = "mine.Coin"
    ...     def fit(self, data, progress):
    ...         return Even(data.schema)
    >>> vote = wb.open_sample("vote")
    >>> Coin().fit(vote, Progress()).predict(vote.take([0])).tolist()
    [[0.5, 0.5]]
    """

    kind = "classifier"
    capabilities = Capabilities(classes=[Kind.NOMINAL])
    memorises: ClassVar[bool] = False
    """It fits its training rows closely by design, so a far better score on them is no sign of overfitting."""
    has_regression_table: ClassVar[bool] = False
    """It is linear or logistic regression, so its result gets a table of intervals and p-values."""

    def fit(self, data: Dataset, progress: Progress) -> FittedClassifier:
        """`data` suits the capabilities, has some weight, and has a class in every row."""
        raise NotImplementedError

    def score_caution(self, has_test_set: bool) -> str:
        """A warning for results, where the options themselves make the score mislead."""
        return ""


class Clusterer(Plugin):
    """Finds groups of instances without being told a class.

    >>> class Together(FittedClusterer, stored_as="mine.Together"):
    ...     cluster_count = 1
    ...     def predict(self, data):
    ...         return np.zeros(len(data), int)
    >>> class Lump(Clusterer):
    ...     def fit(self, data, progress):
    ...         return Together(data.schema)
    >>> Lump().fit(wb.open_sample("iris"), Progress()).cluster_count
    1
    """

    kind = "clusterer"
    count_option: ClassVar[str] = ""
    """The option that sets the number of clusters, where there is one."""

    def fit(self, data: Dataset, progress: Progress) -> FittedClusterer:
        """`data` suits the capabilities, has at least one row, and has no class."""
        raise NotImplementedError

    def fit_each(self, data: Dataset, counts: Sequence[int], progress: Progress) -> Iterator[FittedClusterer]:
        """A fit for each value of `count_option`. Override it where they can share the work."""
        values = {name: getattr(self, name) for name in self.options()}
        for done, count in enumerate(counts):
            share = progress.between(done / len(counts), (done + 1) / len(counts))
            yield type(self)(**values | {self.count_option: count}).fit(data, share)


class FittedFilter(Stored, stored_as="Filter"):
    """What a filter does to new rows. This base leaves them as they are.

    >>> class Scaled(FittedFilter, stored_as="mine.Scaled"):
    ...     factor: float
    ...     def transform(self, data):
    ...         return data.replacing({0: [Column(data.schema[0], data.column(0) * self.factor)]})
    >>> Scaled(10).transform(wb.open_sample("iris")).column(0)[:2].tolist()
    [51.0, 49.0]
    """

    def transform(self, data: Dataset) -> Dataset:
        """The same rows with the changed columns. Other columns never depend on the class's values."""
        return data

    def wider_inputs(self, later: Mapping[str, Attribute]) -> Mapping[str, Attribute]:
        """Attributes that new rows may bring in a wider form than it was fitted on, such as any text.

        `later` is the answer of the steps after it, which holds for attributes that it does not read.
        """
        return {}

    def views(self, data: Dataset) -> Sequence[View]:
        """Pictures and tables of what it learned from `data`, the rows that it was fitted on."""
        return ()


class Filter(Plugin):
    """Changes columns. The methods that take a schema tell honest evaluation how to treat it.

    >>> class WithoutFirst(FittedFilter, stored_as="mine.WithoutFirst"):
    ...     def transform(self, data):
    ...         return data.without([0])
    >>> class DropFirst(Filter):
    ...     def fit(self, data, progress):
    ...         return WithoutFirst()
    >>> len(DropFirst().apply(wb.open_sample("iris"), Progress())[1].schema)
    4
    """

    kind = "filter"
    capabilities = Capabilities(attributes=tuple(Kind), sparse=True)
    only_selects: ClassVar[bool] = False
    """It drops or reorders columns and reads none, so new rows need not have the dropped ones."""
    names_rows: ClassVar[bool] = False
    """Its options pick instances by their place in one file, so they mean nothing for another."""
    adds_clusters: ClassVar[bool] = False
    """Its new columns only sum up the others, so they stay out of clustering, rules and selection."""
    by_hand: ClassVar[bool] = False
    """`apply` corrects rows by their ids, so it holds for the rows that a fold tests too."""

    def fit(self, data: Dataset, progress: Progress) -> FittedFilter:
        raise NotImplementedError

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        """Override it where training rows are treated differently from new ones."""
        fitted = self.fit(data, progress)
        return fitted, fitted.transform(data)

    def uses_class(self, schema: Schema) -> bool:
        """Whether the class's values steer it, so that it would leak the answers of test rows."""
        return bool(self.handles().classes)

    def invents_rows(self, schema: Schema) -> bool:
        """Whether it copies or makes up rows, whose twins could then land among the test rows."""
        return False

    def learns(self, schema: Schema) -> bool:
        """False where there is nothing to fit again, as for a fixed rule or a plain shuffle."""
        return True

    def caution(self, schema: Schema, final: Schema) -> str:
        """A warning for results, where the step may mislead a learner that is given `final`."""
        return ""

    def name_before(self, name: str) -> str:
        """What an attribute was called before this step, where the options tell."""
        return name


class RowFilter(Filter):
    """Drops, reorders, reweights or adds training rows, and never touches new ones.

    >>> class Labelled(RowFilter):
    ...     def rows(self, data, progress):
    ...         return data.labelled()
    >>> len(Labelled().rows(wb.open_sample("iris"), Progress()))
    150
    """

    goes_by_values: ClassVar[bool] = False
    """A fixed rule on the cells. Where its rows are then summarised, new rows must meet it too."""

    def rows(self, data: Dataset, progress: Progress) -> Dataset:
        raise NotImplementedError

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        return FittedFilter(), self.rows(data, progress)
