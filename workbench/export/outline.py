"""The parts of a report, in order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from workbench.locations import APPLICATION
from workbench.plugins import BarsView, ChoiceView, TableView, TextView, View
from workbench.version import __version__
from workbench.wording import quoted

from .account import Account, Input
from .blocks import Block, Cards, Facts, Heading, Paragraph
from .bounding import clipped, grids, listing
from .data_section import data_blocks
from .replay import same_rows, steps_of
from .seeds import seeds_of

REPORT_SUFFIXES = (".html", ".pdf")
_LONGEST_TITLE, _LONGEST_FACT, _MOST_VIEWS = 160, 1_500, 24


@dataclass(frozen=True)
class Cover:
    """`with_text` adds each result's text report."""

    title: str = ""
    author: str = ""
    with_text: bool = False


def usual_title(accounts: Sequence[Account]) -> str:
    names = [*dict.fromkeys(account.data_title for account in accounts)]
    if len(accounts) == 1:
        return clipped(f"{accounts[0].task} of {names[0]}", _LONGEST_TITLE)
    return clipped(f"Results on {names[0]}", _LONGEST_TITLE) if len(names) == 1 else "Results"


def outline(
    accounts: Sequence[Account],
    cover: Cover,
    own_pictures: Callable[[int], Iterable[Block]],
    pictures: Callable[[View], Iterable[Block]],
) -> Iterator[Block]:
    """`own_pictures` takes an account's position, and `pictures` draws a view."""
    today = date.today()
    made = (cover.author, f"{today.day} {today:%B %Y}", f"{APPLICATION} {__version__}")
    yield Heading(1, cover.title.strip() or usual_title(accounts))
    yield Paragraph("  ·  ".join(filter(None, made)), "muted")
    names = _data_names(accounts)
    used = [", ".join(names[each] for each in account.inputs) or account.data_title for account in accounts]
    if len(accounts) > 1:
        rows = [
            (number, account.task, clipped(account.title, 100), data, account.reading.headline)
            for number, (account, data) in enumerate(zip(accounts, used, strict=True), 1)
        ]
        yield from grids(
            TableView("At a glance", ("No.", "Task", "Scheme", "Data", "Result"), rows), len(rows)
        )
    described: set[str] = set()
    for position, account in enumerate(accounts):
        for source in account.inputs:
            if names[source] not in described:
                described.add(names[source])
                yield Heading(2, names[source], "Data")
                yield from data_blocks(source)
        above = f"Result {position + 1}  ·  " * (len(accounts) > 1) + account.task
        yield Heading(2, clipped(account.title, _LONGEST_TITLE), above)
        yield from _reading(account, used[position])
        yield from own_pictures(position)
        views = [*account.views()]
        for view in views[:_MOST_VIEWS]:
            yield from _tried(view, pictures)
        if len(views) > _MOST_VIEWS:
            yield Paragraph(f"The first {_MOST_VIEWS} of {len(views):,} tables and plots are shown.", "muted")
        if cover.with_text:
            yield listing("Text report", account.text, most=400)


def _data_names(accounts: Sequence[Account]) -> dict[Input, str]:
    """Results on the same data share its description. Other data of the same name gets a number."""
    names: dict[Input, str] = {}
    for source in (each for account in accounts for each in account.inputs):
        namesakes = {name: other for other, name in names.items() if other.title == source.title}
        same = next((name for name, other in namesakes.items() if _are_alike(source, other)), None)
        number = f" (version {len(namesakes) + 1})" * bool(namesakes)
        names[source] = same or clipped(source.title, _LONGEST_TITLE) + number
    return names


def _are_alike(one: Input, other: Input) -> bool:
    first, second = one.prepared, other.prepared
    return (
        steps_of(first) == steps_of(second)
        and first.data.schema.class_name == second.data.schema.class_name
        and same_rows(first.source, second.source)
    )


def _reading(account: Account, data_name: str) -> Iterator[Block]:
    reading = account.reading
    yield from (Paragraph(reading.headline, "lead"), Paragraph(reading.text))
    notes = sorted(reading.notes, key=lambda note: not note.warning)
    yield from (Paragraph(note.text, "warning" if note.warning else "note") for note in notes)
    if reading.figures:
        yield Cards(reading.figures, reading.baseline_name)
    yield Heading(3, "Method")
    given = [value for call in account.calls for value in (*call.arguments, *call.keywords.values())]
    seeds = {"Seeds of the algorithms": text} if (text := seeds_of(*given)) else {}
    method = {"Data": data_name, **account.method, **seeds}
    yield Facts([(title, clipped(text, _LONGEST_FACT)) for title, text in method.items()])
    if reading.figures:
        yield Heading(3, "What the figures mean")
        yield Facts([(figure.name, " ".join(figure.explanation.split())) for figure in reading.figures])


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
