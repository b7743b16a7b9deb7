"""Slow work in worker processes, with progress and a Stop that always works."""

from .failure import Failure
from .pool import Job, Listener, WorkerPool

__all__ = ["Failure", "Job", "Listener", "WorkerPool"]
