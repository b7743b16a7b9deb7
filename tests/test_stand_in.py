"""A small job runs a kernel's Python while it is not compiled, and all else gets machine code."""

import math
import tempfile

import numpy as np
import pytest

from workbench.compiling import kernel, stand_in


def add_logs(values, totals, rounds):
    for _ in range(rounds):
        for place in range(len(values)):
            totals[0] += math.log(values[place])
    return totals[0]


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    monkeypatch.setattr(stand_in, "always_compile", False)
    monkeypatch.setattr(stand_in, "_SECONDS_BETWEEN_LOOKS", 0)


def test_python_serves_until_the_warm_up_has_stored_the_code(monkeypatch):
    monkeypatch.setattr(stand_in, "SECONDS_PER_LINE", 10)
    waiting = kernel(add_logs)
    first = waiting(np.array([2.0, 3.0]), np.zeros(1), 1)
    assert (first, type(first), waiting.signatures) == (math.log(2) + math.log(3), float, [])
    with stand_in.compiling_all():
        kernel(add_logs)(np.ones(1), np.zeros(1), 1)
    assert waiting(np.array([2.0, 3.0]), np.zeros(1), 1) == first and waiting.stats.cache_hits


@pytest.mark.parametrize(
    ("values", "rounds", "options", "total"),
    [
        pytest.param(np.full(stand_in.MOST_CELLS, math.e), 1, {}, stand_in.MOST_CELLS, id="large"),
        pytest.param(np.full(1000, math.e), 5000, {}, 5_000_000, id="undone when it takes long"),
        pytest.param(np.array([2.0, 0.0]), 1, {}, -math.inf, id="undone when Python raises"),
        pytest.param(np.array([math.e]), 1, {"fastmath": True}, 1, id="adds in another order"),
        pytest.param(np.ones(1, np.float32), 1, {}, 0, id="single precision"),
    ],
)
def test_what_python_should_not_do_is_compiled(values, rounds, options, total):
    compiled = kernel(add_logs, **options)
    assert compiled(values, np.zeros(1), rounds) == total and compiled.signatures


def test_many_small_calls_add_up_to_compiling():
    often, totals = kernel(add_logs), np.zeros(1)
    for _ in range(10_000):
        often(np.full(100, math.e), totals, 1)
    assert totals[0] == 1_000_000 and often.signatures
