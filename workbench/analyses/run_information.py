"""The head of a text report."""

from collections.abc import Iterator, Mapping, Sequence

from workbench.analyses.associate.result import Association
from workbench.analyses.result import Result
from workbench.analyses.select.result import Selection
from workbench.plugins import Scheme

_MOST_ATTRIBUTES_LISTED = 100


def run_information(result: Result, test_mode: str, ignored: tuple[str, ...] = ()) -> Iterator[str]:
    filters = [step.scheme for step in result.model.steps]
    return _head({"Scheme": result.scheme}, result, filters, [f"Test mode:    {test_mode}"], ignored)


def data_information(
    schemes: Mapping[str, Scheme], result: Selection | Association, *mode: str
) -> Iterator[str]:
    """For a result without a model. `schemes` are by the title of their line."""
    return _head(schemes, result, [step.scheme for step in result.recipe.steps if step.enabled], mode)


def _head(
    schemes: Mapping[str, Scheme],
    result: Result | Selection | Association,
    filters: Sequence[Scheme],
    mode: Sequence[str],
    ignored: tuple[str, ...] = (),
) -> Iterator[str]:
    data, indent = result.data, " " * 14
    yield from ["=== Run information ===", ""]
    yield from (f"{title + ':':14}{scheme.full_text}" for title, scheme in schemes.items())
    yield f"Relation:     {data.name}"
    yield from (f"Filter:       {scheme.full_text}" for scheme in filters)
    yield from [f"Instances:    {len(data)}", f"Attributes:   {len(data.schema)}"]
    if len(data.schema) > _MOST_ATTRIBUTES_LISTED:
        yield f"{indent}[list of attributes omitted]"
    else:
        yield from (indent + name for name in data.schema.names if name not in ignored)
    if ignored:
        yield from ["Ignored:", *(indent + name for name in ignored)]
    yield from mode
    yield from (f"{'Warning:' if note.warning else 'Note:':14}{note.text}" for note in result.notes)
