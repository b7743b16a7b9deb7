"""The one way to run a scheme on data, for evaluation and for algorithms that wrap others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from workbench.data import Array, Dataset, Kind, Note
from workbench.data.arrays import check_cells, is_missing
from workbench.data.prose import prose_inputs
from workbench.data.roles.finding_ties import ties_of
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.views.kinds import View
from workbench.wording import listed

from .contracts import Classifier, Filter, FittedClassifier, FittedFilter, Plugin
from .progress import SILENT, Progress
from .scheme import Scheme

_FEW_INPUTS = 4


class OnColumns(FittedClassifier, stored_as="OnColumns"):
    """A classifier that sees only the columns which it can use."""

    inner: FittedClassifier

    def predict(self, data: Dataset) -> Array:
        return self.inner.predict(self._narrowed(data))

    def explain(self, row: Dataset) -> Sequence[View]:
        return self.inner.explain(self._narrowed(row))

    def describe(self) -> str:
        return self.inner.describe()

    def views(self, data: Dataset) -> Sequence[View]:
        return self.inner.views(self._narrowed(data))

    def _narrowed(self, data: Dataset) -> Dataset:
        return data.select(map(data.schema.index, self.inner.schema.names))


def train(scheme: Scheme | str, data: Dataset, progress: Progress = SILENT) -> FittedClassifier:
    """Fit the classifier `scheme` on the rows of `data` that have a class, and the inputs that it can use.

    >>> iris = wb.open_sample("iris")
    >>> train("J48", iris).predict(iris.take([0])).tolist()
    [[1.0, 0.0, 0.0]]
    """
    learner: Classifier = Scheme.parse(scheme, "classifier").build()
    usable = suitable_columns(learner, data).labelled()
    if not usable.weights.sum() > 0:
        raise WorkbenchError(
            tr("{title} has no instance with a known class to learn from.", title=learner.title())
        )
    fitted = learner.fit(usable, progress)
    return fitted if len(usable.schema) == len(data.schema) else OnColumns(data.schema, fitted)


def apply_filter(
    scheme: Scheme | str, data: Dataset, progress: Progress = SILENT
) -> tuple[FittedFilter, Dataset]:
    """Fit the filter `scheme` on `data`. Returns what it does to new rows, and what it made of these.

    >>> fitted, scaled = apply_filter("Normalize", wb.open_sample("iris"))
    >>> print(scaled.column(0).max())
    1.0
    """
    plugin: Filter = Scheme.parse(scheme, "filter").build()
    _check(plugin, data)
    fitted, filtered = plugin.apply(data, progress)
    if not filtered.schema.attributes:
        raise WorkbenchError(
            tr("{title} would leave no attributes.", title=plugin.title()), tr("Keep at least one.")
        )
    return fitted, filtered


def suitable_columns(plugin: Plugin, data: Dataset) -> Dataset:
    """The data without the columns that are carried or left out, or an error if it does not suit the plugin."""
    left_out = _left_out(plugin, data)
    data = with_ties(data)
    left_out += data.schema.carried
    usable = data.without(left_out) if left_out else data
    _check(plugin, usable)
    return usable


def with_ties(data: Dataset) -> Dataset:
    """With what its roles say of rows that belong together, so that folds within it are honest."""
    return replace(data, ties=ties_of([data])) if data.schema.roles and data.ties is None else data


def classifiers_in(scheme: Scheme) -> Iterator[Scheme]:
    if scheme.plugin.kind == "classifier":
        yield scheme
    for value in map(scheme.value, scheme.plugin.options()):
        for part in value if isinstance(value, tuple) else (value,):
            if isinstance(part, Scheme):
                yield from classifiers_in(part)


def score_cautions(scheme: Scheme, has_test_set: bool) -> list[str]:
    """What the classifiers themselves say against the score."""
    texts = (each.build().score_caution(has_test_set) for each in classifiers_in(scheme))
    return list(dict.fromkeys(filter(None, texts)))


def training_notes(plugin: Any, data: Dataset) -> list[Note]:
    """What `train` does without asking, and how a filter within the plugin may mislead."""
    notes = []
    if names := [data.schema.names[index] for index in data.schema.carried]:
        text = trn(
            "{names} is carried along, and was not learned from.",
            "{names} are carried along, and were not learned from.",
            len(names),
            names=listed(names, 3),
        )
        notes.append(Note(text))
    if names := [data.schema.names[index] for index in _left_out(plugin, data)]:
        text = trn(
            "{names} was left out: {title} cannot use text or nested tables.",
            "{names} were left out: {title} cannot use text or nested tables.",
            len(names),
            names=listed(names),
            title=plugin.title(),
        )
        notes.append(Note(text))
    inner = (getattr(plugin, name) for name in plugin.options())
    for step in (each.build() for each in inner if isinstance(each, Scheme) and each.plugin.kind == "filter"):
        if not step.objection(data.schema) and (caution := step.caution(data.schema, data.schema)):
            notes.append(Note(caution, warning=True))
    if data.is_weighted and not plugin.handles().weights:
        notes.append(
            Note(
                tr("{title} ignores the weights of instances when it learns.", title=plugin.title()),
                warning=True,
            )
        )
    if data.schema.class_index is not None and (unknown := int(is_missing(data.class_values).sum())):
        notes.append(
            Note(
                trn(
                    "{n} instance without a class took no part in learning or scoring.",
                    "{n} instances without a class took no part in learning or scoring.",
                    unknown,
                )
            )
        )
    return notes


def unused_text(scheme: Scheme, data: Dataset) -> list[str]:
    """The columns of sentences that a learner would leave out, where it has little else to go on."""
    names = prose_inputs(data)
    if not names or scheme.plugin.kind == "associator" or len(data.schema.inputs) - len(names) > _FEW_INPUTS:
        return []
    return [] if Kind.STRING in scheme.build().handles().attributes else names


def _left_out(plugin: Plugin, data: Dataset) -> list[int]:
    return sorted(set(data.schema.inputs) - set(plugin.handles().usable_inputs(data.schema)))


def _check(plugin: Plugin, data: Dataset) -> None:
    if objection := plugin.objection(data.schema):
        raise objection.as_error()
    handles = plugin.handles()
    if data.is_sparse and not handles.sparse:
        check_cells(len(data), len(data.schema))
    if not handles.missing_values:
        names = [data.schema.names[j] for j in data.schema.inputs if is_missing(data.column(j)).any()]
        if names:
            raise WorkbenchError(
                tr(
                    "{title} cannot use missing values, and there are some in {names}.",
                    title=plugin.title(),
                    names=listed(names, 3),
                ),
                tr("Fill them in with the filter ReplaceMissingValues."),
            )
