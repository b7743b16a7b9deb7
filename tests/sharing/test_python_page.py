"""The page on the API names all of it, and its plugin installs and works."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import workbench
import workbench.plugins

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "python.md").read_text("utf-8")
USE = """
import workbench as wb
from workbench.cli import main
from workbench.plugins.progress import SILENT
from workbench.export.repeating import repetition
from workbench.project import opening, runs

main(["classify", "sample:iris", "NearestMedian -P 2", "--json", "--save", "m.model", "--report", "r.html"])
state, scheme = opening.from_sample("iris", SILENT), wb.Scheme.parse("NearestMedian -P 2")
run = runs.run_on(state, wb.classify, scheme, progress=SILENT)
exported = {}
exec(repetition(run, None, False, SILENT).script, exported)
assert (wb.load_model("m.model").predict(state.data) == exported["result"].model.predict(state.data)).all()
"""


def test_every_public_name_is_documented():
    names = {*workbench.__all__, *workbench.plugins.__all__}
    assert names - set(re.findall(r"`(\w+)[`(]", PAGE)) == set()


def test_the_plugin_installs_offline_and_works_in_commands_reports_scripts_and_models(tmp_path):
    package, installed = tmp_path / "acme-medians", tmp_path / "installed"
    package.mkdir()
    for name, language in (("acme_medians.py", "python"), ("pyproject.toml", "toml")):
        (package / name).write_text(re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[-1])
    offline = [
        "--no-index",
        "--no-build-isolation",
        "--no-deps",
        "--no-cache-dir",
        "--disable-pip-version-check",
    ]
    subprocess.check_call(
        [sys.executable, "-m", "pip", "--isolated", "install", *offline, "--target", installed, package]
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, installed)))}
    printed = subprocess.check_output([sys.executable, "-c", USE], env=environment, cwd=tmp_path, text=True)
    figures = json.loads(printed.partition("\n")[0])
    assert figures["scheme"] == "NearestMedian -P 2" and figures["accuracy"] > 80
    assert f"Correctly Classified Instances {round(figures['accuracy'] * 1.5)} " in " ".join(printed.split())
    assert "<h3>Medians</h3>" in (tmp_path / "r.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("label", "probability", "reason"), [("maybe", 0.5, "no label"), ("no", -1, "probability")]
)
def test_a_threshold_that_makes_no_sense_is_refused(weather, label, probability, reason):
    with pytest.raises(workbench.WorkbenchError, match=reason):
        workbench.with_threshold(workbench.classify(weather, "ZeroR"), label, probability)


def test_sequences_need_no_layout():
    result = workbench.decode_sequences(workbench.open_sample("umbrella"))
    assert result.source.layout.observed == ("umbrella",) and len(result.decoding.path) == 14
