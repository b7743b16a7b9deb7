import subprocess
import sys

from tests.language.made_up import environment
from tests.language.messages import ROOT


def run_flows(file, variables, tmp_path):
    # The suite's conftest.py would put an empty user's folder in place of the one with the catalogue.
    flows = [f"tests/language/{file}", "--noconftest", f"--basetemp={tmp_path / 'flows'}"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", *flows],
        env=variables,
        cwd=ROOT,
        capture_output=True,
        text=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_main_flows_show_no_unmarked_text(tmp_path):
    run_flows("window_flows.py", environment(tmp_path / "home"), tmp_path)
