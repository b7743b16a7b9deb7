"""What runs on a Dask worker."""

from typing import Any

from threadpoolctl import threadpool_limits

from workbench.analyses.compare.scoring import Scores, score_run
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Progress, Scheme
from workbench.version import __version__

from ..failure import Failure

VERSION = __version__


class _Released(BaseException):
    """Nobody waits for this run any more."""


def score_on_worker(prepared: Prepared, order: tuple[str, Scheme, Any, int, Any, bool]) -> Scores | Failure:
    from distributed import get_worker

    wanted, scheme, test, seed, refit, as_weka = order
    if wanted != VERSION:
        # It joined after the workers were checked.
        advice = tr("Install version {wanted} on every worker.", wanted=wanted)
        return Failure(tr("A worker has version {version} of Explorer Workbench.", version=VERSION), advice)
    worker = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())

    def end_if_released(*_: object) -> None:
        # Dask cannot interrupt a thread, so a run looks up whenever it reports progress.
        if task is not None and task.state == "cancelled":
            raise _Released

    # For good, or one run's end would lift the limit under the others in this process.
    threadpool_limits(1)
    try:
        return score_run(prepared, scheme, test, seed, refit, as_weka, 1, Progress(end_if_released))
    except _Released:
        return Failure(tr("The run was stopped."))
    except Exception as fault:
        return Failure.of(fault)
