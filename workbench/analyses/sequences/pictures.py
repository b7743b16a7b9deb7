"""A sequence model's result as tables and plots."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.plugins import View

from . import views as sequences
from .classes import Classified
from .decoding import Decoded

_MOST_MODELS = 4


def pictures_of(result: Decoded | Classified) -> Iterator[View]:
    if isinstance(result, Decoded):
        yield from sequences.table_views(result.model.tables)
        if result.model.histories:
            yield sequences.learning_view(result.model)
        return
    yield from (sequences.confusion_view(result), sequences.predictions_view(result))
    more = f" Only the first {_MOST_MODELS} classes' models are given." * (len(result.models) > _MOST_MODELS)
    for code, model in [*result.models.items()][:_MOST_MODELS]:
        for view in sequences.table_views(model.tables):
            yield replace(
                view, title=f"{view.title} ({result.target.labels[code]})", caption=view.caption + more
            )
