"""The head of a text report."""

from collections.abc import Iterator

from workbench.evaluation.result import Result

_MOST_ATTRIBUTES_LISTED = 100


def run_information(result: Result, test_mode: str, ignored: tuple[str, ...] = ()) -> Iterator[str]:
    data, indent = result.data, " " * 14
    yield from [
        "=== Run information ===",
        "",
        f"Scheme:       {result.scheme.full_text}",
        f"Relation:     {data.name}",
    ]
    yield from (f"Filter:       {step.scheme.full_text}" for step in result.model.steps)
    yield from [f"Instances:    {len(data)}", f"Attributes:   {len(data.schema)}"]
    if len(data.schema) > _MOST_ATTRIBUTES_LISTED:
        yield f"{indent}[list of attributes omitted]"
    else:
        yield from (indent + name for name in data.schema.names if name not in ignored)
    if ignored:
        yield from ["Ignored:", *(indent + name for name in ignored)]
    yield f"Test mode:    {test_mode}"
    yield from (f"{'Warning:' if note.warning else 'Note:':14}{note.text}" for note in result.notes)
