"""Views as parts of a report. Tables and text stay text, and the rest is drawn."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from workbench.data.ranges import ranges_in_words
from workbench.language import tr
from workbench.plugins import BarsView, ChoiceView, TableView, TextView, View
from workbench.views.kinds import MOST_PRINTED_ROWS
from workbench.views.nested import LazyView, ViewGroup
from workbench.wording import quoted

from .blocks import Block, Paragraph
from .bounding import clipped, grids, listing

Draw = Callable[[View], Iterable[Block]]
_MOST_VIEWS, _SHORT_ROWS = 24, 15


def view_blocks(views: Iterable[View], draw: Draw, is_short: bool = False) -> Iterator[Block]:
    """The short form has the first of a group, and the top of a table. A faulty view does not cost the others."""
    waiting, shown = [*views], 0
    while waiting:
        view = waiting.pop(0)
        try:
            if isinstance(view, LazyView):
                waiting.insert(0, view.make())
            elif isinstance(view, ViewGroup):
                waiting[:0] = view.views[:1] if is_short else view.views
            elif (shown := shown + 1) <= _MOST_VIEWS:
                most_rows = view.printed_rows if isinstance(view, TableView) else MOST_PRINTED_ROWS
                yield from [*_blocks(view, draw, _SHORT_ROWS if is_short else most_rows)]
        except Exception as fault:
            yield not_drawn(view.title, fault)
    if shown > _MOST_VIEWS:
        text = tr("The first {most} of {count:,} tables and plots are shown.", most=_MOST_VIEWS, count=shown)
        yield Paragraph(text, "muted")


def not_drawn(title: str, fault: Exception) -> Paragraph:
    text = tr("{title} could not be drawn: {reason}", title=quoted(title), reason=clipped(str(fault), 300))
    return Paragraph(text, "warning")


def _blocks(view: View, draw: Draw, most_rows: int) -> Iterator[Block]:
    if isinstance(view, TableView):
        rows = [
            [ranges_in_words(c) if isinstance(c, str) else c for c in row] for row in view.rows[:most_rows]
        ]
        yield from grids(replace(view, rows=[*rows, *view.rows[most_rows:]]), most_rows)
    elif isinstance(view, TextView):
        yield listing(view.title, view.text, view.caption)
    elif isinstance(view, BarsView) and not len(view.names):
        yield Paragraph(tr("{title} has nothing to show.", title=quoted(view.title)), "muted")
    elif not isinstance(view, ChoiceView):
        yield from draw(view)
    elif view.choices:
        yield from view_blocks([_first_choice(view)], draw)


def _first_choice(view: ChoiceView) -> View:
    count, first = (
        (view.choices, 1) if isinstance(view.choices, int) else (len(view.choices), view.choices[0])
    )
    chosen = view.make(0)
    more = tr("This is the first of {count:,}; the others are left out.", count=count) if count > 1 else ""
    return replace(
        chosen, title=f"{view.title}: {view.prompt} {first}", caption=f"{chosen.caption} {more}".strip()
    )
