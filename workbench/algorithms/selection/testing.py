"""The cross-validation inside evaluators that try a classifier out."""

from collections.abc import Iterator

from workbench.evaluation.folds import MAX_FOLDS, Fold
from workbench.evaluation.honesty import inner_folds
from workbench.evaluation.memory import fits_at_once
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import Dataset, Integer, Plugin, WorkbenchError


def folds_option(default: int) -> Integer:
    help = tr("The folds of the cross-validation that judges the attributes.")
    return Integer("-F", default, tr("Folds"), help, low=2, high=MAX_FOLDS, advanced=True, weka="folds")


def seed_option(flag: str) -> Integer:
    return Integer(flag, 1, tr("Seed"), tr("Decides which instances are drawn."), advanced=True, weka="seed")


def threads_worth_using(plugin: Plugin, data: Dataset) -> int:
    """Threads only get in each other's way where the arrays are short."""
    return min(1 + len(data) // 2_000, fits_at_once(plugin, data))


def repeated_folds(plugin: Plugin, data: Dataset, count: int, seed: int) -> Iterator[list[Fold]]:
    """One cross-validation after another. With few rows it leaves one out at a time."""
    if len(data) < 2:
        raise WorkbenchError(
            tr("{title} cross-validates, which takes at least 2 instances.", title=plugin.title())
        )
    random = JavaRandom(seed)
    while True:
        yield inner_folds(data, count, 1, random)
