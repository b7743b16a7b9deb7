"""The parts of a report, in order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from workbench.analyses.method import UsedData
from workbench.data import Note
from workbench.language import tr
from workbench.locations import APPLICATION
from workbench.plugins import Progress, TableView, View
from workbench.version import __version__
from workbench.wording import quoted

from .blocks import Block, Cards, Facts, Heading, Paragraph
from .bounding import clipped, grids, listing
from .data_plot import DataPlot
from .data_section import data_blocks
from .replay import same_rows, steps_of
from .seeds import seeds_of
from .shared_result import SharedResult
from .view_blocks import not_drawn, view_blocks

Reported = SharedResult | DataPlot
REPORT_SUFFIXES = (".html", ".pdf")
_LONGEST_TITLE, _LONGEST_FACT = 160, 1_500


@dataclass(frozen=True)
class Cover:
    """`with_text` adds each result's text report."""

    title: str = ""
    author: str = ""
    with_text: bool = False


class Drawer(Protocol):
    def of_view(self, view: View) -> Iterable[Block]: ...

    def of_data(self, plot: DataPlot) -> Block: ...


def usual_title(items: Sequence[Reported]) -> str:
    results, plots = _parted(items)
    if plots and not results:
        return clipped(tr("Plots of {data}", data=plots[0].source.title), _LONGEST_TITLE)
    names = [*dict.fromkeys(shared.data_title for shared in results)]
    if len(results) == 1:
        return clipped(tr("{task} of {data}", task=results[0].method.task, data=names[0]), _LONGEST_TITLE)
    return (
        clipped(tr("Results on {data}", data=names[0]), _LONGEST_TITLE) if len(names) == 1 else tr("Results")
    )


def outline(items: Sequence[Reported], cover: Cover, drawer: Drawer, progress: Progress) -> Iterator[Block]:
    results, plots = _parted(items)
    today = date.today()
    made = (cover.author, f"{today.day} {today:%B %Y}", f"{APPLICATION} {__version__}")
    yield Heading(1, cover.title.strip() or usual_title(items))
    yield Paragraph("  ·  ".join(filter(None, made)), "muted")
    names = _data_names(
        [*(plot.source for plot in plots), *(each for shared in results for each in shared.inputs)]
    )
    used = [", ".join(names[each] for each in shared.inputs) or shared.data_title for shared in results]
    if len(results) > 1:
        rows = [
            (place, shared.method.task, clipped(shared.title, 100), data, shared.reading.headline)
            for place, (shared, data) in enumerate(zip(results, used, strict=True), 1)
        ]
        yield from grids(
            TableView(
                tr("At a glance"), (tr("No."), tr("Task"), tr("Scheme"), tr("Data"), tr("Result")), rows
            ),
            len(rows),
        )
    described: set[str] = set()

    def describe(sources: Iterable[UsedData]) -> Iterator[Block]:
        for source in sources:
            if names[source] not in described:
                described.add(names[source])
                yield Heading(2, names[source], tr("Data"))
                yield from data_blocks(source)

    for position, plot in enumerate(plots):
        progress(position / len(items), tr("Drawing the plot {title}", title=quoted(plot.title)))
        yield from describe([plot.source])
        try:
            yield drawer.of_data(plot)
        except Exception as fault:
            yield not_drawn(plot.title, fault)
    for position, shared in enumerate(results):
        doing = tr("Drawing result {number} of {count}", number=position + 1, count=len(results))
        progress((len(plots) + position) / len(items), doing)
        yield from describe(shared.inputs)
        number = tr("Result {number}", number=position + 1) + "  ·  " if len(results) > 1 else ""
        yield Heading(2, clipped(shared.title, _LONGEST_TITLE), number + shared.method.task)
        yield from _reading(shared, used[position])
        yield from view_blocks(shared.pictures(), drawer.of_view)
        for finding in shared.findings:
            yield from view_blocks([finding.view], drawer.of_view)
            yield from (Paragraph(finding.reading), *_notes(finding.notes))
        if cover.with_text:
            yield listing(tr("Text report"), shared.report, most=400)


def _parted(items: Sequence[Reported]) -> tuple[list[SharedResult], list[DataPlot]]:
    return [each for each in items if isinstance(each, SharedResult)], [
        each for each in items if isinstance(each, DataPlot)
    ]


def _notes(notes: Iterable[Note]) -> list[Paragraph]:
    ordered = sorted(notes, key=lambda note: not note.warning)
    return [Paragraph(note.text, "warning" if note.warning else "note") for note in ordered]


def _data_names(sources: Iterable[UsedData]) -> dict[UsedData, str]:
    """Results on the same data share its description. Other data of the same name gets a number."""
    names: dict[UsedData, str] = {}
    for source in sources:
        namesakes = {name: other for other, name in names.items() if other.title == source.title}
        same = next((name for name, other in namesakes.items() if _are_alike(source, other)), None)
        number = " " + tr("(version {number})", number=len(namesakes) + 1) if namesakes else ""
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
    yield from _notes(reading.notes)
    if reading.figures:
        yield Cards(reading.figures, reading.baseline_name)
    yield Heading(3, tr("Method"))
    given = [value for call in shared.method.calls for value in (*call.arguments, *call.keywords.values())]
    seeds = {tr("Seeds of the algorithms"): text} if (text := seeds_of(*given)) else {}
    method = {tr("Data"): data_name, **shared.method.facts, **seeds}
    yield Facts([(title, clipped(text, _LONGEST_FACT)) for title, text in method.items()])
    if reading.figures:
        yield Heading(3, tr("What the figures mean"))
        yield Facts([(figure.title, " ".join(figure.explanation.split())) for figure in reading.figures])
