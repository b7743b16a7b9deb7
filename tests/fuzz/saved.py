"""A target for saved files, which stay valid ZIP files while their manifest and arrays change."""

import json
import pkgutil
import zipfile
from contextlib import contextmanager
from functools import cache
from importlib import import_module

import numpy as np
import pytest

import workbench
from tests.fuzz.target import Target, surely
from tests.saved.damage import damage_once, left_bounds, run_kernels_as_python
from tests.saved.models import ANSWERS, VERSION_1
from tests.saved.projects import facts_of, runs_of
from workbench import WorkbenchError, load_model, open_project, open_table
from workbench.analyses.classify import what_if
from workbench.plugins.progress import SILENT
from workbench.project import using
from workbench.project.runs import Run
from workbench.project.saved.loading import is_project_file
from workbench.storage.archive import write_archive

_MOST_CHANGES, _BYTES_A_CHANGE = 3, 4


def saved_target(holds, paths, use):
    """Two bytes pick one of `paths()`, and each four after them a change. `use` gets the copy and the original."""
    kernels = set()

    def read(choices, folder):
        original = paths()[int.from_bytes(choices[:2], "little") % len(paths())]
        content, arrays = _parts(original)
        for start in range(2, len(choices), _BYTES_A_CHANGE)[:_MOST_CHANGES]:
            random = np.random.default_rng([*choices[:2], *choices[start : start + _BYTES_A_CHANGE]])
            content, arrays, _ = damage_once(content, arrays, random)
        write_archive(folder / original.name, holds, content, arrays)
        try:
            use(folder / original.name, original)
        except WorkbenchError as fault:
            assert not left_bounds(fault, kernels), "a kernel left its bounds"
            raise

    @contextmanager
    def setting():
        for module in pkgutil.walk_packages(workbench.__path__, "workbench."):
            if "._" in module.name and "__" not in module.name:
                import_module(module.name)
        with pytest.MonkeyPatch.context() as patch:
            kernels.update(run_kernels_as_python(patch))
            yield

    return Target(read, lambda: [n.to_bytes(2, "little") + b"seed" for n in range(len(paths()))], (), setting)


@cache
def _parts(path):
    with zipfile.ZipFile(path) as archive:
        manifest = json.loads(archive.read("manifest.json"))
        return manifest["content"], [
            np.load(archive.open(f"arrays/{n}.npy")) for n in range(manifest["arrays"])
        ]


@cache
def _models():
    entries = json.loads((VERSION_1 / ANSWERS).read_text("utf-8"))
    return {VERSION_1 / name: VERSION_1 / entry["rows"] for name, entry in sorted(entries.items())}


def _use_model(path, original):
    model, rows = load_model(path), open_table(_models()[original]).data
    assert len(model.decide(model.predict(rows))) == len(rows)
    what_if.answer(model, what_if.typical_row(model), {}, True, SILENT)
    using.open_model(path, SILENT)


@cache
def _projects():
    return [path for path in sorted((VERSION_1.parent / "projects-1").iterdir()) if is_project_file(path)]


def _use_project(path, original):
    project = open_project(path)
    for run in runs_of(project):
        if isinstance(run, Run):
            facts_of(run)
    surely(project.save, path)
    surely(open_project, path)


PROJECTS = saved_target("project", _projects, _use_project)
MODELS = saved_target("model", lambda: list(_models()), _use_model)
