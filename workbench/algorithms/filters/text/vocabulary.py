"""Counting words, and choosing the ones that become attributes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.plugins import Dataset

from .cutting import WordCutter


def count_words(
    data: Dataset, sources: Sequence[str], cutter: WordCutter, words: Sequence[str] = ()
) -> tuple[Sequence[str], Any]:
    """These words, or all that occur in sorted order, and a CSR array of their counts in each row."""
    from scipy import sparse
    from sklearn.feature_extraction.text import CountVectorizer

    cut = cutter.build()

    def tokens(cells: Iterable[str | None]) -> Iterator[str]:
        return chain.from_iterable(map(cut, filter(None, cells)))

    documents = list(zip(*map(data.column, sources), strict=True))
    if not any(token for cells in documents for token in tokens(cells)):
        return words, sparse.csr_array((len(data), len(words)))
    counter = CountVectorizer(analyzer=tokens, lowercase=False, vocabulary=words or None, dtype=np.float64)
    counts = sparse.csr_array(counter.fit_transform(documents))
    return words or counter.get_feature_names_out().tolist(), counts


def commonest(counts: Any, groups: Array, allowed: Array, most: int, fewest_uses: int) -> Array:
    """The columns of each group's `most` commonest words, with ties, in the order of the groups."""
    from scipy import sparse

    shape = (groups.max(initial=0) + 1, len(groups))
    members = sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))), shape=shape)
    totals = (members @ counts).tocsr()
    totals.sort_indices()
    chosen: dict[int, None] = {}
    for start, end in zip(totals.indptr, totals.indptr[1:], strict=False):
        columns, uses = totals.indices[start:end], totals.data[start:end]
        columns, uses = columns[allowed[columns]], uses[allowed[columns]]
        cut_off = np.partition(uses, -most)[-most] if len(uses) > most else 0
        chosen |= dict.fromkeys(columns[uses >= max(cut_off, fewest_uses)].tolist())
    return np.fromiter(chosen, np.intp, len(chosen))


def attribute_names(wanted: Sequence[str], others: set[str]) -> tuple[str, ...]:
    """A word that is already an attribute's name is marked as a word."""
    taken = {*wanted, *others}
    names = []
    for name in wanted:
        if name in others:
            while name in taken:
                # English on purpose: part of an attribute's name.
                name += " (word)"
            taken.add(name)
        names.append(name)
    return tuple(names)
