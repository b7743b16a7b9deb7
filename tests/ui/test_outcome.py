from tests.ui.user import cells
from ui.widgets.table import Table
from workbench.models.outcome import outcome_of
from workbench.project.saved.loading import open_state


def test_one_choice_serves_classify_compare_and_the_project(user, tmp_path):
    user.open_sample("credit-g")
    user.run("Classify", "NaiveBayes")
    assert "It finds 149 of the 300 that are 'bad'" in user.text()
    user.choose(user.field("Outcome that matters"), "good")
    assert "It finds 605 of the 700 that are 'good'" in user.text()
    user.tab("Curves")
    assert user.tab("Threshold").class_box.currentText() == "good"

    bench = user.tab("Compare").bench
    bench.choose(schemes=(user.window.classify.results.current.result.scheme,), runs=1)
    bench.add_open_data()
    user.wait()
    user.click("Start")
    user.choose(user.field("Metric"), "Recall of 'good'")
    assert "0.864" in str(cells(user.find(Table)))
    user.choose(user.field("Outcome that matters"), "bad")
    assert "0.497" in str(cells(user.find(Table))) and "recall of 'bad'" in user.text()
    user.tab("Classify")
    assert user.window.classify.results.current.result.outcome == "bad"

    user.press("Ctrl+Z")
    assert bench.comparison.outcomes == ["good"]
    user.answer_file_dialogs(path := tmp_path / "loans.workbench")
    user.press("Ctrl+S")
    [saved] = tmp_path.glob(f"{path.stem}*")
    assert outcome_of(open_state(saved).prepared) == "good"
