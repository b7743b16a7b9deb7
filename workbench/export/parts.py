"""The parts that a report can have. Listing them is quick, and nothing is worked out until one is drawn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from workbench.analyses.method import UsedData
from workbench.analyses.readings_switch import have_readings
from workbench.language import tr
from workbench.plugins import TableView, View
from workbench.views.nested import LazyView

from . import result_blocks
from .blocks import Block, Heading
from .bounding import LONGEST_TITLE, clipped, grids, listing
from .data_plot import DataPlot
from .data_section import data_blocks, data_names
from .shared_result import Finding, SharedResult
from .view_blocks import view_blocks

Reported = SharedResult | DataPlot


class Drawer(Protocol):
    def of_view(self, view: View) -> Iterable[Block]: ...

    def of_data(self, plot: DataPlot) -> Block: ...


@dataclass(frozen=True)
class Part:
    """`key` is saved in projects. `is_usual` says whether this form has it, and `owner` heads its result."""

    key: str
    title: str
    is_usual: bool
    draw: Callable[[Drawer], Iterable[Block]]
    owner: Heading | None = None
    warnings: Sequence[Block] = ()
    """Its result's, which no choice of parts can leave out."""


def key_of(item: Reported) -> str:
    """A comparison has no key of its own, and there is only one."""
    return getattr(item, "key", "") or type(item.result).__name__  # type: ignore[union-attr]


def are_unchanged(before: Sequence[Reported], now: Sequence[Reported]) -> bool:
    """Whether a report of them would be the same."""

    def marks(item: Reported) -> tuple[object, ...]:
        if isinstance(item, DataPlot):
            return item.key, id(item.source.prepared), item.choices
        return (
            id(item.analysis),
            item.name,
            item.remark,
            [(each.name, each.reading) for each in item.findings],
        )

    return [*map(marks, before)] == [*map(marks, now)]


def results_in(items: Sequence[Reported]) -> list[SharedResult]:
    return [each for each in items if isinstance(each, SharedResult)]


def parts_of(items: Sequence[Reported], is_short: bool) -> list[Part]:
    """In the usual order: the answers first, and the data last."""
    # English on purpose: the keys.
    results, parts = results_in(items), []
    sources = {
        f"{key_of(item)}/data {number}": source
        for item in items
        for number, source in enumerate(item.inputs if isinstance(item, SharedResult) else [item.source])
    }
    names = data_names(sources.values())
    used = [", ".join(names[each] for each in shared.inputs) or shared.data_title for shared in results]
    if len(results) > 1:
        parts.append(Part("glance", tr("At a glance"), True, lambda _: _glance(results, used)))
    for number, (shared, data) in enumerate(zip(results, used, strict=True), 1):
        above = tr("Result {number}", number=number) + "  ·  " if len(results) > 1 else ""
        owner = Heading(2, clipped(shared.title, LONGEST_TITLE), above + shared.method.task)
        warnings = result_blocks.notes(note for note in shared.reading.notes if note.warning)
        parts += (
            Part(f"{key_of(shared)}/{name}", title, is_usual, draw, owner, warnings)
            for name, title, is_usual, draw in _of_result(shared, data, is_short)
        )
    for plot in (each for each in items if isinstance(each, DataPlot)):
        heading = Heading(2, names[plot.source], tr("Plots")) if results else None
        parts.append(Part(f"{plot.key}/plot", plot.title, True, partial(_plot, plot), heading))
    described = {names[source]: key for key, source in reversed(sources.items())}
    for name, key in reversed(described.items()):
        title = tr("The data: {name}", name=name)
        parts.append(Part(key, title, not is_short, partial(_data, name, sources[key])))
    return parts


_Listed = tuple[str, str, bool, Callable[[Drawer], Iterable[Block]]]


def _of_result(shared: SharedResult, data_name: str, is_short: bool) -> Iterator[_Listed]:
    """English on purpose: the keys."""
    yield "answer", tr("The answer"), True, lambda _: result_blocks.answer(shared)
    if shared.analysis.says_why and have_readings():
        yield "why", tr("Why"), True, lambda drawer: result_blocks.why(shared, drawer.of_view)
    if shared.reading.figures or shared.analysis.says_why:
        yield "figures", tr("Key figures"), True, lambda _: result_blocks.figures(shared)
    views = {_name(view, place): view for place, view in enumerate(shared.pictures())}
    views.pop("why", None)
    leading = [name for name, view in views.items() if isinstance(view, LazyView) and view.leads]
    main = [name for name in shared.analysis.in_short if name in views] or leading or [*views][:1]
    for name in dict.fromkeys([*main, *leading, *views]):
        yield (
            f"view {name}",
            views[name].title,
            name in main or not is_short,
            partial(_view, views[name], is_short),
        )
    for place, finding in enumerate(shared.findings):
        yield f"finding {finding.name or place}", finding.view.title, True, partial(_finding, finding)
    if shared.reading.figures and have_readings():
        yield "meanings", tr("What the figures mean"), True, lambda _: result_blocks.meanings(shared)
    yield "method", tr("Method and notes"), True, lambda _: result_blocks.method(shared, data_name, is_short)
    yield "text", tr("Text report"), False, lambda _: [listing(tr("Text report"), shared.report, most=400)]


def _name(view: View, place: int) -> str:
    return view.name if isinstance(view, LazyView) else str(place)


def _view(view: View, is_short: bool, drawer: Drawer) -> Iterable[Block]:
    return view_blocks([view], drawer.of_view, is_short)


def _finding(finding: Finding, drawer: Drawer) -> Iterable[Block]:
    return result_blocks.finding(finding, drawer.of_view)


def _plot(plot: DataPlot, drawer: Drawer) -> Iterable[Block]:
    return [drawer.of_data(plot)]


def _data(name: str, source: UsedData, drawer: Drawer) -> Iterable[Block]:
    return [Heading(2, name, tr("Data")), *data_blocks(source)]


def _glance(results: Sequence[SharedResult], used: Sequence[str]) -> Iterable[Block]:
    rows = [
        (place, shared.method.task, clipped(shared.title, 100), data, shared.reading.headline)
        for place, (shared, data) in enumerate(zip(results, used, strict=True), 1)
    ]
    headers = (tr("No."), tr("Task"), tr("Scheme"), tr("Data"), tr("Result"))
    return grids(TableView(tr("At a glance"), headers, rows), len(rows))
