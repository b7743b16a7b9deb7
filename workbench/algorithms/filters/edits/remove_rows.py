"""Drop the instances that the user picked."""

import base64
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, Objection, Progress, Schema, Switch, Text, WorkbenchError
from workbench.plugins.scheme import MAX_LENGTH

from ..rows.choosing import RowChoice

_SPAN = re.compile(r"\s*([0-9]{1,15})\s*(?:-\s*([0-9]{1,15})\s*)?")
_PACKED = "packed:"
_MOST_SPANS = 1_000
_MOST_PACKED_BYTES = 16_000_000


class RowIds(Text):
    """Written as `3,7-9`. A list of ids is taken too.

    Many scattered ids are written as `packed:` and a bit per id, deflated and in URL-safe Base64.
    """

    def checked(self, value: Any) -> str:
        return self.parse(value if isinstance(value, str) else _ids_text(value))

    def parse(self, text: str) -> str:
        # A longer scheme could be saved, but not read again.
        if len(text) > MAX_LENGTH - 1000:
            raise WorkbenchError(
                tr("Too many scattered instances are picked to list them in one step."),
                tr("Pick fewer at a time, or remove them by a rule with SubsetByExpression."),
            )
        if text.strip().startswith(_PACKED):
            _unpacked(text.strip())
            return text.strip()
        if re.search(r"(?:^|,)\s*-1\b", text):
            raise WorkbenchError(
                tr("Instances that a filter made up cannot be picked one by one."),
                tr("Change that filter instead."),
            )
        if text.strip() and not all(map(_SPAN.fullmatch, text.split(","))):
            raise self.refusal(text, tr("whole numbers and ranges, such as 3,7-9"))
        return text.strip()


class RemoveRows(RowChoice):
    name = "workbench.filters.unsupervised.instance.RemoveRows"
    group = "Edits"
    summary = tr("Removes the instances that you picked in the table or in a plot.")
    names_rows = True

    row_ids = RowIds("-I", "", tr("Row ids"), tr("Places in the opened file, counted from 0, such as 3,7-9."))
    invert = Switch("-V", False, tr("Keep these instead"), tr("Remove all the other instances."))
    training_only = Switch(
        "-training-only",
        False,
        tr("From training only"),
        tr("They are still tested. Dropping a model's mistakes from the test too would flatter its score."),
    )

    def learns(self, schema: Schema) -> bool:
        return self.training_only

    def uses_class(self, schema: Schema) -> bool:
        return self.training_only

    def objection(self, schema: Schema) -> Objection | None:
        return None if self.row_ids else Objection(tr("No instances are picked."), tr("Set Row ids (-I)."))

    def kept(self, data: Dataset, progress: Progress) -> Array:
        if self.row_ids.startswith(_PACKED):
            return (
                np.isin(data.row_ids, np.flatnonzero(np.unpackbits(_unpacked(self.row_ids)))) == self.invert
            )
        spans = np.sort([(int(low), int(high or low)) for low, high in _SPAN.findall(self.row_ids)], axis=1)
        opened = np.searchsorted(np.sort(spans[:, 0]), data.row_ids, "right")
        closed = np.searchsorted(np.sort(spans[:, 1]), data.row_ids)
        return (opened > closed) == self.invert


def _ids_text(ids: Iterable[int]) -> str:
    ordered = np.sort(np.fromiter(ids, np.int64))
    breaks = np.flatnonzero(np.diff(ordered) > 1)
    if len(breaks) >= _MOST_SPANS and ordered[0] >= 0 and ordered[-1] < 8 * _MOST_PACKED_BYTES:
        bits = np.zeros(ordered[-1] + 1, dtype=bool)
        bits[ordered] = True
        return _PACKED + base64.urlsafe_b64encode(zlib.compress(np.packbits(bits).tobytes())).decode()
    lows, highs = np.append(ordered[:1], ordered[breaks + 1]), np.append(ordered[breaks], ordered[-1:])
    return ",".join(
        f"{low}" if low == high else f"{low}-{high}" for low, high in zip(lows, highs, strict=True)
    )


def _unpacked(text: str) -> Array:
    inflater = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        bits = inflater.decompress(
            base64.urlsafe_b64decode(text.removeprefix(_PACKED)), _MOST_PACKED_BYTES + 1
        )
        if inflater.eof:
            return np.frombuffer(bits, np.uint8)
    raise WorkbenchError(
        tr("The packed list of instances is damaged or cut short."),
        tr("Copy all of it, or pick the instances again."),
    )
