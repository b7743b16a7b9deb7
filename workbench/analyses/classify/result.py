"""What testing a classifier leaves behind."""

from dataclasses import field

from workbench.analyses.model_result import ModelResult
from workbench.data import Array, Attribute, Column, Dataset, Note
from workbench.evaluation.metrics import Metrics, as_guessing
from workbench.evaluation.predictions import Predictions
from workbench.evaluation.test_options import TestOption
from workbench.models.refitting import Refit
from workbench.plugins import CurvesView, Scheme
from workbench.storage.soundness import are_places, has_columns, require
from workbench.storage.stored import UNSAVED
from workbench.views.leaderboard import LeaderboardView, leaderboard_among


class Classification(ModelResult, stored_as="ClassificationResult"):
    """`baseline` is the same test for always guessing the commonest class, or the mean.

    `texts` has the text and the carried attributes of the test rows, in the order of `predictions`. Those rows are at
    `test_positions` of `test_data`, which has the learner's columns. `on_training` is what `model` answers
    for a sample of the rows that it learned from, unless the test was that already or was too small.
    `threshold_note` is the one of `notes` that tells of a threshold. The first release made it a warning if that was tuned.
    `training_rows_tested` is about how many rows of a supplied test set are training rows, if most are.
    """

    test: TestOption
    predictions: Predictions
    metrics: Metrics = field(default=None, kw_only=True, metadata=UNSAVED)  # type: ignore[assignment]
    baseline: Metrics = field(default=None, kw_only=True, metadata=UNSAVED)  # type: ignore[assignment]
    texts: tuple[Column, ...]
    test_data: Dataset
    test_positions: Array
    on_training: Predictions | None
    refit: Refit = "class-aware"
    threshold_note: Note | None = None
    training_rows_tested: int = field(default=0, kw_only=True)

    @property
    def holds_rows_out(self) -> bool:
        """Whether the score is on rows that the model has not learned from."""
        return self.test.holds_rows_out and not self.training_rows_tested

    as_weka: bool | None = None
    """None for a result from before that switch, which was Weka's way with `refit` as given."""
    departures: tuple[str, ...] = ()
    """A sentence for each way in which the honest test differs from Weka's."""
    is_leaky: bool = False
    """Whether it was tested as in Weka although that lets answers through."""
    weka_score: float | None = None
    """Weka's accuracy or mean absolute error, where that has been worked out."""
    time: Attribute | None = field(default=None, kw_only=True)
    time_spans: Array | None = field(default=None, kw_only=True)
    """In a test by `time`, what each step trained and tested on. See `tied_folds.time_spans`."""
    over_time: CurvesView | None = field(default=None, kw_only=True)
    """The actual and the predicted numbers, where a step gave the rows earlier values."""
    forecast: Dataset | None = field(default=None, kw_only=True)
    """The answers for the rows that follow the data."""

    outcome: str | None = None
    """The label that matters, where there is one."""
    miss_cost: float | None = None
    """Where the threshold was tuned, how many false alarms a miss was worth."""

    references: tuple[tuple[str, str], ...] = field(default=(), kw_only=True)
    """For its regression table: attributes, each with the label that the user chose as the reference."""

    @property
    def outcome_code(self) -> int | None:
        """None where figures are averaged over the classes. Earlier results did not say which label matters."""
        target, threshold = self.predictions.target, self.predictions.threshold
        if self.outcome in target.labels:
            return target.labels.index(self.outcome)
        if threshold is not None:
            return threshold.code
        return self.predictions.rarest if len(target.labels) == 2 else None

    @property
    def shown_metrics(self) -> Metrics:
        """`metrics` are Weka's, which give a model that only guesses a ROC area below a coin's."""
        return as_guessing(self.metrics) if self.predictions.is_guessing else self.metrics

    @property
    def leaderboard(self) -> LeaderboardView | None:
        """Where the learner is a search for the best model."""
        return leaderboard_among(self.views)

    @property
    def learner_scheme(self) -> Scheme:
        """What gives the model's answers. After a search that is the winner."""
        return self.scheme if (board := self.leaderboard) is None else Scheme.parse(board.schemes[0])

    @property
    def score(self) -> float:
        return self.metrics.accuracy if self.metrics.by_class else self.metrics.mae

    def check(self) -> None:
        positions = self.test_positions
        require(
            isinstance(self.over_time, CurvesView | None) and isinstance(self.forecast, Dataset | None),
            has_columns(self.data, self.model.learner.schema),
            len(positions) == len(self.predictions.actual),
            are_places(positions, len(self.test_data)),
            self.time_spans is None or (self.time_spans.shape[1:] == (4,) and len(self.time_spans) > 0),
            all(len(text.values) == len(positions) for text in self.texts),
        )
