"""What selecting attributes leaves behind."""

from workbench.data import Array, Dataset, Note
from workbench.evaluation.test_options import TestOption
from workbench.models.recipe import Recipe
from workbench.plugins import Found, Scheme
from workbench.plugins.evaluators import Transformer
from workbench.plugins.ranges import by_name
from workbench.storage.stored import Stored


class Tally(Stored, stored_as="SelectionTally", typed=True):
    """What the folds found, by position in the data. Scores and ranks are NaN where nothing was ranked."""

    test: TestOption
    folds: int
    times_chosen: Array
    mean_score: Array
    score_deviation: Array
    mean_rank: Array
    rank_deviation: Array


class Selection(Stored, stored_as="SelectionResult", typed=True):
    """`scheme` is the evaluator. `found` is from all of `data`, which is what `recipe` made of the opened file."""

    data: Dataset
    recipe: Recipe
    scheme: Scheme
    search: Scheme
    found: Found
    tally: Tally | None
    notes: tuple[Note, ...]
    as_weka: bool | None = None
    """None for a result from before that switch, which was Weka's way."""
    cluster_columns: tuple[str, ...] = ()

    @property
    def selected(self) -> list[str]:
        return [self.data.schema.names[index] for index in self.found.selected]

    @property
    def scores(self) -> dict[str, float]:
        """By name and best first, where the search ranks."""
        names = self.data.schema.names
        return {
            names[index]: score for index, score in zip(self.found.ranking, self.found.scores, strict=False)
        }

    @property
    def candidates(self) -> list[int]:
        """The positions of the attributes that there were to choose from."""
        return self.scheme.build().handles().usable_inputs(self.data.schema)

    def as_filter(self, keep: int | None = None) -> Scheme:
        """The step that makes this selection, or keeps the first `keep` of a ranking."""
        if isinstance(plugin := self.scheme.build(), Transformer):
            return plugin.step(keep or len(self.found.selected))
        search = self.search if keep is None else self.search.with_options(count=keep)
        options = {"evaluator": self.scheme, "search": search, "passed": by_name(self.cluster_columns)}
        return Scheme.of("supervised.attribute.AttributeSelection", **options)

    def is_next_step_of(self, now: Recipe) -> bool:
        """Whether the step that follows its data in this recipe selects with its evaluator and search."""
        earlier, later = self.recipe, now.steps[len(self.recipe.steps) :]
        if now.steps[: len(earlier.steps)] != earlier.steps or not later:
            return False
        added = later[0].scheme
        if not (
            later[0].enabled and added.name == self.as_filter().name and now.class_name == earlier.class_name
        ):
            return False
        if isinstance(self.scheme.build(), Transformer):
            return True
        count = dict(added.value("search").changed).get("count")
        return added == self.as_filter(count if self.found.ranking else None)
