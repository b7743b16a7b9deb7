"""Runs on a Dask cluster.

Tasks name only functions of Python's own library, and carry ours as bytes, so the scheduler needs nothing
but Dask. Dask sends pickles both ways, which is why its network must be a trusted one.
"""

import operator
import pickle
import pkgutil
import re
import secrets
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from workbench.analyses.compare.design import Experiment
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.wording import listed, quoted

from ..failure import LESS_DATA, Failure
from .runners import PATIENCE_SECONDS, Answer, Order, Runner

CONNECT_SECONDS, CHECK_SECONDS, SECONDS_WITHOUT_WORKERS = 4.0, 15.0, 20.0
_SECONDS_BETWEEN_COUNTS = 1.0
_ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[0-9a-fA-F:.]+\]):(\d{1,5})/?")
_THEIR_SIDE = "workbench.jobs.experiments.cluster_side"
_START_WORKERS = tr("Start `dask worker` with the scheduler's address on each machine.")


@contextmanager
def on_cluster(experiment: Experiment, address: str) -> Iterator[Runner]:
    """Leaving it releases all the work and data that the cluster holds for this experiment."""
    address = address.strip()
    client = _connected(address)
    try:
        yield _Cluster(experiment, client, address)
    finally:
        with suppress(OSError):
            client.close(timeout=CONNECT_SECONDS)


def _connected(address: str) -> Any:
    if not (parts := _ADDRESS.fullmatch(address)) or not 0 < int(parts[1]) < 2**16:
        raise WorkbenchError(
            tr("{address} is not a scheduler's address.", address=quoted(address))
            if address
            else tr("No scheduler's address is given."),
            tr("It has the form tcp://HOST:PORT, as `dask scheduler` prints it when it starts."),
        )
    try:
        from distributed import Client
    except ImportError as fault:
        raise WorkbenchError(
            tr("Running on a cluster needs Dask, which is not installed."),
            tr('Install it with `pip install "explorer-workbench[cluster]"`, or run on this machine.'),
        ) from fault

    class ImpatientClient(Client):
        """Dask's own timeout leaves out the handshake, so a port that stays silent would hold it for ever."""

        def start(self, **settings: Any) -> None:
            try:
                super().start(callback_timeout=1.5 * CONNECT_SECONDS, **settings)
            except Exception:
                self.close(timeout=CONNECT_SECONDS)
                raise

    try:
        return ImpatientClient(address.rstrip("/"), timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as fault:
        # Whatever else listens there can fail Dask's handshake in any way.
        raise WorkbenchError(
            tr("No Dask scheduler answers at {address}.", address=address),
            tr(
                "Check the address, that `dask scheduler` is running there, and that no firewall is in the way."
            ),
        ) from fault


class _Cluster:
    def __init__(self, experiment: Experiment, client: Any, address: str) -> None:
        self._experiment, self._client, self._address = experiment, client, address
        self._version = pkgutil.resolve_name(f"{_THEIR_SIDE}:VERSION")
        self.room, self.where = 0, ""
        self._counted_at = self._staffed_at = time.monotonic()
        if not self._count_workers():
            raise WorkbenchError(
                tr("The scheduler at {address} has no workers.", address=address), _START_WORKERS
            )
        self._check_workers()
        self._score = client.submit(pkgutil.resolve_name, f"{_THEIR_SIDE}:score_on_worker", pure=False)
        self._data: dict[str, Any] = {}
        self._running: dict[Any, Order] = {}
        self._ended: SimpleQueue[Any] = SimpleQueue()

    @property
    def busy(self) -> int:
        return len(self._running)

    def start(self, order: Order) -> None:
        experiment, subject = self._experiment, self._experiment.subjects[order.row]
        details = (
            self._version,
            experiment.schemes[order.column],
            experiment.test,
            order.seed,
            experiment.refit,
            experiment.as_weka,
        )
        with self._talking():
            if subject.digest not in self._data:
                self._data[subject.digest] = self._sent("data", subject.prepared)
            arguments = (self._score, self._data[subject.digest], self._sent("order", details))
            future = self._client.submit(operator.call, *arguments, key=_key("run"))
        self._running[future] = order
        future.add_done_callback(self._ended.put)

    def answers(self) -> list[Answer]:
        if time.monotonic() - self._counted_at > _SECONDS_BETWEEN_COUNTS:
            self._count_workers()
            if self._counted_at - self._staffed_at > SECONDS_WITHOUT_WORKERS:
                raise WorkbenchError(
                    tr("All the cluster's workers have gone."),
                    tr("{start_workers} Then resume.", start_workers=_START_WORKERS),
                )
        try:
            future = self._ended.get(timeout=PATIENCE_SECONDS)
        except Empty:
            return []
        if future.status == "error":
            return [(self._running.pop(future), _failure(future.exception()))]
        if future.cancelled():
            raise self._lost()
        try:
            answer = future.result(timeout=CONNECT_SECONDS)
        except (OSError, CancelledError):
            # Its worker died with the answer, and Dask is running it again.
            future.add_done_callback(self._ended.put)
            return []
        except Exception as fault:
            answer = _failure(fault)
        return [(self._running.pop(future), answer)]

    def _sent(self, kind: str, value: object) -> Any:
        """As a task rather than scattered, so that the scheduler can replace a dead worker's copy itself."""
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return self._client.submit(pickle.loads, pickle.dumps(value), key=_key(kind))

    def _count_workers(self) -> int:
        with self._talking():
            threads = self._client.nthreads(callback_timeout=CHECK_SECONDS)
        self._counted_at = time.monotonic()
        if threads:
            self._staffed_at = self._counted_at
            self.room, self.where = sum(threads.values()), trn("{n} worker", "{n} workers", len(threads))
        return len(threads)

    def _check_workers(self) -> None:
        with self._talking():
            versions = self._client.run(
                pkgutil.resolve_name,
                f"{_THEIR_SIDE}:VERSION",
                on_error="return",
                callback_timeout=CHECK_SECONDS,
            )
        advice = tr(
            "Install version {version} with the extra `cluster` there, and start the worker again.",
            version=self._version,
        )
        if lacking := [
            name for name, found in versions.items() if isinstance(found, ImportError | AttributeError)
        ]:
            raise WorkbenchError(
                tr("Explorer Workbench is not installed on {workers}.", workers=_workers(lacking)), advice
            )
        others = {
            name: found
            for name, found in versions.items()
            if isinstance(found, str) and found != self._version
        }
        if others:
            raise WorkbenchError(
                tr(
                    "Explorer Workbench has version {set} on {workers}, so the figures could differ from "
                    "this machine's.",
                    set=listed(sorted(set(others.values()))),
                    workers=_workers([*others]),
                ),
                advice,
            )

    @contextmanager
    def _talking(self) -> Iterator[None]:
        if self._client.status != "running":
            raise self._lost()
        try:
            yield
        except Exception as fault:
            if isinstance(fault, OSError) or self._client.status != "running":
                raise self._lost() from fault
            raise

    def _lost(self) -> WorkbenchError:
        return WorkbenchError(
            tr("The cluster at {address} has stopped answering.", address=self._address),
            tr("Start it again, and resume the experiment."),
        )


def _key(kind: str) -> str:
    return f"workbench_{kind}-{secrets.token_hex(16)}"


def _workers(names: list[str]) -> str:
    return trn("the worker {names}", "the workers {names}", len(names), names=listed(sorted(names), 3))


def _failure(fault: BaseException) -> Failure:
    from distributed import KilledWorker

    if isinstance(fault, KilledWorker):
        return Failure(tr("Each worker that tried this run died, perhaps for lack of memory."), LESS_DATA)
    if isinstance(fault, ImportError):
        advice = tr("Install Explorer Workbench and the same plugins on every worker.")
        return Failure(
            tr("A worker lacks the module {fault}.", fault=quoted(fault.name or str(fault))), advice
        )
    return Failure.of(fault)
