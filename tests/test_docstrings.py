"""Every public name says what its parameters are, and has an example that runs."""

import doctest
import inspect
from enum import Enum
from pathlib import Path

import numpy as np
import pytest

import workbench
import workbench.checks
import workbench.plugins

MODULES = (workbench, workbench.plugins, workbench.checks)
PUBLIC = {name: getattr(module, name) for module in MODULES for name in module.__all__}
every_name = pytest.mark.parametrize("name", PUBLIC)


@every_name
def test_its_parameters_are_explained(name):
    public = PUBLIC[name]
    if isinstance(public, type) and issubclass(public, Enum):
        return
    told = " ".join(owner.__doc__ or "" for owner in getattr(public, "__mro__", [public]))
    # `progress` is the same everywhere, and `display` stands for the keywords of `Option`.
    parameters = set(inspect.signature(public).parameters) - {"progress", "display"}
    assert [each for each in parameters if f"`{each}`" not in told and f"`{each}=" not in told] == []


@every_name
def test_its_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    given = PUBLIC | {"wb": workbench, "np": np, "Path": Path, "__name__": __name__}
    found = doctest.DocTestFinder().find(PUBLIC[name], name, globs=given)
    assert any(test.name == name and test.examples for test in found), "It has no example."
    assert not sum(doctest.DocTestRunner(verbose=False).run(test).failed for test in found)
