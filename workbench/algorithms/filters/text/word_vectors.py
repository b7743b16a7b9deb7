"""What StringToWordVector learned: its words, and how their counts are scaled."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.language import tr, translated
from workbench.plugins import (
    Attribute,
    BarsView,
    Dataset,
    FittedFilter,
    Scheme,
    SparseBlock,
    TableView,
    View,
)

from .cutting import WordCutter
from .languages import NONE, STEMMED
from .vocabulary import count_words

_MOST_BARS = 30
_MOST_ROWS = 2000
_MOST_CLASSES = 20


class WordVectors(FittedFilter, stored_as="WordVectors"):
    """`factors` multiplies each word's value. With `length`, every row is then scaled to that length."""

    sources: tuple[str, ...]
    tokenizer: Scheme
    lower_case: bool
    words: tuple[str, ...]
    names: tuple[str, ...]
    counts: bool
    logarithm: bool
    factors: Array
    length: float | None = None
    cuts_unspaced: bool = False
    stemmer: str = NONE
    stop_words: tuple[str, ...] = ()
    """Only with a stemmer, before which they have to go."""
    language: str = NONE
    """The one that was guessed, if any."""

    def check(self) -> None:
        if not 0 < len(set(self.words)) == len(self.words) == len(self.names) == len(self.factors):
            raise ValueError("the words do not match their names")
        if self.tokenizer.plugin.kind != "tokenizer":
            raise ValueError("no tokenizer")
        if self.stemmer not in (NONE, *STEMMED):
            raise ValueError("an unknown stemmer")

    @cached_property
    def _attributes(self) -> tuple[Attribute, ...]:
        return tuple(map(Attribute, self.names))

    def transform(self, data: Dataset) -> Dataset:
        return self.with_counts(data, self._count(data))

    def wider_inputs(self, later: Mapping[str, Attribute]) -> Mapping[str, Attribute]:
        return {name: wider for name, wider in later.items() if name not in self.names}

    def with_counts(self, data: Dataset, counts: Any) -> Dataset:
        kept = (index for index, name in enumerate(data.schema.names) if name not in self.sources)
        return data.select([*kept, SparseBlock(self._attributes, self.values(counts))])

    def values(self, counts: Any) -> Any:
        values = counts.copy() if self.counts else counts.sign()
        if self.logarithm:
            values = values.log1p()
        values.data *= self.factors[values.indices]
        values.eliminate_zeros()
        if self.length is not None:
            values.data *= self.length / np.repeat(row_lengths(values), np.diff(values.indptr))
        return values

    def _count(self, data: Dataset) -> Any:
        cutter = WordCutter(
            self.tokenizer, self.lower_case, self.cuts_unspaced, self.stemmer, self.stop_words
        )
        return count_words(data, self.sources, cutter, self.words)[1]

    def views(self, data: Dataset) -> Sequence[View]:
        counts = self._count(data)
        order = np.argsort(-counts.sign().sum(axis=0), kind="stable")[:_MOST_ROWS]
        words, counts = [self.words[column] for column in order], counts[:, order]
        present = counts.sign()
        instances, uses = tr("Instances"), tr("Uses")
        columns = {instances: present.sum(axis=0), uses: counts.sum(axis=0)}
        if data.schema.class_index is not None:
            for code, label in enumerate(data.schema.class_attribute.labels[:_MOST_CLASSES]):
                columns[tr("In {label}", label=label)] = (data.class_values == code) @ present
        figures = np.column_stack(list(columns.values())).astype(int).tolist()
        shown = (
            tr(
                "The {shown:,} commonest of the {count:,} words that became attributes.",
                shown=len(words),
                count=len(self.words),
            )
            if len(words) < len(self.words)
            else tr("All the {count:,} words that became attributes.", count=len(self.words))
        )
        if self.language != NONE:
            shown += " " + tr("The language was taken to be {language}.", language=translated(self.language))
        return [
            BarsView(
                tr("Commonest words"),
                tr("Instances that have the word"),
                words[:_MOST_BARS],
                columns[instances][:_MOST_BARS],
                caption=tr(
                    "Words that are in nearly every text, such as 'the', rarely tell classes apart. "
                    "The option Stop words leaves them out."
                ),
            ),
            TableView(
                tr("Words"),
                [tr("Word"), *columns],
                [[word, *row] for word, row in zip(words, figures, strict=True)],
                {instances: tr("How many instances have the word."), uses: tr("How often it occurs in all.")},
                caption=shown
                + " "
                + tr("A word that is common in one class and rare in the others helps a learner most."),
            ),
        ]


def row_lengths(values: Any) -> Array:
    return np.sqrt(values.power(2).sum(axis=1))
