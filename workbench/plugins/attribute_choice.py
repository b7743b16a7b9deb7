"""The one way to run an evaluator with a search, for the tab, the filter and the classifier."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from workbench.data import Array, Dataset, Schema
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import with_digits

from .capabilities import Objection
from .contracts import FittedFilter
from .evaluators import AttributeEvaluator, Evaluator, Found, Search, Transformer
from .progress import SILENT, Progress
from .scheme import Scheme
from .training import apply_filter, suitable_columns


def search_fits(evaluator: Scheme, search: Scheme) -> bool:
    return isinstance(evaluator.build(), search.build().takes)


def usual_search(evaluator: Scheme) -> Scheme:
    return Scheme.parse(evaluator.build().usual_search, "search")


def selection_objection(evaluator: Scheme, search: Scheme, schema: Schema) -> Objection | None:
    plugin: Evaluator = evaluator.build()
    if not search_fits(evaluator, search):
        titles = {"evaluator": evaluator.title, "search": search.title}
        return Objection(
            tr("{evaluator} judges one attribute at a time, which {search} cannot work with.", **titles)
            if isinstance(plugin, AttributeEvaluator)
            else tr("{evaluator} judges sets of attributes, which {search} cannot work with.", **titles),
            tr("Choose the search {title}.", title=usual_search(evaluator).title),
        )
    if objection := plugin.objection(schema) or search.build().objection(schema):
        return objection
    if not plugin.handles().usable_inputs(schema):
        return Objection(tr("There is no attribute to choose from, besides text and the class."))
    return None


def choose_attributes(evaluator: Scheme, search: Scheme, data: Dataset, progress: Progress = SILENT) -> Found:
    """What the search finds on the rows that have a class, with attributes by their position in `data`."""
    if objection := selection_objection(evaluator, search, data.schema):
        raise objection.as_error()
    plugin: Evaluator = evaluator.build()
    usable = suitable_columns(plugin, data).labelled()
    if not usable.weights.sum() > 0:
        raise WorkbenchError(
            tr("{title} has no instance with a known class to judge attributes by.", title=evaluator.title)
        )
    # Positions in the search's options would shift where text is left out.
    searcher: Search = (
        search if len(usable.schema) == len(data.schema) else search.bound(data.schema)
    ).build()
    return _placed(searcher.search(plugin, usable, progress), plugin, data.schema)


def _placed(found: Found, plugin: Evaluator, schema: Schema) -> Found:
    positions = plugin.handles().usable_inputs(schema)
    return replace(
        found,
        selected=tuple(positions[j] for j in found.selected),
        ranking=tuple(positions[j] for j in found.ranking),
    )


class _Scored(AttributeEvaluator):
    def __init__(self, scores: Array) -> None:
        self._scores = scores

    def scores(self, data: Dataset, progress: Progress) -> Array:
        return self._scores


def make_and_choose(
    evaluator: Scheme, search: Scheme, data: Dataset, progress: Progress = SILENT
) -> tuple[FittedFilter | None, Dataset, Found]:
    """For any evaluator: what makes new attributes if it does, the table to choose from, and the choice."""
    plugin = evaluator.build()
    if not isinstance(plugin, Transformer):
        return None, data, choose_attributes(evaluator, search, data, progress)
    if objection := selection_objection(evaluator, search, data.schema):
        raise objection.as_error()
    fitted, made = apply_filter(plugin.step(), data, progress)
    found = search.build().search(_Scored(plugin.scores_of(fitted)), suitable_columns(plugin, made), progress)
    found = replace(found, description=[*found.description, *plugin.account(fitted)])
    return fitted, made, _placed(found, plugin, made.schema)


def score_text(score: float, decimals: int, size: float) -> str:
    """With all its decimals, unless every score is small, as errors in a small unit are."""
    return with_digits(score, decimals, size) if 0 < size < 0.001 else f"{score:.{decimals}f}"


def selection_text(evaluator: Scheme, found: Found, schema: Schema) -> Iterator[str]:
    """As Weka prints it: English on purpose."""
    plugin: Evaluator = evaluator.build()
    target = schema.class_attribute
    judge = "Attribute Evaluator" if isinstance(plugin, AttributeEvaluator) else "Attribute Subset Evaluator"
    yield from ["=== Attribute Selection on all input data ===", "", "Search Method:"]
    yield from (f"\t{line}" for line in found.description)
    if not np.isnan(found.merit):
        yield f"\tMerit of best subset found: {with_digits(abs(found.merit), 3):>8}"
    kind = "nominal" if target.is_nominal else "numeric"
    by = f"supervised, Class ({kind}): {schema.index(target.name) + 1} {target.name}"
    yield from ["", f"{judge} ({'unsupervised' if isinstance(plugin, Transformer) else by}):"]
    yield from (f"\t{line}" for line in plugin.describe(schema))
    if found.ranking:
        yield from ["", "Ranked attributes:"]
        width, size = len(str(len(schema))) + 1, max(map(abs, found.scores), default=0)
        for index, score in zip(found.selected, found.scores, strict=False):
            yield f"{score_text(score, 4, size):>9} {index + 1:{width}} {schema.names[index]}"
    numbers = ",".join(str(index + 1) for index in found.selected)
    yield from ["", f"Selected attributes: {numbers} : {len(found.selected)}"]
    if not found.ranking:
        yield from (" " * 21 + schema.names[index] for index in found.selected)
