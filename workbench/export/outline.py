"""The parts of a report, in order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from workbench.analyses.method import UsedData
from workbench.locations import APPLICATION
from workbench.plugins import BarsView, ChoiceView, TableView, TextView, View
from workbench.version import __version__
from workbench.wording import quoted

from .blocks import Block, Cards, Facts, Heading, Paragraph
from .bounding import clipped, grids, listing
from .data_section import data_blocks
from .replay import same_rows, steps_of
from .seeds import seeds_of
from .shared_result import SharedResult

REPORT_SUFFIXES = (".html", ".pdf")
_LONGEST_TITLE, _LONGEST_FACT, _MOST_VIEWS = 160, 1_500, 24


@dataclass(frozen=True)
class Cover:
    """`with_text` adds each result's text report."""

    title: str = ""
    author: str = ""
    with_text: bool = False


def usual_title(results: Sequence[SharedResult]) -> str:
    names = [*dict.fromkeys(shared.data_title for shared in results)]
    if len(results) == 1:
        return clipped(f"{results[0].method.task} of {names[0]}", _LONGEST_TITLE)
    return clipped(f"Results on {names[0]}", _LONGEST_TITLE) if len(names) == 1 else "Results"


def outline(
    results: Sequence[SharedResult],
    cover: Cover,
    own_pictures: Callable[[int], Iterable[Block]],
    pictures: Callable[[View], Iterable[Block]],
) -> Iterator[Block]:
    """`own_pictures` takes a result's position, and `pictures` draws a view."""
    today = date.today()
    made = (cover.author, f"{today.day} {today:%B %Y}", f"{APPLICATION} {__version__}")
    yield Heading(1, cover.title.strip() or usual_title(results))
    yield Paragraph("  ·  ".join(filter(None, made)), "muted")
    names = _data_names(results)
    used = [", ".join(names[each] for each in shared.inputs) or shared.data_title for shared in results]
    if len(results) > 1:
        rows = [
            (number, shared.method.task, clipped(shared.method.title, 100), data, shared.reading.headline)
            for number, (shared, data) in enumerate(zip(results, used, strict=True), 1)
        ]
        yield from grids(
            TableView("At a glance", ("No.", "Task", "Scheme", "Data", "Result"), rows), len(rows)
        )
    described: set[str] = set()
    for position, shared in enumerate(results):
        for source in shared.inputs:
            if names[source] not in described:
                described.add(names[source])
                yield Heading(2, names[source], "Data")
                yield from data_blocks(source)
        above = f"Result {position + 1}  ·  " * (len(results) > 1) + shared.method.task
        yield Heading(2, clipped(shared.method.title, _LONGEST_TITLE), above)
        yield from _reading(shared, used[position])
        yield from own_pictures(position)
        views = [*shared.analysis.pictures()]
        for view in views[:_MOST_VIEWS]:
            yield from _tried(view, pictures)
        if len(views) > _MOST_VIEWS:
            yield Paragraph(f"The first {_MOST_VIEWS} of {len(views):,} tables and plots are shown.", "muted")
        if cover.with_text:
            yield listing("Text report", shared.report, most=400)


def _data_names(results: Sequence[SharedResult]) -> dict[UsedData, str]:
    """Results on the same data share its description. Other data of the same name gets a number."""
    names: dict[UsedData, str] = {}
    for source in (each for shared in results for each in shared.inputs):
        namesakes = {name: other for other, name in names.items() if other.title == source.title}
        same = next((name for name, other in namesakes.items() if _are_alike(source, other)), None)
        number = f" (version {len(namesakes) + 1})" * bool(namesakes)
        names[source] = same or clipped(source.title, _LONGEST_TITLE) + number
    return names


def _are_alike(one: UsedData, other: UsedData) -> bool:
    first, second = one.prepared, other.prepared
    return (
        steps_of(first) == steps_of(second)
        and first.data.schema.class_name == second.data.schema.class_name
        and same_rows(first.source, second.source)
    )


def _reading(shared: SharedResult, data_name: str) -> Iterator[Block]:
    reading = shared.reading
    yield from (Paragraph(reading.headline, "lead"), Paragraph(reading.text))
    notes = sorted(reading.notes, key=lambda note: not note.warning)
    yield from (Paragraph(note.text, "warning" if note.warning else "note") for note in notes)
    if reading.figures:
        yield Cards(reading.figures, reading.baseline_name)
    yield Heading(3, "Method")
    given = [value for call in shared.method.calls for value in (*call.arguments, *call.keywords.values())]
    seeds = {"Seeds of the algorithms": text} if (text := seeds_of(*given)) else {}
    method = {"Data": data_name, **shared.method.facts, **seeds}
    yield Facts([(title, clipped(text, _LONGEST_FACT)) for title, text in method.items()])
    if reading.figures:
        yield Heading(3, "What the figures mean")
        yield Facts([(figure.title, " ".join(figure.explanation.split())) for figure in reading.figures])


def _tried(view: View, pictures: Callable[[View], Iterable[Block]]) -> list[Block]:
    """A plugin's faulty view does not cost the whole report."""
    try:
        return [*_view(view, pictures)]
    except Exception as fault:
        return [Paragraph(f"{quoted(view.title)} could not be drawn: {clipped(str(fault), 300)}", "warning")]


def _view(view: View, pictures: Callable[[View], Iterable[Block]]) -> Iterator[Block]:
    if isinstance(view, TableView):
        yield from grids(view)
    elif isinstance(view, TextView):
        yield listing(view.title, view.text, view.caption)
    elif isinstance(view, BarsView) and not len(view.names):
        yield Paragraph(f"{quoted(view.title)} has nothing to show.", "muted")
    elif not isinstance(view, ChoiceView):
        yield from pictures(view)
    elif view.choices:
        count, first = (
            (view.choices, 1) if isinstance(view.choices, int) else (len(view.choices), view.choices[0])
        )
        chosen = view.make(0)
        caption = (
            f"{chosen.caption} This is the first of {count:,}; the others are left out."
            if count > 1
            else chosen.caption
        )
        yield from _view(
            replace(chosen, title=f"{view.title}: {view.prompt} {first}", caption=caption.strip()), pictures
        )
