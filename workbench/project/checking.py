"""The health check as a job."""

from workbench.data import Dataset
from workbench.evaluation.health import Finding, check_health
from workbench.plugins import Progress


def find_faults(data: Dataset, progress: Progress) -> tuple[Finding, ...]:
    return check_health(data)
