"""Whether reading and preparing the data again gives what a result was made from."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path, PureWindowsPath

import numpy as np

from workbench.analyses.method import UsedData
from workbench.data import Dataset, Role
from workbench.data.dataset import same_cells
from workbench.data.prose import usual_class
from workbench.errors import WorkbenchError
from workbench.formats import open_table
from workbench.formats.arff import read_arff, write_arff
from workbench.formats.samples import open_sample
from workbench.language import tr
from workbench.models.recipe import Prepared, prepare
from workbench.plugins import Scheme
from workbench.plugins.other_table import tables_in
from workbench.wording import quoted


def same_rows(one: Dataset, other: Dataset) -> bool:
    """The class does not count, nor the format that dates are written in."""
    if one is other:
        return True
    first, second = ([replace(each, date_format="") for each in data.schema] for data in (one, other))
    return (
        first == second
        and np.array_equal(one.weights, other.weights)
        and np.array_equal(one.row_ids, other.row_ids)
        and all(same_cells(one.column(j), other.column(j)) for j in range(len(first)))
    )


def if_same(read: Callable[[], Dataset], wanted: Dataset) -> Dataset | None:
    with suppress(WorkbenchError):
        return found if same_rows(found := read(), wanted) else None
    return None


def read_again(source: UsedData) -> Dataset | None:
    """None where it came from nowhere that can be named, or that now holds something else."""
    read: Callable[[], Dataset]
    if source.sample:
        read = partial(open_sample, source.sample)
    elif (generator := source.generator) is not None:
        read = lambda: generator.build().generate()  # noqa: E731
    elif (path := source.path) is not None:
        read = lambda: open_table(path, source.settings).data  # noqa: E731
    else:
        return None
    return if_same(read, source.prepared.source)


def why_not_read(title: str, path: Path | None) -> str:
    if path is None:
        return tr("No file holds the data of {title}.", title=quoted(title))
    # A project's path may be of another system, or in a folder that this user may not look in.
    is_there, name = os.path.exists(path), PureWindowsPath(path).name  # noqa: PTH110
    return (
        tr("{name} has changed since it was opened.", name=quoted(name))
        if is_there
        else tr("{name} is gone.", name=quoted(name))
    )


def as_arff(data: Dataset, title: str) -> tuple[bytes, Dataset]:
    """A file's content, and what it opens as."""
    content = "".join(write_arff(data)).encode(errors="replace")
    if (found := if_same(lambda: _with_usual_class(read_arff(content.decode()).data), data)) is None:
        raise WorkbenchError(
            tr(
                "A file cannot hold {title} exactly as it is, so a script could give other figures.",
                title=quoted(title),
            ),
            tr("Save the data, open that file, and run the algorithm again."),
        )
    return content, found


def _with_usual_class(data: Dataset) -> Dataset:
    return data.with_class(usual_class(data))


def steps_of(prepared: Prepared) -> list[Scheme]:
    return [step.scheme for step in prepared.recipe.steps if step.enabled]


def way_to_prepare(data: Dataset, wanted: Prepared) -> tuple[str | None, dict[str, str], bool]:
    """The class, `roles` and `strict` with which `prepare` makes the same of `data`, step by step.

    Guessed roles are spelled out too, so that a script does not depend on the guesses of a later version.
    """
    name = wanted.recipe.class_name or wanted.source.schema.class_name
    data = data if name is not None else data.with_class(None)
    chosen = {n: role for n, role in wanted.recipe.roles if any(n in table.schema for table in wanted.tables)}
    # A role that is spelled out holds in every table, where a reshaped one needs its own.
    roles = dict((wanted.source if wanted.reshaping else wanted.raw).schema.roles) | chosen
    for strict in (True, False):
        with suppress(WorkbenchError):
            found = prepare(data, steps_of(wanted), name, strict, roles)
            # What was made before there were roles is repeated as in Weka.
            if wanted.guesses is None:
                found = found.as_in_weka()
            elif found.guesses and not wanted.reshaping:
                roles |= dict.fromkeys(dict(found.guesses), Role.INPUT.value)
                found = prepare(data, steps_of(wanted), name, strict, roles)
            if _roles(found) == _roles(wanted) and same_rows(*map(_learned_from, (found, wanted))):
                return name, roles, strict
    raise WorkbenchError(
        tr("The recipe gives other data when it is run again, so a script would give other figures."),
        tr("Save the data as it is on screen, open that file, and run the algorithm again."),
    )


def scheme_text(scheme: Scheme) -> str | None:
    """None for options that their own text does not bring back."""
    with suppress(WorkbenchError):
        found = Scheme.parse(text := str(scheme))
        found = found.with_options(**{name: found.value(name).read() for name in tables_in(scheme)})
        return text if found == scheme else None
    return None


def _roles(prepared: Prepared) -> list[tuple[str | None, dict[str, str]]]:
    return [(table.schema.class_name, dict(table.schema.roles)) for table in prepared.tables]


def _learned_from(prepared: Prepared) -> Dataset:
    """In a project from before roles, the steps have also changed what is now carried."""
    data = prepared.data
    return data.without(map(data.schema.index, data.schema.with_role(Role.CARRIED)))
