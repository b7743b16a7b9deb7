"""What selecting attributes leaves behind."""

from dataclasses import dataclass

from workbench.data import Array, Dataset, Note
from workbench.evaluation.folds import CrossValidation
from workbench.models.recipe import Recipe
from workbench.plugins import Found, Scheme


@dataclass(frozen=True, eq=False)
class Tally:
    """What the folds found, by position in the data. Scores and ranks are NaN where nothing was ranked."""

    test: CrossValidation
    folds: int
    times_chosen: Array
    mean_score: Array
    score_deviation: Array
    mean_rank: Array
    rank_deviation: Array


@dataclass(frozen=True, eq=False)
class Selection:
    """`scheme` is the evaluator. `found` is from all of `data`, which is what `recipe` made of the opened file."""

    data: Dataset
    recipe: Recipe
    scheme: Scheme
    search: Scheme
    found: Found
    tally: Tally | None
    notes: tuple[Note, ...]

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
        search = self.search if keep is None else self.search.with_options(count=keep)
        return Scheme.of("supervised.attribute.AttributeSelection", evaluator=self.scheme, search=search)
