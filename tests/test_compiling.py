"""Kernels are kept between runs, but never outlive what they were made from."""

import os
import subprocess
import sys
import tempfile

import pytest

from workbench.compiling import store
from workbench.compiling.processors import families_with

SOURCES = {
    "tiny_limits": "import numpy as np\nGAP = 1\nTABLE = np.zeros(5000)\nFAR = 0\nLABEL = 'Gap'\n",
    "tiny_inner": (
        "from workbench.compiling import kernel\nimport tiny_limits\nfrom tiny_limits import GAP, TABLE\n"
        "@kernel(fastmath={'reassoc', 'contract', 'nsz'})\n"
        "def inner(x, times=1):\n    return x * times + GAP + TABLE[2500] + tiny_limits.FAR\n"
    ),
    "tiny_outer": (
        "from workbench.compiling import kernel\nfrom tiny_inner import inner\n"
        "@kernel\ndef outer(x):\n    return 2 * inner(x)\n"
    ),
}
COMPILED, LOADED = (22, "compiled"), (22, "loaded")


class Installation:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        for name, text in SOURCES.items():
            (folder / f"{name}.py").write_text(text)

    def change(self, module, old, new):
        file = self.folder / f"{module}.py"
        file.write_text(file.read_text().replace(old, new))

    def start(self):
        """The outer kernel as a new process would import it."""
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(self.folder)
            patch.setattr(sys, "dont_write_bytecode", True)
            for name in SOURCES:
                sys.modules.pop(name, None)
            return __import__("tiny_outer").outer

    def run(self):
        outer = self.start()
        return outer(10), "loaded" if outer.stats.cache_hits else "compiled"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    yield Installation(tmp_path / "installed")
    for name in SOURCES:
        sys.modules.pop(name, None)


@pytest.mark.parametrize(
    ("module", "old", "new", "answer"),
    [
        ("tiny_limits", "GAP = 1", "GAP = 2", 24),
        ("tiny_limits", "FAR = 0", "FAR = 2", 26),
        ("tiny_limits", "FAR = 0", "FAR = 0\nTABLE[2500] = 3", 28),
        ("tiny_inner", "+ GAP", "- GAP", 18),
        ("tiny_inner", "times=1", "times=2", 42),
        ("tiny_inner", "'nsz'", "'arcp'", 22),
    ],
)
def test_a_change_in_another_file_is_compiled_and_both_versions_stay(installed, module, old, new, answer):
    assert installed.run() == COMPILED
    installed.change(module, old, new)
    assert installed.run() == (answer, "compiled")
    installed.change(module, new, old)
    assert installed.run() == LOADED


def test_another_process_and_installation_with_other_wording_compiles_nothing(installed, tmp_path):
    installed.run()
    other = Installation(tmp_path / "other")
    other.change("tiny_limits", "'Gap'", "'Distance'")
    other.change("tiny_inner", "@kernel", "# A remark.\n@kernel")
    code = (
        "import sys; sys.path.append(sys.argv[1]); from tiny_outer import outer;"
        "print(outer(10), len(outer.stats.cache_hits))"
    )
    environment = os.environ | {"WORKBENCH_HOME": str(tmp_path / "home")}
    printed = subprocess.check_output([sys.executable, "-c", code, other.folder], env=environment)
    assert printed.split() == [b"22.0", b"1"]


def test_a_constant_that_was_changed_for_a_while_does_not_reach_later_runs(installed):
    outer, module = installed.start(), sys.modules["tiny_inner"]
    module.GAP = 5
    module.inner(10)
    module.GAP = 1
    assert outer(10) == 30
    assert installed.run()[0] == 22


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:-99], lambda old: old[:900] + bytes(500) + old[1400:]]
)
def test_a_damaged_file_is_replaced(installed, tmp_path, damage):
    installed.run()
    for file in (tmp_path / "cache" / "kernels").iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert [installed.run(), installed.run()] == [COMPILED, LOADED]


def test_a_home_and_an_installation_that_cannot_be_written(installed, tmp_path, monkeypatch):
    # Permissions do not stop an administrator, but a file in a folder's place does.
    for place in (tmp_path / "cache", installed.folder / "__pycache__"):
        place.touch()
    monkeypatch.setattr(tempfile, "_mkstemp_inner", lambda *_: pytest.fail("This would hang on Windows."))
    assert [installed.run(), installed.run()] == [COMPILED, LOADED]
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "cache"))
    assert installed.run() == COMPILED


@pytest.mark.skipif(os.name == "nt", reason="Each user has a temporary folder apart.")
def test_nothing_is_taken_from_a_temporary_folder_that_others_can_write(installed, tmp_path):
    (tmp_path / "cache").touch()
    store.write("key", b"code")
    assert store.read("key") == b"code"
    next((tmp_path / "temporary").iterdir()).chmod(0o777)
    assert store.read("key") is None


def test_what_was_not_used_for_longest_makes_room(installed, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_BYTES", 2500)
    for key in ("used", "stale"):
        store.write(key, bytes(1000))
    for file in (tmp_path / "cache" / "kernels").iterdir():
        os.utime(file, (0, 0))
    store.read("used")
    store.write("new", bytes(1000))
    assert [key for key in ("used", "stale", "new") if store.read(key)] == ["used", "new"]


@pytest.fixture
def shipped(installed, tmp_path, monkeypatch):
    """An installation whose kernels were compiled on another machine, for a user who has none yet."""
    monkeypatch.setattr(store, "SHIPPED", tmp_path / "shipped")
    code = (
        "import sys, pathlib; sys.path.append(sys.argv[1]); from tiny_outer import outer; outer(10);"
        "from workbench.compiling import cache, store; store.SHIPPED = pathlib.Path(sys.argv[2]);"
        "[store.ship(key) for key in cache.in_use]"
    )
    builder = os.environ | {"NUMBA_CPU_NAME": "generic", "WORKBENCH_CACHE": str(tmp_path / "builder")}
    subprocess.run([sys.executable, "-c", code, installed.folder, store.SHIPPED], env=builder, check=True)
    return installed


def test_shipped_code_is_loaded_and_left_as_it_is_until_the_source_changes(shipped, tmp_path):
    def files():
        return {file: file.stat().st_mtime_ns for file in store.SHIPPED.iterdir()}

    before = files()
    assert shipped.run() == LOADED and not (tmp_path / "cache").exists()
    shipped.change("tiny_limits", "GAP = 1", "GAP = 2")
    assert shipped.run() == (24, "compiled")
    assert files() == before


def test_a_processor_gets_no_code_with_instructions_that_it_lacks():
    older = "+cx16,+sahf,+popcnt,+sse3,+sse4.1,+sse4.2,+ssse3,+avx,+bmi,+bmi2,+f16c,+fma,+lzcnt,+movbe,+xsave"
    assert families_with(f"{older},+avx2") == ["x86-64-v3", "generic"]
    assert families_with(f"{older},-avx2") == families_with("+neon") == families_with("") == ["generic"]


def test_looking_for_a_kernel_leaves_no_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert store.read("absent") is None and not list(tmp_path.iterdir())
