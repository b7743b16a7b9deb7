"""Add columns from another table, by a key."""

from dataclasses import replace

import numpy as np

from workbench.data import Array, Note, Role
from workbench.data.alignment import matching_names
from workbench.data.roles.keys import key_codes
from workbench.language import tr, translatable, trc, trn
from workbench.plugins import Choice, Column, Dataset, Progress, Schema, WorkbenchError
from workbench.plugins.other_table import OtherAttributes, TableOption
from workbench.plugins.ranges import Columns
from workbench.plugins.reshaping import FittedReshape, Reshaped, Reshaper
from workbench.storage.soundness import require
from workbench.wording import listed, quoted

from .columns import (
    before_the_class,
    cells_at,
    check_size,
    fresh_ids,
    keys_in,
    names_in,
    unused,
)
from .matching import key_text, shared_codes

ASK, FIRST, LAST = translatable("stop and ask"), translatable("take the first"), translatable("take the last")
EACH = translatable("make a row for each")


class Lookup(FittedReshape, stored_as="Join"):
    """`other` has the keys under the names of `keys`, and then the columns to add."""

    title: str
    keys: tuple[str, ...]
    other: Dataset
    repeats: str

    @property
    def added(self) -> tuple[str, ...]:
        return self.other.schema.names[len(self.keys) :]

    def reshape(self, data: Dataset) -> Reshaped:
        own, theirs = shared_codes(data, self.keys, self.other, self.keys)
        order = np.argsort(theirs, kind="stable")
        starts, ends = (np.searchsorted(theirs[order], own, side) for side in ("left", "right"))
        counts = np.where(own >= 0, ends - starts, 0)
        if self.repeats == ASK and (counts > 1).any():
            raise self._question(data, counts)
        copies = np.maximum(counts, 1) if self.repeats == EACH else np.ones(len(data), int)
        check_size(int(copies.sum()), len(data.schema) + len(self.added))
        rows = np.repeat(np.arange(len(data)), copies)
        places = (ends - 1 if self.repeats == LAST else starts)[rows]
        places += np.arange(len(rows)) - np.searchsorted(rows, rows)
        matches = np.append(order, -1)[np.where(counts[rows] > 0, places, -1)]
        table = replace(data.take(rows), row_ids=fresh_ids(data, len(rows))) if self.repeats == EACH else data
        table = before_the_class(table, (cells_at(self.other, name, matches) for name in self.added))
        return Reshaped(table, self._notes(data, counts))

    def _question(self, data: Dataset, counts: Array) -> WorkbenchError:
        text = tr(
            "{title} has {count:,} rows for {key}, so using them all would turn {before:,} rows into {after:,}.",
            title=self.title,
            count=int(counts.max()),
            key=quoted(key_text(data, self.keys, int(counts.argmax()))),
            before=len(data),
            after=int(np.maximum(counts, 1).sum()),
        )
        return WorkbenchError(
            text, tr("What should happen? Choose it under If a key repeats (-repeats), or pick a fuller key.")
        )

    def _notes(self, data: Dataset, counts: Array) -> tuple[Note, ...]:
        lone = np.flatnonzero(counts == 0)
        text = trn(
            "{matched:,} of {n} row found a match in {title}.",
            "{matched:,} of {n} rows found a match in {title}.",
            len(data),
            matched=len(data) - len(lone),
            title=self.title,
        )
        if not len(lone):
            return (Note(text),)
        keys = listed([*dict.fromkeys(quoted(key_text(data, self.keys, row)) for row in lone[:3])])
        rest = tr("The added columns are missing for the others, such as {keys}.", keys=keys)
        return (Note(f"{text} {rest}", warning=True),)

    def fitting_roles(self, data: Dataset) -> dict[str, Role]:
        target = data.schema.class_name
        if target in self.keys:
            # What is looked up by the class gives it away.
            return dict.fromkeys(self.added, Role.CARRIED)
        codes = key_codes(data, self.keys)
        shares_class = self.repeats == EACH or target in self.added
        if not shares_class or np.bincount(codes[codes >= 0]).max(initial=0) < 2:
            return {}
        keys = [name for name in self.keys if data.schema.role(name) is not Role.TIME]
        # Rows with one key agree in each part of it, so keeping the finest part together is enough.
        finest = sorted(keys, key=lambda name: key_codes(data, [name]).max())[-1:]
        return dict.fromkeys(finest, Role.GROUP)

    def needed_names(self) -> tuple[str, ...]:
        return self.keys

    def needs(self) -> str:
        return tr(
            "New rows need {keys}, which the model looks up in its own copy of {title}.",
            keys=listed(self.keys),
            title=self.title,
        )

    def check(self) -> None:
        require(self.keys, self.other.schema.names[: len(self.keys)] == self.keys)


class Join(Reshaper):
    name = "workbench.filters.reshape.Join"
    summary = tr("Adds columns from another table, by a key such as a customer number that both have.")

    table = TableOption("-T", tr("Other table"), tr("Its rows are copied into the project."))
    keys = Columns(
        "-K", "", tr("Key"), tr("What tells which rows belong together."), tr("The column that both have")
    )
    other_keys = OtherAttributes(
        "-O", tr("Key in the other table"), tr("Where it has another name there."), tr("The same name")
    )
    added = OtherAttributes(
        "-R", tr("Columns to add"), tr("Those of the other table."), trc("columns", "All")
    )
    repeats = Choice(
        "-repeats",
        ASK,
        tr("If a key repeats"),
        tr("What to do where several rows of the other table match one of these."),
        {ASK: "ask", FIRST: "first", LAST: "last", EACH: "each"},
    )

    @property
    def makes_rows(self) -> bool:
        return self.repeats == EACH

    def fit(self, data: Dataset, progress: Progress) -> Lookup:
        table = self.table.read()
        other = table.rows
        keys, theirs = self._keys(data.schema, other.schema)
        added = [
            name for name in names_in(self.added, other.schema) or other.schema.names if name not in theirs
        ]
        if not added:
            raise WorkbenchError(tr("{title} has no column to add besides the key.", title=table.title))
        own, codes = shared_codes(data, keys, other, theirs)
        if not np.isin(own[own >= 0], codes).any():
            raise WorkbenchError(
                tr("No value of {keys} occurs in {title}.", keys=listed(keys), title=table.title),
                tr("Check that the key is the same thing in both tables."),
            )
        taken = set(data.schema.names)
        names = zip((*keys, *(unused(name, taken) for name in added)), (*theirs, *added), strict=True)
        kept = Dataset.of(
            Column(replace(other.schema[old], name=new), other.column(old)) for new, old in names
        )
        return Lookup(table.title, keys, kept, self.repeats, notes=table.warnings)

    def _keys(self, own: Schema, other: Schema) -> tuple[tuple[str, ...], tuple[str, ...]]:
        shared, theirs = matching_names(other.names, own), keys_in(self.other_keys, other)
        keys = keys_in(self.keys, own) or tuple(n for n, its in shared.items() if not theirs or its in theirs)
        if not self.keys and not theirs and len(keys) > 1:
            text = tr("Both tables have {names}, so the key is not clear.", names=listed(keys))
            raise WorkbenchError(text, tr("Pick it under Key (-K)."))
        if not (self.keys and theirs):
            theirs = tuple(shared[name] for name in keys if name in shared)
        if not keys or len(keys) != len(theirs):
            raise WorkbenchError(
                tr("The key needs as many columns in one table as in the other, and at least one."),
                tr("Pick them under Key (-K) and Key in the other table (-O)."),
            )
        return keys, theirs
