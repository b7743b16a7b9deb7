"""A result's decoded states as a column of the data."""

from dataclasses import replace

from workbench.data import Dataset, Role
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.ranges import by_name

from .decoding import Decoded


def column_step(result: Decoded, data: Dataset) -> Scheme:
    """The AddDecodedState step that gives `data` this result's path, or where it has a time, the states as known by then."""
    layout, then = result.source.layout, result.source.data
    layout = layout if result.scheme.build().needs_states else replace(layout, states=None)
    used = [*dict.fromkeys(filter(None, (*layout.observed, layout.sequence, layout.order, layout.states)))]
    now, before = (
        each.select(each.schema.index(n) for n in used if n in each.schema) for each in (data, then)
    )
    if not now.equals(before):
        raise WorkbenchError(
            tr("The data has changed since these states were decoded."),
            tr("Press Start to decode it as it is now, and add that result."),
        )
    columns = {
        name: by_name(filter(None, [getattr(layout, name)])) for name in ("sequence", "order", "states")
    }
    return Scheme.of(
        "AddDecodedState",
        model=result.scheme,
        observed=by_name(layout.observed),
        reading=layout.reading,
        whole_path=not (result.source.has_row_per_sequence or data.schema.with_role(Role.TIME)),
        **columns,
    )
