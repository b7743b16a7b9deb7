"""The manual's examples run, its links lead somewhere, and its reference page is current."""

import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from workbench.locations import resource
from workbench.plugins.reference import reference_page
from workbench.plugins.registry import registry

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def example(page):
    return re.search(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+\.(?:md|png))", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    table = (ROOT / "README.md").read_text("utf-8").partition("## Manual")[2]
    names = [page.relative_to(ROOT).as_posix() for page in PAGES]
    assert [name for name in names if f"]({name})" not in table] == ["README.md"]


def test_the_reference_page_is_current():
    built_in = [plugin for plugin in registry().plugins() if plugin.__module__.startswith("workbench.")]
    assert (ROOT / "docs" / "algorithms.md").read_text("utf-8") == reference_page(built_in)


def test_the_python_example(tmp_path, capsys):
    (tmp_path / "example.py").write_text(example("python.md"))
    runpy.run_path(str(tmp_path / "example.py"))
    assert capsys.readouterr().out == "73.70%\n"


def test_the_plugin_example_works_from_the_plugin_folder(tmp_path):
    (tmp_path / "plugins").mkdir()
    (tmp_path / "plugins" / "centres.py").write_text(example("plugins.md"))
    command = [
        sys.executable,
        "-m",
        "workbench",
        "classify",
        resource("samples", "iris.arff"),
        "NearestCentre -S 3",
        "--json",
    ]
    printed = subprocess.check_output(command, env=os.environ | {"WORKBENCH_HOME": str(tmp_path)}, cwd=ROOT)
    assert json.loads(printed)["accuracy"] > 80
