"""Roles, the tests that they lead to, and the switch As in Weka."""

import numpy as np
import pandas as pd
import pytest

import workbench as wb
from tests.ui.projects.acts import add_steps, save
from tests.ui.test_compare import add_schemes, set_size
from tests.ui.test_report_contents import saved as saved_report
from tests.ui.user import cells, headers
from ui.plots.time_steps import TimeStepsPlot
from ui.settings import Settings
from ui.widgets.table import Table
from workbench.analyses.classify.answers import tested_table as table_of_tested
from workbench.project.experiment_setup import Setup
from workbench.project.saved.refit import REFITS_ALL


def written(folder, **columns):
    pd.DataFrame(columns).to_csv(folder / "table.csv", index=False)
    return folder / "table.csv"


def patients(folder, count=30):
    """Six rows a patient, whose illness nothing foretells."""
    random, who = np.random.default_rng(1), np.repeat(np.arange(count), 6)
    a, b = (random.normal(size=(count, 2))[who] + random.normal(0, 0.001, (len(who), 2))).T
    ill = np.array(["no", "yes"])[random.integers(2, size=count)][who]
    return written(folder, patient=[f"P{n}" for n in who], id=np.arange(len(who)), a=a, b=b, ill=ill)


def listed(user):
    return dict(cells(user.window.preprocess.attributes.view))


def test_a_guess_is_announced_explained_changed_undone_and_saved(user, tmp_path):
    user.open_file(patients(tmp_path))
    tab = user.window.preprocess
    assert "'patient' marks 30 groups of about 6 rows each" in tab.question.roles.text()
    assert "'id' seems to name the rows" in tab.question.roles.text()
    assert [*listed(user).values()][:3] == ["group, nominal", "carried, numeric", "numeric"]
    user.click("Change…")
    user.click_item(tab.attributes.view, 1)
    assert "A guess: 'id' has 180 different values in 180 rows" in user.text()
    user.choose(user.field("Role"), "input")
    assert listed(user)["id"] == "numeric" and "seems to name" not in user.text()
    user.click("Undo")
    assert listed(user)["id"] == "carried, numeric"
    user.click_item(tab.attributes.view, 2)
    user.choose(user.field("Role"), "carried")
    save(user, tmp_path / "roles.wbproject")
    saved = next(tmp_path.glob("roles.*"))
    user.open_sample("iris")
    assert "seems to name" not in user.text()
    user.open_file(saved)
    assert listed(user)["a"] == "carried, numeric" and "seems to name" not in user.text()


def test_a_role_that_is_changed_back_at_once_is_the_one_that_holds(user, tmp_path):
    user.open_file(patients(tmp_path))
    user.tab("Attribute")
    box = user.field("Role")
    for role in ("input", "group"):
        box.activated.emit(box.findText(role))
    user.wait()
    assert listed(user)["patient"] == "group, nominal"


def test_wekas_way_is_named_wherever_results_are_listed(user, tmp_path):
    user.open_file(patients(tmp_path))
    user.tab("Classify")
    user.click("As in Weka")
    user.click("Start")
    user.press("Ctrl+E")
    assert user.front.list.topLevelItem(0).child(0).text(0).startswith("As in Weka: J48")
    user.click("Close")
    add_steps(user, "Normalize")
    user.open_file(patients(tmp_path).rename(tmp_path / "again.csv"), afresh=False)
    assert user.front.list.item(0).text().startswith("As in Weka: J48")


def test_a_removed_group_governs_the_test_until_it_is_turned_off(user, tmp_path):
    user.open_file(patients(tmp_path))
    add_steps(user, "Rename -R patient -N person")
    assert "is removed" not in user.text()
    add_steps(user, "Remove -R 1")
    assert "'person' is removed, but tests still keep its groups together." in user.text()
    user.tab("Classify")
    assert "Each 'patient' is kept together." in user.text()
    user.click("Leave one out")
    assert "One 'patient' is left out at a time." in user.text()
    user.click("Use training set")
    assert "'patient'" not in user.text()
    user.click("Cross-validation")
    user.tab("Preprocess")
    user.click("Turn off")
    assert "is removed" not in user.text()
    assert user.run("Classify", "IBk").run.result.metrics.accuracy == 100
    assert "kept together" not in user.text()


def test_one_switch_serves_all_tabs_and_marks_its_results(user, tmp_path):
    user.open_file(patients(tmp_path))
    honest = user.run("Classify", "IBk").run.result
    assert honest.metrics.accuracy < 75 and "Weka would report 100%" in user.text()
    assert {"patient", "id", "a"} <= set(table_of_tested(honest).schema.names)
    assert {"patient", "id"} <= set(headers(user.find(Table, user.tab("Predictions"))))
    user.click("As in Weka")
    assert Settings().as_weka and "the figure may be too good" in user.text()
    assert user.run("Classify").run.result.metrics.accuracy == 100
    names = ["As in Weka: IBk -K 1 -keep-ranges", "IBk -K 1"]
    assert [row[0] for row in cells(user.window.classify.results.list)] == names
    user.click("Side by side")
    assert sorted(row[0] for row in cells(user.find(Table))) == names
    user.front.close()
    assert user.run("Select attributes").run.result.as_weka
    clustered = user.run("Cluster").run.result
    assert clustered.as_weka and clustered.ignored == ()
    user.click("As in Weka")
    assert user.run("Cluster").run.result.ignored == ("ill",)
    assert not user.run("Classify").run.result.as_weka


def test_on_large_data_wekas_figure_comes_on_a_click(user, tmp_path):
    user.open_file(patients(tmp_path, 340))
    user.run("Classify", "IBk")
    assert "Weka may give another figure." in user.text()
    user.click("Work out Weka's figure")
    assert "Weka would report 100%." in user.text()
    assert len(user.window.classify.results.runs) == 1


def test_compare_shows_wekas_figures_on_a_click_and_keeps_both(user, tmp_path):
    user.open_file(patients(tmp_path))
    user.tab("Compare")
    bench = user.window.compare.bench
    bench.add_open_data()
    user.wait()
    add_schemes(user, "IBk")
    set_size(user, 1, 3)
    assert "Each 'patient' is kept together." in user.text()
    user.click("Start")
    user.click("Show Weka's figures")
    assert bench.comparison.cells[0].mean == 100 and not Settings().as_weka
    assert "This experiment is tested as in Weka" in user.text()
    user.click("Show the honest figures")
    assert bench.comparison.cells[0].mean < 75 and len(bench.outcomes) == 2
    user.click("As in Weka")
    assert bench.comparison.cells[0].mean == 100


def test_a_test_by_time_is_drawn_and_has_the_last_known_value(user, tmp_path):
    days, random = pd.date_range("2020-01-01", periods=100), np.random.default_rng(0)
    user.open_file(written(tmp_path, day=days, noise=random.normal(size=100), sales=np.arange(100) + 0.5))
    assert "'day' orders the rows in time, from 2020-01-01 to 2020-04-09." in user.text()
    page = user.run("Classify", "ZeroR")
    assert (
        "Trains on the past by 'day', and tests on the later half of 10 periods." in user.text()
        and "last known: 5.5" in user.text()
    )
    user.tab("Time")
    plot = user.find(TimeStepsPlot)
    assert len(plot.view.spans) == 5
    assert plot.canvas.describe_at(0, 1).splitlines()[1:] == [
        "Trained on 2020-01-01 to 2020-02-19",
        "Tested on 2020-02-20 to 2020-02-29",
    ]
    user.press("Ctrl+E")
    user.choose(user.front.length, "Full")
    assert "Steps in time" in saved_report(user, tmp_path / "report.html").pictures
    save(user, tmp_path / "time")
    user.open_sample("iris")
    user.open_file(next(tmp_path.glob("time.*")))
    assert user.window.classify.results.current is not page.run
    assert np.array_equal(user.window.classify.results.current.result.time_spans, plot.view.spans)


@pytest.mark.parametrize(("place", "inner"), [("Preprocess", "Table"), ("Visualize", None)])
def test_rows_picked_as_mistakes_are_still_tested(user, place, inner):
    user.open_sample("iris")
    user.run("Classify", "J48")
    user.tab("Confusion matrix").open_cell((1, 2))
    user.tab(place)
    if inner:
        user.tab(inner)
    user.click("Remove from training")
    state = user.window.workspace.state
    assert len(state.data) == 147 and "leave training only" in user.window.preprocess.change_notice.text()
    assert user.run("Classify").run.result.metrics.total == 150
    step = str(state.prepared.recipe.steps[0].scheme)
    assert step.endswith("-training-only")
    again = wb.prepare(wb.open_sample("iris"), [step])
    assert wb.classify(again, "J48", refit="class-aware").metrics.total == 150


def test_only_a_real_choice_of_refitting_is_restored(user):
    options = user.window.classify.options
    assert (options.refit(), options.refit_box.currentText()) == ("all", "all steps that learn")
    for kept, refit in (
        ({"refit": "class-aware"}, "all"),
        ({"refit": "none"}, "none"),
        ({"refit": "class-aware", REFITS_ALL: True}, "class-aware"),
    ):
        options.restore(kept)
        options.restore(options.keep())
        assert options.refit() == refit
    released = Setup.of(Setup.of({"refit": "class-aware", "as_weka": True}).kept())
    assert (released.weka_refit, released.refit) == ("class-aware", None)
