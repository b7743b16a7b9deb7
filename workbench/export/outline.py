"""A report put together from the parts that its plan chooses."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import partial

from workbench.language import tr
from workbench.language.figures import day_text
from workbench.locations import APPLICATION
from workbench.plugins import Progress
from workbench.version import __version__
from workbench.wording import quoted

from .blocks import Block, Heading, Paragraph
from .bounding import LONGEST_TITLE, clipped
from .data_plot import DataPlot
from .parts import Drawer, Part, Reported, parts_of, results_in
from .plan import OwnText, Plan
from .result_blocks import paragraphs
from .view_blocks import not_drawn

REPORT_SUFFIXES = (".html", ".pdf")
Drawn = Mapping[str, Sequence[Block]]


class Outline:
    """`parts` are all that could be in the report, in the plan's order."""

    def __init__(self, items: Sequence[Reported], plan: Plan) -> None:
        self._items, self._plan = items, plan
        own = (
            Part(each.key, each.heading or tr("Your text"), False, partial(_own, each)) for each in plan.texts
        )
        by_key = {part.key: part for part in (*parts_of(items, plan.is_short), *own)}
        self.parts = [by_key[key] for key in plan.arranged([*by_key])]

    def has(self, part: Part) -> bool:
        return self._plan.ticks.get(part.key, part.is_usual)

    @property
    def to_draw(self) -> list[Part]:
        """The chosen parts, but for the user's own texts, which need no worker."""
        own = {text.key for text in self._plan.texts}
        return [part for part in self.parts if self.has(part) and part.key not in own]

    @property
    def title(self) -> str:
        return self._plan.title.strip() or usual_title(self._items)

    def blocks(self, drawn: Drawn) -> Iterator[Block]:
        """`drawn` has the blocks of `to_draw`. A note is said once, and a warning once for each result."""
        results, today = results_in(self._items), date.today()
        name = results[0].title if len(results) == 1 and results[0].name else ""
        made = (name, self._plan.author.strip(), day_text(today), f"{APPLICATION} {__version__}")
        yield Heading(1, self.title)
        yield Paragraph("  ·  ".join(filter(None, made)), "muted")
        own, owner = {text.key: text for text in self._plan.texts}, None
        said: set[tuple[Heading | None, str]] = set()
        for part in filter(self.has, self.parts):
            if part.owner is not None and part.owner != owner and len(self._items) > 1:
                owner = part.owner
                yield owner
            blocks = _own(own[part.key]) if part.key in own else drawn[part.key]
            for block in (*blocks, *part.warnings):
                if isinstance(block, Paragraph) and block.style in ("note", "warning"):
                    key = (part.owner if block in part.warnings else None, block.text)
                    if key in said:
                        continue
                    said |= {key, (None, block.text)}
                yield block


def draw_parts(parts: Sequence[Part], drawer: Drawer, progress: Progress) -> dict[str, list[Block]]:
    """One that fails is named, and does not cost the whole report."""
    drawn = {}
    for number, part in enumerate(parts):
        progress(number / len(parts), tr("Drawing {title}", title=quoted(part.title)))
        try:
            drawn[part.key] = [*part.draw(drawer)]
        except Exception as fault:
            drawn[part.key] = [not_drawn(part.title, fault)]
    return drawn


def usual_title(items: Sequence[Reported]) -> str:
    results = results_in(items)
    names = [*dict.fromkeys(shared.data_title for shared in results)]
    if items and isinstance(items[0], DataPlot) and not results:
        title = tr("Plots of {data}", data=items[0].source.title)
    elif len(results) != 1:
        title = tr("Results on {data}", data=names[0]) if len(names) == 1 else tr("Results")
    elif results[0].analysis.says_why:
        target = results[0].inputs[0].prepared.data.schema.class_attribute.name
        title = tr("What predicts {target} in {data}", target=quoted(target), data=names[0])
    else:
        title = tr("{task} of {data}", task=results[0].method.task, data=names[0])
    return clipped(title, LONGEST_TITLE)


def _own(text: OwnText, drawer: Drawer | None = None) -> list[Block]:
    return [*([Heading(3, text.heading)] if text.heading.strip() else []), *paragraphs(text.body)]
