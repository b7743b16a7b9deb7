"""How long work tells whoever waits for it how far it is, and shares the cores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from workbench.language import translated
from workbench.threads import available_threads, share_the_cores
from workbench.views.kinds import View

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Progress:
    """Call it with the share that is done, from 0 to 1. It is cheap, and safe from any thread.

    `listener` is given each share and its text. Long functions take one as `progress`.
    `watcher` is given the views that the work shows of itself on the way.

    >>> progress = Progress(lambda share, text: print(share, text))
    >>> progress.between(0.5, 1)(0.5, "Pruning")
    0.75 Pruning
    """

    def __init__(
        self,
        listener: Callable[[float, str], None] | None = None,
        watcher: Callable[[View], None] | None = None,
    ) -> None:
        self._listener, self._watcher = listener, watcher

    def __call__(self, share: float, text: str = "") -> None:
        if self._listener is not None:
            self._listener(min(1.0, max(0.0, share)), text)

    def show(self, make: Callable[[], View]) -> None:
        """What has been found so far. It is made only if somebody watches."""
        if self._watcher is not None:
            self._watcher(make())

    def between(self, start: float, end: float) -> Progress:
        """For a part of the work, whose 0 to 1 is `start` to `end` of the whole."""
        return Progress(lambda share, text: self(start + share * (end - start), text), self._watcher)

    def map(
        self,
        work: Callable[[Item, Progress], Outcome],
        items: Sequence[Item],
        counting: str = "",
        at_once: int = 1_000,
    ) -> list[Outcome]:
        """`work` on each item, on all cores, with the outcomes in order.

        A map inside another one runs in its caller's thread, since the cores are taken. `at_once`
        limits the threads where memory is short. `counting` is the text of the progress, as in
        `translatable("{done} of {count} trees done")`. Only the first item is watched.
        """
        shares = [0.0] * len(items)
        finished: list[int] = []

        def report(index: int, share: float) -> None:
            shares[index] = share
            self(sum(shares) / len(items), translated(counting).format(done=len(finished), count=len(items)))

        def run(index: int) -> Outcome:
            watcher = None if index else self._watcher
            outcome = work(items[index], Progress(lambda share, _: report(index, share), watcher))
            finished.append(index)
            report(index, 1.0)
            return outcome

        threads = min(len(items), available_threads(), at_once)
        if threads <= 1:
            return [run(index) for index in range(len(items))]
        pool = ThreadPoolExecutor(threads, initializer=share_the_cores)
        try:
            return list(pool.map(run, range(len(items))))
        finally:
            pool.shutdown(cancel_futures=True)


SILENT = Progress()
