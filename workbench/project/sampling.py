"""The same run on a sample. That is one more step of its recipe, so scripts and projects hold it like any other."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from workbench.analyses.associate.baskets.guessing import find_baskets
from workbench.analyses.associate.baskets.settings import Baskets
from workbench.data import Dataset, Kind, Role
from workbench.data.roles.keys import key_codes
from workbench.models.recipe import Prepared, Step
from workbench.models.sequences.layout import Layout, text_length
from workbench.models.stage import Stage, would_leak
from workbench.plugins import Progress, RowFilter, Scheme
from workbench.plugins.ranges import by_name

from .document import State
from .experiments import ExperimentData, from_state
from .runs import Run, run_on

FEWEST_ROWS = 500
_SECONDS_OF_A_SAMPLE = 15
_FEWEST_WHOLE_GROUPS = 20


class Links(NamedTuple):
    """Rows that agree in `groups` belong together. With `in_order` they follow each other, by `time` if given."""

    groups: tuple[str, ...] = ()
    time: tuple[str, ...] = ()
    in_order: bool = False


FindLinks = Callable[[Dataset], Links]


def links_of_roles(data: Dataset) -> Links:
    groups, time = (tuple(data.schema.with_role(role)[:1]) for role in (Role.GROUP, Role.TIME))
    return Links(groups, time, bool(time))


def links_of_baskets(baskets: Baskets, data: Dataset) -> Links:
    return Links(find_baskets(data, baskets).key)


def links_of_sequences(layout: Layout, data: Dataset) -> Links:
    if any(data.schema[name].kind is Kind.RELATIONAL or text_length(data, name) for name in layout.observed):
        return Links()
    groups, time = ((name,) if name else () for name in (layout.sequence, layout.order))
    return Links(groups, time, in_order=True)


def sample_size(rows: int, seconds: float) -> int | None:
    """A round count that ends soon where all rows take `seconds`, and sooner if the work grows faster than they do.

    None where the rows are too few for a sample to be both quick and of any use.
    """
    size = max(FEWEST_ROWS, int(float(f"{rows * _SECONDS_OF_A_SAMPLE / seconds:.1g}")))
    return size if 2 * size <= rows else None


def sampled(
    prepared: Prepared, size: int, progress: Progress, find_links: FindLinks | None = None
) -> Prepared:
    """With about `size` rows. The step comes as late as it can, so that the columns stay those on screen."""
    if size >= len(prepared.data):
        return prepared
    tables, first, end = prepared.tables, len(prepared.reshaping), len(prepared.stages)
    if find_links is not None:
        place, links = end, find_links(prepared.data)
    else:
        # Rows that a step makes up, or picks by what it learned, must come from the sample.
        last = next((n for n in range(first, end) if _draws_rows(prepared.stages[n])), end)
        # A group or a time still counts after a step has removed its column.
        found = {n: links_of_roles(tables[n]) for n in range(first, last + 1)}
        place = max(found, key=lambda n: (sum(map(bool, found[n])), n))
        links = found[place]
    scheme = _sampler(tables[place], size / len(prepared.data), links)
    steps = [*prepared.recipe.steps]
    enabled = [*(number for number, step in enumerate(steps) if step.enabled), len(steps)]
    steps.insert(enabled[place], Step(scheme))
    return prepared.following(replace(prepared.recipe, steps=tuple(steps)), progress)


def run_on_sample(
    size: int, find_links: FindLinks | None, state: State, *job: Any, progress: Progress
) -> Run:
    """`run_on`, with the same arguments from `state` on."""
    prepared = sampled(state.prepared, size, progress.between(0, 0), find_links)
    return run_on(replace(state, prepared=prepared), *job, progress=progress)


def experiment_sample(data: ExperimentData, size: int, progress: Progress) -> ExperimentData:
    return from_state(State(data.origin, sampled(data.prepared, size, progress), ""), progress)


def _draws_rows(stage: Stage) -> bool:
    return isinstance(stage.plugin, RowFilter) and (
        stage.plugin.learns(stage.before.schema) or would_leak(stage)
    )


def _sampler(data: Dataset, share: float, links: Links) -> Scheme:
    count = key_codes(data, links.groups).max() + 1 if links.groups else 0
    way = "groups" if count * share >= _FEWEST_WHOLE_GROUPS else "latest" if links.in_order else "random"
    time = by_name(links.time) if way == "latest" else ""
    size = max(1, round(share * len(data)))
    return Scheme.of("TakeSample", size=size, way=way, groups=by_name(links.groups), time=time)
