"""Every kernel leaves the same bits behind as plain Python as it does as machine code."""

import ast
import importlib
import os
import threading
from collections import Counter
from copy import deepcopy
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from numba.extending import is_jitted

import workbench
from tests.saved.models import small_model, suite, targets_of
from workbench import Scheme, classify, cluster, decode_sequences, open_sample, select_attributes
from workbench.checks.made_up_data import data_for
from workbench.compiling.plain import GaveUp, PlainKernel
from workbench.evaluation.randomness import JavaRandom
from workbench.evaluation.test_options import TrainingSet
from workbench.jobs.warm_up import compile_kernels
from workbench.plugins.progress import SILENT

CALLS = int(os.environ.get("WORKBENCH_COMPARED_CALLS", 2))
"""Of each kernel in each job."""
PACKAGE = Path(workbench.__file__).parent
FILES = [file for file in PACKAGE.rglob("_*.py") if "\n@kernel" in file.read_text("utf-8")]


def all_kernels():
    names = (".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts) for file in FILES)
    modules = map(importlib.import_module, names)
    return {value for module in modules for value in vars(module).values() if is_jitted(value)}


def bits(value):
    if isinstance(value, tuple | list):
        return [bits(item) for item in value]
    if isinstance(value, np.ndarray | float):
        # A NaN's sign means nothing.
        unknown = np.isnan(value)
        return type(value), np.shape(value), np.where(unknown, False, value).tobytes(), unknown.tobytes()
    return type(value), value


class Comparison:
    """numba asks `_compile_for_args` at every call, as long as the dispatcher's table of code is kept empty."""

    def __init__(self, monkeypatch):
        self.plain = {kernel: PlainKernel(kernel) for kernel in all_kernels()}
        self.calls, self.reached, self.different = Counter(), set(), set()
        self.lock = threading.Lock()
        for kernel, plain in self.plain.items():
            if plain.is_exact:
                kernel._clear()
                monkeypatch.setattr(kernel, "_insert", lambda *_, **__: None)
                monkeypatch.setattr(kernel, "_compile_for_args", lambda *_, k=kernel: partial(self.both, k))

    def both(self, kernel, *arguments):
        compiled = type(kernel)._compile_for_args(kernel, *arguments)
        with self.lock:
            self.calls[kernel] += 1
            if self.calls[kernel] > CALLS:
                return compiled(*arguments)
            copies, answer = deepcopy(arguments), compiled(*arguments)
            try:
                plain_answer = self.plain[kernel].run(copies, 0.1 * CALLS)
            except GaveUp as fault:
                if not isinstance(fault.__cause__, TimeoutError):
                    self.different.add(f"{kernel.py_func.__module__}.{kernel.__name__} {fault.__cause__!r}")
                return answer
            self.reached |= set(self.plain[kernel].kernels)
            if bits([plain_answer, copies]) != bits([answer, arguments]):
                self.different.add(f"{kernel.py_func.__module__}.{kernel.__name__}")
            return answer


@pytest.fixture
def comparison():
    with pytest.MonkeyPatch.context() as patch:
        made = Comparison(patch)
        yield made
    for kernel, plain in made.plain.items():
        for compiled in list(kernel.overloads.values()) if plain.is_exact else ():
            kernel.add_overload(compiled)


def jobs():
    for scheme in suite("classifier", "clusterer", "filter"):
        if scheme.plugin.compiled:
            yield from (partial(fit_and_use, scheme, target) for target in targets_of(scheme))
    for sample in map(open_sample, ("labor", "iris")):
        for scheme in ("J48", "RandomForest -I 2", "RandomTree -weka-chance", "IBk -K 3", "JRip"):
            yield partial(classify, sample, scheme, TrainingSet())
        yield partial(cluster, sample, "SimpleKMeans -N 3")
        for scheme in suite("evaluator"):
            if scheme.plugin.compiled:
                yield partial(select_attributes, sample, str(scheme))
    yield partial(decode_sequences, open_sample("umbrella"), "BaumWelch -R 1 -I 3")
    yield partial(classify, data_for(Scheme.parse("SMO"), rows=1000), "SMO", TrainingSet())
    yield partial(classify, data_for(Scheme.parse("NaiveBayes"), rows=20_000), "NaiveBayes", TrainingSet())
    yield partial(JavaRandom(1).shuffled, np.arange(200))


def fit_and_use(scheme, target):
    model, new = small_model(scheme, target)
    model.predict(new)


def test_every_kernel_gives_the_same_either_way(comparison):
    for job in jobs():
        comparison.calls.clear()
        job()
    assert comparison.different == set()
    exact = {kernel for kernel, plain in comparison.plain.items() if plain.is_exact}
    assert sorted(kernel.__name__ for kernel in exact - comparison.reached) == []


def test_warming_up_reaches_every_kernel_so_that_installers_carry_it(comparison):
    compile_kernels(SILENT)
    reached = {kernel for called in comparison.calls for kernel in comparison.plain[called].kernels}
    exact = {kernel for kernel, plain in comparison.plain.items() if plain.is_exact}
    assert sorted(kernel.__name__ for kernel in exact - reached) == []


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_no_kernel_squares_with_a_power(file):
    """Python's `x ** 2` differs from numba's `x * x` too rarely for a comparison to catch. Use `np.square`."""
    powers = (node for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.BinOp))
    assert not [
        ast.unparse(node)
        for node in powers
        if isinstance(node.op, ast.Pow)
        and isinstance(node.right, ast.Constant)
        and not isinstance(node.left, ast.Constant)
    ]
