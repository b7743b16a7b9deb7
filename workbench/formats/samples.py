"""The data sets that come with the product."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from workbench.data import Attribute, Column, Dataset
from workbench.errors import WorkbenchError
from workbench.language import tr, translated
from workbench.locations import resource
from workbench.wording import listed, quoted

from .tables import open_table

TEXTS = ("task", "description", "credit")
"""The fields of a sample that are translated."""


@dataclass(frozen=True)
class Sample:
    """`task` and `size` are a few words each, for the welcome page."""

    name: str
    task: str
    size: str
    description: str
    credit: str
    generated: bool = False
    sequence_model: str = ""
    """The scheme that the Sequences tab starts with."""

    @property
    def header(self) -> str:
        """English on purpose: it becomes part of the data, as the header of a sample's file does."""
        entry = _catalogue()[self.name]
        return f"{entry['description']}\n\nCredit: {entry['credit']}"


@cache
def _catalogue() -> dict[str, dict[str, Any]]:
    return tomllib.loads(resource("samples", "catalogue.toml").read_text("utf-8"))


@cache
def samples() -> dict[str, Sample]:
    return {name: Sample(name, **_translated(entry)) for name, entry in _catalogue().items()}


def _translated(entry: dict[str, Any]) -> dict[str, Any]:
    return entry | {key: translated(entry[key]) for key in TEXTS}


def description_of(data: Dataset) -> str:
    """A sample's header is saved with its data in English, and shown in the user's language."""
    for sample in samples().values():
        if data.description == sample.header:
            return tr(
                "{description}\n\nCredit: {credit}", description=sample.description, credit=sample.credit
            )
    return data.description


def open_sample(name: str) -> Dataset:
    """One of the data sets that come with the program, by its `name`.

    >>> len(open_sample("iris"))
    150
    """
    if name not in samples():
        raise WorkbenchError(
            tr("There is no sample called {name}.", name=quoted(name)),
            tr("There are {samples}.", samples=listed(list(samples()), 40)),
        )
    path = resource("samples", f"{name}.arff")
    return open_table(path).data if path.exists() else _from_scikit_learn(samples()[name])


def _from_scikit_learn(sample: Sample) -> Dataset:
    from sklearn import datasets

    bunch = {"digits": datasets.load_digits, "wine": datasets.load_wine}[sample.name]()
    columns = [
        Column(Attribute(name), values.copy())
        for name, values in zip(bunch.feature_names, bunch.data.T, strict=True)
    ]
    columns.append(Column(Attribute.nominal("class", map(str, bunch.target_names)), bunch.target))
    return replace(Dataset.of(columns, sample.name).with_class(-1), description=sample.header)
