"""A sequence model's result as tables and plots."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.language import tr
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
    cut = tr("Only the first {count} classes' models are given.", count=_MOST_MODELS)
    more = f" {cut}" if len(result.models) > _MOST_MODELS else ""
    for code, model in [*result.models.items()][:_MOST_MODELS]:
        for view in sequences.table_views(model.tables):
            yield replace(
                view, title=f"{view.title} ({result.target.labels[code]})", caption=view.caption + more
            )
