"""A long run says so, and one click runs it on a sample. The clock is made up, so nothing waits."""

import pytest

from ui.widgets.long_run import LongRun
from workbench.export.repeating import repetition
from workbench.jobs.pace import Pace

SAID = "only of a sample: 500 of the "


class Endless:
    def stop(self):
        self.is_stopped = True


@pytest.fixture
def start_slowly(user, monkeypatch):
    """Presses Start for a job that never ends, and has done a fiftieth after five seconds."""

    def start(task):
        job = Endless()
        with monkeypatch.context() as patch:
            patch.setattr(user.window.workspace.pool, "submit", lambda *_: job)
            patch.setattr("ui.compare.bench.ExperimentJob", lambda *_: job)
            user.click("Start", wait=False)
        assert not user.visible(LongRun)
        task.pace = Pace(iter([0, *[5] * 999]).__next__)
        task.pace.note(0.02)
        task.ticked.emit()
        assert "This is a long run. About 4 minutes left." in user.find(LongRun).text()
        return job

    return start


@pytest.mark.parametrize(
    ("tab", "sample", "scheme"),
    [
        ("Classify", "credit-g", "OneR"),
        ("Cluster", "credit-g", "FarthestFirst"),
        ("Associate", "supermarket", "FPGrowth -M 0.5"),
        ("Select attributes", "credit-g", "InfoGainAttributeEval"),
    ],
)
def test_one_click_runs_on_a_sample_that_says_so_and_leaves_the_data(user, start_slowly, tab, sample, scheme):
    user.open_sample(sample)
    frame, state = user.tab(tab), user.window.workspace.state
    user.type(frame.editor.text, scheme)
    job = start_slowly(frame.task)
    user.click("Stop and use 500 rows")
    run = frame.results.current
    assert job.is_stopped and not user.visible(LongRun) and user.window.workspace.state is state
    assert SAID in user.text() and "latest changes" not in user.text() and run.title.startswith("Sample: ")
    repeated = repetition(run)
    assert SAID in run.report and SAID in repeated.script and "TakeSample -N 500" in str(repeated.words)


def test_few_rows_get_only_the_time_and_waiting_on_hides_it(user, start_slowly):
    user.open_sample("iris")
    frame = user.tab("Classify")
    start_slowly(frame.task)
    assert "sample" not in user.find(LongRun).text()
    user.click("Keep waiting", wait=False)
    frame.task.ticked.emit()
    user.until(lambda: "About 4 minutes left" in user.text())
    assert not user.visible(LongRun)
    user.click("Stop")


def test_an_experiment_goes_to_samples_and_back(user, start_slowly):
    user.open_sample("credit-g")
    user.tab("Compare")
    bench = user.window.compare.bench
    user.click("Try the usual learners")
    bench.choose(schemes=bench.setup.schemes[:1], runs=2)
    start_slowly(bench.task)
    user.click("Stop and use 500 rows")
    assert bench.most_rows() == 500 and not bench.comparison.missing and SAID in user.text()
    user.click("Go back to all rows")
    assert bench.most_rows() == 1000 and "on samples" not in user.text()
