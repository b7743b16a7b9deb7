"""An experiment that goes on while the window stays free."""

import threading
from collections.abc import Callable

from workbench.analyses.compare.comparison import Comparison
from workbench.analyses.compare.outcomes import Outcome
from workbench.plugins import Progress

from ..failure import Failure
from ..pool import Listener, WorkerPool
from .running import carry_out


class ExperimentJob:
    """Its thread only hands runs out. `arrived` and the listener are called from that thread."""

    def __init__(
        self,
        comparison: Comparison,
        scheduler: str | None,
        pool: WorkerPool,
        arrived: Callable[[Outcome], None],
        listener: Listener,
    ) -> None:
        self._stopped = threading.Event()

        def run() -> None:
            progress = Progress(listener.progress)
            try:
                for outcome in carry_out(comparison, scheduler, None, pool, self._stopped.is_set, progress):
                    arrived(outcome)
            except Exception as fault:
                listener.failed(Failure.of(fault))
            else:
                listener.done(None)

        threading.Thread(target=run, name="experiment", daemon=True).start()

    def stop(self) -> None:
        """Returns at once. The runs under way are ended within a moment."""
        self._stopped.set()
