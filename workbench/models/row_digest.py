"""Tell whether rows are the training rows, by their content and without holding them."""

import math
import zlib
from collections.abc import Sequence

import numpy as np

from workbench.data import Array, Dataset, Kind
from workbench.storage.soundness import require
from workbench.storage.stored import Stored

_BITS_A_ROW, _MOST_BITS = 32, 2**21
_SHUFFLED_ROWS = 2_000
_MOST_COLUMNS = 400
_ODD = 0x9E3779B97F4A7C15
_MOST_LUCK = 0.001


class RowDigest(Stored, stored_as="RowDigest", typed=True):
    """Each training row sets one of `bits`, which many other rows would set too.

    `chance` is the share of truly new rows that would equal a training row, as they do where few rows
    are possible. `checksum` is of all rows in any order, and tells the very same table even then.
    """

    bits: Array
    chance: float
    checksum: str

    @classmethod
    def of(cls, data: Dataset, indices: Sequence[int]) -> "RowDigest":
        hashes = _hashes(data, indices)
        distinct, counts = np.unique(hashes, return_counts=True)
        bits = np.zeros(min(_MOST_BITS, _BITS_A_ROW * max(1, len(distinct))), bool)
        bits[hashes % np.uint64(len(bits))] = True
        # Good and Turing: a new row has a twin about as often as a training row has. A table that lists
        # each possible row once has no twins, but rows put together from its columns give it away.
        chance = max(_share_with_twin(counts), _share_made_up(data, indices, distinct))
        return cls(np.packbits(bits), chance, _sum(hashes))

    def repeated(self, rows: Dataset, indices: Sequence[int]) -> int:
        """About how many are training rows. It is 0 unless most are, and chance does not explain it."""
        if not (total := len(rows)):
            return 0
        hashes = _hashes(rows, indices)
        if _sum(hashes) == self.checksum:
            return total
        bits = np.unpackbits(self.bits)
        hits, filled = bits[hashes % np.uint64(len(bits))], float(bits.mean())
        share = (float(hits.mean()) - filled) / max(1 - filled, 1e-9)
        expected = filled + (1 - filled) * self.chance
        if share <= max(0.5, (1 + self.chance) / 2) or self.chance > 0.8:
            return 0
        # Copies of one row are one piece of evidence.
        evidence = len(np.unique(hashes)) * _divergence(float(hits.mean()), expected)
        return round(share * total) if evidence > -math.log(_MOST_LUCK) else 0

    def check(self) -> None:
        require(self.bits.dtype == np.uint8, self.bits.ndim == 1, self.bits.size, 0 <= self.chance <= 1)


def _share_with_twin(counts: Array) -> float:
    return float(counts[counts > 1].sum() / max(1, counts.sum()))


def _share_made_up(data: Dataset, indices: Sequence[int], distinct: Array) -> float:
    """How many rows that are put together from the columns at random are training rows."""
    if not len(sample := data.take(slice(None, None, 1 + len(data) // _SHUFFLED_ROWS))):
        return 0.0
    made_up = _hashes(sample, indices, np.random.default_rng(0))
    if not (share := float(np.mean(distinct[np.searchsorted(distinct, made_up) % len(distinct)] == made_up))):
        return 0.0
    # A new row would not reuse a text or a measurement that no two training rows share.
    dense = (_as_numbers(sample, index) for index in _dense(sample, indices))
    return share * min(
        (_share_with_twin(np.unique(each, return_counts=True)[1]) for each in dense), default=1
    )


def _divergence(seen: float, expected: float) -> float:
    """For Chernoff's bound: n rows reach this share by luck at most exp(-n * divergence) of the time."""
    pairs = ((seen, expected), (1 - seen, 1 - expected))
    return sum(p * math.log(p / max(q, 1e-12)) for p, q in pairs if p > 0)


def _sum(hashes: Array) -> str:
    return f"{len(hashes)}:{int(hashes.sum()):x}"


def _hashes(data: Dataset, indices: Sequence[int], shuffler: np.random.Generator | None = None) -> Array:
    """A row's hash is the sum of its cells'. A zero adds nothing, so sparse and dense rows agree.

    Saved models depend on these very numbers. `shuffler` puts each column in an order of its own.
    """
    hashes, in_block = np.zeros(len(data), np.uint64), data.sparse_columns
    if blocked := [index for index in indices if in_block[index]]:
        cells = data.sparse_matrix(blocked).tocoo()
        rows = shuffler.integers(len(data), size=cells.nnz) if shuffler and cells.nnz else cells.row
        np.add.at(hashes, rows, _mixed(cells.data, np.array(blocked, np.uint64)[cells.col]))
    for index in _dense(data, indices):
        mixed = _mixed(_as_numbers(data, index), np.array([index], np.uint64))
        hashes += shuffler.permutation(mixed) if shuffler else mixed
    return hashes


def _dense(data: Dataset, indices: Sequence[int]) -> list[int]:
    """Of very many columns, an even spread tells rows apart. It has the last, which may be the class."""
    in_block = data.sparse_columns
    dense = [index for index in indices if not in_block[index]]
    return dense[:: -(1 + len(dense) // _MOST_COLUMNS)]


def _as_numbers(data: Dataset, index: int) -> Array:
    kind = data.schema[index].kind
    if kind not in (Kind.STRING, Kind.RELATIONAL):
        return data.numbers(index)
    if kind is Kind.STRING:
        contents = ((text or "").encode(errors="replace") for text in data.column(index))
    else:
        bags = data.column(index)
        contents = (b"" if b is None else _sum(_hashes(b, range(len(b.schema)))).encode() for b in bags)
    return np.fromiter(map(zlib.crc32, contents), np.float64, len(data))


def _mixed(values: Array, columns: Array) -> Array:
    """Of about twelve digits, which a spreadsheet keeps."""
    bits = np.where(values == values, values + 0.0, np.inf).view(np.uint64)
    bits += np.uint64(1 << 11)
    bits >>= np.uint64(12)
    bits *= (2 * columns + 1) * np.uint64(_ODD)
    for shift in (32, 29):
        bits ^= bits >> np.uint64(shift)
        bits *= np.uint64(_ODD)
    return bits ^ (bits >> np.uint64(32))
