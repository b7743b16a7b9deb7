"""The search for the best learner, as a learner. So any test of it is a test of the whole search."""

from dataclasses import replace
from importlib import import_module

from threadpoolctl import threadpool_limits

from workbench.data.prose import prose_inputs
from workbench.evaluation.folds import Fold
from workbench.evaluation.honesty import inner_folds
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    Integer,
    Kind,
    Progress,
    Scheme,
    apply_filter,
    train,
)
from workbench.plugins.ranges import by_name

from .board import Entry, leaderboard
from .candidates import candidates_for
from .plan import plan_for
from .race import Race
from .scores import units_of
from .searched import Searched

_ROUNDS, _MOST_TESTED = 5, 20_000
_SEARCHES = 9
"""A ten-fold test searches once in each fold, and once on all rows. Few of the 11 use all their time."""
_USUAL_SECONDS, _USUAL_ROWS = 30, 10_000


class BestModel(Classifier):
    name = "workbench.classifiers.meta.BestModel"
    group = "Wrappers"
    summary = tr(
        "Tries the learners that suit the data, drops poor ones early, and keeps the best one or an average "
        "of the best few. It chooses within the training data only, so the result is not flattered."
    )
    paper = "Maron and Moore (1994). Hoeffding races: accelerating model selection search."
    capabilities = Capabilities(
        [Kind.NUMERIC, Kind.NOMINAL, Kind.DATE, Kind.STRING],
        [Kind.NOMINAL, Kind.NUMERIC, Kind.DATE],
        sparse=True,
    )
    memorises = True

    seconds = Integer(
        "-T",
        0,
        tr("Seconds"),
        tr(
            "About how long the search and its ten-fold test may take on one core. "
            "With 0 it is up to half a minute, and longer beyond 10,000 rows."
        ),
        low=0,
        high=1_000_000,
        low_means=tr("automatic"),
    )
    seed = Integer(
        "-S", 1, tr("Seed"), tr("Picks the folds that the learners are compared on."), advanced=True
    )

    def memory_needed(self, data: Dataset) -> float:
        return float(Scheme.of("RandomForest").build().memory_needed(data))

    def fit(self, data: Dataset, progress: Progress) -> Searched:
        data = data.without_weightless()
        if len(data) < 2:
            return Searched(data.schema, train("ZeroR", data), ())
        # SciPy brings a BLAS of its own, whose threads only slow small fits. It can be limited once it is loaded.
        import_module("scipy.linalg")
        with threadpool_limits(1, "blas"):
            return self._search(data, progress)

    def _search(self, data: Dataset, progress: Progress) -> Searched:
        prose = prose_inputs(data)
        words = Scheme.of("EverydayText", attributes=by_name(prose)) if prose else None
        seconds = (self.seconds or _usual_seconds(len(data))) / _SEARCHES
        # In a test by time the last fold is the one most like what is to come.
        folds = inner_folds(data, _ROUNDS, self.seed)[::-1]
        candidates = candidates_for(apply_filter(words, data)[1] if words else data, seconds)
        plan = plan_for(candidates, seconds, len(data), len(folds[0].test))
        race, units = Race(plan, len(folds), len(data)), units_of(data)

        def standings() -> tuple[Entry, ...]:
            return tuple(_reading(words, entry) for entry in race.standings())

        def tell() -> None:
            progress.show(lambda: leaderboard(standings(), data.schema.class_attribute.is_nominal))

        is_sampled = plan.rows < len(data) - len(folds[0].test)
        for done, fold in enumerate(folds):
            fold = replace(fold, test=fold.test[-_MOST_TESTED:])
            training, testing = _parts(data, fold, plan.rows if is_sampled else len(data), words)
            part = progress.between(0, 0.7).between(done / len(folds), (done + 1) / len(folds))
            race.run_round(training, testing, units[fold.test], part, tell)
            if not race.go_on():
                break
        entries = standings()
        winner = train(entries[0].scheme, data, progress.between(0.7, 1))
        texts = (data.schema[j].name for j in data.schema.inputs if data.schema[j].kind is Kind.STRING)
        too_slow, unused = (
            (each.name for each in plan.too_slow),
            (name for name in texts if name not in prose),
        )
        return Searched(
            data.schema, winner, entries, (*too_slow,), plan.rows if is_sampled else 0, (*unused,)
        )


def _usual_seconds(rows: int) -> float:
    """A small table gets as little as half of the time, since nobody expects to wait for it."""
    size = rows / _USUAL_ROWS
    return _USUAL_SECONDS * max(size, min(1, 0.5 + size))


def _parts(data: Dataset, fold: Fold, most: int, words: Scheme | None) -> tuple[Dataset, Dataset]:
    """Training rows come shuffled or in order of time, so the last are a fair sample or the latest."""
    training, testing = data.take(fold.train()[-most:]), data.take(fold.test)
    if words is None:
        return training, testing
    fitted, training = apply_filter(words, training)
    return training, fitted.transform(testing)


def _reading(words: Scheme | None, entry: Entry) -> Entry:
    """With a scheme that takes the text as it is."""
    if words is None or entry.scheme.title == "ZeroR":
        return entry
    return replace(entry, scheme=Scheme.of("FilteredClassifier", filter=words, classifier=entry.scheme))
