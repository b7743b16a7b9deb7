import io
import os
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pytest

from tests.saved.damage import damaged, left_bounds, run_kernels_as_python
from tests.saved.models import small_model, suite
from workbench import WorkbenchError, classify, load_model
from workbench.analyses.classify import what_if
from workbench.plugins.progress import SILENT
from workbench.project import using
from workbench.storage.archive import write_archive

TRIES = int(os.environ.get("WORKBENCH_DAMAGE_TRIES", 10))
WITH_KERNELS = {
    scheme.name: scheme
    for scheme in reversed(suite("classifier", "clusterer", "filter"))
    if scheme.plugin.compiled or "StringKernel" in str(scheme)
}


@pytest.fixture(scope="module")
def content(iris, tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "iris.model"
    classify(iris, "J48").model.save(path)
    return path.read_bytes()


def refusal(path, content):
    path.write_bytes(content)
    with pytest.raises(WorkbenchError) as caught:
        load_model(path)
    assert str(caught.value).startswith(path.name)
    return str(caught.value)


def with_member(content, name, change):
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(changed, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return changed.getvalue()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"version": 1', b'"version": 2', "saved by a newer version"),
        (b'"holds": "model"', b'"holds": "project"', "not a model saved by"),
        (b'"DecisionTree"', b'"os.system"', "'os.system', which this version does not know"),
        (b'"smoothing"', b'"novelty"', "parts that this version does not know"),
        (b"trees.J48", b"trees.J49", "J49"),
        (b'"content"', b'"content', "damaged"),
    ],
)
def test_a_changed_manifest_is_explained(content, tmp_path, old, new, message):
    changed = with_member(content, "manifest.json", lambda text: text.replace(old, new))
    assert message in refusal(tmp_path / "m.model", changed)


@pytest.mark.parametrize("foreign", [b"", b"a,b\n1,2\n", b"\xac\xed\0\5sr", b"PK\5\6" + bytes(18)])
def test_a_foreign_file_is_named_so(tmp_path, foreign):
    assert "not a model saved by Explorer Workbench" in refusal(tmp_path / "m.model", foreign)


def test_a_cut_or_scratched_file_is_refused_or_unchanged(content, iris, tmp_path):
    path, random = tmp_path / "m.model", np.random.default_rng(0)
    assert "damaged" in refusal(path, content[: len(content) // 2])
    path.write_bytes(content)
    expected = load_model(path).predict(iris)
    for place in random.integers(len(content), size=100):
        path.write_bytes(content[:place] + bytes([content[place] ^ 0x55]) + content[place + 1 :])
        try:
            assert np.array_equal(load_model(path).predict(iris), expected)
        except WorkbenchError as fault:
            assert "m.model" in str(fault)


def test_a_pickle_is_never_run(content, tmp_path):
    class Touch:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    stream = io.BytesIO()
    np.save(stream, np.array([Touch()]), allow_pickle=True)
    inside = with_member(content, "arrays/0.npy", lambda _: stream.getvalue())
    assert "damaged" in refusal(tmp_path / "m.model", inside)
    assert "not a model" in refusal(tmp_path / "m.model", pickle.dumps(Touch()))
    assert not (tmp_path / "ran").exists()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("scheme", WITH_KERNELS.values(), ids=str)
def test_damage_gives_a_message_or_a_harmless_model(scheme, tmp_path, monkeypatch):
    model, rows = small_model(scheme, rows=24)
    model.predict(rows)
    kernels, path, refused = run_kernels_as_python(monkeypatch), tmp_path / "m.model", 0
    monkeypatch.setattr(os, "fsync", lambda _: None)
    for content, arrays, change in damaged(model, np.random.default_rng(1), TRIES):
        write_archive(path, "model", content, arrays)
        try:
            opened = load_model(path)
            assert len(opened.decide(opened.predict(rows))) == len(rows), change
            assert what_if.answer(opened, what_if.typical_row(opened), {}, False, SILENT).headline, change
            assert using.open_model(path, SILENT).text, change
        except WorkbenchError as fault:
            assert not left_bounds(fault, kernels), change
            refused += 1
    assert refused
