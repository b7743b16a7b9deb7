"""What a report says of one result in words."""

import re
from collections.abc import Iterable, Iterator

from workbench.data import Note
from workbench.language import tr
from workbench.wording import size_text

from .blocks import Block, Cards, Facts, Heading, Paragraph
from .bounding import clipped
from .seeds import seeds_of
from .shared_result import Finding, SharedResult
from .view_blocks import Draw, view_blocks

_LONGEST_FACT = 1_500


def answer(shared: SharedResult) -> Iterator[Block]:
    """A model's answer is whom it singles out. How well it scores comes later."""
    reading = shared.reading
    if (found := shared.why) is None:
        yield from (Paragraph(reading.headline, "lead"), *paragraphs(reading.text))
    else:
        yield Paragraph(found.reading.partition("\n")[0], "lead")
    yield from paragraphs(shared.remark)


def why(shared: SharedResult, draw: Draw) -> Iterator[Block]:
    if (found := shared.why) is not None:
        if rest := paragraphs(found.reading.partition("\n")[2]):
            yield Heading(3, tr("Why"))
            yield from rest
        yield from (*view_blocks([found.view], draw), *notes(found.notes))


def figures(shared: SharedResult) -> Iterator[Block]:
    reading = shared.reading
    if shared.why is not None:
        yield Heading(3, reading.headline)
        yield from paragraphs(reading.text)
    if reading.figures:
        yield Cards(reading.figures, reading.baseline_name)


def finding(found: Finding, draw: Draw) -> Iterator[Block]:
    yield from (*view_blocks([found.view], draw), *paragraphs(found.reading), *notes(found.notes))


def method(shared: SharedResult, data_name: str, is_short: bool) -> Iterator[Block]:
    """The short form has no section on the data, so its size and its steps are here."""
    facts = {tr("Data"): data_name}
    if is_short and len(shared.inputs) == 1:
        prepared = shared.inputs[0].prepared
        facts[tr("Data")] = f"{data_name} ({size_text(len(prepared.data), len(prepared.data.schema))})"
        facts[tr("Steps")] = "; ".join(str(stage.scheme) for stage in prepared.stages)
    given = [value for call in shared.method.calls for value in (*call.arguments, *call.keywords.values())]
    facts |= {**shared.method.facts, tr("Seeds of the algorithms"): seeds_of(*given)}
    yield Heading(3, tr("Method"))
    yield Facts([(title, clipped(text, _LONGEST_FACT)) for title, text in facts.items() if text])
    yield from notes(note for note in shared.reading.notes if not note.warning)
    yield from notes(note for source in shared.inputs for note in source.notes if note.warning)


def meanings(shared: SharedResult) -> Iterator[Block]:
    yield Heading(3, tr("What the figures mean"))
    reading = shared.reading
    yield Facts([(figure.title, _without(reading.text, figure.explanation)) for figure in reading.figures])


def _without(said: str, text: str) -> str:
    """Less the sentences that the reader has had already."""
    sentences = re.split(r"(?<=\.) ", " ".join(text.split()))
    return " ".join([sentence for sentence in sentences if sentence not in said] or sentences)


def notes(given: Iterable[Note]) -> list[Paragraph]:
    ordered = sorted(given, key=lambda note: not note.warning)
    return [Paragraph(note.text, "warning" if note.warning else "note") for note in ordered]


def paragraphs(text: str) -> list[Paragraph]:
    return [Paragraph(line) for line in text.splitlines() if line.strip()]
