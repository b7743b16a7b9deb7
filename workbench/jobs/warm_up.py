"""Imports and compiled code, fetched before the user asks for them."""

import importlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.analyses.cluster.runner import cluster
from workbench.analyses.select.runner import select_attributes
from workbench.data import Attribute, Column, Dataset
from workbench.evaluation.randomness import JavaRandom
from workbench.evaluation.test_options import TrainingSet
from workbench.models.sequences.fitting import fit_model
from workbench.models.sequences.layout import Layout
from workbench.models.sequences.sources import from_table
from workbench.plugins import Plugin, Progress, Scheme, apply_filter
from workbench.plugins.registry import registry
from workbench.plugins.sequences import SEQUENCE_MODEL

_DEFAULTS = ("J48", "SimpleKMeans")
_FOR_LONG_DATA = {"NaiveBayes": 20_000, "SMO": 1_000, "SMO -K RBFKernel": 300}
"""Those whose kernels only serve at least so many rows."""


def warm_up_steps(load_kernels: bool) -> list[Callable[[], object]]:
    """Short steps, so that a job never waits long. Kernels are only short once they are cached."""
    imports = [partial(importlib.import_module, name) for name in ("pandas", "scipy.special", "scipy.sparse")]
    kernels = [
        partial(_try_out, plugin) for plugin in _compiled_plugins() if plugin.recommended and load_kernels
    ]
    return [*imports, *kernels, *([_load_shuffle] if load_kernels else [])]


def compile_kernels(progress: Progress) -> None:
    """Store compiled kernels on disk for all workers, the likeliest first choices first."""
    # Here, so that only workers import numba.
    from workbench.compiling.stand_in import compiling_all

    with compiling_all():
        plugins = _compiled_plugins()
        for done, plugin in enumerate(plugins):
            progress(done / len(plugins), plugin.title())
            _try_out(plugin)
        for scheme, rows in _FOR_LONG_DATA.items():
            with suppress(Exception):
                classify(_made_up(rows).with_class("class"), scheme, TrainingSet())
        _load_shuffle()


def _load_shuffle() -> None:
    JavaRandom(1).shuffled(np.arange(10_000))


def _compiled_plugins() -> list[type[Plugin]]:
    compiled = (plugin for plugin in registry().plugins() if plugin.compiled)
    return sorted(compiled, key=lambda plugin: (plugin.title() not in _DEFAULTS, not plugin.recommended))


def _made_up(rows: int = 24, shift: float = 0.0, with_gap: bool = False) -> Dataset:
    codes = np.arange(rows) % 2
    labels = [Column(Attribute.nominal(name, "ab"), codes) for name in ("label", "class")]
    # With repeats, so that it is not taken for a row number.
    numbers = np.arange(rows) % 11 + 30.0 * codes + shift
    if with_gap:
        numbers[0] = np.nan
    return Dataset.of([*labels, Column(Attribute("number"), numbers)])


def _try_out(plugin: type[Plugin]) -> None:
    data = _made_up(with_gap=plugin.kind == "filter")
    # Whatever goes wrong here is met again, and shown, when the user runs the plugin.
    with suppress(Exception):
        if plugin.kind == "clusterer":
            cluster(data, plugin.name).model.predict(_made_up(shift=0.5))
            if "link" in plugin.options():
                cluster(data, Scheme.of(plugin.name, link="average"))
        elif plugin.kind == "evaluator":
            select_attributes(data.with_class("class"), plugin.name)
        elif plugin.kind == "filter":
            apply_filter(plugin.name, data.with_class("class"))
        elif plugin.kind == SEQUENCE_MODEL:
            sequences = from_table(data, Layout(("label",))).sequences
            fit_model(plugin.name, sequences).decode(sequences)
        elif plugin.kind == "classifier":
            choices = (
                data.with_class("class"),
                data.with_class("number"),
                data.without([2]).with_class("class"),
            )
            classify(
                next(choice for choice in choices if not plugin().objection(choice.schema)),
                plugin.name,
                TrainingSet(),
            )
