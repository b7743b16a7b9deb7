"""How a step that reshapes joins a recipe: what may come before it, and its rows' ids and roles."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from workbench.data import Column, Dataset, Role
from workbench.data.roles import guess_roles
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import FittedFilter, Scheme, apply_filter
from workbench.plugins.progress import Progress
from workbench.plugins.reshaping import FittedReshape, Reshaper

from .stage import Stage, would_leak


def apply_after(
    earlier: Sequence[Stage], scheme: Scheme, data: Dataset, progress: Progress
) -> tuple[FittedFilter, Dataset]:
    """`apply_filter` for the step that follows these stages."""
    plugin = scheme.build()
    if not isinstance(plugin, Reshaper):
        return apply_filter(scheme, data, progress)
    for stage in earlier:
        _check_order(stage, plugin)
    tables = [*(stage.before for stage in earlier), data]
    given = with_lost_ties(tables[since_new_rows(earlier) :]) if plugin.makes_rows else data
    fitted, made = apply_filter(scheme, given, progress)
    # No id is used twice, so that an edit or a selection never passes to another row.
    own, highest = data.row_ids.max(initial=-1), max(table.row_ids.max(initial=-1) for table in tables)
    return fitted, replace(made, row_ids=made.row_ids + (made.row_ids > own) * (highest - own))


def since_new_rows(stages: Sequence[Stage]) -> int:
    """How many stages it took to make the rows that there are now."""
    return max((number for number, stage in enumerate(stages, 1) if stage.makes_rows), default=0)


def with_lost_ties(tables: Sequence[Dataset]) -> Dataset:
    """The last table with any group or time that a step removed, since new rows cannot be tied by old ids."""
    data = tables[-1]
    for role in (Role.GROUP, Role.TIME):
        holder = next((table for table in tables[::-1] if table.schema.with_role(role)), data)
        if holder is data or not len(holder):
            continue
        order = np.argsort(holder.row_ids)
        rows = order[np.searchsorted(holder.row_ids, data.row_ids, sorter=order)]
        names = [name for name in holder.schema.with_role(role) if name not in data.schema]
        data = data.appending(Column(holder.schema[name], holder.column(name)[rows]) for name in names)
        data = data.with_roles({**dict(data.schema.roles), **dict.fromkeys(names, role)})
    return data


def with_fresh_roles(fitted: FittedFilter, data: Dataset, chosen: Mapping[str, str]) -> Dataset:
    """A new table is guessed at as an opened one is. The user's choices stand."""
    if not isinstance(fitted, FittedReshape):
        return data
    data = data.with_roles({**dict(data.schema.roles), **fitted.fitting_roles(data)})
    guesses = {} if fitted.looks_back() else dict(guess_roles(data))
    return data.with_roles({**dict(data.schema.roles), **guesses, **chosen})


def _check_order(stage: Stage, plugin: Reshaper) -> None:
    titles = {"title": plugin.title(), "earlier": stage.scheme.title}
    advice = tr("Untick or delete {earlier} in the recipe, and add it again after {title}.", **titles)
    if stage.plugin.learns(stage.before.schema) or would_leak(stage):
        text = tr(
            "{title} must come before {earlier}, which could otherwise not be kept from seeing the test rows.",
            **titles,
        )
        raise WorkbenchError(text, advice)
    if stage.horizon and plugin.makes_rows:
        text = tr(
            "{title} must come before {earlier}, or the earlier values would no longer be earlier.", **titles
        )
        raise WorkbenchError(text, advice)
