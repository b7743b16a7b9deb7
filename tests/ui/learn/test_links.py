"""From lessons to the other tabs, and back."""

import re

import pytest

from ui.networks.editor import NetworkEditor
from ui.widgets.lesson_link import LessonLink
from ui.widgets.summary import FigureCard
from workbench.evaluation.test_options import CrossValidation
from workbench.lessons.glossary import look_up
from workbench.lessons.texts import course


def test_the_explorer_gives_the_lessons_figure_however_it_was_set(learner):
    options = learner.window.classify.options
    options.restore({"test": "supplied", "folds": 3, "seed": 7, "refit": "none"})
    learner.window.workspace.set_as_weka(True)
    honest = learner.open("leakage").scene.facts["inside"]
    learner.click("Open in the Explorer")
    assert options.test() == CrossValidation(10)
    assert "As in Weka is now off" in learner.text()
    learner.click("Start")
    assert f"{honest:.1f}%" in learner.text()
    learner.click(learner.window.classify.editor.form.lesson_link)
    assert "Bayes' rule: The test is positive" in learner.text()


def test_clicked_evidence_goes_along_to_the_editor(learner):
    learner.open("causes")
    learner.touch(7.8, 8.8)
    assert learner.field("What you know").currentText() == "Your own clicks"
    assert "Chance of a burglary\n34.4%" in learner.text()
    evidence, probabilities = learner.open_editor()
    assert evidence == {"JohnCalls": "true", "MaryCalls": "true", "Earthquake": "false"}
    assert probabilities[0][0] == pytest.approx(0.344, abs=5e-4)


def test_a_network_that_the_user_keeps_gets_no_evidence(learner, monkeypatch):
    learner.open("causes")
    editor = NetworkEditor(learner.window.workspace, learner.window)
    editor.show()
    kept = editor.draft.network
    with monkeypatch.context() as patch:
        patch.setattr(editor.files, "may_discard", lambda: False)
        learner.click("Open in the editor", learner.window)
    assert editor.draft.network is kept and editor.viewer.canvas.evidence == {}
    editor.close()


@pytest.mark.parametrize("swaps", [False, True])
def test_the_umbrellas_give_the_same_chances_in_the_sequences_tab(learner, swaps):
    learner.window.sequences.begin_typing()
    experiment = learner.open("hidden-states", stays=0.9)
    if swaps:
        learner.touch(13, 5)
        assert "The umbrella raises" in learner.text()
    shown = experiment.scene.facts["decoding"]
    learner.click("Open in the Explorer")
    assert learner.window.sequences.isVisible()
    learner.click("Start")
    assert learner.window.sequences.results.current.result.decoding.filtered == pytest.approx(shown.filtered)


@pytest.mark.parametrize(
    ("sample", "tab", "scheme"),
    [
        ("iris", "Classify", "J48"),
        ("cpu", "Classify", "LinearRegression"),
        ("iris", "Cluster", "SimpleKMeans -N 3"),
        ("iris", "Cluster", "EM -N 3"),
    ],
)
def test_each_figure_of_a_result_leads_to_a_lesson_that_speaks_of_it(
    learner, monkeypatch, sample, tab, scheme
):
    learner.open_sample(sample)
    learner.run(tab, scheme)
    opened = []
    monkeypatch.setattr(learner.window, "open_lesson", lambda name: opened.append(course()[name]))
    cards = [card for card in learner.visible(FigureCard) if learner.visible(LessonLink, card)]
    assert len(cards) == len(learner.visible(FigureCard)) if tab == "Classify" else len(cards) >= 2
    unspoken = []
    for card in cards:
        learner.click(card.lesson_link, wait=False)
        prose = " ".join([opened[-1].body, *(trial.text for trial in opened[-1].trials)])
        if look_up(card.figure.name) not in map(look_up, re.findall(r"\]\(#([^)]+)\)", prose)):
            unspoken.append(card.figure.name)
    assert unspoken == []
    learner.click(learner.window.tabs.currentWidget().editor.form.lesson_link)
    assert scheme.split()[0] in opened[-1].algorithms
