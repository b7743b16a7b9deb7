import pytest

from ui.networks.editor import NetworkEditor
from workbench.networks.network import Network


def opened(user, name, **settings):
    user.window.open_lesson(name)
    experiment = user.window.learn.page.content.experiment
    experiment.set_up(settings)
    user.wait()
    return experiment


def click(user, experiment, x, y):
    chart = experiment.stage.panes[0].picture.canvas
    user.click_at(chart.viewport(), chart.place_of(x, y))


def test_dragging_the_measured_level(user):
    chart = opened(user, "bayes-rule", show="level").stage.panes[0].picture.canvas
    user.drag(chart.viewport(), chart.place_of(6, 0.2), chart.place_of(8, 0.2))
    assert "Measured level: 8" in user.text() and "The posterior favours\nill" in user.text()


def test_clicking_a_cell_of_the_joint_table(user):
    click(user, opened(user, "generative", show="tables"), 1.5, -2.5)
    assert "P(no play | rainy)\n40%" in user.text()
    assert user.field("Cell").currentText() == "rainy, no play"


def test_clicked_evidence_goes_along_to_the_editor(user):
    click(user, opened(user, "causes"), 7.8, 8.8)
    assert user.field("What you know").currentText() == "Your own clicks"
    assert "Chance of a burglary\n34.4%" in user.text()
    user.click("Open in the editor")
    viewer = user.find(NetworkEditor, user.window).viewer
    assert viewer.canvas.evidence == {"JohnCalls": "true", "MaryCalls": "true", "Earthquake": "false"}
    assert viewer.canvas.probabilities[0][0] == pytest.approx(0.344, abs=5e-4)


def test_a_network_that_the_user_keeps_gets_no_evidence(user, monkeypatch):
    opened(user, "causes")
    editor = NetworkEditor(user.window.workspace, user.window, Network())
    editor.show()
    with monkeypatch.context() as patch:
        patch.setattr(editor.files, "may_discard", lambda: False)
        user.click("Open in the editor", user.window)
    assert editor.draft.network.nodes == () and editor.viewer.canvas.evidence == {}


@pytest.mark.parametrize("swaps", [False, True])
def test_the_umbrellas_give_the_same_chances_in_the_sequences_tab(user, swaps):
    experiment = opened(user, "hidden-states", stays=0.9)
    if swaps:
        click(user, experiment, 13, 5)
        assert "The umbrella raises" in user.text()
    shown = experiment.scene.facts["decoding"]
    user.click("Open in the Explorer")
    assert user.window.sequences.isVisible()
    user.click("Start")
    assert user.window.sequences.results.current.result.decoding.filtered == pytest.approx(shown.filtered)
