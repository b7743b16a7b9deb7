"""The head of a text report. English on purpose."""

from collections.abc import Iterator, Mapping, Sequence

from workbench.data import Dataset, Note
from workbench.models.recipe import Recipe
from workbench.plugins import Scheme

_MOST_ATTRIBUTES_LISTED = 100


def run_information(
    schemes: Mapping[str, Scheme],
    data: Dataset,
    recipe: Recipe,
    notes: Sequence[Note],
    mode: str = "",
    ignored: tuple[str, ...] = (),
) -> Iterator[str]:
    """`schemes` are by the title of their line, and `mode` is the line on the test."""
    indent = " " * 14
    yield from ["=== Run information ===", ""]
    yield from (f"{title + ':':14}{scheme.full_text}" for title, scheme in schemes.items())
    yield f"Relation:     {data.name}"
    yield from (f"Filter:       {step.scheme.full_text}" for step in recipe.steps if step.enabled)
    yield from [f"Instances:    {len(data)}", f"Attributes:   {len(data.schema)}"]
    if len(data.schema) > _MOST_ATTRIBUTES_LISTED:
        yield f"{indent}[list of attributes omitted]"
    else:
        yield from (indent + name for name in data.schema.names if name not in ignored)
    if ignored:
        yield from ["Ignored:", *(indent + name for name in ignored)]
    if mode:
        yield mode
    yield from (f"{'Warning:' if note.warning else 'Note:':14}{note.text}" for note in notes)
