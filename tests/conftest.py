import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

# Set before anything reads them, and inherited by worker processes.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["WORKBENCH_LANGUAGE"] = "en"
_home = tempfile.TemporaryDirectory(prefix="workbench-tests-")
os.environ["WORKBENCH_HOME"] = _home.name
# The tests' data is small, so an empty cache would leave the machine code untested.
os.environ["WORKBENCH_ALWAYS_COMPILE"] = "1"
# Downloads from the tests' own server must not go through a proxy, in workers either.
os.environ["no_proxy"] = "127.0.0.1,localhost"

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    """The first hook, so that it comes before pytest-qt fails on importing Qt."""
    from ui.system_check import system_fault

    if fault := system_fault():
        raise pytest.UsageError(fault)


@pytest.fixture(scope="session")
def pool():
    from workbench.jobs import WorkerPool

    workers = WorkerPool()
    yield workers
    workers.close()


@pytest.fixture(scope="session")
def iris():
    from workbench import open_sample

    return open_sample("iris")


@pytest.fixture(scope="session")
def weather():
    from workbench import open_sample

    return open_sample("weather.numeric")
