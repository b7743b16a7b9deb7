import pytest

from tests.saved.projects import manifest_of
from workbench import open_project
from workbench.project.saved.project import VIEW


def title_in_view(tabs):
    return tabs.tabText(tabs.currentIndex())


@pytest.mark.parametrize("tab", ["Classify", "Cluster", "Associate", "Select attributes", "Sequences"])
def test_no_page_of_a_result_goes_by_its_title(user, tab):
    user.open_sample("umbrella" if tab == "Sequences" else "weather.nominal")
    page = user.run(tab)
    assert len(set(page.names)) == page.count() and all(name.islower() for name in page.names)


def test_pages_are_saved_by_name_and_the_titles_of_old_files_still_open(user, tmp_path):
    path, frame = tmp_path / "work.workbench", user.window.classify
    user.open_sample("weather.nominal")
    user.run("Classify", "J48")
    user.tab("Curves")
    user.tab("Precision-recall")
    user.answer_file_dialogs(path)
    user.press("Ctrl+S")
    view = open_project(path).tabs["classify"][VIEW]
    assert (view["page"], view["inner_pages"]) == ("curves", {"roc": "precision-recall"})
    assert manifest_of(path)["content"]["tab"] == "classify"
    for title in ("Tree", "Confusion matrix", "Curves"):
        project, old = open_project(path), tmp_path / f"{title}.workbench"
        project.tabs["classify"][VIEW].update(page=title, inner_pages={"ROC": "Threshold and costs"})
        project.save(old)
        user.open_file(old)
        assert title_in_view(frame.page.content) == title
    assert title_in_view(frame.page.content.shown) == "Threshold and costs"


def test_a_plots_choice_is_kept_by_place_and_its_old_text_still_opens(user):
    tab = user.window.visualize
    user.open_sample("iris")
    user.tab("Visualize")
    tab.open_view("correlations")
    user.choose(user.field("Method"), "Spearman")
    assert tab.keep()[VIEW]["choices"] == {"correlation method": 1}
    for kept in (1, "Spearman (ranks)"):
        tab.restore({VIEW: {"shown": "correlations", "choices": {"correlation method": kept}}})
        assert user.field("Method").currentText() == "Spearman (ranks)"
