"""Training on a share of the rows, and testing on the rest."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Any, Self

import numpy as np

from workbench.data import Dataset
from workbench.data.ties import RowTies
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins.options import Integer, Switch
from workbench.wording import exact

from ..folds import Fold
from ..randomness import JavaRandom
from .contract import FoldTest, TestOption
from .tied import tied
from .ways import Setting, Way, seed_setting

_SHARE = Integer("--split", 66, tr("Share to train on"), "", low=1, high=99)
_SETTINGS = (
    Setting("percent", _SHARE, tr("% to train"), "PERCENT", float),
    Setting("in_order", Switch("--in-order", False, tr("Keep the order: test on the last rows"), "")),
    seed_setting(only_if=lambda given: not given.in_order),
)


class PercentageSplit(FoldTest, stored_as="PercentageSplit"):
    """Train on `percent` of the rows and test on the rest. With `shuffle`, `seed` mixes them first.

    >>> len(wb.classify(wb.open_sample("iris"), "J48", PercentageSplit(80)).predictions.row_ids)
    30
    """

    percent: float = 66
    seed: int = 1
    shuffle: bool = True

    public_name = "PercentageSplit"
    is_one_split = True
    judges_clusters = True
    ways = (
        Way(
            "split",
            tr("Percentage split"),
            tr("Train on this share, and test on the rest."),
            "--split",
            _SETTINGS,
            ("classify", "diagnose", "compare", "cluster"),
            place=20,
        ),
    )

    def _check_share(self) -> None:
        if not 0 < self.percent < 100:
            raise WorkbenchError(
                tr("The share to train on must be between 0 and 100%, not {share:g}%.", share=self.percent)
            )

    def draw(self, data: Dataset) -> list[Fold]:
        self._check_share()
        size = math.floor(len(data) * self.percent / 100 + 0.5)
        if not 0 < size < len(data):
            raise self._too_uneven(len(data), size)
        order = np.arange(len(data))
        order = JavaRandom(self.seed).shuffled(order) if self.shuffle else order
        return [Fold(order[size:], lambda: order[:size])]

    def draw_in_experiment(self, data: Dataset) -> list[Fold]:
        """As Weka's Experimenter does. Unlike the Explorer, it splits each class by itself."""
        folds = self.draw(data)
        if not data.schema.class_attribute.is_nominal:
            return folds
        random = JavaRandom(self.seed)
        order = random.shuffled(np.arange(len(data)))
        classes, training, testing = data.class_values[order], [], []
        for code in range(len(data.schema.class_attribute.labels)):
            rows = order[classes == code]
            part, whole = math.modf(len(rows) * self.percent / 100)
            # Rounding by chance keeps the share right on average, however small the class.
            size = int(whole) + (random.next_double() < part)
            training.append(rows[:size])
            testing.append(rows[size:])
        train, test = np.concatenate(training), np.concatenate(testing)
        if not (len(train) and len(test)):
            raise self._too_few_with_class(len(train) + len(test), len(train))
        return [Fold(test, partial(np.asarray, random.shuffled(train)))]

    def _too_uneven(self, rows: int, training: int) -> WorkbenchError:
        if training:
            text = trn(
                "A {share:g}% split of {n} instance leaves none to test on.",
                "A {share:g}% split of {n} instances leaves none to test on.",
                rows,
                share=self.percent,
            )
        else:
            text = trn(
                "A {share:g}% split of {n} instance leaves none to train on.",
                "A {share:g}% split of {n} instances leaves none to train on.",
                rows,
                share=self.percent,
            )
        return WorkbenchError(text, tr("Choose a share nearer to half."))

    def _too_few_with_class(self, rows: int, training: int) -> WorkbenchError:
        if training:
            text = trn(
                "A {share:g}% split of {n} instance with a class leaves none to test on.",
                "A {share:g}% split of {n} instances with a class leaves none to test on.",
                rows,
                share=self.percent,
            )
        else:
            text = trn(
                "A {share:g}% split of {n} instance with a class leaves none to train on.",
                "A {share:g}% split of {n} instances with a class leaves none to train on.",
                rows,
                share=self.percent,
            )
        return WorkbenchError(text, tr("Choose a share nearer to half."))

    def honest_for(self, ties: RowTies | None) -> TestOption:
        self._check_share()
        return tied(self, ties)

    def fold_count(self, data: Dataset) -> int:
        return 1

    @property
    def is_seeded(self) -> bool:
        return self.shuffle

    @property
    def suits_experiments(self) -> bool:
        return self.shuffle

    def description(self) -> str:
        if self.shuffle:
            return tr("split {share}% train, remainder test", share=exact(self.percent))
        return tr("split {share}% train, remainder test, in order", share=exact(self.percent))

    def heading(self, is_nominal: bool) -> str:
        return "Evaluation on test split"

    def tested_on(self, count: float) -> str:
        return trn("{n} instance held out of training", "{n} instances held out of training", count)

    def short_name(self) -> str:
        if self.shuffle:
            return tr("{share}% split, seed {seed}", share=exact(self.percent), seed=self.seed)
        return tr("{share}% split, in order", share=exact(self.percent))

    def one_run(self) -> str:
        return tr("a split with {share}% to train", share=exact(self.percent))

    @classmethod
    def of(cls, way: Way, values: Mapping[str, Any]) -> Self:
        return cls(values["percent"], values["seed"], not values["in_order"])

    def asked(self) -> tuple[Way, dict[str, Any]]:
        return self.ways[0], {"percent": self.percent, "seed": self.seed, "in_order": not self.shuffle}

    def run_key(self) -> str:
        return f"split {exact(self.percent)}"
